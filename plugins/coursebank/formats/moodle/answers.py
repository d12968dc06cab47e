"""The type of question that a list of answers makes, whether they are elements or stand inside a cloze."""

from decimal import Decimal
from typing import Any, NamedTuple

from coursebank.formats.codes import MISSING_ANSWER
from coursebank.formats.moodle.reading import Reading, parsed
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.model.scores import FULL
from coursebank.model.text import Text
from coursebank.parts.choice.part import Choice, Multiple, Option, WithOptions
from coursebank.parts.numeric.part import Numeric, NumericAnswer
from coursebank.parts.short.part import Short, ShortAnswer
from coursebank.schema.numbers import parse_number, parse_tolerance


class CannotShow(Exception):
    """A sound Moodle question that has no counterpart here. The message says what it is."""


class Answer(NamedTuple):
    text: Text
    weight: Decimal
    feedback: Text | None
    tolerance: str = ""


def _require_right(answers: list[Answer], least: Decimal, location: Location) -> None:
    if all(answer.weight < least for answer in answers):
        raise Unreadable(
            location, 'no answer is right; give one fraction="100", or in a cloze start it with =', MISSING_ANSWER
        )


def as_options(answers: list[Answer], is_single: bool, location: Location) -> WithOptions:
    _require_right(answers, FULL if is_single else Decimal("0.001"), location)
    options = tuple(Option(answer.text, answer.weight, answer.feedback) for answer in answers)
    return (Choice if is_single else Multiple)(options=options)


def as_short(answers: list[Answer], case_sensitive: bool, location: Location) -> Reading:
    _require_right(answers, FULL, location)
    spellings = tuple(ShortAnswer(answer.text.value, answer.weight, answer.feedback) for answer in answers)
    wildcards = any("*" in answer.text for answer in spellings)
    return Short(answers=spellings, case_sensitive=case_sensitive, wildcards=wildcards), {}


def as_numeric(answers: list[Answer], location: Location) -> tuple[Numeric, dict[str, Any]]:
    _require_right(answers, FULL, location)
    fields: dict[str, Any] = {}
    accepted = []
    for text, weight, feedback, tolerance in answers:
        if text.value != "*":
            value = parsed(parse_number, text.value, text.location)
            margin = parsed(parse_tolerance, tolerance.removeprefix("-") or "0", text.location)
            accepted.append(NumericAnswer(value, margin, weight, feedback))
        elif weight > 0:
            raise CannotShow("a numerical question that gives credit for any number")
        else:
            fields["if_wrong"] = feedback
    return Numeric(answers=tuple(accepted)), fields
