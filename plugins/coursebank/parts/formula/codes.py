"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

BAD_FORMULA_ANSWER = ProblemCode("bad-formula-answer", "Entries cannot be compared with a `formula` question's answer.")
