"""Works out how a sheet's right answers are written, from the column's name and from all its rows."""

import re

from coursebank.formats.spreadsheet import codes
from coursebank.formats.spreadsheet.cells import Sheet
from coursebank.formats.spreadsheet.columns import Header
from coursebank.formats.spreadsheet.rows.keys import Key, KeyColumn, Notation, positions_in
from coursebank.formats.spreadsheet.rows.written import Written
from coursebank.formats.spreadsheet.vocabulary import meanings_of, truth_of, words_in
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted

_FROM = re.compile(r"\b(?:from|ab|desde|de) ([01])\b|\b([01])(?:[- ]based|[- ]indexed|\s?[-–]\s?\d)")
_NOTATIONS = {"number": Notation.NUMBER, "index": Notation.NUMBER, "letter": Notation.LETTER, "text": Notation.TEXT}


def key_column(sheet: Sheet, header: Header, questions: list[Written], problems: Problems) -> KeyColumn:
    """Raises Unreadable where none of the sheet's keys can be trusted."""
    if "key" not in header.places:
        is_keyed = any(
            each.right or each.weights or each.partners or each.type not in ("", "options") for each in questions
        )
        if questions and header.has_options and not is_keyed:
            message = 'no column gives the right answers; add one named "Correct" (bold and colours are not read)'
            raise Unreadable(sheet.at(header.row), message, codes.BAD_KEY)
        return KeyColumn((), None, 1)
    column = header.having("key")[0]
    location = sheet.at(header.row, column.place)
    if not any(each.options for each in questions):
        _refuse_lost_options(header, questions, location)
    elif _holds_right_options(header, questions):
        message = (
            f"{quoted(column.name)} matches no option, so it is read as the right answer and the options as wrong; "
            'to confirm this, name them "Wrong 1", "Wrong 2" and so on'
        )
        problems.warning(location, message, codes.ASSUMED_KEY)
        for written in questions:
            if written.keys:
                written.add_right_options()
    keys = [key for written in questions for key in written.keys]
    words = words_in(column.name[:200].replace("#", " number "))
    meanings = {meaning for word in words if len(word) > 1 for meaning in meanings_of(word) or ()}
    stated = {notation for meaning, notation in _NOTATIONS.items() if meaning in meanings}
    labels = [option.label for option in header.having("option")]
    said = _FROM.search(column.name.lower())
    # Kahoot, Blooket and Quizizz all have a time limit, and all number the right answers.
    if said or (not stated and "time" in header.places and "1" in labels):
        stated = {Notation.NUMBER}
    if said or "0" in labels:
        first = int(said[1] or said[2]) if said else 0
    else:
        first = _first_number(keys, "index" in meanings, location, problems)
    return KeyColumn(keys, stated.pop() if len(stated) == 1 else None, first)


def _refuse_lost_options(header: Header, questions: list[Written], location: Location) -> None:
    """Keys such as B or 2 would otherwise be taken for what learners should type."""
    answers = [each.answers[0] for each in questions if each.answers and not each.type]
    marks = [found for answer in answers if (found := positions_in(answer)) and max(found[1]) < 6 and len(answer) == 1]
    has_letters = any(notation is Notation.LETTER for notation, _ in marks)
    if answers and len(marks) > 0.8 * len(answers) and (has_letters or len(header.places.get("", ())) > 1):
        message = (
            "these answers look like the letters or numbers of options, but no options were found; name their columns "
            '"Option A", "Option B" and so on, or add a column "Type" with "short" or "numeric"'
        )
        raise Unreadable(location, message, codes.BAD_KEY)


def _holds_right_options(header: Header, questions: list[Written]) -> bool:
    """Whether the key column comes first, and holds an option that the others do not repeat."""
    keys = [key for each in questions for key in each.keys if truth_of(key.cell) is None]
    first_option = min(header.places.get("option") or header.places.get("options") or [0])
    if header.places["key"][0] > first_option or any(key.by_text or key.twins for key in keys):
        return False
    return sum(not key.positions for key in keys) >= max(len(keys) / 2, 2)


def _first_number(keys: list[Key], is_index: bool, location: Location, problems: Problems) -> int:
    """People count options from 1, and programs often from 0."""
    numbered = [key for key in keys if key.positions and key.positions[0] is Notation.NUMBER]
    zeros = sum(0 in key.numbers for key in numbered)
    if not numbered or not (zeros or is_index):
        return 1
    reaches_last = sum(max(key.options) + 1 in key.numbers for key in numbered)
    if reaches_last > zeros or (reaches_last == zeros == 1):
        return 1
    remedy = 'name this column "Correct (from 0)" or "Correct (from 1)"'
    if zeros + is_index < 2 or reaches_last:
        raise Unreadable(
            location, f"these numbers could count the options from 0 or from 1; {remedy}", codes.AMBIGUOUS_KEY
        )
    if not is_index:
        problems.warning(
            location, f"some answers are 0, so the options are counted from 0; {remedy}", codes.ASSUMED_KEY
        )
    return 0
