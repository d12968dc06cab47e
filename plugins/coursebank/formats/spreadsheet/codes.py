"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

UNUSED_SHEET = Advice("unused-sheet", "A workbook has a sheet with no table of questions, or a hidden one.")
UNKNOWN_TABLE_TYPE = Advice("unknown-table-type", "A table names a question type that is not known.")
UNREADABLE_WORKBOOK = ProblemCode("unreadable-workbook", "A workbook is damaged or has a password.")
SKIPPED_ROW = ProblemCode("skipped-row", "A row of a table is left out, since it is not a question that can be scored.")
BAD_KEY = ProblemCode("bad-key", "A table gives no right answer, or one that matches no option.")
AMBIGUOUS_KEY = ProblemCode("ambiguous-key", "A table's right answer could mean two different options.")
ASSUMED_KEY = ProblemCode(
    "assumed-key", "A table does not say how its right answers are written, so that was inferred."
)
CHANGED_CELL = ProblemCode("changed-cell", "A spreadsheet turned what was typed into a date or a formula.")
UNREAD_PICTURE = ProblemCode("unread-picture", "A workbook has a picture beside a question, which is not read.")
