"""Finds a table's header, and what each column is for."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from coursebank.formats.spreadsheet.vocabulary import BLACKBOARD_TYPES, meanings_of, words_in
from coursebank.formats.table.delimited import Row
from coursebank.formats.table.draft_cells import STATUS_COLUMNS, column_name

# A title and instructions may come first.
HEADER_SEARCH_ROWS = 30
_LONGEST_NAME = 60
_REMARK = re.compile(r"\s*[(\[\n].*|(?:\s[-–—]|,)\s.*", re.DOTALL)

# By the meanings of a name's words. Roles that are keys of a YAML question are spelled as there.
_ROLES = {
    "question": ["question", "question description"],
    "text": [""],
    "answer": ["answer", "question answer"],
    "solution": ["solution"],
    "option": ["option", "answer option", "question option"],
    "key": ["right", "right answer", "right option", "right answer option", "right solution"],
    "wrong": ["wrong", "wrong answer", "wrong option"],
    "explanation": ["feedback", "answer feedback", "question feedback", "option feedback", "solution feedback"],
    "if_right": ["right feedback", "right answer feedback"],
    "if_wrong": ["wrong feedback", "wrong answer feedback"],
    "weight": ["weight", "answer weight", "option weight"],
    "type": ["type", "question type"],
    "title": ["title", "question title"],
    "id": ["id", "question id"],
    "number": ["number", "question number", "index"],
    "points": ["points", "question points"],
    "category": ["category", "category title", "question category", "lesson"],
    "lesson": ["lesson id"],
    "lesson_title": ["lesson title"],
    "image": ["image", "image link", "question image", "question image link"],
    "alt": ["image option", "image description"],
    "model_answer": ["model", "model answer"],
    "terms": ["licence terms"],
    "case_sensitive": ["case"],
    **{name: [name] for name in ("match", "hint", "tags", "difficulty", "tolerance", "unit", "shuffle", "format")},
    **{name: [name] for name in ("author", "source", "licence", "notice", "time", "front", "back", "more")},
}
_ROLE_OF = {frozenset(meanings.split()): role for role, listed in _ROLES.items() for meanings in listed}
# With a number or a letter, these belong to one option.
_WHEN_LABELLED = {"text": "option", "answer": "option", "explanation": "feedback", "points": "weight", "question": ""}
_REPEATABLE = ("option", "key", "wrong", "feedback", "weight", "match", "hint", "tags", "category", "back", "more")
_NOTATIONS = frozenset(("number", "index", "letter"))


class Column(NamedTuple):
    place: int
    name: str
    role: str = ""
    # The "b" of "Option B", or the "2" of "Feedback 2".
    label: str = ""
    meanings: frozenset[str] = frozenset()


@dataclass(slots=True)
class Header:
    row: Row
    columns: list[Column]
    places: dict[str, list[int]] = field(init=False)

    def __post_init__(self) -> None:
        self.places = {}
        for column in self.columns:
            self.places.setdefault(column.role, []).append(column.place)

    def having(self, role: str) -> list[Column]:
        return [self.columns[place] for place in self.places.get(role, ())]

    def one(self, row: Row, role: str) -> str:
        places = self.places.get(role)
        return row.cell(places[0]) if places else ""

    def all(self, row: Row, role: str) -> list[str]:
        return [cell for place in self.places.get(role, ()) if (cell := row.cell(place))]

    @property
    def is_of_cards(self) -> bool:
        return "front" in self.places and "back" in self.places

    @property
    def has_options(self) -> bool:
        return any(role in self.places for role in ("option", "options", "wrong"))

    @property
    def offers_choices(self) -> bool:
        """Whether it is too plainly a quiz to be a deck with a spare column."""
        is_list = any(column.name.lower().endswith(("s", "en")) for column in self.having("options"))
        return is_list or len(self.having("option") + self.having("wrong")) > 1


def find_header(rows: list[Row]) -> Header | None:
    for row in rows[:HEADER_SEARCH_ROWS]:
        # Blackboard's rows have no header, whatever their options say. "Num" and "Sr" also head row numbers.
        if row.cell(1) and row.cell(0).upper() in set(BLACKBOARD_TYPES) - {"NUM", "SR"}:
            break
        columns = [_column(place, name) for place, name in enumerate(row.cells)]
        is_named_clearly = any(column.role == "question" for column in columns)
        header = Header(row, _settled(columns))
        has_key = any(role in header.places for role in ("key", "weight"))
        if is_named_clearly:
            is_header = has_key or header.has_options or "type" in header.places
        else:
            is_header = "question" in header.places and has_key and header.has_options
        if is_header or header.is_of_cards:
            return header
    return None


def _column(place: int, name: str) -> Column:
    short = _REMARK.sub("", name[:200].lstrip("[")).replace("#", " number ")
    words = words_in(short) if len(short) <= _LONGEST_NAME else []
    if len(words) == 2 and words[0] == "a" and words[1].isdigit():
        words[0] = "answer"
    if (status := column_name(" ".join(words))) in STATUS_COLUMNS:
        return Column(place, name, status)
    meanings: set[str] = set()
    label = ""
    for word in words:
        known = meanings_of(word)
        if known is None and word[-1] in "abcdefgh" and (known := meanings_of(word[:-1])):
            label = word[-1]
        elif known is None and not label and (word.isdigit() or len(word) == 1):
            label = word.lstrip("0") or "0"
        elif known is None:
            return Column(place, name)
        elif known and len(word) == 1 and meanings & {"option", "feedback", "weight", "match"}:
            label, known = word, None
        meanings |= known or set()
    if not (meanings or label):
        return Column(place, name)
    core = meanings - {"text"}
    if core & {"right", "answer", "solution"} or (label and "option" in core):
        core -= _NOTATIONS | ({"id"} if "right" in core else set())
    role = _ROLE_OF.get(frozenset(core), "")
    return Column(place, name, _WHEN_LABELLED.get(role, role) if label else role, label, frozenset(meanings))


def _settled(columns: list[Column]) -> list[Column]:
    """With the roles that depend on which other columns there are."""

    def having(role: str) -> list[Column]:
        return [column for column in columns if column.role == role]

    def recast(chosen: list[Column], role: str) -> None:
        for column in chosen:
            columns[column.place] = column._replace(role=role)

    # "Question" beside "Question text" is a name or a number.
    questions = sorted(having("question"), key=lambda column: "text" not in column.meanings)
    recast(questions[1:], "")
    recast([] if questions else (having("text") or having("title"))[:1], "question")
    recast(having("text"), "")
    if len(having("answer")) > 1 and len({column.name.lower() for column in having("answer")}) == 1:
        recast(having("answer"), "option")
    if not having("option") and not having("wrong"):
        key_place = max((column.place for column in having("key") + having("answer")), default=0)
        recast(_longest_series([column for column in having("") if column.place < key_place]), "option")
    if having("key") and not having("option") and not having("wrong"):
        recast(having("answer")[:1], "option")
    if len(having("option")) > 1:
        # The column before the options is the question, whatever its name.
        before = [column for column in having("") if column.name and column.place == having("option")[0].place - 1]
        recast([] if having("question") else before, "question")
        marked = [column for column in having("option") if _is_marked_right(column.name)]
        if len(marked) == 1 and not (having("key") or having("answer")):
            recast(having("option"), "wrong")
            recast(marked, "key")
    if not having("key"):
        recast((having("answer") or having("solution"))[:1], "key")
    recast(having("answer"), "")
    recast(having("solution"), "explanation")
    options = having("option")
    if len(options) == 1 and not options[0].label:
        recast(options, "options")
    if len(having("explanation")) == len(options) > 1:
        recast(having("explanation"), "feedback")
    if options:
        recast(having("wrong"), "")
    for role in ("feedback", "weight", "match"):
        # A lone "Weight" is the question's, and not an option's.
        if not having("option") or [column.label for column in having(role)] == [""]:
            recast(having(role), "")
    # Two columns such as "Correct letter" and "Correct text" say the same thing.
    keys = [column for column in having("key") if not column.label]
    if len({column.name.lower() for column in keys}) > 1:
        recast(keys[1:], "")
    for role in {column.role for column in columns}.difference(_REPEATABLE):
        recast(having(role)[1:], "")
    return columns


def _is_marked_right(name: str) -> bool:
    """As in "Answer 1 (correct)"."""
    return any("right" in (meanings_of(word) or ()) for word in words_in(name[:_LONGEST_NAME]))


def _longest_series(unknown: list[Column]) -> list[Column]:
    """Columns such as "Keuze 1" and "Keuze 2" before the key hold the options, whatever their word means."""
    series: dict[str, list[Column]] = defaultdict(list)
    for column in unknown:
        *stem, label = words_in(column.name[:_LONGEST_NAME]) or [""]
        listed = series[" ".join(stem)]
        if label in (str(len(listed) + 1), chr(ord("a") + len(listed))):
            listed.append(column._replace(label=label))
    return max((listed for listed in series.values() if len(listed) > 1), key=len, default=[])
