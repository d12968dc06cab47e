"""Finds where a question with variables would mark a learner wrong for doing as it says."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.schema.codes import ROUNDED_VARIABLE
from coursebank.schema.variants import PLACEHOLDER, Values, inner_questions, scalars_in, type_of
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence, value_of

_BLANK = re.compile(r"\[\[.*?\]\]")
_ASKS_TO_ROUND = re.compile(r"\b(?:round(?:ed)? (?:to|it|your)|nearest|decimals?|significant|cents?)\b", re.IGNORECASE)
# checks/answers.py reports a number whose decimals never end.
_ENDLESS_DIGITS = 12


class _Use(NamedTuple):
    name: str
    number_format: str
    location: Location
    # Whether a learner must type it to the last digit.
    is_exact: bool


def _uses(node: Node | None, is_exact: bool = False, in_blanks: bool | None = None) -> Iterator[_Use]:
    for text in scalars_in(node) if node is not None else ():
        blanks = [range(*blank.span()) for blank in _BLANK.finditer(text)] if in_blanks is not None else []
        for found in PLACEHOLDER.finditer(text):
            if bool(in_blanks) == any(found.start() in blank for blank in blanks):
                location = text.location.down(text.count("\n", 0, found.start()))
                yield _Use(found[2], found[3] or "", location, is_exact)


def _key_uses(question: Mapping, kind: str) -> Iterator[_Use]:
    is_exact = kind in ("numeric", "short") and value_of(question, "tolerance") is None
    for name in ("answer", "answers", "options", "pairs"):
        given = value_of(question, name)
        for entry in given if isinstance(given, Sequence) else [given]:
            if not isinstance(entry, Mapping) or name == "pairs":
                yield from _uses(entry, is_exact)
                continue
            is_typed = is_exact and value_of(entry, "tolerance") is None and value_of(entry, "weight") != "0"
            for part in ("value", "text"):
                yield from _uses(value_of(entry, part), is_typed)
    if kind == "cloze":
        yield from _uses(value_of(question, "text"), is_exact=True, in_blanks=True)


def _as_read(shown: str) -> Decimal:
    return Decimal(shown.replace(",", "").removesuffix("%")).scaleb(-2 * shown.endswith("%"))


class SlipFinder:
    """Reports each slip once, for the first variant that has it."""

    def __init__(self, question: Mapping, problems: Problems) -> None:
        self._text = ""
        self._given: list[_Use] = []
        # With the type of the question, part or gap that each is in.
        self._key: list[tuple[_Use, str]] = []
        for asked in (question, *inner_questions(question)):
            kind, text = type_of(asked), value_of(asked, "text")
            self._text += f"{text or ''}\n"
            self._given += _uses(text, in_blanks=False if kind == "cloze" else None)
            self._given += [*_uses(value_of(asked, "label")), *_uses(value_of(asked, "title"))]
            self._key += [(use, kind) for use in _key_uses(asked, kind)]
        self._problems = problems
        self._warned: set[Location] = set()
        self._check_log(value_of(question, "variables"))

    def _warn(self, location: Location, message: str) -> None:
        if location not in self._warned:
            self._warned.add(location)
            self._problems.warning(location, message, ROUNDED_VARIABLE)

    def _check_log(self, variables: Node | None) -> None:
        if isinstance(variables, Mapping) and re.search(r"\\log(?![A-Za-z]|_\{?e)", self._text):
            for expression in variables.values():
                if isinstance(expression, Scalar) and re.search(r"\blog\s*\(", expression):
                    message = r'"log" is the natural logarithm here, but the text shows \log; write "ln" or "log10"'
                    self._warn(expression.location, message)

    def check(self, values: Values) -> None:
        """Raises Unreadable."""
        key = [(use, kind) for use, kind in self._key if use.name in values.names]
        for name in values.chosen:
            self._refuse_rounded(name, values, [use for use, _ in key])
        for use, kind in key:
            if use.is_exact and not use.number_format and use.name not in values.chosen:
                shown = values.shown(use.name, "")
                if self._would_be_rounded(Decimal(shown), kind):
                    remedy = "give it a tolerance, or " * (kind == "numeric")
                    message = (
                        f"{values.where}only {shown} is right, which a learner would round; "
                        f"{remedy}set its decimals, as in {{{{ {use.name}:.2f }}}}"
                    )
                    self._warn(use.location, message)

    def _would_be_rounded(self, number: Decimal, kind: str) -> bool:
        _, digits, exponent = number.as_tuple()
        if int(exponent) >= -2 or (kind == "numeric" and len(digits) == _ENDLESS_DIGITS):
            return False
        return len(digits) > 3 or (len(digits) == 3 and bool(_ASKS_TO_ROUND.search(self._text)))

    def _refuse_rounded(self, name: str, values: Values, key: list[_Use]) -> None:
        uses = [use for use in self._given if use.name == name]
        if not uses or not all(use.number_format for use in uses):
            return
        shown = [values.shown(name, use.number_format) for use in uses]
        if values.number(name) in map(_as_read, shown):
            return
        as_read = values.with_value(name, f"{_as_read(shown[0]):f}")
        try:
            if all(values.shown(*use[:2]) == as_read.shown(*use[:2]) for use in key):
                return
        except Unreadable:
            pass  # With the value as it is shown, the key has none.
        message = (
            f"{quoted(name)} is {values.chosen[name]} but appears as {shown[0]}, so a learner cannot reach the answer; "
            "show more decimals, or list the rounded value"
        )
        raise Unreadable(uses[0].location, message, ROUNDED_VARIABLE)
