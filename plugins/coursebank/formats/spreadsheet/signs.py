"""Tells a table of questions from a deck and from mere data."""

from itertools import islice
from weakref import WeakKeyDictionary

from coursebank.formats.spreadsheet.cells import Sheet
from coursebank.formats.spreadsheet.columns import HEADER_SEARCH_ROWS, find_header
from coursebank.formats.spreadsheet.vocabulary import BLACKBOARD_TYPES, tick_of
from coursebank.formats.table.delimited import Row, split_rows
from coursebank.text_files import SourceFile

WORKBOOK_SUFFIXES = (".xlsx", ".ods")
_SEPARATORS = "\t;,|"

# Recognising a workbook means reading it, which should be done once.
_sheets: WeakKeyDictionary[SourceFile, list[Sheet]] = WeakKeyDictionary()


def recognises(file: SourceFile) -> bool:
    if file.suffix in WORKBOOK_SUFFIXES:
        return any(
            find_header(sheet.rows) or is_blackboard(sheet.rows) or _asks(sheet.rows) for sheet in sheets_of(file)
        )
    return bool(_separator_of(file))


def sheets_of(file: SourceFile) -> list[Sheet]:
    if file.suffix not in WORKBOOK_SUFFIXES:
        return [Sheet(file.start, list(split_rows(file.text.split("\n"), 0, _separator_of(file))))]
    if file not in _sheets:
        from coursebank.formats.spreadsheet.workbook.sheets import read_sheets

        _sheets[file] = read_sheets(file.content, file.start)
    return _sheets[file]


def is_blackboard(rows: list[Row]) -> bool:
    first = rows[:HEADER_SEARCH_ROWS]
    typed = [row for row in first if row.cell(1) and row.cell(0).upper() in BLACKBOARD_TYPES]
    # A title may come first. MA and OP also start the rows of data files, whose second cell is no sentence.
    is_asked = any(row.cells[1].count(" ") > 1 or any(map(_is_verdict, row.cells[2:])) for row in typed)
    return is_asked and 2 * len(typed) >= sum(bool(row.cell(1)) for row in first)


def _asks(rows: list[Row]) -> bool:
    """Whether most rows are a question and several answers, though no header says so."""
    first = [[cell for cell in row.cells if cell] for row in rows[:HEADER_SEARCH_ROWS]]
    return 2 * sum(any(cell.endswith("?") for cell in cells[:-3]) for cells in first) > len(first) > 1


def _is_verdict(cell: str) -> bool:
    return len(cell) > 3 and tick_of(cell) is not None


def _separator_of(file: SourceFile) -> str:
    """Empty for text that is no table of questions."""
    lines = file.sample[: 2**18].split("\n")[:2000]
    if lines[0].lower().startswith("#separator:"):
        return ""
    # In a file that is named as a deck, "question" and "answer" are a card's two sides.
    is_deck = ".cards." in file.path.name.lower()
    widths: dict[str, int] = {}
    for separator in _SEPARATORS:
        rows = list(islice(split_rows(lines, 0, separator), HEADER_SEARCH_ROWS))
        header = find_header(rows)
        if header and header.is_of_cards and not any(widths.values()):
            return ""
        if header and not header.is_of_cards and (header.offers_choices or not is_deck):
            widths[separator] = len(header.columns)
        elif not header and is_blackboard(rows) and not (is_deck and all(len(row.cells) <= 2 for row in rows)):
            return separator
        elif not (header or is_deck or file.suffix == ".txt") and _asks(rows):
            widths[separator] = 0
    return max(widths, key=widths.__getitem__, default="")
