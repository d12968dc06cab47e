"""The rows below a header as questions with their options, before any key is read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from coursebank.formats.spreadsheet.columns import Column, Header
from coursebank.formats.spreadsheet.rows.keys import SEPARATORS, Key, as_list, positions_in, without_own_labels
from coursebank.formats.spreadsheet.vocabulary import tick_of, truth_of, type_named
from coursebank.formats.table.delimited import Row
from coursebank.model.names import letter

_OPTION_LINE = re.compile(r"\n[ \t]*(?=\(?[A-Ha-h][.)]\s)")


@dataclass(slots=True)
class Written:
    """Options, and what belongs to each, are keyed by their places from 0."""

    row: Row
    text: str
    type: str
    # Whether the row states its format, as those of our own workbooks do. Then nothing in it is tidied.
    is_literal: bool
    options: dict[int, str] = field(default_factory=dict)
    feedback: dict[int, str] = field(default_factory=dict)
    weights: dict[int, str] = field(default_factory=dict)
    partners: dict[int, str] = field(default_factory=dict)
    # The cells of the key columns, and, where there are options, the ways to read each.
    answers: list[str] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    # Options that are right by a tick or by their column.
    right: list[int] = field(default_factory=list)

    def add_right_options(self) -> None:
        """For a row whose answers are options themselves, and whose other options are wrong."""
        self.options = dict(enumerate([*self.answers, *self.options.values()]))
        self.right, self.answers, self.keys = list(range(len(self.answers))), [], []


def written_questions(header: Header, rows: list[Row]) -> list[Written]:
    if _has_row_for_each_option(header, rows):
        return list(_from_option_rows(header, rows))
    options = header.having("option")
    beside = {role: _beside(options, header.having(role)) for role in ("option", "feedback", "weight", "match", "key")}
    has_ticks = len(beside["key"]) == len(options) > 1 and _are_ticks(header, rows)
    list_role = "options" if "options" in header.places else "wrong" if len(header.having("wrong")) == 1 else ""
    separator = _usual_separator([header.one(row, list_role) for row in rows]) if list_role else ""
    questions = []
    for row in rows:
        written = _started(header, row)
        cells = {role: _filled(row, places) if places else {} for role, places in beside.items()}
        written.options, written.feedback = cells["option"], cells["feedback"]
        written.weights, written.partners = cells["weight"], cells["match"]
        if has_ticks:
            written.right = [
                place for place, cell in cells["key"].items() if tick_of(cell) and place in cells["option"]
            ]
        else:
            written.answers = header.all(row, "key")
        if list_role:
            written.options = _split(header.one(row, list_role), separator, may_be_one=list_role == "wrong")
        elif "wrong" in header.places:
            written.options = dict(enumerate(header.all(row, "wrong")))
        if "wrong" in header.places:
            if written.options and written.answers:
                written.add_right_options()
        elif not written.is_literal:
            _tidy_options(written)
        if written.options:
            written.keys = [Key(answer, written.options) for answer in written.answers]
        questions.append(written)
    _type_lone_letters(questions, header.has_options)
    return questions


def _type_lone_letters(questions: list[Written], has_option_columns: bool) -> None:
    """With no options, F may be false, a sixth option or fluorine. The other rows tell which."""
    lone = [each for each in questions if not (each.type or each.options) and [*map(len, each.answers)] == [1]]
    letters = {each.answers[0].upper() for each in lone if each.answers[0].isalpha()}
    is_truth = set(map(truth_of, letters)) == {True, False} or (has_option_columns and letters <= {"T", "F"})
    for written in lone:
        if is_truth and written.answers[0].isalpha():
            written.type = "true-false"
        elif has_option_columns and written.answers[0].upper() in "ABCDE":
            written.type = "options"


def _started(header: Header, row: Row) -> Written:
    is_literal = bool(header.one(row, "format"))
    return Written(row, header.one(row, "question"), type_named(header.one(row, "type")), is_literal)


def _filled(row: Row, places: list[tuple[int, int]]) -> dict[int, str]:
    return {place: cell for place, column in places if (cell := row.cell(column))}


def _beside(options: list[Column], columns: list[Column]) -> list[tuple[int, int]]:
    """For each column, the place of the option that it belongs to, and its own."""
    ranks = [rank for option in options if (rank := _rank(option.label)) is not None]
    if len(set(ranks)) < len(options):
        ranks = list(range(1, len(options) + 1))
    # Columns may be in any order, and may be counted from 0.
    first = 0 if 0 in ranks else 1
    places = []
    for count, column in enumerate(columns):
        rank = ranks[count] if column.role == "option" else _rank(column.label)
        if rank is None:
            before = [each for option, each in zip(options, ranks, strict=True) if option.place < column.place]
            rank = before[-1] if len(before) > 0 and columns[0].place < options[-1].place else count + first
        elif column.role != "option" and not column.label.isdigit():
            rank += first - 1
        places.append((rank - first, column.place))
    return sorted(places)


def _rank(label: str) -> int | None:
    if label.isdecimal():
        return int(label)
    return ord(label) - ord("a") + 1 if label.isascii() and label else None


def _are_ticks(header: Header, rows: list[Row]) -> bool:
    return all(tick_of(cell) is not None for row in rows for cell in header.all(row, "key"))


def _has_row_for_each_option(header: Header, rows: list[Row]) -> bool:
    if "options" not in header.places or "key" not in header.places or not _are_ticks(header, rows):
        return False
    texts = filter(None, (header.one(row, "question") for row in rows))
    return 3 * len(list(groupby(texts))) <= 2 * len(rows)


def _from_option_rows(header: Header, rows: list[Row]) -> Iterator[Written]:
    written = None
    for row in rows:
        if (
            written is None
            or header.one(row, "question") not in ("", written.text)
            or _has_new_id(header, row, written)
        ):
            written = _started(header, row)
            yield written
        if option := header.one(row, "options"):
            place = len(written.options)
            written.options[place] = option
            written.right += [place] * bool(tick_of(header.one(row, "key")))
            if feedback := header.one(row, "explanation"):
                written.feedback[place] = feedback


def _has_new_id(header: Header, row: Row, written: Written) -> bool:
    """Two questions in a row may have the same words."""
    asked = [column.place for column in header.columns if {"question"} < column.meanings]
    return any(row.cell(place) not in ("", written.row.cell(place)) for place in asked)


def _usual_separator(cells: list[str]) -> str:
    """Any of them may also be part of an option, but only the real one is in nearly every cell."""
    counts = {mark: sum(mark in cell and mark * 2 not in cell.strip(mark) for cell in cells) for mark in SEPARATORS}
    return next((mark for mark, count in counts.items() if count >= 0.9 * max(counts.values())), "")


def _split(cell: str, separator: str, may_be_one: bool) -> dict[int, str]:
    items = as_list(cell)
    if items is None:
        if may_be_one and separator == ",":
            # One wrong answer with a comma in it is likelier than a list.
            return {0: cell} if cell else {}
        if separator not in cell and not may_be_one:
            separator = next((mark for mark in SEPARATORS if mark in cell), separator)
        # Where the items are set off by ", ", the comma of 1,000 or 2,5 divides nothing.
        items = cell.split(", " if separator == "," and ", " in cell else separator)
    return {place: item.strip() for place, item in enumerate(items) if item.strip()}


def _tidy_options(written: Written) -> None:
    if not written.options and written.answers and positions_in(written.answers[0]):
        stem, *lines = _OPTION_LINE.split(written.text)
        if len(lines) > 1 and all(line.lstrip("(")[0].upper() == letter(place) for place, line in enumerate(lines)):
            written.text, written.options = stem.strip(), dict(enumerate(map(str.strip, lines)))
    options = written.options
    if not (written.answers or written.right or written.weights or written.type in ("order", "match", "short")):
        starred = [
            place for place, text in options.items() if text.startswith("*") and text.count("*") == 1 < len(text)
        ]
        if len(starred) < len(options):
            written.right = starred
            options |= {place: options[place][1:].lstrip() for place in starred}
    written.options = dict(without_own_labels(options))
