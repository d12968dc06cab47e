"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

NOTHING_TO_CONVERT = ProblemCode("nothing-to-convert", "`convert` found nothing that the format can hold.")
