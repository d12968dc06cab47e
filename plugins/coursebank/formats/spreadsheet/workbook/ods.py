"""The looks of an OpenDocument workbook's sheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from coursebank.formats.spreadsheet.workbook.looks import Level, Looks, attribute, elements, with_levels

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
# A run of equal cells is written once. Past this many, they are shown by their values.
_MOST_REPEATS = 1000


def ods_looks(archive: ZipFile) -> dict[str, Looks]:
    sheets: dict[str, Looks] = {}
    levels: dict[str, Level] = {}
    looks, line = Looks(), 0
    for element in elements(archive, "content.xml", "style", "table-row", "table"):
        if element.tag == f"{_TABLE}table":
            sheets[attribute(element, "name")], looks, line = looks, Looks(), 0
        elif element.tag == f"{_TABLE}table-row":
            lines = range(line, line := line + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            _add_row(looks, element, lines, levels)
            if element.get(f"{_TABLE}visibility") == "collapse":
                looks.hidden_lines.add(lines.start + 1)
        else:
            for position in filter(None, (attribute(child, "text-position") for child in element)):
                level: Level = "sub" if position.startswith(("sub", "-")) else "sup"
                levels[attribute(element, "name")] = "" if position.startswith("0") else level
    return sheets


def _add_row(looks: Looks, row: Element, lines: range, levels: dict[str, Level]) -> None:
    column = 0
    for cell in row:
        columns = range(column, column := column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        kind = cell.get(_VALUE_TYPE)
        if any(child.tag.endswith("}frame") for child in cell):
            looks.lines_with_pictures.add(lines.start + 1)
        if kind is None:
            continue
        looks.height, looks.width = lines.stop, max(looks.width, column)
        if kind == "boolean" or (kind == "string" and not levels) or len(lines) * len(columns) > _MOST_REPEATS:
            continue
        runs = [run for line in cell.iterfind(f"{_TEXT}p") for run in (*_runs(line, "", levels), ("\n", ""))]
        if text := with_levels(runs) if kind == "string" else "".join(text for text, _ in runs):
            looks.shown |= {(line, place): text for line in lines for place in columns}


def _runs(element: Element, level: Level, levels: dict[str, Level]) -> Iterator[tuple[str, Level]]:
    level = levels.get(element.get(f"{_TEXT}style-name", ""), level)
    yield " " if element.tag == f"{_TEXT}s" else element.text or "", level
    for child in element:
        yield from _runs(child, level, levels)
        yield child.tail or "", level
