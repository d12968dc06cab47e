"""Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris}`.

Blanks to type in make a cloze. A lone gap of any other kind makes a question of that kind.
"""

import html
import re
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from coursebank.formats.codes import NOT_SUPPORTED
from coursebank.formats.moodle.reading import Reading, parsed
from coursebank.formats.moodle.answers import Answer, CannotShow, as_numeric, as_options, as_short
from coursebank.formats.moodle.codes import BAD_GAP
from coursebank.markup.splice import splice
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import GAP, Format, Text
from coursebank.parts.cloze.part import Cloze, find_blanks
from coursebank.schema.numbers import parse_weight

_OPENING = (
    r"\{(?P<points>\d{0,9}):(?:(?P<short>SHORTANSWER|SA|MW)|(?P<numeric>NUMERICAL|NM)"
    r"|(?P<choice>MULTICHOICE|MC)|(?P<multiple>MULTIRESPONSE|MR))_?(?P<style>C|[VH]?S?):"
)
_GAP = re.compile(rf"{_OPENING}(?P<answers>(?:(?!\{{\d*:[A-Z_]+:)(?:[^}}]|(?<=\\)\}}))++)\}}")
_LIKE_A_GAP = re.compile(r"\{ ?\d{0,9} ?: ?[A-Za-z_]{2,20} ?: ?[=~%]")
_NEXT_ANSWER = re.compile(r"(?<![\\&])(?<!&amp;)~")
_FEEDBACK = re.compile(r"(?<![\\&])(?<!&amp;)#")
_WEIGHT = re.compile(r"=|%(-?\d+(?:[.,]\d*)?)%")
_ENTITY = re.compile(r"&#?\w+;")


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


def read_cloze(text: Text, problems: Problems) -> Reading:
    gaps = [_Gap(found, _answers(found, text)) for found in _GAP.finditer(text.value)]
    if not gaps:
        raise Unreadable(text.location, "this cloze has no blank; write one such as {1:SHORTANSWER:=answer}", BAD_GAP)
    outside = splice(text.value, ((*gap.found.span(), " " * len(gap.found[0])) for gap in gaps))
    if mistyped := _LIKE_A_GAP.search(outside):
        message = (
            f"{quoted(mistyped[0])} starts no gap, so its answer would show; write it as {{1:SHORTANSWER:=answer}}"
        )
        raise Unreadable(text.location_at(mistyped.start()), message, BAD_GAP)
    points = {"points": sum(gap.points for gap in gaps)}
    has_feedback = any(answer.feedback for gap in gaps for answer in gap.answers)
    with_blanks = _with_blanks(text, gaps)
    if len(gaps) == 1 and (has_feedback or not with_blanks):
        part, fields = _alone(gaps[0], text)
        stem = replace(text, value=splice(text.value, [(*gaps[0].found.span(), GAP)]))
        return part, fields | points | {"text": stem}
    if not all(gap.found["short"] for gap in gaps):
        raise CannotShow("a cloze with a menu or a number among several gaps")
    if not with_blanks or len({gap.found["style"] for gap in gaps}) > 1:
        raise CannotShow(
            "a cloze whose blanks have partial credit, wildcards or mixed case rules, or are in code or math"
        )
    if has_feedback or len({gap.points for gap in gaps}) > 1:
        message = "here blanks count equally and have no feedback of their own; move any to the general feedback"
        problems.warning(text.location, message, NOT_SUPPORTED)
    return Cloze(case_sensitive=gaps[0].found["style"] == "C"), points | {"text": with_blanks}


def _with_blanks(text: Text, gaps: list[_Gap]) -> Text | None:
    """The text with each gap as a blank, if it would be read back as just those."""
    wanted = [gap.spellings for gap in gaps]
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
        return Text(re.sub(r"\\([}#])", r"\1", decoded).strip(), Format.HTML, location, imported=True)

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


def _alone(gap: _Gap, text: Text) -> Reading:
    found, answers = gap
    if found["short"]:
        return as_short(answers, found["style"] == "C", text.location)
    if found["numeric"]:
        return as_numeric(answers, text.location)
    total = sum(answer.weight for answer in answers if answer.weight > 0)
    if found["multiple"] and total:
        # The right options share 100. Where no weight is stated, a wrong one costs as much as a right one earns.
        wrong = None if re.search(r"(?:^|~)%-?\d", found["answers"]) else -FULL
        weights = (answer.weight if answer.weight > 0 else wrong for answer in answers)
        answers = [
            answer._replace(weight=round(weight * FULL / total, 5)) if weight else answer
            for answer, weight in zip(answers, weights, strict=True)
        ]
    return replace(as_options(answers, not found["multiple"], text.location), shuffle=found["style"].endswith("S")), {}
