"""A bank or a deck in YAML, or in the JSON that `convert` writes."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from coursebank.formats.yaml_bank.card import read_card
from coursebank.formats.yaml_bank.question import read_question
from coursebank.language import Language
from coursebank.model.credit import Credit
from coursebank.model.items import Bank, Item
from coursebank.model.problems import Problems
from coursebank.schema.base import CreditSchema, Line, Name, Schema, Several, is_draft, validate
from coursebank.schema.codes import BAD_VALUE
from coursebank.schema.limits import refuse_long
from coursebank.schema.variants import has_variables, refuse_overgrown
from coursebank.schema.yaml_tree import Mapping, Node, Sequence, read_json, read_yaml, value_of
from coursebank.text_files import SourceFile


class BankSchema(Schema):
    questions: list[Any] = Field(default_factory=list)
    cards: list[Any] = Field(default_factory=list)
    title: Line = ""
    lesson: Name = ""
    category: Several[Line] = Field(default_factory=list)
    tags: Several[Name] = Field(default_factory=list)
    credit: CreditSchema | None = None
    draft: bool = False


def _listed(root: Mapping, name: str) -> list[Node]:
    listed = value_of(root, name)
    return listed if isinstance(listed, Sequence) else []


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    text, start = file.text, file.start
    root = (read_json if file.suffix == ".json" else read_yaml)(text, start, problems)
    if root is None:
        return Bank(start, ())
    if not isinstance(root, Mapping):
        problems.error(root.location, 'these need a key above them; write "questions:" or "cards:"', BAD_VALUE)
        return Bank(start, ())
    question_nodes, card_nodes = (_listed(root, name) for name in ("questions", "cards"))
    ids = [str(value_of(node, "id") or "") for node in (*question_nodes, *card_nodes) if isinstance(node, Mapping)]
    if is_draft(root):
        return Bank(start, (), written_ids=tuple(ids))
    shared = validate(BankSchema, root, problems) or BankSchema()
    refuse_long("this bank's lesson, category and tags", [shared.lesson, *shared.category, *shared.tags], root.location)
    refuse_overgrown(node for node in question_nodes if has_variables(node) and not is_draft(node))
    credit = shared.credit.to_model() if shared.credit else None
    questions = [read_question(node, problems, language) for node in question_nodes]
    questions += [read_card(node, problems) for node in card_nodes]
    return Bank(start, tuple(_filed(each, shared, credit) for each in questions if each), shared.title, tuple(ids))


def _filed(item: Item, shared: BankSchema, credit: Credit | None) -> Item:
    if not (shared.lesson or shared.category or shared.tags or item.tags or credit):
        return item
    return replace(
        item,
        lesson=item.lesson or shared.lesson,
        category=item.category or tuple(shared.category),
        tags=tuple(dict.fromkeys([*shared.tags, *item.tags])),
        credit=item.credit or credit,
    )
