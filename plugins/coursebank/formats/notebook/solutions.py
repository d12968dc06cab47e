"""Takes out what nbgrader and Otter-Grader keep from students: solutions, hidden tests and marking schemes."""

import re
from collections.abc import Iterable, Iterator

from coursebank.formats.notebook.cells import Cell
from coursebank.model.location import Location

_GAP = "..."
_MARKER = re.compile(r"[\W_]*+(?P<edge>BEGIN|END) (?P<kind>SOLUTION|HIDDEN TESTS|MARK SCHEME|TESTS)\b")
_ENDS_AS_SOLUTION = re.compile(r"#+ ?SOLUTION(?: NO PROMPT)?$")
_INDENT_AND_NAME = re.compile(r"[ \t]*+(?:[\w.]++ = )?")


def without_solutions(
    cells: Iterable[tuple[Cell, Location]], changed: list[Location]
) -> Iterator[tuple[Cell, Location]]:
    """Adds each cell that lost something to `changed`. Its outputs go too, since the solution made them."""
    # Otter's markers are raw cells, and enclose whole cells.
    depth = 0
    for cell, location in cells:
        if cell.cell_type == "raw" and (marker := _MARKER.match(cell.source)):
            depth = max(depth + (1 if marker["edge"] == "BEGIN" else -1), 0)
        elif depth:
            changed.append(location)
        elif (source := _for_students(cell)) == cell.source:
            yield cell, location
        else:
            changed.append(location)
            yield cell.model_copy(update={"source": source, "outputs": []}), location


def _for_students(cell: Cell) -> str:
    kept, open_kind, has_solution = [], "", False
    for line in cell.source.split("\n"):
        marker = _MARKER.match(line)
        if open_kind:
            open_kind = "" if marker and (marker["edge"], marker["kind"]) == ("END", open_kind) else open_kind
        elif marker and marker["edge"] == "BEGIN" and marker["kind"] != "TESTS":
            open_kind = marker["kind"]
            if open_kind == "SOLUTION":
                kept.append(_gap_for(line))
                has_solution = True
        else:
            is_code = cell.cell_type == "code" and not line.lstrip().startswith("#")
            kept.append(_gap_for(line) if is_code and _ENDS_AS_SOLUTION.search(line.rstrip()[-40:]) else line)
    about = cell.metadata.nbgrader
    # With no markers, the whole cell is the solution. The students' copy has a checksum, and a stub in its place.
    is_whole = isinstance(about, dict) and about.get("solution") and "checksum" not in about and not has_solution
    return _GAP if is_whole else "\n".join(kept)


def _gap_for(line: str) -> str:
    start = _INDENT_AND_NAME.match(line)
    return f"{start[0] if start else ''}{_GAP}"
