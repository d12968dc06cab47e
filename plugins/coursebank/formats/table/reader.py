"""A deck in CSV or TSV, as Anki, Quizlet and spreadsheets export it."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from coursebank.formats.codes import MISSING_ANSWER, MISSING_TEXT, NOT_SUPPORTED
from coursebank.formats.table.anki_text import as_html, read_clozes
from coursebank.formats.table.codes import BAD_HEADER, BAD_ROW, BAD_SEPARATOR, UNUSED_COLUMN
from coursebank.formats.table.delimited import UNPAIRED_QUOTES, Row, split_rows
from coursebank.formats.table.draft_cells import STATUS_COLUMNS, column_name, is_draft
from coursebank.language import Language
from coursebank.model.items import Bank, Card
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.parts.cloze.part import find_blanks
from coursebank.schema.limits import refuse_long
from coursebank.text_files import SourceFile

_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
# A cloze needs only one column.
_BLANK = re.compile(r"\[\[|\{\{c\d")
# What Anki's editor leaves in a field that looks empty.
_EMPTY_HTML = re.compile(r"(?:</?(?:br|div)\s*/?>|\s|&nbsp;)*+")
_UNUSUAL = {"|": "pipe", " - ": "", " – ": "", " = ": "", ":": "colon"}
_USUAL = "\t;,"
_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)|(sep)=(.)", re.IGNORECASE
)
_OTHER_NAMES = {
    **dict.fromkeys(("term", "terms", "question", "questions", "word", "words", "front side"), "front"),
    **dict.fromkeys(("definition", "definitions", "answer", "answers", "meaning", "back side"), "back"),
    "tag": "tags",
}
_KNOWN_COLUMNS = ("front", "back", "tags", "id", "draft")
# A title and some notes may stand above the header.
_HEADER_SEARCH_LINES = 20


@dataclass(slots=True)
class _Layout:
    separator: str
    first_line: int
    # A name for each column. Without a header it is empty, and Anki's settings or their places tell.
    columns: list[str] = field(default_factory=list)
    title: str = ""
    # Whether a row above the header could be a card.
    is_in_doubt: bool = False


def recognises(file: SourceFile) -> bool:
    lines = file.sample.split("\n", _HEADER_SEARCH_LINES)[:_HEADER_SEARCH_LINES]
    is_from_anki = lines[0].lower().startswith("#separator:")
    if not (".cards." in file.path.name.lower() or is_from_anki or _find_header(lines, 0, _USUAL, exactly=True)):
        return False
    from coursebank.formats.spreadsheet import signs

    # "Front" and "Back" may also be two options of a question.
    return not signs.recognises(file)


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    text, start = file.text, file.start
    lines = text.split("\n")
    settings: dict[str, str] = {}
    first = 0
    while first < len(lines) and (setting := _SETTING.fullmatch(lines[first])):
        settings[(setting[1] or "separator").lower()] = setting[4] or setting[2].strip(" ") or " "
        first += 1
    refuse_long("these settings", settings.values(), start)
    stated = settings.get("separator", "")
    separators = _SEPARATORS.get(stated.lower(), stated)
    if len(separators) > 1:
        raise Unreadable(
            start, f"{quoted(stated)} is not a separator; write one of {', '.join(_SEPARATORS)}", BAD_SEPARATOR
        )
    is_anki = "html" in settings or "columns" in settings
    header = None if is_anki else _find_header(lines, first, separators or _USUAL + "|", exactly=False)
    layout = header or _Layout(separators or _guess_separator(lines, first, start), first)
    if is_anki and (named := _find_header([settings.get("columns", "")], 0, layout.separator, exactly=False)):
        layout.columns = named.columns
    _check_columns(layout, start.down(max(layout.first_line - 1, 0)), problems)
    # Anki passes over a line that starts with #.
    rows = [
        row
        for row in split_rows(lines, layout.first_line, layout.separator)
        if not is_anki or lines[row.line - 1][0] != "#"
    ]
    if (
        stated
        and rows
        and not _BLANK.search(lines[rows[0].line - 1])
        and not any(separators in line for line in lines[first:])
    ):
        raise Unreadable(
            start,
            f"no row is divided by the separator {quoted(stated)}; name the one that the rows have",
            BAD_SEPARATOR,
        )
    if not stated:
        _refuse_other_separator(rows, start)
    columns = layout.columns or _columns_by_place(rows, settings, layout.separator)
    cards, left_out = [], []
    for row in rows:
        location, cells = start.down(row.line - 1).exported(is_anki), {}
        try:
            cells = _named_cells(row, columns, location)
            if not is_draft(cells, location, problems):
                cards.append(_card(cells, settings if is_anki else None, location))
                continue
        except Unreadable as reason:
            problems.leave_out(reason)
        left_out += cells.get("id", [])
    return Bank(start, tuple(cards), layout.title or settings.get("deck", ""), tuple(left_out))


def _refuse_other_separator(rows: list[Row], start: Location) -> None:
    """One message that names the cause, in place of one for each row that has no back."""
    texts = [" ".join(row.cells) for row in rows]
    undivided = sum(len(row.cells) == 1 and not _BLANK.search(text) for row, text in zip(rows, texts, strict=True))
    for mark, name in _UNUSUAL.items():
        if 2 * undivided > len(rows) and 2 * sum(mark in text for text in texts) > len(rows):
            remedy = f'add a first line "#separator:{name}"' if name else "put a tab in its place"
            location = start.down(rows[0].line - 1)
            raise Unreadable(
                location,
                f'these rows are divided by "{mark}", not by a comma, semicolon or tab; {remedy}',
                BAD_SEPARATOR,
            )


def _check_columns(layout: _Layout, header: Location, problems: Problems) -> None:
    if layout.is_in_doubt and ".cards." in header.path.name.lower():
        message = (
            "this row names the columns, but rows that look like cards are above it; put column names on the first line"
        )
        raise Unreadable(header, message, BAD_HEADER)
    if layout.columns.count("front") > 1:
        raise Unreadable(header, 'two columns are named "front"; give each card a row of its own', BAD_HEADER)
    for name in layout.columns:
        if name and name not in (*_KNOWN_COLUMNS, *STATUS_COLUMNS):
            problems.advice(
                header,
                f"the column {quoted(name)} is not read; name it one of {', '.join(_KNOWN_COLUMNS)}",
                UNUSED_COLUMN,
            )


def _find_header(lines: list[str], first: int, separators: str, exactly: bool) -> _Layout | None:
    """With `exactly`, only "front" and "back" will do: "question" and "answer" also head files of other kinds."""
    above: list[str] = []
    for index, line in enumerate(lines[first : first + _HEADER_SEARCH_LINES], first):
        for separator in separators:
            names = [column_name(cell.strip().strip('"')) for cell in line.split(separator)]
            is_exact = "front" in names and "back" in names
            columns = names if exactly or is_exact else [_OTHER_NAMES.get(name, name) for name in names]
            if "front" in columns and "back" in columns:
                is_in_doubt = any(sum(map(bool, row.cells)) > 1 for row in split_rows(above, 0, separator))
                title = next(filter(None, (earlier.strip(_USUAL + ' "') for earlier in above)), "")
                return (
                    _Layout(separator, index + 1, columns, title, is_in_doubt) if is_exact or not is_in_doubt else None
                )
        above.append(line)
    return None


def _guess_separator(lines: list[str], first: int, start: Location) -> str:
    def rows_of_usual_width(separator: str) -> int:
        widths = Counter(len(row.cells) for row in split_rows(lines[first : first + 200], 0, separator))
        return max((count for width, count in widths.items() if width > 1), default=0)

    fits = {separator: rows_of_usual_width(separator) for separator in _USUAL}
    # Text has commas and semicolons of its own, but seldom a tab.
    if 2 * fits["\t"] >= max(*fits.values(), 1):
        return "\t"
    if fits[";"] == fits[","] > 0:
        message = 'either ";" or "," could divide these rows; add a first line "front;back" or "front,back"'
        raise Unreadable(start.down(first), message, BAD_SEPARATOR)
    return max(",;", key=fits.__getitem__)


def _columns_by_place(rows: list[Row], settings: dict[str, str], separator: str) -> list[str]:
    """Front and back are the first two columns that Anki has given no other use."""
    widest = max((len(row.cells) for row in rows), default=2)
    special = {
        settings[f"{name} column"].strip(): use
        for name, use in (("tags", "tags"), ("guid", "id"), ("deck", "-"), ("notetype", "-"))
        if f"{name} column" in settings
    }
    names = map(column_name, settings.get("columns", "").split(separator))
    special |= {str(number): name for number, name in enumerate(names, 1) if name in STATUS_COLUMNS}
    # Anki writes every field of a note, and those past the second are more of the back.
    regular = iter(["front", "back", *["back" if "html" in settings else ""] * widest])
    return [special.get(str(number)) or next(regular) for number in range(1, max(widest, 2 + len(special)) + 1)]


def _named_cells(row: Row, columns: list[str], location: Location) -> dict[str, list[str]]:
    if not row.cells:
        raise Unreadable(location, UNPAIRED_QUOTES, BAD_ROW)
    cells: dict[str, list[str]] = {name: [] for name in columns}
    for index, cell in enumerate(row.cells):
        name = columns[index] if index < len(columns) else ""
        if cell and not name:
            message = (
                f"this row has an extra cell, {quoted(cell)}; put double quotes around a text that contains the "
                'separator, or name every column in a first line such as "front,back,tags"'
            )
            raise Unreadable(location, message, BAD_ROW)
        cells.setdefault(name, []).extend([cell] if cell else [])
    return cells


def _card(cells: dict[str, list[str]], anki_settings: dict[str, str] | None, location: Location) -> Card:
    is_html = anki_settings is not None and anki_settings.get("html", "").lower() == "true"
    if not cells.get("front") or (is_html and _EMPTY_HTML.fullmatch(cells["front"][0])):
        raise Unreadable(location, "this card has no front; write one, or remove the row", MISSING_TEXT)
    typed, *back = cells["front"] + cells.get("back", [])
    if "::image-occlusion:" in typed:
        raise Unreadable(
            location, "Anki's image occlusion cannot be shown; leave such notes out of the export", NOT_SUPPORTED
        )
    text_format, listed = Format.MARKDOWN, " ".join(cells.get("tags", []))
    tags = [tag.strip() for tag in listed.split("," if "," in listed else None)]
    if anki_settings is not None:
        # A field that holds only "y" is the switch for a reversed card.
        fields = [typed, *back[:1], *(more for more in back[1:] if more.lower() != "y")]
        typed, *back = (as_html(field, is_html) for field in fields)
        text_format, tags = Format.HTML, f"{anki_settings.get('tags', '')} {listed}".split()
    front, hints, whole, bare_front = read_clozes(typed, text_format)
    is_cloze = not whole and (front != typed or (not back and "[[" in front))
    if not (is_cloze or whole or back):
        raise Unreadable(
            location,
            "this card has no back; write one in the next column, or put [[blanks]] in the front",
            MISSING_ANSWER,
        )
    text = Text(front, text_format, location, imported=True)
    card = Card(
        location=location,
        id="".join(cells.get("id", [])),
        text=text,
        cloze_blanks=find_blanks(text) if is_cloze else (),
        back=tuple(Text(part, text_format, location, imported=True) for part in (whole, *back) if part),
        is_cloze=is_cloze,
        blank_hints=hints,
        tags=tuple(dict.fromkeys(filter(None, tags))),
    )
    if whole and front != bare_front:
        return replace(card, original=replace(card, text=replace(card.text, value=bare_front)))
    return card
