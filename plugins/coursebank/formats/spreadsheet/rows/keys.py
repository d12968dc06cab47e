"""Which options a key names: by their text, their letters or their numbers."""

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from coursebank.formats.spreadsheet.cells import NumberCell
from coursebank.formats.spreadsheet.vocabulary import meanings_of, truth_of, words_in
from coursebank.model.names import letter
from coursebank.model.problems import quoted

SEPARATORS = ("\n", "|", ";", ",")
# So many other rows must show how a column is written before it decides a doubtful one.
_ENOUGH_ROWS = 2
_LONGEST_LIST = 20_000
_BETWEEN = re.compile(r"\s*[,;|&+/\n]\s*(?:and\s+)?|\s+(?:(?:and|und|et|y|e)\s+)?")
_TWO_WORDS = re.compile(r"[a-z]{4} [a-z]{4}")
_POSITION = re.compile(r"[(\[]?([A-Za-z]|\d{1,3})(?:\.0|[.)\]])?")
_NAMED = re.compile(r"([^\W\d_]{3,20})(?:[ _]+|(?=\d)|(?<=[a-z])(?=[A-Z]))([A-Za-z]|\d{1,3})\b")
_LABELLED = re.compile(r"\(?([A-Za-z]|\d{1,2})(?:[.):]|\s[-–):])\s*(.+)", re.DOTALL)
_NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d{1,15})?")

# By their places among the option columns, from 0. An empty cell leaves its place out.
Options = Mapping[int, str]
Places = tuple[int, ...]


class Notation(StrEnum):
    TEXT = "text"
    LETTER = "letter"
    NUMBER = "number"


class BadKey(ValueError):
    pass


class AmbiguousKey(BadKey):
    pass


def as_list(cell: str) -> list[str] | None:
    """The items of a cell that a program wrote as `["a", "b"]`."""
    if cell.startswith("[") and cell.endswith("]") and len(cell) < _LONGEST_LIST:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            items = ast.literal_eval(cell)
            if isinstance(items, list) and all(isinstance(item, str | int | float) for item in items):
                return [str(item).strip() for item in items]
    return None


def without_own_labels(options: Options) -> Options:
    """Options typed as "A. Paris" and "B. Rome" lose their letters, since they will be shuffled."""
    bare = {}
    for place, text in options.items():
        found = _LABELLED.fullmatch(text)
        if not found or found[1].upper() != letter(place) or not text[found.start(2) - 1].isspace():
            return options
        bare[place] = found[2]
    return bare if len(bare) > 1 else options


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split()).removesuffix(".")


def _value(text: str) -> float | None:
    text = text.exact if isinstance(text, NumberCell) else text
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _with_text(key: str, options: Options) -> Places:
    """The options that are most like the key. Several mean that it cannot tell them apart."""
    forms: list[Callable[[str], object]] = [str, _folded, _value, truth_of]
    for form in [_value, *forms] if isinstance(key, NumberCell) else forms:
        wanted = form(key)
        if wanted is not None and (places := tuple(place for place, text in options.items() if form(text) == wanted)):
            return places
    return ()


def _by_text(key: str, options: Options) -> Places:
    """Raises AmbiguousKey for a text that two options have."""
    # The two usual keys, an option's exact text and a letter, need no search.
    if type(key) is str and len(places := [place for place, text in options.items() if text == key]) == 1:
        return (places[0],)
    if len(key) == 1 and key.isalpha() and truth_of(key) is None and min(map(len, options.values())) > 2:
        return ()
    lists = [[key], as_list(key), *(key.split(mark) for mark in (*SEPARATORS, " and ") if mark in key)]
    for parts in filter(None, lists):
        found = [_with_text(part if part is key else part.strip(), options) for part in parts]
        if all(found):
            if twins := next((places for places in found if len(places) > 1), None):
                first, second = map(letter, twins[:2])
                raise AmbiguousKey(f"{quoted(key)} fits both option {first} and option {second}; write its letter")
            return tuple(places[0] for places in found)
    if labelled := _LABELLED.fullmatch(key):
        place = int(labelled[1]) - 1 if labelled[1].isdigit() else ord(labelled[1].upper()) - ord("A")
        if place in _with_text(labelled[2], options):
            return (place,)
    return ()


def _without_word(found: re.Match[str]) -> str:
    meanings = meanings_of("".join(words_in(found[1]))) or frozenset()
    return found[2] if meanings & {"option", "answer", "letter"} else found[0]


def positions_in(key: str) -> tuple[Notation, list[int]] | None:
    """The letters, counted from 0, or the numbers as written, in a key such as "B", "1, 3" or "Option 2"."""
    if len(key) > 200 or _TWO_WORDS.search(key):
        return None
    if isinstance(key, NumberCell):
        # Where the comma is the decimal mark, a spreadsheet turns the list 1,3 into a number.
        parts = key.exact.split(".") if re.fullmatch(r"[1-9]\.[1-9]", key.exact) else [key.exact]
    elif key.isalpha() and key.isascii() and (key.isupper() or len(key) == 1) and len(set(key)) == len(key) < 6:
        parts = list(key)
    else:
        parts = as_list(key) or _BETWEEN.split(_NAMED.sub(_without_word, key).rstrip(",;"))
    marks = [found[1] for part in parts if (found := _POSITION.fullmatch(part))]
    if len(marks) == len(parts):
        if all(map(str.isdigit, marks)):
            return Notation.NUMBER, list(map(int, marks))
        if all(map(str.isalpha, marks)):
            return Notation.LETTER, [ord(mark.upper()) - ord("A") for mark in marks]
    return None


@dataclass(slots=True)
class Key:
    """A cell of the key column, and every way to read it."""

    cell: str
    options: Options
    by_text: Places = ()
    twins: AmbiguousKey | None = None
    positions: tuple[Notation, list[int]] | None = None

    def __post_init__(self) -> None:
        self.positions = positions_in(self.cell)
        try:
            self.by_text = _by_text(self.cell, self.options)
        except AmbiguousKey as twins:
            self.twins = twins

    def by_position(self, first_number: int) -> Places:
        if self.positions is None:
            return ()
        notation, marks = self.positions
        places = tuple(dict.fromkeys(mark - first_number * (notation is Notation.NUMBER) for mark in marks))
        return places if all(place in self.options for place in places) else ()

    @property
    def numbers(self) -> list[int]:
        """Empty unless it can only be read as numbers of options."""
        is_numbers = self.positions and self.positions[0] is Notation.NUMBER and not (self.by_text or self.twins)
        return self.positions[1] if self.positions and is_numbers else []


class KeyColumn:
    """Reads each key in the light of the column's name and of the keys that have only one reading."""

    def __init__(self, keys: Iterable[Key], stated: Notation | None, first_number: int) -> None:
        self._stated = stated
        self._first_number = first_number
        self._shown: Counter[Notation] = Counter()
        for key in keys:
            by_position = key.by_position(first_number)
            if key.positions and by_position and not (key.by_text or key.twins):
                self._shown[key.positions[0]] += 1
            # True and false are written as words even where other keys are not.
            elif key.by_text and not by_position and truth_of(key.cell) is None:
                self._shown[Notation.TEXT] += 1

    def _prefers(self, one: Notation, other: Notation) -> bool:
        if self._stated is one:
            return self._shown[one] >= self._shown[other]
        return self._stated is not other and self._shown[one] >= _ENOUGH_ROWS and not self._shown[other]

    def places(self, key: Key) -> Places:
        """Raises BadKey, with the remedy."""
        by_position = key.by_position(self._first_number)
        if not (key.positions and by_position):
            if key.by_text:
                return key.by_text
            last = letter(max(key.options))
            remedy = f"write a letter from A to {last}, an option's number, or its text"
            raise key.twins or BadKey(f"the answer {quoted(key.cell)} does not match an option; {remedy}")
        notation = key.positions[0]
        if by_position == key.by_text or self._prefers(notation, Notation.TEXT):
            return by_position
        if key.twins:
            raise key.twins
        if key.by_text and self._prefers(Notation.TEXT, notation):
            return key.by_text
        meant = " and ".join(quoted(key.options[place]) for place in by_position)
        remedy = f'name this column "Correct {notation}" or "Correct text"'
        if key.by_text:
            doubt = f"the option with that text, or by its {notation} the option {meant}"
            raise AmbiguousKey(f"the answer {quoted(key.cell)} could mean {doubt}; {remedy}")
        is_among_numbers = notation is Notation.NUMBER and all(
            _value(text) is not None for text in key.options.values()
        )
        is_odd = self._stated is Notation.TEXT or self._shown[Notation.TEXT] >= self._shown[notation]
        if is_among_numbers and (is_odd or (_NUMBER.fullmatch(key.cell) and "." in key.cell and len(by_position) > 1)):
            doubt = f"a mistyped value, or by its number the option {meant}"
            raise AmbiguousKey(f"the answer {quoted(key.cell)} could be {doubt}; write the option's letter")
        return by_position
