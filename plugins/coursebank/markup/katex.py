"""TeX to HTML and MathML, by KaTeX itself in an embedded JavaScript engine."""

import re
from collections.abc import Callable
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from coursebank.cache import Cache
from coursebank.markup.engine import Engine, Overrun
from coursebank.markup.tex.tokens import TOO_FAR
from coursebank.markup.tex.tokens import BadFormula as BadFormula

MAX_FORMULA_CHARS = 10_000
MAX_FORMULA_HTML = 2_000_000
# Of HTML, for each character of TeX. Only macros come near it.
MAX_GROWTH = 3000

# On a phone, a row's number would lie on top of its formula.
_ROOM_FOR_NUMBERS = "min-width:max-content;padding-right:2.5em"
_CHEMISTRY = re.compile(r"\\(?:ce|pu)(?![A-Za-z])")
_MAY_EXPAND = re.compile(r"\\(?:[egx]?def|(?:re)?newcommand|providecommand|let)(?![A-Za-z])|align(?:ed)?at")

_TYPESET = """
function typeset(tex, displayMode, limit) {
  try {
    const html = katex.renderToString(tex, {displayMode, strict: "ignore", maxSize: 50, maxExpand: 1000});
    return html.length > limit ? "!it expands too far" : html;
  } catch (error) {
    // mhchem throws a list, whose message asks for a bug report.
    if (Array.isArray(error)) return "!mhchem does not know this notation";
    return "!" + (error.rawMessage ?? "it is nested too deeply");
  }
}
"""


class Typeset(NamedTuple):
    html: str
    # The formula on one line, for search, menus and accessible names.
    words: str


class Katex:
    def __init__(self, engine: Engine, cache: Cache) -> None:
        self._engine = engine
        self._has_overrun = False
        # Called for each formula that is not in the cache.
        self.on_typeset: Callable[[], None] | None = None
        self._memo = cache.memo(
            "math.json", lambda: (self._script + self._mhchem).encode() + Path(__file__).read_bytes()
        )

    @cached_property
    def _script(self) -> str:
        return (files("coursebank") / "web/vendor/katex/katex.min.js").read_text("utf-8") + _TYPESET

    @cached_property
    def _mhchem(self) -> str:
        return (files("coursebank") / "web/vendor/mhchem/mhchem.min.js").read_text("utf-8")

    def typeset(self, tex: str, display: bool) -> Typeset:
        return Typeset(*self._memo.get(("D" if display else "I") + tex, lambda: self._run(tex, display)))

    def _run(self, tex: str, display: bool) -> Typeset:
        if self.on_typeset:
            self.on_typeset()
        if len(tex) > MAX_FORMULA_CHARS:
            raise BadFormula(f"it is over {MAX_FORMULA_CHARS:,} characters long")
        # Each of these costs much time, so once there has been one, no other is tried.
        if self._has_overrun and _MAY_EXPAND.search(tex):
            raise BadFormula("an earlier formula expands too far")
        try:
            limit = min(MAX_FORMULA_HTML, MAX_GROWTH * (len(tex) + 1))
            if _CHEMISTRY.search(tex):
                self._engine.load(self._script, self._mhchem)
            html = str(self._engine.call(self._script, "typeset", tex, display, limit))
        except Overrun:
            html = f"!{TOO_FAR}"
        self._has_overrun |= html == f"!{TOO_FAR}"
        if html.startswith("!"):
            raise BadFormula(html[1:])
        if 'class="katex-tag"' in html:
            html = html.replace('class="katex-html"', f'class="katex-html" style="{_ROOM_FOR_NUMBERS}"', 1)
        try:
            mathml = ElementTree.fromstring(html[html.index("<math") : html.index("</math>") + len("</math>")])
            return Typeset(html, " ".join(_on_one_line(mathml).split()))
        except (ElementTree.ParseError, RecursionError):
            return Typeset(html, tex)


_JOINERS = {
    "mfrac": "/",
    "msup": "^",
    "msub": "_",
    "msubsup": "_^",
    "munder": "_",
    "munderover": "_^",
}
_INVISIBLE = dict.fromkeys(range(0x2061, 0x2065), " ")


def _on_one_line(element: ElementTree.Element) -> str:
    name = element.tag.rpartition("}")[2]
    if name in ("annotation", "mphantom"):
        return ""
    parts = [_on_one_line(child) for child in element]
    if name in _JOINERS and parts:
        first, *others = (part if part.isalnum() or len(part) < 2 else f"({part.strip()})" for part in parts)
        return first + "".join(sign + part for sign, part in zip(_JOINERS[name], others, strict=False))
    text = (element.text or "").translate(_INVISIBLE) + "".join(parts)
    if name == "msqrt":
        return f"√({text})"
    if name == "mroot":
        return f"({parts[0]})^(1/{parts[-1]})"
    if name in ("mtd", "mtr"):
        return text + (" " if name == "mtd" else "; ")
    return f" {text} " if name == "mo" and text in ("=", "+", "<", ">", "≤", "≥", "≈") else text
