"""A question from plain data in the shape of a YAML bank, so that a reader need not know the model."""

from typing import Any

from coursebank.formats.yaml_bank.question import read_question
from coursebank.language import Language
from coursebank.markup.sanitise import without_reserved_entities
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence
from coursebank.text_files import clean_text

Fields = dict[str, Any]


def question_from(fields: Fields, location: Location, problems: Problems, language: Language) -> Item | None:
    """None once its faults have been reported."""
    found = Problems()
    item = read_question(_node(fields, location), found, language)
    for problem in found:
        if item is None:
            problems.leave_out(Unreadable(location, problem.message, problem.code))
        else:
            problems.warning(location, problem.message, problem.code)
    return item


def _node(value: object, location: Location) -> Node:
    node: Mapping | Sequence
    if isinstance(value, dict):
        stated = ((key, part) for key, part in value.items() if part not in (None, "", []))
        node = Mapping({Scalar(key, location, key): _node(part, location) for key, part in stated})
    elif isinstance(value, list | tuple):
        node = Sequence(_node(part, location) for part in value)
    else:
        # With nothing as typed, every problem in a text is reported where its question starts.
        return Scalar(without_reserved_entities(clean_text(str(value))), location, "")
    node.location = location
    return node
