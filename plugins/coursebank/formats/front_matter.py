"""The YAML at the top of a page."""

import re

from coursebank.model.location import Location
from coursebank.model.text import Format, Text

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_KEY_LINE = re.compile(r"""^[ \t{]*+["']?[\w -]++["']?:(?:\s|$)""", re.MULTILINE)


def split_front_matter(text: str, start: Location) -> tuple[Text | None, Text]:
    """The front matter, if there is any, and the Markdown below it."""
    front = _FRONT_MATTER.match(text)
    if not (front and _KEY_LINE.search(front[1])):
        return None, Text(text, Format.MARKDOWN, start)
    return (
        Text(front[1], Format.PLAIN, start.down(text.count("\n", 0, front.start(1)))),
        Text(text[front.end() :], Format.MARKDOWN, start.down(text.count("\n", 0, front.end()))),
    )
