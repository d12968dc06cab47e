"""Puts `[[name]]` where a Moodle text has a gap. Moodle allows one inside code and math, where no blank is found."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from coursebank.formats.moodle.answers import CannotShow
from coursebank.markup.dom import as_entity
from coursebank.markup.fences import code_blocks
from coursebank.markup.scan import Span, scan
from coursebank.markup.splice import Edit, splice
from coursebank.markup.tokens import HOLD
from coursebank.model.text import Format, Text
from coursebank.parts.cloze.part import find_blanks

_CODE_ELEMENT = re.compile(r"<(pre|code)\b[^<>]*>((?:(?!</?\1\b).)*+)</\1>", re.DOTALL)
_CODE_SPAN = re.compile(r"(`++)([^`]++)\1")
_LINE_BREAK = re.compile(r"\n|<br\s*/?>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_OPENS_A_BLANK = re.compile(rf"\[(?={HOLD})|(?<={HOLD})\]")
_SHORT_FORMULA = re.compile(r"\$\$[^\n]{1,60}\$\$")
_MORE_OF_THE_LINE = re.compile(r"[ \t]*+(?:[.,;:][ \t]*+)?+[^\s<$]")


def gap_name(index: int) -> str:
    return f"gap{index + 1}"


def with_named_blanks(text: Text, places: Sequence[tuple[int, int]]) -> Text:
    """`places` holds the start and end of each gap. Raises CannotShow."""
    value, text_format = splice(text.value, ((*place, HOLD) for place in places)), text.format
    if text_format is Format.PLAIN and "[" in value:
        value, text_format = html.escape(value, quote=False), Format.MOODLE
    if text_format is Format.MARKDOWN:
        value = splice(value, _out_of_fences(value))
        value = _CODE_SPAN.sub(lambda code: _as_code(html.escape(code[2])) if HOLD in code[0] else code[0], value)
    if text_format is not Format.PLAIN:
        value = _CODE_ELEMENT.sub(_out_of_element, value)
        value = splice(value, _out_of_math(value, text_format))
        value = _OPENS_A_BLANK.sub(as_entity, value)
        # Brackets that are text must not make a blank.
        own = find_blanks(replace(text, value=value, format=text_format))
        value = splice(value, ((at.start, at.end, value[at.start : at.end].replace("[", "&#91;")) for at in own))
    names = [gap_name(index) for index in range(len(places))]
    first, *rest = value.split(HOLD)
    value = first + "".join(f"[[{name}]]{after}" for name, after in zip(names, rest, strict=False))
    named = replace(text, value=value, format=text_format, typed=None)
    if [blank.content for blank in find_blanks(named)] != names:
        raise CannotShow("a gap inside a tag or a comment")
    return named


def _as_code(line: str) -> str:
    return HOLD.join(stretch and f"<code>{stretch}</code>" for stretch in line.split(HOLD))


def _as_listing(markup: str) -> str:
    lines = (_TAG.sub("", line).expandtabs(4) for line in _LINE_BREAK.split(markup.strip("\n")))
    return "<p>" + "<br>".join(_as_code(re.sub("(?<![^ ]) ", "\xa0", line)) for line in lines) + "</p>"


def _out_of_element(code: re.Match[str]) -> str:
    if HOLD not in code[2]:
        return code[0]
    return _as_listing(code[2]) if code[1] == "pre" else _as_code(_TAG.sub("", code[2]))


def _out_of_fences(value: str) -> Iterator[Edit]:
    for block in code_blocks(value):
        if HOLD in (code := value[block.start : block.end]):
            lines = code.split("\n")[block.fenced : -1 if block.fenced and block.closed else None]
            yield block.start, block.end, _as_listing(html.escape("\n".join(lines), quote=False))


def _is_in_a_sentence(value: str, span: Span) -> bool:
    """Moodle's older TeX filter keeps $$x$$ in its line, and a cloze often labels its gaps so."""
    is_short = _SHORT_FORMULA.fullmatch(value, span.start, span.end)
    return bool(is_short and _MORE_OF_THE_LINE.match(value, span.end))


def _out_of_math(value: str, text_format: Format) -> Iterator[Edit]:
    for span in scan(value, text_format):
        formula = value[span.start : span.end]
        if span.is_formula and (HOLD in formula or _is_in_a_sentence(value, span)):
            if formula.startswith(("$$", "\\")):
                stretches = (tex.strip() and rf"\({tex.strip()}\)" for tex in formula[2:-2].split(HOLD))
                yield span.start, span.end, f" {HOLD} ".join(stretches).strip()
            else:
                # To Moodle, single dollars are money.
                yield span.start, span.end, formula.replace("$", "&#36;")
