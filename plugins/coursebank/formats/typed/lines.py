"""A line of a text file or a Word document: its characters, and the emphasis on each of them."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from coursebank.model.location import Location

MAX_HEADING = 100

# Takes the place of an image, a table or code in a line's text.
OBJECT = "\ufffc"
BOLD, HIGHLIGHT = "strong", "mark"

# The tags around a character, outermost first. For an object, the last is its HTML.
Style = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Line:
    location: Location
    text: str = ""
    # One for each character.
    styles: tuple[Style, ...] = ()
    is_heading: bool = False
    # Whether a blank line is above it, and whether it starts a paragraph in Word.
    follows_blank: bool = False
    starts_paragraph: bool = False

    def __getitem__(self, part: slice) -> "Line":
        return replace(self, text=self.text[part], styles=self.styles[part])

    def stripped(self) -> "Line":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def without(self, tags: Iterable[str]) -> "Line":
        plainer = {style: tuple(tag for tag in style if tag not in tags) for style in set(self.styles)}
        return replace(self, styles=tuple(map(plainer.__getitem__, self.styles)))


def line_of(location: Location, runs: Iterable[tuple[str, Style]]) -> Line:
    runs = list(runs)
    styles: list[Style] = []
    for text, style in runs:
        styles += [style] * len(text)
    return Line(location, "".join(text for text, _ in runs), tuple(styles))


def is_heading(line: Line) -> bool:
    """Set as a heading, or a few words that make no sentence."""
    text = line.text.strip()
    is_short = len(text) <= MAX_HEADING and OBJECT not in text
    return is_short and (line.is_heading or (text[-1:] not in ".?!:;,…" and not re.search("__|=", text)))


def text_of(lines: Iterable[Line]) -> str:
    return " ".join(word for line in lines for word in line.text.replace(OBJECT, "[…]").split())


def tags_on_all(lines: Sequence[Line]) -> set[str]:
    """Punctuation is often left outside the emphasis, so it counts only where there is nothing else."""
    if not any(any(line.styles) for line in lines):
        return set()
    visible = [pair for line in lines for pair in zip(line.text, line.styles, strict=True) if not pair[0].isspace()]
    styles = {style for sign, style in visible if sign.isalnum() or sign == OBJECT} or {style for _, style in visible}
    return set.intersection(*map(set, styles)) if styles else set()


def as_html(lines: Sequence[Line]) -> str:
    """Line breaks and indents are kept, since a question may hold code or verse."""
    margin = min((_indent(line) for line in lines[1:]), default=0)
    paragraphs: list[list[str]] = []
    for line in lines:
        if line.follows_blank or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append("&nbsp;" * (_indent(line) - margin) * (line is not lines[0]) + _inline(line.stripped()))
    blocks = ["<br>".join(paragraph) for paragraph in paragraphs]
    return blocks[0] if len(blocks) == 1 else "".join(f"<p>{block}</p>" for block in blocks)


def _indent(line: Line) -> int:
    return len(line.text[: len(line.text) - len(line.text.lstrip())].expandtabs(4))


def _inline(line: Line) -> str:
    pieces, start = [], 0
    for style, run in groupby(line.styles):
        text = line.text[start : (start := start + len(list(run)))]
        if style and style[-1].startswith("<"):
            pieces.append(style[-1] * len(text))
            continue
        opening = "".join(f"<{tag}>" for tag in style)
        closing = "".join(f"</{tag.partition(' ')[0]}>" for tag in reversed(style))
        pieces.append(opening + html.escape(re.sub(r"\s{2,}|\t", " ", text), quote=False) + closing)
    return "".join(pieces)
