"""The rows of CSV and TSV text."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

UNPAIRED_QUOTES = 'the quotation marks in this row do not pair up; close the cell, and double any " in it'


class Row(NamedTuple):
    line: int
    # Without spaces around them. Empty for a row whose quotation marks do not pair up.
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def split_rows(lines: list[str], first: int, separator: str) -> Iterator[Row]:
    """Every row that is not empty, from the index `first` on. A faulty one does not take the rows below with it."""
    # Images are embedded in cells, far past the module's own limit. Files have a limit of their own.
    csv.field_size_limit(2**31 - 1)
    has_unclosed_quote = False
    while first < len(lines):
        # Following each faulty quotation down the file would take quadratic time.
        last = first + 1 if has_unclosed_quote else len(lines)
        source = (lines[index] + "\n" for index in range(first, last))
        reader = csv.reader(source, delimiter=separator, skipinitialspace=separator != " ", strict=True)
        cells: list[str] | None
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            has_unclosed_quote |= reader.line_num > 1
            # Quizlet and Blackboard quote nothing, so with tabs a quotation mark that closes early is text.
            is_unquoted = separator == "\t" and reader.line_num == 1 and lines[first].count('"') % 2 == 0
            cells, used = lines[first].split("\t") if is_unquoted else None, 1
        stripped = [cell.strip() for cell in cells or ()]
        if cells is None or any(stripped):
            yield Row(first + 1, stripped)
        first += used
