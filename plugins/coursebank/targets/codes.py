"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

UNUSED_FILE = Advice("unused-file", "A file is not a lesson or a bank, and nothing links to it.")
BAD_WORDING = ProblemCode("bad-wording", "An entry of the option `strings` cannot be used.")
