"""A table whose columns are named: each row as an entry of a YAML bank."""

import re
from collections.abc import Iterator

from coursebank.formats.spreadsheet import codes
from coursebank.formats.spreadsheet.cells import AS_TEXT, BrokenCell, DateCell, NumberCell, Sheet
from coursebank.formats.spreadsheet.columns import Header
from coursebank.formats.spreadsheet.rows.answers import BadRow, Entry, answer_fields
from coursebank.formats.spreadsheet.rows.key_column import key_column
from coursebank.formats.spreadsheet.rows.keys import AmbiguousKey, BadKey, as_list
from coursebank.formats.spreadsheet.rows.moodef import is_moodef, moodef_fields
from coursebank.formats.spreadsheet.rows.written import Written, written_questions
from coursebank.formats.spreadsheet.text_formats import add_formats, add_image
from coursebank.formats.spreadsheet.vocabulary import tick_of, type_named
from coursebank.formats.table.codes import BAD_ROW, UNUSED_COLUMN
from coursebank.formats.table.delimited import UNPAIRED_QUOTES, Row
from coursebank.formats.table.draft_cells import STATUS_COLUMNS, is_draft
from coursebank.model.names import letter
from coursebank.model.problems import Problems, quoted
from coursebank.model.text import Format

CATEGORY_MARK = " / "
CREDIT_ROLES = ("author", "source", "licence", "terms", "notice")
# A cell that is too short for its YAML ends with this, and the next one starts with it.
CONTINUED = "…"

_AS_THEY_ARE = ("title", "explanation", "if_right", "if_wrong", "points", "lesson", "lesson_title")
_OF_ONE_TYPE = {
    "tolerance": ("numeric",),
    "unit": ("numeric",),
    "model_answer": ("explain",),
    "case_sensitive": ("short", "cloze"),
    "shuffle": ("choice", "multiple"),
}
_ASKING = ("question", "option", "options", "wrong", "key", "match", "front", "back", "more")
_NOT_SHOWN = ("", "time", "number")
# An id such as 12 or Q12 only counts the rows, and another table will have it too.
_RUNNING_NUMBER = re.compile(r"[^\W\d]{0,2}[-_ ]?\d+")
_IMAGE = re.compile(r"https?://.*|.*\.(?:png|jpe?g|gif|svg|webp|avif)", re.IGNORECASE)
_FITTING = {"image": _IMAGE, "format": re.compile("|".join(Format), re.IGNORECASE)}
_COURSE_UNIT = re.compile(r"^\d+$|[^\W\d]{4} ?\d")
_FIGURE = re.compile(r"[\d.,]*")


def entries_below(sheet: Sheet, header: Header, problems: Problems) -> Iterator[tuple[Row, Entry]]:
    rows = [row for row in sheet.rows if row.line > header.row.line and row.cells != header.row.cells]
    if rows and _is_second_header(header, rows[0]):
        del rows[0]
    header = _by_content(header, rows)
    _report_unread_columns(sheet, header, rows, problems)
    rows = [row for row in rows if _is_usable(sheet, header, row, problems)]
    if header.is_of_cards:
        yield from ((row, _card(header, row)) for row in rows)
        return
    questions = written_questions(header, rows)
    is_from_moodef = is_moodef(header)
    column = key_column(sheet, header, [] if is_from_moodef else questions, problems)
    unknown_types: set[str] = set()
    for written in questions:
        row, type_cell = written.row, header.one(written.row, "type")
        try:
            if written.type == "ungraded":
                message = f"left out, since a {quoted(type_cell)} has no right answer; remove the row"
                problems.warning(sheet.find(row, type_cell), message, codes.SKIPPED_ROW)
                continue
            if header.one(row, "more") and not (written.options or written.answers):
                fields = {"type": written.type or type_cell}
            elif not (written.text or header.one(row, "more")):
                raise BadRow("this row has answers but no question; write one, or remove the row")
            else:
                fields = moodef_fields(written, type_cell) if is_from_moodef else answer_fields(written, column)
            if type_cell and not (written.type or is_from_moodef or type_cell in unknown_types):
                unknown_types.add(type_cell)
                message = f"the type {quoted(type_cell)} is not known, so it is read as {quoted(fields['type'])}"
                problems.advice(
                    sheet.find(row, type_cell), f"{message}; rename it if that is wrong", codes.UNKNOWN_TABLE_TYPE
                )
            yield row, _question(header, written, fields)
        except BadKey as fault:
            place = next(iter(header.places.get("key") or header.places["question"]))
            code = codes.AMBIGUOUS_KEY if isinstance(fault, AmbiguousKey) else codes.BAD_KEY
            problems.error(sheet.at(row, place), str(fault), code)
        except BadRow as fault:
            location = sheet.find(row, fault.cell) if fault.cell else sheet.at(row, header.places["question"][0])
            problems.error(location, str(fault), BAD_ROW)


def _by_content(header: Header, rows: list[Row]) -> Header:
    """With the roles that a column's cells show, where it has no name or one with another common use."""
    columns = list(header.columns)
    for place, name, role, *_ in header.columns:
        cells = {row.cell(place) for row in rows} - {""} if role in ("", "format", "image", "unit") else set()
        if not cells:
            continue
        left = columns[place - 1]
        if not name and place and (left.role == "options" or (left.role == "option" and not left.name)):
            # One merged cell heads all the options.
            columns[place - 1], role = left._replace(role="option"), "option"
        if (not name or role == "format") and "type" not in header.places and all(map(type_named, cells)):
            # Blooket's template has the word "typing" in a column with no name.
            role = "type"
        elif role == "unit" and any(map(_COURSE_UNIT.search, cells)) and "format" not in header.places:
            role = "category"
        elif role in _FITTING and not any(map(_FITTING[role].fullmatch, cells)):
            role = ""
        columns[place] = columns[place]._replace(role=role)
    return Header(header.row, columns)


def _is_second_header(header: Header, row: Row) -> bool:
    """Quizizz's template describes each column there, and a merged "Options" has its letters there."""
    question = header.one(row, "question")
    labels = "".join(row.cells).upper()
    return "(required)" in question or (not question and len(labels) > 1 and labels in "ABCDEFGH 12345678")


def _report_unread_columns(sheet: Sheet, header: Header, rows: list[Row], problems: Problems) -> None:
    asked = [row for row in rows if header.one(row, "question") or header.one(row, "front")]
    for column in (*header.having(""), *header.having("time")):
        cells = {row.cell(column.place) for row in asked} - {""}
        if cells and (column.name or not all(map(str.isdigit, cells))):
            name = quoted(column.name) if column.name else letter(column.place)
            remedy = "questions have no time limit" if column.role else "to use it, give it a name from the manual"
            message = f"the column {name} is not read; {remedy}"
            problems.advice(sheet.at(header.row, column.place), message, UNUSED_COLUMN)


def _is_usable(sheet: Sheet, header: Header, row: Row, problems: Problems) -> bool:
    """Reports why a row is not, unless it is one of a template's empty numbered rows."""
    if not row.cells:
        problems.error(sheet.at(row), UNPAIRED_QUOTES, BAD_ROW)
        return False
    status = {role: header.all(row, role) for role in header.places if role in STATUS_COLUMNS}
    if status and is_draft(status, sheet.at(row), problems):
        return False
    words = [cell for cell in row.cells if not _FIGURE.fullmatch(cell)]
    asking = [cell for role in _ASKING if role in header.places for cell in header.all(row, role)]
    if not asking or (len(asking) == len(words) == 1 and _is_heading(header, row, asking[0])):
        if words and words != [header.one(row, "type")]:
            message = (
                f'left out, since {quoted(words[0])} is not a question with an answer; add one, or the type "essay"'
            )
            problems.warning(sheet.find(row, words[0]), message, codes.SKIPPED_ROW)
        return False
    if extra := next(filter(None, row.cells[len(header.columns) :]), None):
        remedy = "put double quotes around a text that contains the separator"
        problems.error(sheet.at(row), f"this row has an extra cell, {quoted(extra)}; {remedy}", BAD_ROW)
        return False
    return not sheet.start.sheet or _has_sound_cells(sheet, header, row, problems)


def _is_heading(header: Header, row: Row, cell: str) -> bool:
    return cell is header.one(row, "question") and "[[" not in cell and not is_moodef(header)


def _has_sound_cells(sheet: Sheet, header: Header, row: Row, problems: Problems) -> bool:
    is_sound = True
    for column, cell in zip(header.columns, row.cells, strict=False):
        if isinstance(cell, BrokenCell) and column.role not in _NOT_SHOWN:
            problems.error(sheet.at(row, column.place), f"{quoted(cell)} {cell.fault}", codes.CHANGED_CELL)
            is_sound = False
        elif isinstance(cell, DateCell) and column.role in _ASKING:
            message = (
                f"this cell contains a date or a time, read as {quoted(cell)}; if you typed something else, {AS_TEXT}"
            )
            problems.warning(sheet.at(row, column.place), message, codes.CHANGED_CELL)
    if row.line in sheet.lines_with_pictures:
        message = 'the picture in this row is not read; save it as a file, and name that in a column "Image"'
        problems.warning(sheet.at(row), message, codes.UNREAD_PICTURE)
    return is_sound


def _question(header: Header, written: Written, fields: Entry) -> Entry:
    row = written.row
    entry = ({"text": written.text} if written.text else {}) | fields | _labels(header, row, written.is_literal)
    for role in header.places:
        if (role in _AS_THEY_ARE or entry["type"] in _OF_ONE_TYPE.get(role, ())) and (cell := header.one(row, role)):
            is_switch = role in ("shuffle", "case_sensitive") and tick_of(cell) is not None
            exact = cell.exact if role == "points" and isinstance(cell, NumberCell) else cell
            entry[role] = str(tick_of(cell)) if is_switch else exact
    if written.feedback and "feedback" not in header.places:
        # With a row for each option, that column is the option's.
        entry.pop("explanation", None)
    if hints := header.all(row, "hint"):
        entry["hints"] = hints
    if category := header.all(row, "category"):
        entry["category"] = [name for cell in category for name in cell.split(CATEGORY_MARK) if name.strip()]
    if written.is_literal:
        entry["format"] = header.one(row, "format")
    else:
        if entry.get("title") == written.text:
            del entry["title"]
        add_formats(entry, row.cells)
    if image := header.one(row, "image"):
        if not _IMAGE.fullmatch(image):
            raise BadRow(f"{quoted(image)} is not an image; give its file's name or its URL", image)
        add_image(entry, image, header.one(row, "alt"))
    return entry


def _card(header: Header, row: Row) -> Entry:
    front, back = header.one(row, "front"), header.all(row, "back")
    sides = {"cloze" if "[[" in front and not back else "front": front, "back": back}
    labels = {role: header.one(row, role) for role in ("format", "lesson", "lesson_title")}
    entry = {name: value for name, value in (sides | labels).items() if value}
    return entry | _labels(header, row, is_literal=True)


def _labels(header: Header, row: Row, is_literal: bool) -> Entry:
    """What questions and cards both have."""
    entry: Entry = {}
    if (name := header.one(row, "id")) and (is_literal or not _RUNNING_NUMBER.fullmatch(name)):
        entry["id"] = name
    tags = [tag.strip() for cell in header.all(row, "tags") for tag in as_list(cell) or re.split("[,;|]", cell)]
    if tags := list(dict.fromkeys(filter(None, [*tags, header.one(row, "difficulty")]))):
        entry["tags"] = tags
    if credit := {role: cell for role in CREDIT_ROLES if role in header.places and (cell := header.one(row, role))}:
        entry["credit"] = credit
    if pieces := header.all(row, "more"):
        entry["more"] = "".join(
            piece.removeprefix(CONTINUED * bool(count)).removesuffix(CONTINUED * (count < len(pieces) - 1))
            for count, piece in enumerate(pieces)
        )
    return entry
