"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

UNUSED_COLUMN = Advice("unused-column", "A table has a column that is not read.")
BAD_SEPARATOR = ProblemCode("bad-separator", "It is not clear what separates a table's cells.")
BAD_HEADER = ProblemCode("bad-header", "A table's column names are repeated or misplaced.")
BAD_ROW = ProblemCode("bad-row", "A row has too many cells, too few or the wrong ones, or an unclosed quotation mark.")
