"""Blackboard's upload file: no header, and in each row a type, a question and its answers."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, zip_longest

from coursebank.formats.spreadsheet import codes
from coursebank.formats.spreadsheet.cells import BrokenCell, Sheet
from coursebank.formats.spreadsheet.rows.answers import BadRow, Entry, menus
from coursebank.formats.spreadsheet.text_formats import add_formats
from coursebank.formats.spreadsheet.vocabulary import tick_of
from coursebank.formats.table.codes import BAD_ROW
from coursebank.formats.table.delimited import UNPAIRED_QUOTES, Row
from coursebank.model.problems import Problems, quoted

_VARIABLE = re.compile(r"\[([^][]+)\]")
_NOT_SCORED = {"OP": "an opinion scale", "FIL": "a file upload", "QUIZ_BOWL": "a quiz bowl"}


def blackboard_entries(sheet: Sheet, problems: Problems) -> Iterator[tuple[Row, Entry]]:
    has_started = False
    for row in sheet.rows:
        name, cells = row.cell(0).upper(), row.cells[2:]
        has_started = has_started or name in _BY_TYPE or (bool(row.cell(1)) and name in _NOT_SCORED)
        while cells and not cells[-1]:
            cells.pop()
        try:
            if not row.cells:
                raise BadRow(UNPAIRED_QUOTES)
            if cell := next((cell for cell in row.cells if isinstance(cell, BrokenCell)), None):
                raise BadRow(f"{quoted(cell)} {cell.fault}", cell)
            if name in _BY_TYPE:
                entry = {"text": row.cell(1), **_BY_TYPE[name](row.cell(1), cells)}
                add_formats(entry, row.cells, allows_html=True)
                yield row, entry
            elif name in _NOT_SCORED:
                message = f"left out, since {_NOT_SCORED[name]} cannot be scored here; remove the row"
                problems.warning(sheet.at(row), message, codes.SKIPPED_ROW)
            elif has_started:
                raise BadRow(f"{quoted(row.cell(0))} is not a type; start the row with one of {', '.join(_BY_TYPE)}")
        except BadRow as fault:
            problems.error(sheet.find(row, fault.cell), str(fault), BAD_ROW)


def _pairs(cells: list[str]) -> list[tuple[str, str]]:
    return [pair for pair in zip_longest(cells[::2], cells[1::2], fillvalue="") if any(pair)]


def _options(cells: list[str]) -> list[Entry]:
    for text, verdict in _pairs(cells):
        if not verdict or tick_of(verdict) is None:
            raise BadRow(f'the option {quoted(text)} needs "correct" or "incorrect" in the next cell', verdict or text)
    options = [{"text": text, "correct": str(tick_of(verdict))} for text, verdict in _pairs(cells)]
    if all(option["correct"] == "False" for option in options):
        raise BadRow('no option is right; write "correct" after one')
    return options


def _true_false(_: str, cells: list[str]) -> Entry:
    if len(cells) != 1 or tick_of(cells[0]) is None:
        raise BadRow('write "true" or "false" after this question, and nothing else', "".join(cells[:1]))
    return {"type": "true-false", "answer": str(tick_of(cells[0]))}


def _numeric(_: str, cells: list[str]) -> Entry:
    if not 0 < len(cells) <= 2:
        raise BadRow("write the number after this question, and then at most a tolerance")
    exact = (getattr(cell, "exact", cell) for cell in cells)
    return {"type": "numeric", **dict(zip(("answer", "tolerance"), exact, strict=False))}


def _essay(_: str, cells: list[str]) -> Entry:
    return {"type": "explain", **({"model_answer": "\n\n".join(filter(None, cells))} if cells else {})}


def _match(_: str, cells: list[str]) -> Entry:
    if alone := next((left for left, right in _pairs(cells) if not right), None):
        raise BadRow(f"{quoted(alone)} has no partner; put one in the next cell", alone)
    pairs = [{"left": left, "right": right} for left, right in _pairs(cells) if left]
    return {"type": "match", "pairs": pairs, "distractors": [right for left, right in _pairs(cells) if not left]}


def _groups(cells: list[str]) -> list[list[str]]:
    return [list(group) for is_filled, group in groupby(cells, bool) if is_filled]


def _require_variables(text: str, answers: dict[str, list[str]]) -> None:
    for name, listed in answers.items():
        if f"[{name}]" not in text or not listed:
            raise BadRow(f"the blank {quoted(name)} needs an answer, and [{name}] in the question", name)


def _blanks(text: str, cells: list[str]) -> Entry:
    """Each blank is its name and its answers, and an empty cell ends it."""
    answers = {name: listed for name, *listed in _groups(cells)}
    _require_variables(text, answers)
    blanks = {name: "|".join(each.replace("|", r"\|") for each in listed) for name, listed in answers.items()}
    filled = _VARIABLE.sub(lambda found: f"[[{blanks[found[1]]}]]" if found[1] in blanks else found[0], text)
    return {"type": "cloze", "text": filled}


def _jumbled(text: str, cells: list[str]) -> Entry:
    """Each choice is followed by the names of the gaps that it fills, and an empty cell ends it."""
    right: dict[str, list[str]] = {}
    for choice, *names in _groups(cells):
        for name in names:
            right.setdefault(name, []).append(choice)
    _require_variables(text, right)
    return menus(text, _VARIABLE, [choice for choice, *_ in _groups(cells)], right)


_BY_TYPE: dict[str, Callable[[str, list[str]], Entry]] = {
    "MC": lambda _, cells: {"type": "choice", "options": _options(cells)},
    "MA": lambda _, cells: {"type": "multiple", "options": _options(cells)},
    "TF": _true_false,
    "NUM": _numeric,
    "FIB": lambda _, cells: {"type": "short", "answers": list(filter(None, cells))},
    "FIB_PLUS": _blanks,
    "JUMBLED_SENTENCE": _jumbled,
    "MAT": _match,
    "ORD": lambda _, cells: {"type": "order", "steps": list(filter(None, cells))},
    "ESS": _essay,
    "SR": _essay,
}
