"""A written question's type and answers, under the keys of a YAML bank."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from coursebank.formats.spreadsheet.cells import DateCell, NumberCell
from coursebank.formats.spreadsheet.rows.keys import BadKey, KeyColumn, positions_in
from coursebank.formats.spreadsheet.rows.written import Written
from coursebank.formats.spreadsheet.vocabulary import tick_of, truth_of
from coursebank.model.problems import quoted
from coursebank.schema.numbers import parse_number

Entry = dict[str, Any]

# Nobody types more than this word for word, so a longer answer is a model to compare one's own with.
_MOST_TYPED_WORDS = 8
_NUMBER = re.compile(r"[-−+]?(?:(?:0|[1-9]\d*)(?:\.\d+|,\d{1,2})?|\.\d+)(?:[eE][-+]?\d{1,3})?")
_PLUS_MINUS = re.compile(r"±|\+/?-")
_PAIR_MARKS = ("->", "→", "=>", "::", "|", " = ", "=")


class BadRow(ValueError):
    def __init__(self, message: str, cell: str = "") -> None:
        super().__init__(message)
        self.cell = cell


def answer_fields(written: Written, column: KeyColumn) -> Entry:
    """Raises BadRow or BadKey, with the remedy."""
    named = written.type or _type_by_shape(written)
    # "Fill in the blank" also names a choice whose text has a gap.
    is_picked = named in ("short", "numeric", "true-false") and written.options and written.answers
    if named in ("options", "choice", "multiple") or (is_picked and len(written.options) > 1):
        return _with_options(written, column, named)
    if is_picked and named != "true-false":
        with suppress(BadKey):
            column.places(written.keys[0])
            written.answers = []
    if named == "order":
        return _order(written, column)
    return {"type": named, **_BY_TYPE.get(named, _plain_answer)(written)}


def _type_by_shape(written: Written) -> str:
    if written.partners:
        return "match"
    if written.options:
        return "options"
    if not written.answers:
        if "[[" in written.text:
            return "cloze"
        raise BadKey('this question has no answer; give one, or write "essay" in a column named "Type"')
    first, *others = written.answers
    if not others and truth_of(first) is not None and len(first) > 1:
        return "true-false"
    if all(
        isinstance(each, NumberCell) or _NUMBER.fullmatch(_PLUS_MINUS.split(each)[0].strip())
        for each in written.answers
    ):
        return "numeric"
    return "explain" if not others and len(first.split()) > _MOST_TYPED_WORDS else "short"


def _with_options(written: Written, column: KeyColumn, named: str) -> Entry:
    options = written.options
    if len(options) < 2:
        if not options and written.answers and truth_of(written.answers[0]) is not None:
            return {"type": "true-false", **_true_false(written)}
        raise BadRow(
            'this question has fewer than two options; put them in columns named "Option A", "Option B" and so on'
        )
    keyed = [place for key in written.keys for place in column.places(key)]
    # Every option, out of turn, is an order and not a set of right options.
    if not written.type and len(keyed) > 2 and keyed != sorted(keyed) == sorted(options):
        return _order(written, column)
    right = {*written.right, *keyed}
    weights = _percentages(written.weights)
    if not (right or weights):
        raise BadKey('this question has no right answer; put its letter in a column named "Correct"')
    is_simple = len(options) == 2 and len(right) == 1 and not (weights or written.feedback or written.is_literal)
    # A lone T or F may be a letter of the alphabet.
    if is_simple and {truth_of(text) for text in options.values() if len(text) > 1} == {True, False}:
        return {"type": "true-false", "answer": str(truth_of(options[min(right)]))}
    listed = [{"text": text} for text in options.values()]
    for place, option in zip(options, listed, strict=True):
        if place in right:
            option["correct"] = "True"
        if place in weights:
            option["weight"] = weights[place]
        if place in written.feedback:
            option["feedback"] = written.feedback[place]
    is_shared = len(right) > 1 or (bool(weights) and "100%" not in weights.values() and not right)
    if named == "multiple" and len(right) == 1 and not written.is_literal and written.right == [0]:
        # Trivia tables, with their right column and wrong ones, say "multiple" for multiple choice.
        named = "choice"
    elif named != "multiple" and not (named == "choice" and written.is_literal):
        named = "multiple" if is_shared else "choice"
    return {"type": named, "options": listed}


def _percentages(weights: dict[int, str]) -> dict[int, str]:
    """Weights are fractions of 1 where none is larger and none has a percent sign."""
    numbers = {}
    for place, cell in weights.items():
        try:
            numbers[place] = parse_number(cell.removesuffix("%").replace(",", "."))
        except ValueError as fault:
            raise BadRow(str(fault), cell) from None
    is_of_one = all(abs(number) <= 1 for number in numbers.values()) and "%" not in "".join(weights.values())
    return {place: f"{(number * 100 if is_of_one else number).normalize():f}%" for place, number in numbers.items()}


def _true_false(written: Written) -> Entry:
    answer = next(iter(written.answers), "")
    truth = tick_of(answer) if answer else None
    if written.right and not answer:
        truth = truth_of(written.options[written.right[0]])
    if truth is None:
        raise BadRow(f"the answer {quoted(answer)} is neither true nor false; write one of those", answer)
    return {"answer": str(truth)}


def _typed_answers(written: Written, name: str, parse: Callable[[str], list[Entry]]) -> Entry:
    answers = [answer for cell in written.answers for answer in parse(cell)]
    weights = _percentages(written.weights)
    for place, cell in written.options.items():
        own = {"weight": weights.get(place), "feedback": written.feedback.get(place)}
        if written.right and place not in written.right:
            own["weight"] = "0"
        answers += [answer | {key: value for key, value in own.items() if value} for answer in parse(cell)]
    if not answers:
        raise BadKey(f'this question has no answer; put the {name} in a column named "Correct"')
    return {"answers": answers}


def _short(written: Written) -> Entry:
    def spellings(cell: str) -> list[Entry]:
        parts = [part.strip() for part in re.split(r"[|\n]", cell)]
        # The bars of |x| and P(A|B) are part of the answer.
        is_list = all(parts) and all(part.count("(") == part.count(")") for part in parts) and not written.is_literal
        return [{"text": part} for part in (parts if is_list else [cell])]

    return _typed_answers(written, "answer", spellings)


def _numeric(written: Written) -> Entry:
    unit = {}

    def value(cell: str) -> list[Entry]:
        if isinstance(cell, DateCell):
            raise BadRow(
                f"{quoted(cell)} is a date or a time; format the cell as text, and type the number again", cell
            )
        number, *tolerance = map(str.strip, _PLUS_MINUS.split(cell, maxsplit=1))
        if number.endswith("%"):
            unit["unit"], number = "%", number[:-1]
        elif isinstance(cell, NumberCell):
            number = cell.exact
        return [dict(zip(("value", "tolerance"), (number, *tolerance), strict=False))]

    return _typed_answers(written, "number", value) | unit


def _match(written: Written) -> Entry:
    lefts, rights = written.options, written.partners
    if not rights:
        mark = next((mark for mark in _PAIR_MARKS if all(cell.count(mark) == 1 for cell in lefts.values())), None)
        if mark is None or not lefts:
            raise BadRow('write each pair as "left -> right", or put partners in columns named "Match A" and so on')
        halves = {place: cell.split(mark) for place, cell in lefts.items()}
        lefts, rights = ({place: pair[side].strip() for place, pair in halves.items()} for side in (0, 1))
    if written.answers:
        raise BadRow("a match question needs no right answer; put each partner beside its option", written.answers[0])
    if alone := next((cell for place, cell in lefts.items() if not rights.get(place)), None):
        raise BadRow(f"{quoted(alone)} has no partner; give it one, or remove it", alone)
    return {
        "pairs": [{"left": cell, "right": rights[place]} for place, cell in lefts.items() if cell],
        "distractors": [cell for place, cell in rights.items() if not lefts.get(place)],
    }


def _order(written: Written, column: KeyColumn) -> Entry:
    places = [place for key in written.keys for place in column.places(key)] or list(written.options)
    if sorted(places) != sorted(written.options):
        raise BadKey(
            "the answer must name every step once; list them all, or put the steps in order and leave the answer empty"
        )
    return {"type": "order", "steps": [written.options[place] for place in places]}


def _explain(written: Written) -> Entry:
    model = [*written.answers, *written.options.values()]
    return {"model_answer": "\n\n".join(model)} if model else {}


def _cloze(written: Written) -> Entry:
    """Its blanks are in its text, or are lines such as ___ with an answer for each."""
    answers = written.answers or list(written.options.values())
    if not answers:
        return {}
    first, *stretches = re.split("_{2,}", written.text)
    if len(stretches) != len(answers) or (written.options and written.answers and positions_in(answers[0])):
        raise BadRow("these answers do not fit the blanks; write each in the text, as [[answer]]", answers[0])
    return {"text": first + "".join(f"[[{each}]]{after}" for each, after in zip(answers, stretches, strict=True))}


def _plain_answer(written: Written) -> Entry:
    if written.options:
        raise BadRow(f"a {written.type} cannot have options; change its type, or remove them")
    return {"answer": written.answers[0]} if written.answers else {}


_BY_TYPE: dict[str, Callable[[Written], Entry]] = {
    "true-false": _true_false,
    "short": _short,
    "numeric": _numeric,
    "match": _match,
    "explain": _explain,
    "cloze": _cloze,
}


def menus(text: str, gap: re.Pattern[str], choices: list[str], right: dict[str, list[str]]) -> Entry:
    """A cloze whose gaps all offer the same choices. `gap` finds a gap's name, by which `right` has its answers."""
    names = {name: f"gap{count}" for count, name in enumerate(right, 1)}
    gaps = {
        names[name]: {
            "type": "choice",
            "options": [{"text": each, "correct": str(each in answers)} for each in choices],
        }
        for name, answers in right.items()
    }
    text = gap.sub(lambda found: f"[[{names[found[1]]}]]" if found[1] in names else found[0], text)
    return {"type": "cloze", "text": text, "gaps": gaps}
