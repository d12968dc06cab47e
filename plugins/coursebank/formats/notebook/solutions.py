"""Takes out what nbgrader and Otter-Grader keep from students: solutions, hidden tests and marking schemes."""

import re
from collections.abc import Iterable, Iterator

from coursebank.formats.notebook.cells import Cell
from coursebank.model.location import Location

_GAP = "..."
_MARKER = re.compile(r"[\W_]*+(?P<edge>BEGIN|END) (?P<kind>SOLUTION|HIDDEN TESTS|MARK SCHEME|TESTS)\b")
_ENDS_AS_SOLUTION = re.compile(r"#+ ?SOLUTION(?: NO PROMPT)?$")
_OTTER_FENCE = re.compile(r"^ *+```otter *+\n(.*?)(?:^ *+``` *+$|\Z)", re.MULTILINE | re.DOTALL)
_OTTER_CELL = re.compile(r"\s*+#++ *+(?P<edge>BEGIN|END|ASSIGNMENT) (?P<kind>[A-Z]++)", re.IGNORECASE)
_OTTER_QUESTION = re.compile(r"^(?:# ?)?BEGIN QUESTION *+$", re.MULTILINE)
_PRIVATE_CODE = re.compile(r"\s*+##? *+(?:hidden(?: test)?|ignore) *+(?:##)? *+$", re.IGNORECASE | re.MULTILINE)
_WRITTEN_SOLUTION = re.compile(r"^(?:\*\*|<strong>)solution:?(?:\*\*|</strong>)", re.IGNORECASE | re.MULTILINE)
_INDENT_AND_NAME = re.compile(r"[ \t]*+(?:[\w.]++ = )?")


def without_solutions(
    cells: Iterable[tuple[Cell, Location]], changed: list[Location]
) -> Iterator[tuple[Cell, Location]]:
    """Adds each cell that lost something to `changed`. Its outputs go too, since the solution made them."""
    # Otter's markers are cells, and enclose whole cells.
    depth, is_otter = 0, False
    for cell, location in _with_raw_cells(cells):
        is_otter = is_otter or bool(_OTTER_QUESTION.search(cell.source))
        if cell.cell_type == "raw" and (marker := _OTTER_CELL.match(cell.source)):
            if marker["kind"].upper() in ("SOLUTION", "TESTS"):
                depth = max(depth + (1 if marker["edge"].upper() == "BEGIN" else -1), 0)
        elif depth or _is_private(cell, is_otter):
            changed.append(location)
        elif (source := _for_students(cell)) == cell.source:
            yield cell, location
        else:
            changed.append(location)
            yield cell.model_copy(update={"source": source, "outputs": []}), location


def _with_raw_cells(cells: Iterable[tuple[Cell, Location]]) -> Iterator[tuple[Cell, Location]]:
    """Where there are no raw cells, as in Colab, Otter's are fenced within Markdown."""
    for cell, location in cells:
        if cell.cell_type != "markdown" or "```otter" not in cell.source:
            yield cell, location
            continue
        for number, piece in enumerate(_OTTER_FENCE.split(cell.source)):
            if piece.strip():
                yield cell.model_copy(update={"source": piece, "cell_type": ("markdown", "raw")[number % 2]}), location
            location = location.down(piece.count("\n") + number % 2)


def _is_private(cell: Cell, is_otter: bool) -> bool:
    if "otter-ignore" in cell.tags:
        return True
    if cell.cell_type == "code":
        return bool(_PRIVATE_CODE.match(cell.source))
    # In any other notebook, a cell headed "Solution" is a worked example.
    return is_otter and bool(_WRITTEN_SOLUTION.search(cell.source))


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
