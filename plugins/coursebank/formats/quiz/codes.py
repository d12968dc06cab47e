"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

QUIZ_SYNTAX = ProblemCode("quiz-syntax", "A line does not fit the syntax of a `<quiz>`.")
