"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

BAD_GAP = ProblemCode("bad-gap", "A Moodle cloze has no gap, or a mistyped one.")
