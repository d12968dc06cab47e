"""A piece of an author's writing."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from coursebank.model.problems import Source

_LAYOUT = re.compile(r"[\s\\]+")


@lru_cache(maxsize=8)
def _line_ends(value: str) -> list[int]:
    return [found.start() for found in re.finditer("\n", value)]


class Format(StrEnum):
    MARKDOWN = "markdown"
    PLAIN = "plain"
    HTML = "html"
    MOODLE = "moodle"  # HTML whose line breaks are kept


@dataclass(frozen=True, slots=True)
class Text:
    """Text as written. Relative links in it start from its source file."""

    value: str
    format: Format
    source: Source = field(compare=False)
    # The characters in the file, where folding or escapes make its lines differ from the value's.
    typed: str | None = field(default=None, compare=False, repr=False)
    # Written for another system, so it may not pull this site's files in.
    imported: bool = field(default=False, compare=False, repr=False)

    def source_at(self, offset: int) -> Source:
        """The line of the file that holds the character at `offset` in the value."""
        if self.typed is None:
            return self.source.down(bisect_left(_line_ends(self.value), offset))
        remaining = len(_LAYOUT.sub("", self.value[:offset]))
        for number, line in enumerate(self.typed.split("\n")):
            remaining -= len(_LAYOUT.sub("", line))
            if remaining < 0:
                return self.source.down(number)
        return self.source
