"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

EXPERIMENT_FAILS = ProblemCode("experiment-fails", "An experiment's function fails or takes too long.")
PYTHON_SYNTAX = ProblemCode("python-syntax", "A `code` question's solution or tests are not valid Python.")
BAD_TEST = ProblemCode("bad-test", "A `code` question has no test, or one that cannot fail.")
SOLUTION_FAILS = ProblemCode("solution-fails", "A `code` question's solution does not pass its tests.")
STARTER_PASSES = ProblemCode("starter-passes", "A `code` question's starter already passes its tests.")
