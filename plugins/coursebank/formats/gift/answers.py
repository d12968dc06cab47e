"""What stands between a GIFT question's braces: its type, and that type's fields."""

import re
from decimal import Decimal
from typing import Any

from coursebank.formats.codes import BAD_NUMBER, MISSING_ANSWER, MISSING_TEXT
from coursebank.formats.gift.codes import GIFT_AMBIGUOUS
from coursebank.formats.gift.passage import SPACE, Passage
from coursebank.formats.gift.syntax import Marked, split_answers
from coursebank.formats.moodle.reading import Reading, as_step, parsed, partner_format
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.scores import FULL, NOTHING, Tolerance
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Multiple, Option, TrueFalse
from coursebank.parts.explain.part import Explain
from coursebank.parts.match.part import Match, Pair
from coursebank.parts.numeric.part import Numeric, NumericAnswer
from coursebank.parts.order.part import Order
from coursebank.parts.short.part import Short, ShortAnswer
from coursebank.schema.numbers import parse_number, parse_tolerance, parse_value, parse_weight

_WEIGHT = re.compile(r"%\s*([-+]?\d+(?:[.,]\d*)?)\s*%")
_TRUTH = {"t": True, "true": True, "f": False, "false": False}
_ORDER_HEADER = re.compile(
    r">\s*\d+(?:[ \t]+(?:ALL|EXACT|RANDOM|REL|CONTIGUOUS|CONTIG|VERTICAL|HORIZONTAL|VERT|HORI|V|H|SHOW|HIDE"
    r"|TRUE|FALSE|YES|NO|[A-Z]+(?:_[A-Z]+)+|ABS(?:OLUTE)?|RELATIVE|none|abc|ABCD|123|iii|IIII|[01])(?!\S))*",
    re.IGNORECASE,
)
# Letters that multiply the number, such as "2pi", "3 x10^8" and "5 million", are no unit.
_WITH_UNIT = re.compile(
    r"([^%]*?[\d.])\s*(?!(?:[eE]|x|pi|π|i|k|thousand|[mbt]r?illions?)\b|[eEx][-+]?\d|sqrt)"
    r"(%|[°€£$]\w*|[^\W\d_]+(?:/[^\W\d_]+)?(?:\^-?\d)?)"
)
_SHARP = re.compile("[A-G]#")


def read_answers(answers: Passage, text_format: Format, problems: Problems) -> Reading:
    syntax = answers.syntax
    if (header := _ORDER_HEADER.match(syntax)) and "~" not in syntax.partition("\n")[0]:
        return _order(answers.cut(header.end()))
    if not syntax:
        return Explain(), {}
    if syntax[0] == "#":
        return _numeric(answers, text_format, problems)
    verdict, feedback = answers.split("#")
    word = verdict.typed.strip()
    if word.lower() in _TRUTH:
        if word in ("t", "f"):
            message = f"{{{word}}} is read as true-false; write {{{word.upper()}}}, or {{={word}}} for the letter"
            problems.warning(answers.location, message, GIFT_AMBIGUOUS)
        if_wrong, if_right = feedback.split("#")
        return TrueFalse(answer=_TRUTH[word.lower()]), {
            "if_wrong": if_wrong.text(text_format),
            "if_right": if_right.text(text_format),
        }
    pieces = split_answers(answers, problems)
    if any("~" in piece.mark for piece in pieces):
        return _options(pieces, text_format)
    # An arrow in feedback does not make a match, though Moodle thinks so.
    if any(piece.mark and "->" in piece.body.syntax for piece in pieces) and (
        (all("->" in piece.body.syntax for piece in pieces) and len(pieces) > 1)
        or any("->" in piece.body.split("#")[0].syntax for piece in pieces)
    ):
        return _match(pieces, text_format)
    return _short(pieces, text_format)


def _weighed(piece: Marked) -> tuple[Decimal, Passage, Passage]:
    """An answer's weight, its text and its feedback."""
    body, weight = piece.body, NOTHING if piece.mark == "~" else FULL
    if stated := _WEIGHT.match(body.lines.typed, body.start, body.end):
        weight = parsed(parse_weight, stated[1], body.location)
        body = body.cut(len(stated[0]))
    # C# and F# are names, not C and F with empty feedback.
    if _SHARP.fullmatch(body.lines.typed, body.start, body.end):
        return weight, body, body.cut(2)
    return weight, *body.split("#")


def _required(passage: Passage, text_format: Format) -> Text:
    if text := passage.text(text_format):
        return text
    raise Unreadable(
        passage.location, r"this answer has no text; write some, with \ before any of ~ = # { }", MISSING_TEXT
    )


def _options(pieces: list[Marked], text_format: Format) -> Reading:
    options = []
    for piece in pieces:
        weight, text, feedback = _weighed(piece if piece.mark else Marked("~", piece.body))
        options.append(Option(_required(text, text_format), weight, feedback.text(text_format)))
    is_single = any("=" in piece.mark for piece in pieces)
    return (Choice if is_single else Multiple)(options=tuple(options)), {}


def _short(pieces: list[Marked], text_format: Format) -> Reading:
    answers = []
    for piece in pieces:
        weight, text, feedback = _weighed(piece)
        answers.append(ShortAnswer(_required(text, text_format).value, weight, feedback.text(text_format)))
    wildcards = any("*" in answer.text for answer in answers)
    return Short(answers=tuple(answers), wildcards=wildcards), {}


def _match(pieces: list[Marked], text_format: Format) -> Reading:
    sides = [piece.body.split("->") for piece in pieces]
    right_format = partner_format(right.unescaped() for _, right in sides)
    pairs, distractors = [], []
    for left, right in sides:
        value = right.unescaped().strip(SPACE)
        if not value:
            message = f"{quoted(left.typed)} has no partner; write each pair as =item -> partner"
            raise Unreadable(left.location, message, MISSING_ANSWER)
        partner = right.as_text(value, right_format)
        if item := left.text(text_format):
            pairs.append(Pair(item, partner))
        else:
            distractors.append(partner)
    return Match(pairs=tuple(pairs), distractors=tuple(distractors)), {}


def _order(rest: Passage) -> Reading:
    steps = []
    while rest:
        line, rest = rest.split("\n")
        # Of the escapes, Moodle undoes only the doubled backslash here.
        if value := line.typed.strip(SPACE).replace("\\\\", "\\"):
            steps.append(as_step(line.as_text(value, Format.MOODLE)))
    return Order(steps=tuple(steps)), {}


def _numeric(answers: Passage, text_format: Format, problems: Problems) -> Reading:
    fields: dict[str, Any] = {}
    accepted = []
    for piece in split_answers(answers.cut(1).strip(), problems):
        weight, number, feedback = _weighed(piece)
        typed = number.unescaped().strip()
        if typed in ("", "*") and weight <= 0:
            fields["if_wrong"] = feedback.text(text_format)
            continue
        value, margin, unit = parsed(_interval, typed, piece.body.location)
        accepted.append(NumericAnswer(value, Tolerance(margin), weight, feedback.text(text_format)))
        if unit and fields.setdefault("unit", unit) != unit:
            raise Unreadable(
                piece.body.location, "these answers have different units; give them all in one", BAD_NUMBER
            )
    if not accepted:
        raise Unreadable(
            answers.location, "this numeric question has no number; write {#5} or {#5:0.1}", MISSING_ANSWER
        )
    return Numeric(answers=tuple(accepted), unit=fields.pop("unit", "")), fields


def _interval(typed: str) -> tuple[Decimal, Decimal, str]:
    """The middle, the margin and the unit of `5`, `5:0.1`, `4..6` or `5 kg`."""
    low, dots, high = typed.partition("..")
    if dots:
        start, end = sorted((parse_number(low), parse_number(high)))
        return (start + end) / 2, (end - start) / 2, ""
    number, colon, tolerance = typed.partition(":")
    number, unit = number.strip(), ""
    if len(number) < 200 and (measured := _WITH_UNIT.fullmatch(number)):
        number, unit = measured.groups()
    value, least = parse_value(number)
    return value, max(least, parse_tolerance(tolerance).around(value) if colon else NOTHING), unit
