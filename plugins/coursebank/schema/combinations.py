"""The combinations of a question's `rows`, lists and ranges: all of them, or a fixed sample of too many."""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator
from decimal import Context, Decimal
from itertools import product
from typing import NamedTuple

from coursebank.model.problems import Unreadable, quoted, suggestion
from coursebank.schema.codes import BAD_VARIABLE
from coursebank.schema.numbers import MAX_DIGITS, MAX_EXPONENT, parse_number
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence, key_name, value_of

MAX_VARIANTS = 500
MAX_VARIABLES = 50
# Every variant is in its page, so a sample is well below the limit, unless one list is longer.
SAMPLE_SIZE = 100

_RANGE_KEYS = ("min", "max", "step")
_EXACT = Context(prec=2 * (MAX_DIGITS + MAX_EXPONENT))

Chosen = dict[str, Scalar]


class _Axis(NamedTuple):
    """The rows, a list or a range. Each variant takes one of its entries."""

    size: int
    entry: Callable[[int], Chosen]
    # All the entries, or the two ends of a range.
    written: list[Chosen]


class Combinations:
    """Raises Unreadable."""

    def __init__(self, question: Mapping) -> None:
        variables, rows = _variables(question), value_of(question, "rows")
        self._axes = [] if rows is None else [_rows(rows, variables)]
        for name, value in variables.items():
            if not isinstance(value, Scalar):
                self._axes.append(_range(name, value) if isinstance(value, Mapping) else _list(name, value))
        self.expressions = {str(name): value for name, value in variables.items() if isinstance(value, Scalar)}
        written = [pair for axis in self._axes for entry in axis.written for pair in entry.items()]
        self.longest = max((len(value) for _, value in (*written, *self.expressions.items())), default=0)
        # The names that may be negative.
        self.signed = {name for name, value in (*written, *self.expressions.items()) if value.startswith("-")}
        self.count = math.prod(axis.size for axis in self._axes)
        self._is_sample = self.count > MAX_VARIANTS
        if self._is_sample:
            self.count = min(MAX_VARIANTS, max(SAMPLE_SIZE, *(len(axis.written) for axis in self._axes)))

    def __iter__(self) -> Iterator[Chosen]:
        picks: Iterable[tuple[int, ...]]
        if self._is_sample:
            picks = sorted(set(zip(*(_spread(axis, self.count) for axis in self._axes), strict=True)))
        else:
            picks = product(*(range(axis.size) for axis in self._axes))
        for pick in picks:
            yield {
                name: value for axis, at in zip(self._axes, pick, strict=True) for name, value in axis.entry(at).items()
            }


def _spread(axis: _Axis, count: int) -> list[int]:
    """Every entry in turn, or one from each stretch of a longer axis, in an order of the axis's own."""

    def chance(turn: int) -> int:
        # Unlike `random`, this is the same in every version of Python.
        return int.from_bytes(hashlib.sha256(f"{' '.join(axis.written[0])} {turn}".encode()).digest())

    def place(turn: int) -> int:
        start, end = (edge * axis.size // count for edge in (turn, turn + 1))
        return turn % axis.size if axis.size <= count else start + chance(-turn) % (end - start)

    return list(map(place, sorted(range(count), key=chance)))


def _variables(question: Mapping) -> dict[Scalar, Node]:
    variables = value_of(question, "variables")
    if variables is None:
        return {}
    if not isinstance(variables, Mapping) or not 0 < len(variables) <= MAX_VARIABLES:
        message = f'"variables" must have 1 to {MAX_VARIABLES} names; write each as "n: [1, 2]" or "total: 2 * n"'
        raise Unreadable(variables.location, message, BAD_VARIABLE)
    return variables


def _listed(entries: Iterable[Chosen]) -> _Axis:
    distinct = list({tuple(entry.values()): entry for entry in entries}.values())
    return _Axis(len(distinct), distinct.__getitem__, distinct)


def _list(name: Scalar, listed: Sequence) -> _Axis:
    choices = [item for item in listed if isinstance(item, Scalar) and item.strip()]
    if listed and all(isinstance(item, Mapping) for item in listed):
        message = f'{quoted(name)} lists values that go together; write them as "rows", beside "variables"'
        raise Unreadable(name.location, message, BAD_VARIABLE)
    if not choices or len(choices) < len(listed):
        message = f"{quoted(name)} needs a list of values or an expression; write [1, 2] or 2 * n"
        raise Unreadable(name.location, message, BAD_VARIABLE)
    return _listed({str(name): choice} for choice in choices)


def _range(name: Scalar, written: Mapping) -> _Axis:
    example = "write a range such as {min: 1, max: 9, step: 2}"
    numbers = {"step": Decimal(1)}
    for key, value in written.items():
        if key_name(key) not in _RANGE_KEYS:
            message = f"{quoted(key)} is not part of a range; {suggestion(key, _RANGE_KEYS, example)}"
            raise Unreadable(key.location, message, BAD_VARIABLE)
        try:
            numbers[key_name(key)] = parse_number(str(value))
        except ValueError as error:
            raise Unreadable(key.location, str(error), BAD_VARIABLE) from None
    if missing := [key for key in _RANGE_KEYS if key not in numbers]:
        raise Unreadable(name.location, f'{quoted(name)} has no "{missing[0]}"; {example}', BAD_VARIABLE)
    least, most, step = (numbers[key] for key in _RANGE_KEYS)
    if step <= 0 or most < least:
        message = f'{quoted(name)} has no values; give it a "step" above 0, and a "max" that is not below its "min"'
        raise Unreadable(name.location, message, BAD_VARIABLE)

    def entry(steps: int) -> Chosen:
        value = f"{_EXACT.fma(steps, step, least):f}"
        return {str(name): Scalar(value, name.location, value)}

    last = int(_EXACT.divide_int(_EXACT.subtract(most, least), step))
    return _Axis(last + 1, entry, [entry(0), entry(last)])


def _rows(rows: Node, variables: dict[Scalar, Node]) -> _Axis:
    shape = f'each of the "rows" needs 1 to {MAX_VARIABLES} named values; write each as "- {{gas: neon, mass: 20}}"'
    if not isinstance(rows, Sequence) or not rows:
        raise Unreadable(rows.location, shape, BAD_VARIABLE)
    entries: list[Chosen] = []
    for row in rows:
        if not isinstance(row, Mapping) or not 0 < len(row) <= MAX_VARIABLES:
            raise Unreadable(row.location, shape, BAD_VARIABLE)
        entry = {str(name): _value_in_row(name, value, variables) for name, value in row.items()}
        first = entries[0] if entries else entry
        if odd := sorted(entry.keys() ^ first.keys()):
            message = f"{quoted(odd[0])} is in only some of the rows; give every row the same names"
            raise Unreadable(row.location, message, BAD_VARIABLE)
        entries.append({name: entry[name] for name in first})
    return _listed(entries)


def _value_in_row(name: Scalar, value: Node, variables: dict[Scalar, Node]) -> Scalar:
    if name in variables:
        raise Unreadable(name.location, f'{quoted(name)} is in both "rows" and "variables"; keep one', BAD_VARIABLE)
    if not isinstance(value, Scalar) or not value.strip():
        message = f"{quoted(name)} needs one value in this row; write one, in 'single quotes' if it has a comma"
        raise Unreadable(name.location, message, BAD_VARIABLE)
    return value
