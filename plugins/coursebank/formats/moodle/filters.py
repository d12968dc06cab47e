"""Keeps HTML from Moodle's default filters. They read its source, so an entity hides a character from them."""

import re

from coursebank.formats.writing.portable import formulas_in
from coursebank.markup.dom import sub_in_text

# The emoticon filter puts a picture in place of each. "-)" stands for five, and for one that an entity's ";" begins.
_IN_BRACKETS = r"(?:[hyn ]|grr|heart|martin)\)"
_FACES = "-) :) :( :o) :-D :-/ :-P :-p :-( :-I :-X 8-. 8-o 8-[ V-. P-| xx-P |-. }-]"
_ACTED_ON = re.compile(
    "|".join(f"{re.escape(face[-1])}(?<={re.escape(face)})" for face in _FACES.split()) + rf"|\((?={_IN_BRACKETS})"
)
# A quicker search, which most texts fail.
_MAY_HAVE_FACE = re.compile(rf"-[)D/Pp(IX.o\[|\]]|:o?[()]|\({_IN_BRACKETS}")
# A URL in text becomes a link, and one to a picture or a recording is then replaced by it.
_URL = re.compile(r"""(?:https?://|www\.)[^\s<"]++""", re.I)
_EMBEDDED = re.compile(r"\.(?:jpe?g|png|gif|mp[34]|m4[av]|og[agv]|wav|webm|mov|aac|flac)\b|youtu\.?be|vimeo", re.I)
_BRACE = re.compile("[{}]")


def past_filters(markup: str) -> str:
    """Takes a whole field, since math anywhere in it sets the MathJax filter to work on all of it."""
    if ("://" in markup or "www." in markup) and _EMBEDDED.search(markup):
        markup = sub_in_text(markup, _URL, _as_only_text, outside="a")
    # One character is far quicker to look for than two.
    if not (("\\" in markup or "$" in markup) and ("\\(" in markup or "\\[" in markup or "$$" in markup)):
        return _without_faces(markup)
    pieces, position = [], 0
    for formula in formulas_in(markup):
        pieces += [_outside_math(markup[position : formula.start]), _closed(markup[formula.start : formula.end])]
        position = formula.end
    return "".join(pieces) + _outside_math(markup[position:])


def _entity(char: re.Match[str]) -> str:
    return f"&#{ord(char[0])};"


def _without_faces(markup: str) -> str:
    may_have_face = ("-" in markup or "(" in markup or ")" in markup) and _MAY_HAVE_FACE.search(markup)
    return _ACTED_ON.sub(_entity, markup) if may_have_face else markup


def _outside_math(markup: str) -> str:
    """The MathJax filter shows as source every tag between a brace and the next closing one."""
    return _without_faces(_BRACE.sub(_entity, markup))


def _closed(formula: str) -> str:
    r"""A brace that the formula leaves open, as in \left\{ x \right., would reach into the next formula."""
    closed, brace, rest = formula.rpartition("}")
    return closed + brace + _BRACE.sub(_entity, rest)


def _as_only_text(found: re.Match[str]) -> str:
    if not _EMBEDDED.search(found[0]):
        return found[0]
    return re.sub(r":(?=//)|(?<=www)\.", _entity, found[0], flags=re.I)
