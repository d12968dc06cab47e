"""Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris}`.

They make a cloze, but a lone gap that is more than a plain blank makes a question of its own kind.
"""

import html
import re
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from coursebank.formats.codes import NOT_SUPPORTED
from coursebank.formats.moodle.answers import Answer, as_numeric, as_options, as_short
from coursebank.formats.moodle.codes import BAD_GAP
from coursebank.formats.moodle.gap_places import gap_name, with_named_blanks
from coursebank.formats.moodle.markers import LABEL, PART_END, UNIT
from coursebank.formats.moodle.reading import Reading, parsed
from coursebank.markup.splice import splice
from coursebank.model.items import Question
from coursebank.model.part import Part
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import GAP, Format, Text
from coursebank.parts.cloze.part import Cloze, GapPart, NamedGap, find_blanks
from coursebank.parts.numeric.part import Numeric
from coursebank.schema.numbers import parse_weight

_OPENING = (
    r"\{(?P<points>\d{0,9}):(?:(?P<short>SHORTANSWER|SA|MW)|(?P<numeric>NUMERICAL|NM)"
    r"|(?P<choice>MULTICHOICE|MC)|(?P<multiple>MULTIRESPONSE|MR))_?(?P<style>C|[VH]?S?):"
)
EMBEDDED = re.compile(rf"{_OPENING}(?P<answers>(?:(?!\{{\d*:[A-Z_]+:)(?:[^}}]|(?<=\\)\}}))++)\}}")
_LIKE_A_GAP = re.compile(r"\{ ?\d{0,9} ?: ?[A-Za-z_]{2,20} ?: ?[=~%]")
_NEXT_ANSWER = re.compile(r"(?<![\\&])(?<!&amp;)~")
_FEEDBACK = re.compile(r"(?<![\\&])(?<!&amp;)#")
_WEIGHT = re.compile(r"=|%(-?\d+(?:[.,]\d*)?)%")
_ENTITY = re.compile(r"&#?\w+;")
_TWICE_ENCODED = re.compile(r"&amp;(?:#(?P<syntax>35|92|12[356]);|(?=#?\w+;))")
_OWN_LABEL = re.compile(rf"{LABEL}((?:(?!{LABEL}).)*) {PART_END}\Z", re.DOTALL)
_OWN_UNIT = re.compile(rf"{UNIT}([^<]*){PART_END}")


class _Gap(NamedTuple):
    found: re.Match[str]
    answers: list[Answer]

    @property
    def points(self) -> Decimal:
        return Decimal(self.found["points"] or 1)

    @property
    def spellings(self) -> list[str] | None:
        """None unless it is marked as a blank is: wholly right for some exact words, and otherwise wrong."""
        right = [answer.text.value for answer in self.answers if answer.weight == FULL]
        is_partial = any(0 < answer.weight < FULL for answer in self.answers)
        if not self.found["short"] or is_partial or not right or any(re.search(r"(?<!\\)\*", word) for word in right):
            return None
        return [word.replace(r"\*", "*") for word in right]


def count_gaps(value: str) -> int:
    return sum(1 for _ in EMBEDDED.finditer(value))


def _gaps(text: Text) -> list[_Gap]:
    gaps = [_Gap(found, _answers(found, text)) for found in EMBEDDED.finditer(text.value)]
    if not gaps:
        raise Unreadable(text.location, "this cloze has no blank; write one such as {1:SHORTANSWER:=answer}", BAD_GAP)
    outside = splice(text.value, ((*gap.found.span(), " " * len(gap.found[0])) for gap in gaps))
    if mistyped := _LIKE_A_GAP.search(outside):
        message = f"{quoted(mistyped[0])} is an invalid gap, so its answer shows; write it as {{1:SHORTANSWER:=answer}}"
        raise Unreadable(text.location_at(mistyped.start()), message, BAD_GAP)
    return gaps


def read_cloze(text: Text, problems: Problems, stays_in_text: bool = False) -> Reading:
    """`stays_in_text` makes a cloze even of a lone gap."""
    gaps = _gaps(text)
    fields: dict[str, Any] = {"points": sum(gap.points for gap in gaps)}
    has_feedback = any(answer.feedback for gap in gaps for answer in gap.answers)
    with_blanks = _with_blanks(text, gaps) if len({gap.found["style"] for gap in gaps}) == 1 else None
    if len(gaps) == 1 and (has_feedback or not with_blanks) and not stays_in_text:
        part, own = _part(gaps[0], text)
        stem = replace(text, value=splice(text.value, [(*gaps[0].found.span(), GAP)]))
        return part, own | fields | {"text": stem}
    if with_blanks:
        plain = Cloze(case_sensitive=gaps[0].found["style"] == "C")
        if not has_feedback and len({gap.points for gap in gaps}) == 1:
            return plain, fields | {"text": with_blanks}
        # Stored progress knows it by its blanks alone.
        fields["original"] = Question(location=text.location, text=with_blanks, part=plain)
    named, places, previous_end = [], [], 0
    for index, gap in enumerate(gaps):
        location = text.location_at(gap.found.start())
        part, own = _part(gap, text)
        if own.get("if_wrong"):
            message = "a gap's feedback for any other number (*) is not shown; move it to the general feedback"
            problems.warning(location, message, NOT_SUPPORTED)
        part, place = _with_label_and_unit(part, gap, text, previous_end)
        assert isinstance(part, GapPart)
        named.append(NamedGap(gap_name(index), part, gap.points, location))
        places.append(place)
        previous_end = place[1]
    return Cloze(named=tuple(named)), fields | {"text": with_named_blanks(text, places)}


def lone_gap(text: Text) -> Reading:
    """Without the text round it."""
    [gap] = _gaps(text)
    part, fields = _part(gap, text)
    return _with_label_and_unit(part, gap, text, 0)[0], fields | {"points": gap.points}


def _with_label_and_unit(part: Part | None, gap: _Gap, text: Text, after: int) -> tuple[Part | None, tuple[int, int]]:
    """Our own downloads write them beside a number's gap. Also gives the start and end of all three."""
    start, end = gap.found.span()
    if not isinstance(part, Numeric):
        return part, (start, end)
    if label := _OWN_LABEL.search(text.value, after, start):
        part, start = replace(part, label=replace(text, value=label[1])), label.start()
    if unit := _OWN_UNIT.match(text.value, end):
        part, end = replace(part, unit=html.unescape(unit[1]).strip()), unit.end()
    return part, (start, end)


def _with_blanks(text: Text, gaps: list[_Gap]) -> Text | None:
    """The text with each gap as a blank, if it would be read back as just those."""
    wanted = [gap.spellings for gap in gaps]
    if None in wanted:
        return None
    written = ("[[" + "|".join(word.replace("|", r"\|") for word in words or ()) + "]]" for words in wanted)
    edits = [(*gap.found.span(), blank) for gap, blank in zip(gaps, written, strict=True)]
    if text.format is not Format.PLAIN:
        # Brackets that are text must not open a blank.
        covered = splice(text.value, ((start, end, "\0" * (end - start)) for start, end, _ in edits))
        edits += ((*bracket.span(), "&#91;") for bracket in re.finditer(r"\[(?=[\[\0])", covered))
    value = splice(text.value, sorted(edits))
    found = [blank.spellings for blank in find_blanks(replace(text, value=value))]
    return replace(text, value=value) if found == wanted else None


def _answers(gap: re.Match[str], text: Text) -> list[Answer]:
    location = text.location_at(gap.start())

    def as_text(typed: str, is_markup: bool) -> Text:
        # Moodle decodes entities in markup too, which would turn a written "<" into a tag.
        decoded = typed if is_markup else _ENTITY.sub(lambda entity: html.unescape(entity[0]), typed)
        value = re.sub(r"\\([}#])", r"\1", decoded)
        if is_markup:
            value = _TWICE_ENCODED.sub(lambda found: chr(int(found["syntax"])) if found["syntax"] else "&", value)
        return Text(value.strip(), Format.HTML, location, imported=True)

    answers = []
    for typed in _NEXT_ANSWER.split(gap["answers"]):
        weight = NOTHING
        if stated := _WEIGHT.match(typed):
            typed, weight = typed[stated.end() :], parsed(parse_weight, stated[1] or "100", location)
        typed, said = [*_FEEDBACK.split(typed, maxsplit=1), ""][:2]
        typed, _, tolerance = typed.partition(":") if gap["numeric"] else (typed, "", "")
        answer, feedback = as_text(typed, bool(gap["choice"] or gap["multiple"])), as_text(said, True)
        if answer.value:
            answers.append(Answer(answer, weight, feedback if feedback.value else None, tolerance.strip()))
    return answers


def _part(gap: _Gap, text: Text) -> Reading:
    found, answers = gap
    location = text.location_at(found.start())
    if found["short"]:
        return as_short(answers, found["style"] == "C", location)
    if found["numeric"]:
        return as_numeric(answers, location)
    total = sum(answer.weight for answer in answers if answer.weight > 0)
    if found["multiple"] and total:
        # The right options share 100. Where no weight is stated, a wrong one costs as much as a right one earns.
        wrong = None if re.search(r"(?:^|~)%(?!0%)-?\d", found["answers"]) else -FULL
        weights = (answer.weight if answer.weight > 0 else wrong for answer in answers)
        answers = [
            answer._replace(weight=round(weight * FULL / total, 5)) if weight else answer
            for answer, weight in zip(answers, weights, strict=True)
        ]
    return replace(as_options(answers, not found["multiple"], location), shuffle=found["style"].endswith("S")), {}
