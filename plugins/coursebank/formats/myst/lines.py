"""Lines that remember where they were written, since the rewriting adds and drops some."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from coursebank.model.location import Location
from coursebank.model.text import Format, Text

INDENT = "    "


class Line(NamedTuple):
    text: str
    location: Location

    def with_text(self, text: str) -> "Line":
        return Line(text, self.location)

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def indent(self) -> int:
        return len(self.text[: len(self.text) - len(self.text.lstrip(" \t"))].expandtabs(4))

    def dedented(self, columns: int) -> "Line":
        if not self.text[:columns].strip(" "):
            return self.with_text(self.text[columns:])
        return self.with_text(" " * (self.indent - columns) + self.text.lstrip(" \t"))


def lines_of(text: str, start: Location) -> list[Line]:
    return [Line(line, start.down(number)) for number, line in enumerate(text.split("\n"))]


def made_at(location: Location, *texts: str) -> list[Line]:
    """Lines of our own making, which all stand for one place."""
    return [Line(line, location) for text in texts for line in text.split("\n")]


def prefixed(margin: str, lines: Iterable[Line]) -> list[Line]:
    return [line.with_text(margin + line.text if line.text else margin.rstrip()) for line in lines]


def trimmed(lines: Sequence[Line]) -> list[Line]:
    filled = [number for number, line in enumerate(lines) if not line.is_blank]
    return list(lines[filled[0] : filled[-1] + 1]) if filled else []


def dedented(lines: Sequence[Line]) -> list[Line]:
    columns = min((line.indent for line in lines if not line.is_blank), default=0)
    return [line.dedented(columns) for line in lines]


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def as_text(lines: Sequence[Line], start: Location) -> Text:
    return Text(joined(lines), Format.MARKDOWN, start, lines=tuple(line.location for line in lines))
