"""A workbook's cells, as the text that its author sees."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from coursebank.codes import OVER_LIMIT
from coursebank.formats.spreadsheet import codes
from coursebank.formats.spreadsheet.cells import AS_TEXT, DateCell, NumberCell, Sheet, broken
from coursebank.formats.spreadsheet.workbook.looks import Looks, formatted
from coursebank.formats.spreadsheet.workbook.ods import ods_looks
from coursebank.formats.spreadsheet.workbook.xlsx import xlsx_looks
from coursebank.formats.table.delimited import Row
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.text_files import clean_text

MAX_UNPACKED_BYTES = 200 * 2**20
# Counted from A1 to each sheet's last row and column, since calamine keeps the empty cells too.
MAX_CELLS = 5_000_000


def read_sheets(data: bytes, start: Location) -> list[Sheet]:
    try:
        return _read_sheets(data, start)
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    # Each of zip, XML and calamine has errors of its own, and a panic in calamine is no Exception.
    except BaseException:
        message = "this workbook is damaged or has a password; open it, and save it again as .xlsx with no password"
        raise Unreadable(start, message, codes.UNREADABLE_WORKBOOK) from None


def _read_sheets(data: bytes, start: Location) -> list[Sheet]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            message = f"this workbook unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB; split it"
            raise Unreadable(start, message, OVER_LIMIT)
        is_ods = "content.xml" in archive.NameToInfo
        looks = ods_looks(archive) if is_ods else xlsx_looks(archive)
    if sum(each.height * each.width for each in looks.values()) > MAX_CELLS:
        name, largest = max(looks.items(), key=lambda named: named[1].height * named[1].width)
        corner = start._replace(sheet=name, line=largest.height, column=largest.width)
        message = f"this workbook has more than {MAX_CELLS:,} cells by this row; delete unused cells, or split it"
        raise Unreadable(corner, message, OVER_LIMIT)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet, own = workbook.get_sheet_by_name(about.name, load_merged_cells=False), looks[about.name]
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        sheets.append(
            Sheet(
                start._replace(sheet=about.name),
                _rows(values, own),
                about.visible != SheetVisibleEnum.Visible,
                own.lines_with_pictures,
                own.hidden_lines,
            )
        )
    return sheets


def _rows(values: Sequence[Sequence[object]], looks: Looks) -> list[Row]:
    rows = {}
    for line, listed in enumerate(values):
        cells = ["" if value == "" else _cell(value, (line, at), looks) for at, value in enumerate(listed)]
        if any(cells):
            rows[line] = cells
    for (line, column), formula in looks.formulas.items():
        cells = rows.setdefault(line, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = broken(formula, f"is a formula with no saved result; open and save the workbook, or {AS_TEXT}")
    return [Row(line + 1, cells) for line, cells in sorted(rows.items())]


def _cell(value: object, place: tuple[int, int], looks: Looks) -> str:
    shown = looks.shown.get(place, "").strip()
    if isinstance(value, str):
        return clean_text(shown or value).strip()
    number_format = looks.number_formats.get(place, "")
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            # A spreadsheet keeps 15 digits, and any more come from binary fractions.
            exact = f"{Decimal(f'{value:.15g}'):f}" if 1e-10 < abs(value) < 1e20 else f"{value:.15g}"
            number = NumberCell(shown or (number_format and formatted(value, number_format)) or exact)
            number.exact = exact
            return number
        case CellError():
            return broken(value.value, f"contains a formula error; fix the formula, or {AS_TEXT}")
        case datetime.date():
            # A spreadsheet leaves out the year or the day where it has made a date of 1/2, 3-4 or 1-50.
            if len(re.findall(r"\w+", shown)) == 2 or (number_format and not {"d", "y"} <= set(number_format.lower())):
                return broken(shown or f"{value:%d-%b}", f"was turned into a date by the spreadsheet; {AS_TEXT}")
            return DateCell(shown or str(value).removesuffix(" 00:00:00").removesuffix(":00"))
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return DateCell(shown or f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00"))
    return DateCell(shown or str(value).removesuffix(":00").removeprefix("0"))
