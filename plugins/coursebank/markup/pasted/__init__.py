"""What editors such as Word put in HTML, rewritten as markup that means the same and that the sanitiser keeps."""

import re
from typing import NamedTuple

MAX_DEPTH = 500

# Markdown's own tables and Material's icons are not signs of an editor.
_SIGN = re.compile(
    r'style\s*=(?!"text-align: \w+;")|<font|<math|<svg(?<!"twemoji"><svg)|<\w+:|hidden|d-none|align\s*=|color\s*='
    r"|file:|[\uf020-\uf0ff]|&#(?:xf0|61[4-6])",
    re.IGNORECASE,
)


class NestedTooDeeply(Exception):
    """Deeper than MAX_DEPTH, which is about where browsers stop."""


class Loss(NamedTuple):
    # What to look for in the text, to find the line.
    clue: str
    message: str


def may_be_pasted(markup: str) -> bool:
    """Spares every other text the parser."""
    return _SIGN.search(markup) is not None
