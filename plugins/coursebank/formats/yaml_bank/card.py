"""A card as authors write it in YAML."""

from typing import Self

from pydantic import Field, model_validator

from coursebank.model.items import Card
from coursebank.model.problems import Problems
from coursebank.model.text import Format
from coursebank.parts.cloze.part import find_blanks
from coursebank.schema.base import CreditSchema, Line, Name, Prose, Several, WithText, is_draft, validate
from coursebank.schema.yaml_tree import Node


class CardSchema(WithText):
    front: Prose | None = None
    back: Several[Prose] = Field(default_factory=list)
    cloze: Prose | None = None
    blank_hints: Several[Name] = Field(default_factory=list)
    id: Name = ""
    tags: Several[Name] = Field(default_factory=list)
    lesson: Name = ""
    lesson_title: Line = ""
    credit: CreditSchema | None = None
    draft: bool = False

    @model_validator(mode="after")
    def _has_both_sides(self) -> Self:
        if self.cloze and self.front:
            raise ValueError('"front" and "cloze" are both given; keep one')
        if not (self.cloze or self.front):
            raise ValueError('this card has no front; give it "front" and "back", or a "cloze" with [[blanks]]')
        if self.front and not self.back:
            raise ValueError('this card has no back; add "back"')
        if self.blank_hints and not self.cloze:
            raise ValueError('only a "cloze" can have hints for blanks; remove "blank_hints"')
        return self


def read_card(node: Node, problems: Problems) -> Card | None:
    """None for a draft, and for a card whose faults have been reported."""
    written = None if is_draft(node) else validate(CardSchema, node, problems)
    if written is None:
        return None
    text = written.one("cloze" if written.cloze else "front", Format.MARKDOWN)
    return Card(
        location=node.location,
        id=written.id,
        text=text,
        cloze_blanks=find_blanks(text) if written.cloze else (),
        back=written.each("back", Format.MARKDOWN),
        is_cloze=bool(written.cloze),
        blank_hints=tuple(written.blank_hints),
        tags=tuple(written.tags),
        lesson=written.lesson,
        lesson_title=written.lesson_title,
        credit=written.credit.to_model() if written.credit else None,
    )
