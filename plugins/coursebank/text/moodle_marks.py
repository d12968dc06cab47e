"""Marks in Moodle XML that Moodle passes over, and by which our reader restores what Moodle has no field for."""

# An attribute of an element that was worked out for Moodle's sake, and that the source does not have.
INFERRED = "inferred"
# Opens the paragraph that holds a numeric question's label, its gap and its unit.
ENTRY_LINE = '<p class="coursebank-entry">'
# These stand round the part of an essay's information for graders that learners may see.
MODEL_ANSWER, MODEL_ANSWER_END = '<section class="coursebank-answer">', "</section>"
# These open the list that ends an essay's information for graders, and each of its items.
RUBRIC = '<ul class="coursebank-rubric">'
RUBRIC_POINT = '<li class="coursebank-point">'
