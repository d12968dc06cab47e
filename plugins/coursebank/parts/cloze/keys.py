"""What a learner types into a blank: what its spellings show, without their markup."""

import re
import unicodedata
from dataclasses import replace

from coursebank.markup.fragments import FragmentRenderer, words
from coursebank.markup.tokens import TOKEN, number_of
from coursebank.model.text import Blank, Format, Text
from coursebank.parts.short.part import ungrouped

# A field takes no more.
_LONGEST_ENTRY = 1000
_HTML_OR_MATH = r"</[A-Za-z]\w*>|.&#?\w+;|&#?\w+;.|\$[^$]+\$|\\\(.+\\\)"
# Signs that are as likely to be the answer itself stay: __init__, *args, a*b*c, --force, <br>, &amp;.
_MARKDOWN = (
    r"`[^`]+`|\]\([^()]*\)|\\[$*_`#]|[~^][\d+-]+[~^]"
    r"|(?<![\w*])(?!__\w+__)(\*{1,3}|_{1,3}|==|\^\^|~~)(?![\s*_.])[^*]*?(?<![\s*_])\1(?![\w*])"
)
_MARKED_UP = {
    Format.MARKDOWN: re.compile(f"{_MARKDOWN}|{_HTML_OR_MATH}"),
    Format.HTML: re.compile(_HTML_OR_MATH),
    Format.MOODLE: re.compile(_HTML_OR_MATH),
}
_TEX_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_TEX_FRACTION = re.compile(r"\\[dt]?frac\s*(\{[^{}]*\}|\d)\s*(\{[^{}]*\}|\d)")
_TEX_STYLE = re.compile(r"\\(?:text[a-z]*|math[a-z]+|operatorname|boldsymbol|ce)\s*\{([^{}]*)\}|\\(?:left|right)\b")
_TEX_GROUP = re.compile(r"(sqrt)?\{([^{}]*)\}")
_TEX_SIGNS = {"times": "×", "cdot": "·", "pm": "±", "infty": "∞", "approx": "≈", "to": "→", "!": ""}
_TEX_SIGNS |= {"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", ",": " ", ";": " "}


def blank_keys(blank: Blank, text: Text, fragments: FragmentRenderer) -> list[str]:
    """The entries that a blank of `text` accepts, on the page and in every download. The first is the one to show."""
    spellings = blank.spellings
    # Another system's blanks hold its own keys.
    if text.imported:
        return spellings
    location = text.location_at(blank.start)
    keys = [key for word in spellings for key in _as_shown(replace(text, value=word, location=location), fragments)]
    return list(dict.fromkeys(filter(None, [*keys, ungrouped(keys[0], fragments.language)]))) or spellings


def _as_shown(spelling: Text, fragments: FragmentRenderer) -> list[str]:
    if spelling.format is Format.PLAIN or not _MARKED_UP[spelling.format].search(spelling.value, 0, _LONGEST_ENTRY):
        return [spelling.value]
    fragment = fragments.render(replace(spelling, typed=None))
    said = words(fragment.html.replace("<sup>", "^<sup>"))
    if not fragment.spans:
        return [said or spelling.value]

    def with_math(by_name: bool) -> str:
        return TOKEN.sub(lambda found: _as_typed(fragment.spans[number_of(found)].content, by_name), said)

    return [with_math(by_name=False), with_math(by_name=True)]


def _as_typed(tex: str, by_name: bool) -> str:
    """Short math on one line: "α + x_1", or with `by_name` as the plainest keyboard gives it, "alpha+x1"."""

    def sign(command: re.Match[str]) -> str:
        name = command[1]
        return _TEX_SIGNS.get(name, name if by_name else _greek_letter(name) or name)

    def group(found: re.Match[str]) -> str:
        is_one_thing = not found[1] and re.fullmatch(r"-?[\w.,]*[+-]?", found[2])
        return found[2] if is_one_thing else f"{found[1] or ''}({found[2]})"

    typed = _TEX_COMMAND.sub(sign, _TEX_FRACTION.sub(r"\1/\2", _TEX_STYLE.sub(r"\1", tex)))
    typed = " ".join(_TEX_GROUP.sub(group, _TEX_GROUP.sub(group, typed)).split())
    return re.sub(r"_(?=\d)| (?=\W)|(?<=\W) ", "", typed) if by_name else typed


def _greek_letter(name: str) -> str:
    size = "CAPITAL" if name[0].isupper() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {size} LETTER {name.removeprefix('var').upper().replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        return ""
