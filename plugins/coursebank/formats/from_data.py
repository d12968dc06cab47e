"""A question from plain data in the shape of a YAML bank, so that a reader need not know the model."""

from typing import Any

from coursebank.formats.yaml_bank.question import read_question
from coursebank.language import Language
from coursebank.markup.sanitise import without_reserved_entities
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.schema.yaml_tree import Scalar, as_node
from coursebank.text_files import clean_text

Fields = dict[str, Any]


def question_from(fields: Fields, location: Location, problems: Problems, language: Language) -> Item | None:
    """None once its faults have been reported."""

    def as_scalar(value: object) -> Scalar:
        # With nothing as typed, every problem in a text is reported where its question starts.
        return Scalar(without_reserved_entities(clean_text(str(value))), location, "")

    found = Problems()
    item = read_question(as_node(_without_empty(fields), location, as_scalar), found, language)
    for problem in found:
        if item is None:
            problems.leave_out(Unreadable(location, problem.message, problem.code))
        else:
            problems.warning(location, problem.message, problem.code)
    return item


def _without_empty(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_empty(part) for key, part in value.items() if part not in (None, "", [])}
    return list(map(_without_empty, value)) if isinstance(value, list) else value
