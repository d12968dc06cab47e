"""A row's entry as a question or a card, by the same rules as in a YAML bank."""

from collections.abc import Callable

from coursebank.formats.spreadsheet.cells import Sheet
from coursebank.formats.spreadsheet.rows.answers import Entry
from coursebank.formats.table.codes import BAD_ROW
from coursebank.formats.table.delimited import Row
from coursebank.formats.yaml_bank.card import read_card
from coursebank.formats.yaml_bank.question import read_question
from coursebank.language import Language
from coursebank.model.items import Item, Question
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Option
from coursebank.schema.yaml_tree import Mapping, Scalar, as_node, read_yaml

_SIMPLE_KEYS = {"type", "format", "formats", "text", "options", "explanation", "tags", "category"}


def read_item(
    sheet: Sheet, row: Row, entry: Entry, is_card: bool, problems: Problems, language: Language
) -> Item | None:
    """None once its faults have been reported."""
    start = sheet.find(row, entry.get("text", ""))
    # A text that is a whole cell is placed there, and any other at the question.
    places = {cell: place for place, cell in enumerate(row.cells)} if start.sheet else {}

    def locate(text: str) -> Location:
        return sheet.at(row, places[text]) if text in places else start

    if entry.keys() <= _SIMPLE_KEYS and (question := _simple_choice(entry, start, locate)):
        return question

    more = entry.pop("more", "")
    node = as_node(entry, start, lambda cell: Scalar(cell, locate(cell), ""))
    try:
        if more and isinstance(node, Mapping):
            node.update(_more_fields(more, sheet.find(row, more[:100]), problems))
    except Unreadable as reason:
        problems.refuse(reason)
        return None
    return read_card(node, problems) if is_card else read_question(node, problems, language)


def _simple_choice(entry: Entry, start: Location, locate: Callable[[str], Location]) -> Question | None:
    """The usual row, in which the schema could find no fault, made without it at a third of the cost."""
    options = entry.get("options", ())
    if entry.get("type") != "choice" or entry.get("format") not in tuple(Format) or not entry.get("text"):
        return None
    if not all(option["text"] and option.keys() <= {"text", "correct", "formats"} for option in options):
        return None

    def text(holder: Entry, name: str = "text") -> Text:
        text_format = Format(holder.get("formats", {}).get(name, entry["format"]))
        return Text(str(holder[name]), text_format, locate(holder[name]), "")

    def names(key: str) -> tuple[str, ...]:
        return tuple(" ".join(name.split()) for name in entry.get(key, ()))

    listed = (Option(text(each), FULL if each.get("correct") == "True" else NOTHING) for each in options)
    return Question(
        location=start,
        text=text(entry),
        explanation=text(entry, "explanation") if "explanation" in entry else None,
        tags=names("tags"),
        category=names("category"),
        part=Choice(options=tuple(listed)),
    )


def _more_fields(text: str, location: Location, problems: Problems) -> Mapping:
    fields = read_yaml(text + "\n", location, problems)
    if not isinstance(fields, Mapping):
        raise Unreadable(location, 'this cell should contain keys and values; write them as "key: value"', BAD_ROW)
    return fields
