"""What can be wrong with Markdown that was written for MyST, Jupyter or GitHub."""

from coursebank.model.problems import Advice, ProblemCode

BLOCKED_HTML = Advice("blocked-html", "A notebook's Markdown has a script, style sheet or frame, which is left out.")
QUARTO_CONDITION = Advice("quarto-condition", "Content that depends on a Quarto profile or metadata is left out.")
UNCLOSED_BLOCK = ProblemCode("unclosed-myst", "A MyST block has no end, or an end has no block.")
UNKNOWN_LABEL = ProblemCode("unknown-label", "A MyST cross-reference names a label that no published lesson has.")
UNKNOWN_MYST = ProblemCode("unknown-myst", "A MyST block or role is not supported.")
