"""The notation that Anki uses inside a note's fields."""

import html
import re
from typing import NamedTuple

from coursebank.markup.scan import blanks_in
from coursebank.markup.splice import splice
from coursebank.model.text import Format

_CLOZE = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d|::|\}\}(?!\})).)*+)(?:::((?:[^{}]|\{[^{}]*\})*+))?\}\}", re.DOTALL)
_SOUND = re.compile(r"\[sound:([^][]+)\]")
_LATEX = {"[$$]": r"\[", "[/$$]": r"\]", "[$]": r"\(", "[/$]": r"\)"}
_MAX_NESTING = 8


def as_html(field: str, is_html: bool) -> str:
    markup = field if is_html else html.escape(field, quote=False).replace("\n", "<br>")
    for mark, delimiter in _LATEX.items():
        markup = markup.replace(mark, delimiter)
    return _SOUND.sub(lambda sound: f'<audio controls src="{html.escape(html.unescape(sound[1]))}"></audio>', markup)


class Clozes(NamedTuple):
    front: str
    # One for each blank, if any has one.
    hints: tuple[str, ...] = ()
    # Only for a front with gaps: the whole of it, for the back, and the front as it is with no hints in the gaps.
    whole: str = ""
    bare_front: str = ""


def read_clozes(typed: str, text_format: Format) -> Clozes:
    """The front with Anki's clozes as blanks, and nothing more.

    A blank cannot stand in math, in code or in another blank. Then the front has gaps.
    """
    edits, hints, shift = [], {}, 0
    for cloze in _CLOZE.finditer(typed):
        blank = "[[" + cloze[1].replace("|", r"\|") + "]]"
        edits.append((*cloze.span(), blank))
        hints[cloze.start() + shift] = _hint(cloze)
        shift += len(blank) - len(cloze[0])
    if not edits:
        return Clozes(typed)
    front = splice(typed, edits)
    blanks = blanks_in(front, text_format)
    if len(blanks) >= len(edits) and not _CLOZE.search(front):
        return Clozes(front, tuple(hints.get(blank.start, "") for blank in blanks) if any(hints.values()) else ())
    front = whole = bare_front = typed
    for _ in range(_MAX_NESTING):
        front = _CLOZE.sub(lambda cloze: f"[{_hint(cloze) or '…'}]", front)
        whole, bare_front = _CLOZE.sub(lambda cloze: cloze[1], whole), _CLOZE.sub("[…]", bare_front)
    return Clozes(front, (), whole, bare_front)


def _hint(cloze: re.Match[str]) -> str:
    return " ".join((cloze[2] or "").split())
