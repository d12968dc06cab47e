"""What a sheet shows but calamine does not report: number formats, raised text, pictures and how far it reaches."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

Level = Literal["", "sup", "sub"]

_SIGNS = "0123456789+-−=()n"
_AT_LEVEL = {
    "sup": str.maketrans(_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans(_SIGNS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"),
}
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].')
_DIGITS = re.compile(r"[#0][#0,]*(?:\.[#0]+)?(?:E[+-]0+)?")


@dataclass(slots=True)
class Looks:
    """Cells are keyed by row and column, from 0."""

    height: int = 0
    width: int = 0
    shown: dict[tuple[int, int], str] = field(default_factory=dict)
    number_formats: dict[tuple[int, int], str] = field(default_factory=dict)
    # Formulas that were saved without a result.
    formulas: dict[tuple[int, int], str] = field(default_factory=dict)
    lines_with_pictures: set[int] = field(default_factory=set)
    # By hand, and not by a filter.
    hidden_lines: set[int] = field(default_factory=set)


def elements(archive: ZipFile, name: str, *tags: str) -> Iterator[Element]:
    """Those with one of the tags, in any namespace. Each is emptied after use, to save memory."""
    if name not in archive.NameToInfo:
        return
    endings = tuple(f"}}{tag}" for tag in tags)
    with archive.open(name) as file:
        # Expat limits the growth of entities, and loads no external ones.
        for _, element in iterparse(file):
            if element.tag.endswith(endings):
                yield element
                element.clear()


def attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def with_levels(runs: Iterable[tuple[str, Level]]) -> str | None:
    """Text with its raised and lowered runs in Unicode or else as HTML. None if it has no such run."""
    runs = list(runs)
    moved = "".join(text for text, level in runs if level)
    if not moved.strip():
        return None
    if set(moved) <= {*_SIGNS, " "}:
        return "".join(text.translate(_AT_LEVEL[level]) if level else text for text, level in runs)
    escaped = ((html.escape(text, quote=False), level) for text, level in runs)
    return "".join(f"<{level}>{text}</{level}>" if level else text for text, level in escaped)


def formatted(number: float, number_format: str) -> str | None:
    """As a spreadsheet shows it. None for a format that is not understood."""
    from babel.numbers import format_decimal

    pattern = _LITERAL.sub(lambda found: "".join(filter(None, found.groups())), number_format.split(";")[0])
    sign = "-" if number < 0 else ""
    if slash := re.search(r"/(\?+|\d+)", pattern):
        fraction = Fraction(abs(number)).limit_denominator(max(10 ** len(slash[1]), 1000))
        whole = int(fraction) if " " in pattern.strip() else 0
        return sign + " ".join(str(part) for part in (whole, fraction - whole) if part) or "0"
    digits = _DIGITS.search(pattern)
    if not digits or _DIGITS.search(pattern, digits.end()):
        return None
    # A spreadsheet rounds a half up, and shows no more than 15 digits.
    size = abs(number) * (100 if "%" in pattern else 1) * (1 + 1e-15)
    shown = format_decimal(size if "E" not in digits[0] else abs(number), digits[0], locale="en")
    return (sign + pattern[: digits.start()] + shown + pattern[digits.end() :]).strip()
