"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

BLOCKED_EMBED = Advice("blocked-embed", "A question holds an element that can run scripts, which is not shown.")
BROKEN_LINK = ProblemCode("broken-link", "A link does not point to a published file.")
PASTED_HTML = ProblemCode("pasted-html", "Part of some pasted HTML cannot be shown.")
BAD_MARKDOWN = ProblemCode("bad-markdown", "Markdown, or one of its extensions, cannot read a text.")
BAD_MATH = ProblemCode("bad-math", "KaTeX cannot read a formula.")
