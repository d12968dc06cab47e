"""A table as rows of text, whichever kind of file it came from."""

from collections.abc import Collection
from dataclasses import dataclass

from coursebank.formats.table.delimited import Row
from coursebank.model.location import Location

AS_TEXT = "format the cell as text, and type it again"


class NumberCell(str):
    """A number as the sheet shows it. What was typed is lost: 4.0 and 4 are the same cell."""

    exact: str


class DateCell(str):
    """A date or a time, which may have been typed as a fraction, a range or a ratio."""


class BrokenCell(str):
    """A cell whose value cannot be used."""

    fault: str


def broken(shown: str, fault: str) -> BrokenCell:
    cell = BrokenCell(shown)
    cell.fault = fault
    return cell


@dataclass(frozen=True, slots=True)
class Sheet:
    start: Location
    # Empty rows are left out.
    rows: list[Row]
    is_hidden: bool = False
    lines_with_pictures: Collection[int] = ()
    hidden_lines: Collection[int] = ()

    def at(self, row: Row, column: int = 0) -> Location:
        """The cell in a workbook, and the line in a text file."""
        start = self.start
        return Location(start.path, row.line, start.is_exported, start.sheet, column + 1 if start.sheet else 0)

    def find(self, row: Row, text: str) -> Location:
        """Of the cell that a text came from. Equal cells are told apart by identity."""
        places = [place for place, cell in enumerate(row.cells) if cell is text]
        places = places or [place for place, cell in enumerate(row.cells) if text in cell]
        return self.at(row, places[0] if places else 0)
