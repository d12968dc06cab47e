"""Tables for tests: making them, and reading them without a course."""

import csv
import io
import zipfile

from coursebank.formats.registry import FORMATS
from coursebank.formats.yaml_bank.writer import _use_shorthands, as_data
from coursebank.language import Language
from coursebank.model.problems import Problems, Unreadable
from support import in_memory


def read_items(content, name):
    """The items, or None for a file that is no table of questions, and the problems."""
    problems = Problems()
    file = in_memory(name, content)
    try:
        bank = FORMATS["xlsx"].read(file, problems, Language())
    except Unreadable as reason:
        problems.refuse(reason)
        return [], list(problems)
    return bank and bank.questions, list(problems)


def read_table(content, name="quiz.csv"):
    """The questions in the short form of a YAML bank, and the problems."""
    items, problems = read_items(content, name)
    entries = as_data(items)["questions"]
    for entry in entries:
        _use_shorthands(entry)
    return entries, problems


def shown(entry):
    """A choice as "a *b c", with a star on each right option."""
    options = [option if isinstance(option, dict) else {"text": option} for option in entry["options"]]
    return " ".join("*" * option.get("correct", False) + option["text"] for option in options)


def as_csv(rows, separator=",", line_end="\n"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=line_end).writerows(rows)
    return file.getvalue()


def as_xlsx(adjust=None, **sheets):
    """A cell may be a pair of a value and a number format."""
    from openpyxl import Workbook

    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(line, column, value[0] if isinstance(value, tuple) else value)
                if isinstance(value, tuple):
                    cell.number_format = value[1]
    if adjust:
        adjust(workbook)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def as_ods(rows, styles=""):
    """A cell is its text, or its whole XML."""
    text_cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = ("".join(cell if cell.startswith("<") else text_cell.format(cell) for cell in row) for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{styles}</office:automatic-styles>"
            '<office:body><office:spreadsheet><table:table table:name="Quiz">'
            + "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
            + "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
