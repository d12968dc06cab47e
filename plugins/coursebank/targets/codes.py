"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

UNUSED_FILE = Advice("unused-file", "A file is not a lesson or a bank, and nothing links to it.")
UNRENDERED_PAGE = ProblemCode("unrendered-page", "A Markdown extension fails on a lesson that is being converted.")
