"""The type of question that a list of answers makes, whether they are elements or stand inside a cloze."""

from decimal import Decimal
from typing import Any, NamedTuple

from coursebank.formats.moodle.reading import Reading, parsed
from coursebank.model import questions as model
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.model.questions import FULL
from coursebank.model.text import Text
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
        raise Unreadable(location, 'no answer is right; give one fraction="100", or in a cloze start it with =')


def as_options(answers: list[Answer], is_single: bool, location: Location) -> Reading:
    _require_right(answers, FULL if is_single else Decimal("0.001"), location)
    options = tuple(model.Option(answer.text, answer.weight, answer.feedback) for answer in answers)
    return model.Choice if is_single else model.Multiple, {"options": options}


def as_short(answers: list[Answer], case_sensitive: bool, location: Location) -> Reading:
    _require_right(answers, FULL, location)
    return model.Short, {
        "answers": tuple(model.ShortAnswer(answer.text.value, answer.weight, answer.feedback) for answer in answers),
        "case_sensitive": case_sensitive,
        "wildcards": any("*" in answer.text.value for answer in answers),
    }


def as_numeric(answers: list[Answer], location: Location) -> Reading:
    _require_right(answers, FULL, location)
    fields: dict[str, Any] = {}
    accepted = []
    for text, weight, feedback, tolerance in answers:
        if text.value != "*":
            value = parsed(parse_number, text.value, text.location)
            margin = parsed(parse_tolerance, tolerance.removeprefix("-") or "0", text.location)
            accepted.append(model.NumericAnswer(value, margin, weight, feedback))
        elif weight > 0:
            raise CannotShow("a numerical question that gives marks for any number")
        else:
            fields["if_wrong"] = feedback
    return model.Numeric, fields | {"answers": tuple(accepted)}
