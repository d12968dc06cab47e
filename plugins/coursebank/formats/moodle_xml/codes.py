"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

XML_SYNTAX = ProblemCode("xml-syntax", "XML is not well formed, or an element is in the wrong place.")
BAD_GAP = ProblemCode("bad-gap", "A Moodle cloze has no gap, or a mistyped one.")
