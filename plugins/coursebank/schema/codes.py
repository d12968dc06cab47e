"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

YAML_SYNTAX = ProblemCode("yaml-syntax", "A file or block is not valid YAML.")
JSON_SYNTAX = ProblemCode("json-syntax", "A file is not valid JSON.")
NEEDS_QUOTES = ProblemCode("needs-quotes", "YAML would change or drop part of a text as it is written.")
REPEATED_KEY = ProblemCode("repeated-key", "A key is given twice.")
UNKNOWN_KEY = ProblemCode("unknown-key", "A key is not known in its place.")
BAD_VALUE = ProblemCode("bad-value", "A key is missing, or has a value that it cannot take.")
BAD_VARIABLE = ProblemCode("bad-variable", "A variable cannot be calculated.")
BAD_PLACEHOLDER = ProblemCode("bad-placeholder", "A `{{ placeholder }}` cannot be filled in.")
ROUNDED_VARIABLE = ProblemCode("rounded-variable", "Rounding would keep a learner from reaching a variant's answer.")
