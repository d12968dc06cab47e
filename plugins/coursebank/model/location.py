"""Where something is written: a line, or a cell of a sheet."""

from pathlib import Path
from typing import NamedTuple

from coursebank.model.names import letter


def shown(path: Path) -> str:
    """A path as the author would type it from the working folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


class Location(NamedTuple):
    path: Path
    line: int = 1
    # Whether another system wrote this item, which makes a fault in it a warning. See `Problems.error`.
    is_exported: bool = False
    # In a workbook, `line` is the row, and columns count from 1.
    sheet: str = ""
    column: int = 0
    # In a notebook, cells count from 1, and `line` is within the cell.
    cell: int = 0

    def down(self, lines: int) -> "Location":
        """The lines of a sheet's cell are all in that cell."""
        path, line, is_exported, sheet, column, cell = self
        # A reader asks for one at each line, and the constructor takes twice as long.
        return (
            self if sheet or not lines else tuple.__new__(Location, (path, line + lines, is_exported, "", column, cell))
        )

    def exported(self, is_exported: bool = True) -> "Location":
        return Location(self.path, self.line, is_exported, self.sheet, self.column, self.cell)

    def __str__(self) -> str:
        if self.cell:
            return f"{shown(self.path)}:cell {self.cell}:{self.line}"
        cell = f"{letter(self.column - 1)}{self.line}" if self.column else self.line
        return f"{shown(self.path)}:{self.sheet and f'{self.sheet}!'}{cell}"
