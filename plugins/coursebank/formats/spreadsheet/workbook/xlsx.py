"""The looks of an Excel workbook's sheets."""

import posixpath
from functools import lru_cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from coursebank.formats.spreadsheet.workbook.looks import Level, Looks, attribute, elements, with_levels

# The formats that a file names only by number (ECMA-376, part 1, 18.8.30), where they change what a cell says.
_BUILT_IN = {
    "1": "0",
    "2": "0.00",
    **dict.fromkeys(("3", "37", "38"), "#,##0"),
    **dict.fromkeys(("4", "39", "40"), "#,##0.00"),
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "16": "d-mmm",
    "17": "mmm-yy",
}
_LEVELS: dict[str, Level] = {"superscript": "sup", "subscript": "sub"}


def xlsx_looks(archive: ZipFile) -> dict[str, Looks]:
    workbook = _related(archive, "", "officeDocument").popitem()[1]
    parts = _related(archive, workbook, "worksheet")
    formats = [code for part in _related(archive, workbook, "styles").values() for code in _formats(archive, part)]
    raised = {
        str(index): text
        for part in _related(archive, workbook, "sharedStrings").values()
        for index, item in enumerate(elements(archive, part, "si"))
        if (text := _raised(item))
    }
    styles = {str(index): code for index, code in enumerate(formats) if code.lower() not in ("", "general", "@")}
    return {
        sheet.attrib["name"]: _sheet(archive, part, styles, raised)
        for sheet in elements(archive, workbook, "sheet")
        if (part := parts.get(attribute(sheet, "id")))
    }


def _related(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        for link in elements(archive, posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        if link.attrib["Type"].endswith(f"/{kind}")
    }


def _formats(archive: ZipFile, part: str) -> list[str]:
    codes, used = dict(_BUILT_IN), []
    for listed in elements(archive, part, "numFmts", "cellXfs"):
        if listed.tag.endswith("numFmts"):
            codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in listed}
        else:
            used = [style.get("numFmtId", "") for style in listed]
    return [codes.get(number, "") for number in used]


def _raised(item: Element) -> str | None:
    if len(item) == 1 and not len(item[0]):
        return None
    runs = ((run.findtext("{*}t", ""), run.find("{*}rPr/{*}vertAlign")) for run in item.iterfind("{*}r"))
    return with_levels((text, "" if level is None else _LEVELS.get(level.get("val", ""), "")) for text, level in runs)


@lru_cache(maxsize=1024)
def _column_of(letters: str) -> int:
    return sum((ord(char) - ord("A") + 1) * 26**power for power, char in enumerate(reversed(letters.upper()))) - 1


def _sheet(archive: ZipFile, part: str, styles: dict[str, str], raised: dict[str, str]) -> Looks:
    looks, line = Looks(), 0
    for row in elements(archive, part, "row", "filterColumn"):
        if row.tag.endswith("filterColumn"):
            looks.hidden_lines.clear()
            continue
        line, column = int(row.get("r", line + 1)), -1
        if row.get("hidden") in ("1", "true") and row.get("outlineLevel", "0") == "0":
            looks.hidden_lines.add(line)
        for cell in row:
            name = cell.get("r", "")
            letters = name.rstrip("0123456789")
            column = _column_of(letters) if letters else column + 1
            if not len(cell):
                continue
            place, kind, content = (int(name[len(letters) :] or line) - 1, column), cell.get("t"), cell[-1]
            looks.height, looks.width = max(looks.height, place[0] + 1), max(looks.width, column + 1)
            if text := _raised(content) if kind == "inlineStr" else kind == "s" and raised.get(content.text or ""):
                looks.shown[place] = text
            elif cell[0].tag.endswith("}f") and kind != "str" and not cell.findtext("{*}v"):
                looks.formulas[place] = f"={cell[0].text or ''}"
            elif kind in (None, "n", "d") and (code := styles.get(cell.get("s", "0"))):
                looks.number_formats[place] = code
    for drawing in _related(archive, part, "drawing").values():
        for anchor in elements(archive, drawing, "oneCellAnchor", "twoCellAnchor"):
            looks.lines_with_pictures.add(int(anchor.findtext("{*}from/{*}row", "0")) + 1)
    return looks
