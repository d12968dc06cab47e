"""The notation that Anki uses inside a note's fields."""

import html
import re

from coursebank.model.text import Format
from coursebank.text.scan import blanks_in

_CLOZE = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d|::|\}\}(?!\})).)*+)(?:::[^{}]*)?\}\}", re.DOTALL)
_SOUND = re.compile(r"\[sound:([^][]+)\]")
_LATEX = {"[$$]": r"\[", "[/$$]": r"\]", "[$]": r"\(", "[/$]": r"\)"}
_MAX_NESTING = 8


def as_html(field: str, is_html: bool) -> str:
    markup = field if is_html else html.escape(field, quote=False).replace("\n", "<br>")
    for mark, delimiter in _LATEX.items():
        markup = markup.replace(mark, delimiter)
    return _SOUND.sub(lambda sound: f'<audio controls src="{html.escape(html.unescape(sound[1]))}"></audio>', markup)


def read_clozes(front: str, text_format: Format) -> tuple[str, str]:
    """The front with Anki's clozes as blanks, and nothing more.

    A blank cannot stand in math, in code or in another blank. Then the front has gaps, and the
    second text is the whole of it, for the back.
    """
    with_blanks, count = _CLOZE.subn(lambda cloze: "[[" + cloze[1].replace("|", r"\|") + "]]", front)
    found = len(blanks_in(with_blanks, text_format))
    if not count or (found >= count and not _CLOZE.search(with_blanks)):
        return with_blanks, ""
    whole = front
    for _ in range(_MAX_NESTING):
        front, whole = _CLOZE.sub("[…]", front), _CLOZE.sub(lambda cloze: cloze[1], whole)
    return front, whole
