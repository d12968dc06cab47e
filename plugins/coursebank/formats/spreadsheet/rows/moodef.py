"""The table of the R package moodef, in which the shape of a row's answers tells its type."""

import re

from coursebank.formats.spreadsheet.columns import Header
from coursebank.formats.spreadsheet.rows.answers import BadRow, Entry, menus
from coursebank.formats.spreadsheet.rows.written import Written
from coursebank.formats.spreadsheet.vocabulary import truth_of

_PAIR = "<|>"
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:<\|>\d*\.?\d+)?")
_GAP = re.compile(r"\[\[(\d{1,3})\]\]")


def is_moodef(header: Header) -> bool:
    return {"type", "question", "image_alt", "answer", "a_1"} <= {column.name.lower() for column in header.columns}


def moodef_fields(written: Written, type_cell: str) -> Entry:
    cells = [*written.answers, *written.options.values()]
    # Its extended table names the type, and its simple one only marks an ordering.
    named = written.type or type_cell.lower().partition(_PAIR)[0]
    if named == "ddmarker" or (named and any(cell.count(_PAIR) > 1 for cell in cells)):
        raise BadRow("markers on an image cannot be read from a table; remove the row")
    if not cells:
        return {"type": "explain"}
    if gaps := _GAP.findall(written.text):
        if not all(0 < int(number) <= len(cells) for number in gaps):
            raise BadRow(f"a gap's number is past the last answer; use numbers from 1 to {len(cells)}")
        return menus(written.text, _GAP, cells, {number: [cells[int(number) - 1]] for number in gaps})
    if named in ("", "numeric") and all(map(_NUMBER.fullmatch, cells)):
        answers = [dict(zip(("value", "tolerance"), cell.split(_PAIR), strict=False)) for cell in cells]
        return {"type": "numeric", "answers": answers}
    if all(cell.count(_PAIR) == 1 for cell in cells):
        return {
            "type": "match",
            "pairs": [dict(zip(("left", "right"), cell.split(_PAIR), strict=True)) for cell in cells],
        }
    if len(cells) == 1:
        truth = truth_of(cells[0]) if len(cells[0]) > 1 else None
        return {"type": "short", "answer": cells[0]} if truth is None else {"type": "true-false", "answer": str(truth)}
    if named not in ("", "options"):
        return {"type": "order", "steps": cells}
    return {
        "type": "choice",
        "options": [{"text": cell, "correct": str(not place)} for place, cell in enumerate(cells)],
    }
