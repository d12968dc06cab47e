"""A bank as an Excel workbook that reads back the same. What has no column goes into one of YAML."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.utils import get_column_letter

from coursebank.formats.spreadsheet.rows.answers import Entry
from coursebank.formats.spreadsheet.rows.with_header import CATEGORY_MARK, CONTINUED, CREDIT_ROLES
from coursebank.formats.yaml_bank.writer import _use_shorthands, as_data
from coursebank.formats.yaml_bank.yaml_text import as_yaml
from coursebank.model.items import Item
from coursebank.model.names import letter

# Excel holds 32,767 units of UTF-16, and a character may take two.
_LONGEST_CELL = 16_000
_MOST_OPTIONS = 26
_KEY = "Correct (letter or answer)"
_MORE = "YAML"
_CREDIT = {role: role.title() for role in CREDIT_ROLES} | {"terms": "Licence terms"}
# With their widths. A column is written only if some row needs it.
_COLUMNS = {
    "Type": 11,
    "Question": 60,
    "Front": 50,
    "Back": 50,
    "Option": 28,
    _KEY: 16,
    "Tolerance": 11,
    "Unit": 8,
    "Match": 28,
    "Model answer": 40,
    "Weight": 11,
    "Feedback": 36,
    "Explanation": 40,
    "If right": 30,
    "If wrong": 30,
    "Hint": 30,
    "Points": 8,
    **dict.fromkeys(("Title", "ID", "Tags", "Category", "Lesson ID", "Lesson title"), 20),
    **dict.fromkeys(_CREDIT.values(), 20),
    "Format": 11,
    _MORE: 50,
}
_SCALARS = {"text": "Question", "id": "ID", "lesson": "Lesson ID"} | {
    name: name.replace("_", " ").capitalize()
    for name in ("type", "title", "points", "explanation", "if_right", "if_wrong", "lesson_title", "format", "front")
}
# XML cannot hold these, and Excel reads _x0041_ as an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

# A column is its name, and a place from 0 where there are several of that name.
Cells = dict[tuple[str, int | None], str]


def write_xlsx(items: Sequence[Item]) -> bytes:
    workbook = Workbook(write_only=True)
    workbook.properties.creator = ""
    # With the format "@", what a teacher types here later stays text too.
    top = Alignment(wrap_text=True, vertical="top")
    workbook.add_named_style(NamedStyle("Text", Font(name="Calibri", size=11), alignment=top, number_format="@"))
    workbook.add_named_style(NamedStyle("Column name", Font(name="Calibri", size=11, bold=True), alignment=top))
    for name, entries in as_data(items).items():
        if entries or not items:
            always = ("Front", "Back") if name == "cards" else ("Type", "Question", _KEY)
            _add_sheet(workbook, name.title(), list(map(_cells, entries)), always)
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _add_sheet(workbook: Workbook, title: str, rows: list[Cells], always: Sequence[str]) -> None:
    used = {column for row in rows for column in row}
    used |= {(name, None) for name in always if all(name != other for other, _ in used)}
    columns = sorted(used, key=lambda column: (list(_COLUMNS).index(column[0]), column[1]))
    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number, (name, _) in enumerate(columns, 1):
        dimension = sheet.column_dimensions[get_column_letter(number)]
        dimension.width, dimension.number_format = _COLUMNS[name], "@"

    def styled(style: str) -> list[Cell]:
        cells = [WriteOnlyCell(sheet) for _ in columns]
        for cell in cells:
            cell.style = style
        return cells

    def fill(cell: Cell, text: str | None) -> Cell | None:
        if text is None:
            return None
        cell.value = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
        # Or else =1+1 would be a formula, and #N/A an error.
        cell.data_type = "s"
        return cell

    sheet.append([fill(cell, _name(*column)) for cell, column in zip(styled("Column name"), columns, strict=True)])
    # Styling a cell is slow, and a row is written as soon as it is appended, so one set serves them all.
    cells = styled("Text")
    for row in rows:
        sheet.append([fill(cell, row.get(column)) for cell, column in zip(cells, columns, strict=True)])


def _name(name: str, place: int | None) -> str:
    if place is None:
        return name
    return f"{name} {place + 1 if name in ('Hint', 'Back', _MORE) else letter(place)}"


def _fits(value: Any) -> bool:
    if isinstance(value, str):
        return value == value.strip() and 0 < len(value) <= _LONGEST_CELL
    return isinstance(value, int | float) and not isinstance(value, bool)


def _cells(entry: Entry) -> Cells:
    """Takes from the entry what has a column."""
    cells: Cells = {}
    if "variables" not in entry and "rows" not in entry:
        _use_shorthands(entry)
        names, found = _answer_cells(entry)
        if all(_fits(text) and (at or 0) < _MOST_OPTIONS for (_, at), text in found.items()):
            cells |= {column: str(text) for column, text in found.items()}
            for name in names:
                entry.pop(name, None)
    for key, name in _SCALARS.items():
        if _fits(entry.get(key)):
            cells[name, None] = str(entry.pop(key))
    for key, name in (("hints", "Hint"), ("back", "Back")):
        if key in entry and "cloze" not in entry and isinstance(entry[key], list) and all(map(_fits, entry[key])):
            cells |= {(name, place): str(text) for place, text in enumerate(entry.pop(key))}
    for key, joint, marks in (("tags", ", ", r"[,;|[]"), ("category", CATEGORY_MARK, r"(?:^| )/(?: |$)")):
        if key in entry and all(_fits(part) and not re.search(marks, part) for part in entry[key]):
            cells[key.title(), None] = joint.join(entry.pop(key))
    cells |= {(_CREDIT[key], None): text for key, text in entry.pop("credit", {}).items()}
    if entry:
        cells |= {(_MORE, place): piece for place, piece in enumerate(_pieces(as_yaml(entry)))}
    return cells


def _pieces(text: str) -> Iterator[str]:
    # A cell loses the spaces around its text, which count in YAML, so the document's end is marked.
    text = text[:-1] if text[:-1] == text.rstrip() else f"{text}..."
    for start in range(0, len(text), _LONGEST_CELL):
        end = start + _LONGEST_CELL
        yield CONTINUED * (start > 0) + text[start:end] + CONTINUED * (end < len(text))


def _listed(name: str, values: Sequence[Any]) -> dict[tuple[str, int | None], Any]:
    return {(name, place): value for place, value in enumerate(values) if value is not None}


def _answer_cells(entry: Entry) -> tuple[tuple[str, ...], dict[tuple[str, int | None], Any]]:
    """The keys of the entry that columns can hold, and their cells."""
    match entry:
        case {"type": "choice" | "multiple", "options": options}:
            options = [option if isinstance(option, dict) else {"text": option} for option in options]
            if all(option.keys() <= {"text", "correct", "weight", "feedback"} for option in options):
                return ("options",), _option_cells(options)
        case {"type": "true-false", "answer": answer}:
            return ("answer",), {(_KEY, None): str(answer).lower()}
        case {"type": "numeric", "answer": answer}:
            beside: Cells = {(name.title(), None): entry[name] for name in ("tolerance", "unit") if name in entry}
            return ("answer", "tolerance", "unit"), {(_KEY, None): answer, **beside}
        case {"type": "short" | "formula", "answer": str(answer)}:
            return ("answer",), {(_KEY, None): answer}
        case {"type": "short", "answers": answers}:
            return ("answers",), _listed("Option", answers)
        case {"type": "order", "steps": steps}:
            return ("steps",), _listed("Option", steps)
        case {"type": "match", "pairs": pairs} if all(pair.keys() == {"left", "right"} for pair in pairs):
            partners = [*(pair["right"] for pair in pairs), *entry.get("distractors", ())]
            return ("pairs", "distractors"), _listed("Option", [pair["left"] for pair in pairs]) | _listed(
                "Match", partners
            )
        case {"type": "explain", "model_answer": answer}:
            return ("model_answer",), {("Model answer", None): answer}
    return (), {}


def _option_cells(options: list[Entry]) -> dict[tuple[str, int | None], Any]:
    right = [
        place for place, option in enumerate(options) if option.get("correct") or float(option.get("weight", 0)) > 0
    ]
    return {
        (_KEY, None): ", ".join(map(letter, right)),
        **_listed("Option", [option["text"] for option in options]),
        **_listed("Weight", [f"{option['weight']}%" if "weight" in option else None for option in options]),
        **_listed("Feedback", [option.get("feedback") for option in options]),
    }
