"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

DUPLICATE_ID = Advice("duplicate-id", "An imported question's id is already taken, and is dropped.")
RESERVED_NAME = ProblemCode("reserved-name", "Windows cannot make a folder with a page's name.")
UNCLOSED_BLOCK = ProblemCode(
    "unclosed-block", "Front matter, a fenced block or a `<quiz>` is not opened and closed properly."
)
BAD_BLOCK = ProblemCode("bad-block", "A fenced block is empty, has a mistyped name, or has other keys beside `use`.")
BAD_EXPERIMENT = ProblemCode("bad-experiment", "An experiment's function, control or output cannot be used as written.")
BAD_PATTERN = ProblemCode("bad-pattern", "A key of `credit_for` is not a file pattern.")
UNSAFE_SYMLINK = ProblemCode("unsafe-symlink", "A symbolic link points outside the content folder, or to itself.")
BAD_GATE = ProblemCode("bad-gate", "A gate's condition cannot be read, or can never be met.")
NOT_INCLUDED = Advice("not-included", "A file could be read as questions or a lesson, if `include` named it.")
NOT_QUESTIONS = ProblemCode("not-questions", "A file is named as questions, and none were found in it.")
UNKNOWN_IN_ORDER = ProblemCode("unknown-in-order", "`order` names a file or folder that is not there.")
