"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

CANNOT_WRITE = ProblemCode("cannot-write", "A command cannot write or remove a file.")
WOULD_OVERWRITE = ProblemCode(
    "would-overwrite", "A command would replace a file that it did not write, or that was edited."
)
STALE_FILE = ProblemCode(
    "stale-file", "`coursebank pages` no longer makes a file, and leaves it because it was edited."
)
NEEDS_PLUGIN = ProblemCode(
    "needs-plugin", "`coursebank pages` cannot change a page of the docs folder that has questions or math."
)
