"""The problems that this folder reports."""

from coursebank.model.problems import Advice

UNUSED_COLUMN = Advice("unused-column", "A deck has a column that is not read.")
