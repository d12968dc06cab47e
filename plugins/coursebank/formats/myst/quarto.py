"""Quarto's blocks between colons, as the MyST blocks that do the same."""

import re
from collections.abc import Sequence

from coursebank.formats.myst.directives import Directive, Directives
from coursebank.formats.myst.lines import Line, dedented, trimmed
from coursebank.formats.myst.signs import QUARTO_DIV

OPENS_DIV = re.compile(QUARTO_DIV)
_CLASS = re.compile(r"(?:^callout-|(?<![^\s{])\.(?:callout-)?)([\w-]++)")
_OPTION = re.compile(r"""([\w-]++)=(?:"([^"]*+)"|'([^']*+)'|([^\s}]++))""")
_HEADING = re.compile(r"#{1,6} ++(.*)")


def as_directive(attributes: str, lines: Sequence[Line], first: Line) -> Directive:
    classes, content = _CLASS.findall(attributes), dedented(trimmed(lines))
    options = {name: "".join(value) for name, *value in _OPTION.findall(attributes)}
    # Speaker's notes and hidden text are not meant to be in view.
    is_folded = options.get("collapse") == "true" or not {"notes", "hidden"}.isdisjoint(classes)
    name = next(filter(Directives.is_callout, classes), "dropdown" if is_folded else "div")
    title = options.get("title", "")
    if name != "div" and not title and len(content) > 1 and (heading := _HEADING.fullmatch(content[0].text)):
        title, content = heading[1], content[1:]
    return Directive(name, title, {"class": "dropdown"} if is_folded else {}, content, first)
