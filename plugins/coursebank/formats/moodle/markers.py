"""Marks in Moodle XML that Moodle passes over, and by which our reader restores what Moodle has no field for."""

import re

# An attribute of an element that was worked out for Moodle's sake, and that the source does not have.
INFERRED = "inferred"
# Opens the paragraph that holds a numeric question's label, its gap and its unit.
ENTRY_LINE = '<p class="coursebank-entry">'
# These stand round the part of an essay's information for graders that learners may see.
MODEL_ANSWER, MODEL_ANSWER_END = '<section class="coursebank-answer">', "</section>"
# These open the list that ends an essay's information for graders, and each of its items.
RUBRIC = '<ul class="coursebank-rubric">'
RUBRIC_POINT = '<li class="coursebank-point">'
# These stand round a numeric question's label and unit, where they go beside a gap in its own text.
LABEL, UNIT, PART_END = '<span class="coursebank-label">', '<span class="coursebank-unit">', "</span>"
# An attribute of a cloze whose only gap is to stay in its text.
IN_TEXT = "in-text"
# In a cloze, these stand round each lettered part. It starts with its letter, and may end with a line for its gap.
LETTERED, LETTERED_END = '<section class="coursebank-part">', "</section>"
LETTER = '<strong class="coursebank-letter">{}</strong> '
WITH_LETTER = re.compile(LETTER.format("[^<]*"))
OWN_ENTRY, TRUE_FALSE_ENTRY = '<div class="coursebank-entry">', '<div class="coursebank-true-false">'
# An attribute of a drop zone: its pin's place, in percent.
AT = "at"
# Describes a label's image to a screen reader. Moodle has no field for that.
PICTURE_ALT = '<p class="accesshide coursebank-alt">{}</p>'
# Ends a step that repeats an earlier one, with its place. Moodle tells steps apart only by their text.
REPEAT = "<!--repeat {}-->"
