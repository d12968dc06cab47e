"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

AIKEN_SYNTAX = ProblemCode("aiken-syntax", "A line does not fit the Aiken format.")
