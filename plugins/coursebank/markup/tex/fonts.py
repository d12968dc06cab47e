"""KaTeX's styles, with only the fonts that a page's formulas use."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path

from coursebank.markup.media.kinds import data_url

_KATEX = Path(__file__).parents[2] / "web/vendor/katex"
_FACE = re.compile(r"@font-face\{[^{}]*url\((fonts/KaTeX_([\w-]+)\.woff2)\)[^{}]*\}")
_RULE = re.compile(r"([^{}]+)\{([^{}]*font[^{}]*)\}")
_FAMILY = re.compile(r"font-family:KaTeX_(\w+)")
_CLASSES = re.compile(r'class="([^"]*)"')
# What a learner's own formulas are likely to need.
FOR_TYPING = frozenset(["Main-Regular", "Math-Italic", *(f"Size{size}-Regular" for size in range(1, 5))])


@cache
def _styles() -> str:
    return (_KATEX / "katex.min.css").read_text("utf-8")


@cache
def _font_rules() -> list[tuple[set[str], str]]:
    """The classes that each rule asks of the innermost element that it names by class, and its declarations."""
    return [
        (set(re.findall(r"(?:\.[\w-]+)+", selector)[-1].split(".")[1:]), declarations)
        for selectors, declarations in _RULE.findall(_FACE.sub("", _styles()))
        for selector in selectors.split(",")
        if "." in selector
    ]


@cache
def _face_for(classes: str) -> str:
    names = set(classes.split())
    declared = ";".join(declarations for needed, declarations in _font_rules() if needed <= names)
    family = ["Main", *_FAMILY.findall(declared)][-1]
    bold, italic = "Bold" * ("font-weight:700" in declared), "Italic" * ("font-style:italic" in declared)
    faces = (f"{family}-{style}" for style in (bold + italic, bold, italic, "Regular", "Italic"))
    return next(face for face in faces if (_KATEX / f"fonts/KaTeX_{face}.woff2").is_file())


def faces_in(markup: str) -> Iterator[str]:
    return map(_face_for, set(_CLASSES.findall(markup)))


@cache
def _embedded(font: Path) -> str:
    return data_url("font/woff2", font.read_bytes())


def math_styles(faces: Collection[str], url_of: Callable[[Path], str] = _embedded) -> str:
    def kept(face: re.Match[str]) -> str:
        return face[0].replace(face[1], url_of(_KATEX / face[1])) if face[2] in faces else ""

    return f"/* KaTeX\n{(_KATEX / 'LICENSE').read_text('utf-8')}*/\n{_FACE.sub(kept, _styles())}"
