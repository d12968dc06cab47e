"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

HIDDEN_ANSWER = ProblemCode("hidden-answer", "An earlier answer with a lower score accepts a later one.")
