"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

XML_SYNTAX = ProblemCode("xml-syntax", "XML is not well formed, or an element is in the wrong place.")
BAD_CALCULATION = ProblemCode("bad-calculation", "A calculated question has no dataset, or a formula with no value.")
