"""One question in YAML: the schema of its type is picked, and applied to each of its variants."""

from dataclasses import replace

from coursebank.formats.codes import UNKNOWN_TYPE
from coursebank.language import Language
from coursebank.model.items import Item, Variation
from coursebank.model.problems import Problems, Unreadable, quoted, suggestion
from coursebank.parts.registry import TYPE_WORDS
from coursebank.parts.schema import question_schema
from coursebank.schema.base import is_draft, validate
from coursebank.schema.codes import BAD_VALUE
from coursebank.schema.variant_checks import SlipFinder
from coursebank.schema.variants import as_written, expand, has_variables
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, value_of


def read_question(node: Node, problems: Problems, language: Language) -> Item | None:
    """None for a draft, and for a question whose faults have been reported."""
    if is_draft(node):
        return None
    if not isinstance(node, Mapping):
        problems.error(node.location, 'this should be a question; start it with "type:" and "text:"', BAD_VALUE)
        return None
    types = f"write one of {', '.join(TYPE_WORDS)}"
    name = value_of(node, "type")
    if not isinstance(name, Scalar) or not name:
        problems.error(node.location, f'"type" is missing; {types}', UNKNOWN_TYPE)
        return None
    if (word := name.strip().lower().replace("_", "-")) not in TYPE_WORDS:
        problems.error(
            name.location, f"{quoted(name)} is not a question type; {suggestion(name, TYPE_WORDS, types)}", UNKNOWN_TYPE
        )
        return None
    schema = question_schema(word)
    if not has_variables(node):
        written = validate(schema, node, problems)
        return written.to_model(node) if written else None
    variants = {}
    slips = SlipFinder(node, problems)
    try:
        for values, filled in expand(node, language):
            if (written := validate(schema, filled, problems)) is None:
                return None
            slips.check(values)
            variants[values.label] = written.to_model(filled)
    except Unreadable as reason:
        problems.refuse(reason)
        return None
    return replace(next(iter(variants.values())), variation=Variation(as_written(node), variants))
