"""One question in YAML: the schema of its type is picked, and applied to each of its variants."""

from dataclasses import replace

from coursebank.formats.codes import UNKNOWN_TYPE
from coursebank.language import Language
from coursebank.model.items import Item, QuestionOrNote, Variation
from coursebank.model.problems import Problems, Unreadable, quoted, suggestion
from coursebank.parts.registry import TYPE_WORDS
from coursebank.parts.schema import QuestionSchema, question_schema, type_word
from coursebank.schema.base import is_draft, validate
from coursebank.schema.codes import BAD_PLACEHOLDER, BAD_VALUE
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
    if (word := type_word(name)) not in TYPE_WORDS:
        problems.error(
            name.location, f"{quoted(name)} is not a question type; {suggestion(name, TYPE_WORDS, types)}", UNKNOWN_TYPE
        )
        return None
    schema = question_schema(word)
    if not has_variables(node):
        written = validate(schema, node, problems)
        return _with_true_points(written.to_model(node), written, node, problems) if written else None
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
    first = next(iter(variants.values()))
    if first.inner and len({tuple(held.type for held in each.with_inner()) for each in variants.values()}) > 1:
        message = 'the "type" of a part or a gap is the same in every variant; remove the placeholder'
        problems.error(node.location, message, BAD_PLACEHOLDER)
        return None
    assert written
    return _with_true_points(replace(first, variation=Variation(as_written(node), variants)), written, node, problems)


def _with_true_points(
    question: QuestionOrNote, written: QuestionSchema, node: Mapping, problems: Problems
) -> Item | None:
    if "points" not in written.model_fields_set or written.points == question.points:
        return question
    message = f'this question is worth the sum of its parts, {question.points:f}; set "points" on the parts instead'
    problems.error((value_of(node, "points") or node).location, message, BAD_VALUE)
    return None
