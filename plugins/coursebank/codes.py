"""The problems that several folders, or the modules beside this one, report."""

from coursebank.model.problems import ProblemCode

OVER_LIMIT = ProblemCode("over-limit", "Something exceeds one of the [limits](reference.md#limits).")
CANNOT_OPEN = ProblemCode("cannot-open", "A file or folder cannot be opened.")
MISSING_FILE = ProblemCode("missing-file", "A file or folder that is named does not exist.")
BAD_SETTING = ProblemCode("bad-setting", "Something in `mkdocs.yml` cannot be used.")
REPEATED_ID = ProblemCode("repeated-id", "Two lessons, questions, blocks or equations have the same id or label.")
UNKNOWN_REFERENCE = ProblemCode("unknown-reference", "A reference matches nothing, or more than one thing.")
PYTHON_NOT_ALLOWED = ProblemCode(
    "python-not-allowed", "The course's own Python would have to run, and `run_python` is off."
)
URL_TAKEN = ProblemCode("url-taken", "Two pages would have the same URL.")
BAD_WORDING = ProblemCode("bad-wording", "An entry of the option `strings` cannot be used.")
BAD_ENCODING = ProblemCode("bad-encoding", "A file is not UTF-8 text.")
SAME_NAME = ProblemCode("same-name", "Two files would be copied to one name.")
