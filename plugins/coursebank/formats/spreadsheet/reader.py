"""The sheets of a file as one bank."""

import re
from collections import Counter
from collections.abc import Iterator

from coursebank.formats.spreadsheet import codes
from coursebank.formats.spreadsheet.blackboard import blackboard_entries
from coursebank.formats.spreadsheet.cells import Sheet
from coursebank.formats.spreadsheet.columns import Header, find_header
from coursebank.formats.spreadsheet.items import read_item
from coursebank.formats.spreadsheet.rows.answers import Entry
from coursebank.formats.spreadsheet.rows.with_header import entries_below
from coursebank.formats.spreadsheet.signs import is_blackboard, sheets_of
from coursebank.formats.spreadsheet.vocabulary import type_named
from coursebank.formats.table.codes import BAD_HEADER, UNUSED_COLUMN
from coursebank.formats.table.delimited import Row
from coursebank.language import Language
from coursebank.model.items import Bank
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.text_files import SourceFile

_LONGEST_TITLE = 80
_NO_NAME = re.compile(r"(?:sheet|tabelle|hoja|feuille?|planilha|folha|table|page)\s*\d*|questions", re.IGNORECASE)


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    sheets, start = sheets_of(file), file.start
    tables = [(sheet, header) for sheet in sheets if (header := find_header(sheet.rows)) or is_blackboard(sheet.rows)]
    if not tables:
        message = 'no row names the columns; add a first row with "Question", "Option A", "Option B" and "Correct"'
        raise Unreadable(start, message, BAD_HEADER)
    tables = [(sheet, header) for sheet, header in tables if not sheet.is_hidden]
    for sheet in sheets:
        if sheet.rows and not any(sheet is table for table, _ in tables):
            remedy = "unhide it to use it" if sheet.is_hidden else 'for questions, name the columns, as in "Question"'
            problems.advice(sheet.at(sheet.rows[0]), f"this sheet is not read; {remedy}", codes.UNUSED_SHEET)
    rows = [(sheet, header, row, entry) for sheet, header in tables for row, entry in _entries(sheet, header, problems)]
    topics = {sheet.start.sheet for sheet, header, *_ in rows if not (header and header.is_of_cards)}
    topics = {name for name in topics if len(topics) > 1 and not (type_named(name) or _NO_NAME.fullmatch(name))}
    _drop_repeated_ids([(sheet, row, entry) for sheet, _, row, entry in rows], problems)
    ids = tuple(entry["id"] for *_, entry in rows if "id" in entry)
    items = []
    for sheet, header, row, entry in rows:
        if sheet.start.sheet in topics:
            entry.setdefault("category", [sheet.start.sheet])
        items.append(read_item(sheet, row, entry, bool(header and header.is_of_cards), problems, language))
    return Bank(start, tuple(filter(None, items)), _title(*tables[0]) if len(tables) == 1 else "", ids)


def _entries(sheet: Sheet, header: Header | None, problems: Problems) -> Iterator[tuple[Row, Entry]]:
    try:
        for row, entry in entries_below(sheet, header, problems) if header else blackboard_entries(sheet, problems):
            if row.line in sheet.hidden_lines:
                problems.warning(
                    sheet.at(row), "left out, since this row is hidden; unhide or delete it", codes.SKIPPED_ROW
                )
            else:
                yield row, entry
    except Unreadable as reason:
        problems.refuse(reason)


def _drop_repeated_ids(rows: list[tuple[Sheet, Row, Entry]], problems: Problems) -> None:
    """A column named "ID" may also name a set of questions."""
    counts = Counter(entry.get("id") for *_, entry in rows)
    reported = set()
    for sheet, row, entry in rows:
        if "id" in entry and counts[name := entry["id"]] > 1:
            del entry["id"]
            if name not in reported:
                reported.add(name)
                message = f"the id {quoted(name)} appears in several rows, so it is not read; give each its own"
                problems.advice(sheet.find(row, name), message, UNUSED_COLUMN)


def _title(sheet: Sheet, header: Header | None) -> str:
    """A lone cell above the header, unless it is the name of a template."""
    first = sheet.rows[0]
    title, *others = [cell for cell in first.cells if cell] or [""]
    is_title = header and first is not header.row and not others and len(title) <= _LONGEST_TITLE
    return " ".join(title.lstrip("# ").split()) if is_title and not re.search("template|^sep=", title, re.I) else ""
