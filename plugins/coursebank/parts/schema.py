"""The keys that every question has in YAML, and what the schemas of parts share."""

from abc import abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic_core import CoreSchema, core_schema

from coursebank.model.items import QuestionOrNote, question_or_note
from coursebank.model.part import Part
from coursebank.model.problems import quoted, suggestion
from coursebank.model.text import Format
from coursebank.parts.registry import TYPES
from coursebank.schema.base import CreditSchema, Line, Name, Number, Prose, Several, WithText, scalar_as
from coursebank.schema.numbers import parse_weight
from coursebank.schema.yaml_tree import Mapping, Scalar, value_of

Weight = Annotated[Decimal, scalar_as(parse_weight)]


def or_only(key: str) -> BeforeValidator:
    """Lets a mapping be written as the value of its main key alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, Scalar) else value)


def require_one(answer: object, answers: list[Any]) -> None:
    if answer is None and not answers:
        raise ValueError('"answer" is missing; add it, or a list of "answers"')
    if answer is not None and answers:
        raise ValueError('"answer" and "answers" are both given; keep one')


class PartSchema(WithText):
    """A part's own keys, shorthands included."""

    @abstractmethod
    def to_part(self, text_format: Format) -> Part: ...


class AskedSchema(WithText):
    """What a question and a lettered part both have."""

    type: Name
    text: Prose
    points: Annotated[Number, Field(ge=0)] = Decimal(1)
    explanation: Prose | None = None
    if_right: Prose | None = None
    if_wrong: Prose | None = None
    hints: Several[Prose] = Field(default_factory=list)

    def asked(self, text_format: Format) -> dict[str, Any]:
        return {
            "text": self.one("text", text_format),
            "points": self.points,
            "explanation": self.optional("explanation", text_format),
            "if_right": self.optional("if_right", text_format),
            "if_wrong": self.optional("if_wrong", text_format),
            "hints": self.each("hints", text_format),
        }


class QuestionSchema(AskedSchema):
    id: Name = ""
    title: Line = ""
    tags: Several[Name] = Field(default_factory=list)
    category: Several[Line] = Field(default_factory=list)
    lesson: Name = ""
    lesson_title: Line = ""
    credit: CreditSchema | None = None
    draft: bool = False

    def to_model(self, node: Mapping) -> QuestionOrNote:
        text_format = self.format or Format.MARKDOWN
        return question_or_note(
            self.to_part(text_format) if isinstance(self, PartSchema) else None,
            location=node.location,
            id=self.id,
            title=self.title,
            **self.asked(text_format),
            tags=tuple(self.tags),
            category=tuple(self.category),
            lesson=self.lesson,
            lesson_title=self.lesson_title,
            credit=self.credit.to_model() if self.credit else None,
        )


@cache
def _with_keys_of(type_word: str, common: type[WithText]) -> Any:
    return type(f"{type_word} {common.__name__}", (TYPES[type_word].schema, common), {"__module__": __name__})


def question_schema(type_word: str) -> type[QuestionSchema]:
    return QuestionSchema if type_word == "note" else _with_keys_of(type_word, QuestionSchema)


def type_word(written: str) -> str:
    return written.strip().lower().replace("_", "-")


@dataclass(frozen=True)
class ByType:
    """Annotates a mapping inside a question, whose own `type` decides its other keys."""

    noun: str
    common: type[WithText]
    words: tuple[str, ...]

    def schema(self, word: str) -> type[WithText]:
        schema: type[WithText] = _with_keys_of(word, self.common)
        return schema

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def _read(self, node: object) -> WithText:
        types = f"write one of {', '.join(self.words)}"
        name = value_of(node, "type") if isinstance(node, Mapping) else None
        if not isinstance(name, Scalar) or not name:
            raise ValueError(f'this {self.noun} needs a "type:"; {types}')
        if type_word(name) not in self.words:
            remedy = types if type_word(name) in TYPES else suggestion(name, self.words, types)
            raise ValueError(f"a {self.noun} cannot have the type {quoted(name)}; {remedy}")
        return self.schema(type_word(name)).model_validate(node)
