"""A piece of an author's writing."""

import re
from array import array
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from coursebank.model.location import Location

# Marks where the answer belongs in a question's text.
GAP = "_____"
_LAYOUT = re.compile(r"[\s\\]+")


@lru_cache(maxsize=8)
def _line_ends(value: str) -> list[int]:
    return [found.start() for found in re.finditer("\n", value)]


@lru_cache(maxsize=8)
def _mark_offsets(value: str) -> "array[int]":
    """Where the characters are that folding and escapes leave alone."""
    return array("L", (found.start() for found in re.finditer(r"[^\s\\]", value)))


@lru_cache(maxsize=8)
def _marks_by_line(typed: str) -> list[int]:
    return list(accumulate(len(_LAYOUT.sub("", line)) for line in typed.split("\n")))


class Format(StrEnum):
    MARKDOWN = "markdown"
    PLAIN = "plain"
    HTML = "html"
    MOODLE = "moodle"  # HTML whose line breaks are kept


# A bank has ten for each question, and a frozen class takes three times as long to make. mypy holds it final.
@dataclass(slots=True, unsafe_hash=True)
class Text:
    """Text as written. Relative links in it start from its source file."""

    value: Final[str]
    format: Final[Format]
    location: Final[Location] = field(compare=False)
    # The characters in the file, where folding or escapes make its lines differ from the value's.
    typed: Final[str | None] = field(default=None, compare=False, repr=False)
    # Written for another system, so it may not pull this site's files in.
    imported: Final[bool] = field(default=False, compare=False, repr=False)

    # Where its computed numbers have the marks of the site's language: the same with English marks.
    neutral: Final[str] = field(default="", compare=False, repr=False)
    # Where each of its lines was written, if it was put together from cells or rewritten from another Markdown.
    lines: Final[tuple[Location, ...]] = field(default=(), compare=False, repr=False)

    def location_at(self, offset: int) -> Location:
        """The line of the file that holds the character at `offset` in the value."""
        if self.lines:
            return self.lines[min(bisect_left(_line_ends(self.value), offset), len(self.lines) - 1)]
        if self.typed is None:
            return self.location.down(bisect_left(_line_ends(self.value), offset))
        marks_by_line = _marks_by_line(self.typed)
        number = bisect_right(marks_by_line, bisect_left(_mark_offsets(self.value), offset))
        return self.location.down(number) if number < len(marks_by_line) else self.location


class Blank(NamedTuple):
    """A `[[...]]` in a text."""

    start: int
    end: int
    content: str
    spellings: list[str]
