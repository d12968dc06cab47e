"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

GIFT_BRACES = ProblemCode("gift-braces", "The braces of a GIFT question do not pair up.")
GIFT_AMBIGUOUS = ProblemCode("gift-ambiguous", "Something in GIFT could be syntax or text.")
