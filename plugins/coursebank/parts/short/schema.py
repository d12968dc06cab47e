"""Its keys in YAML."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from coursebank.model.scores import FULL
from coursebank.model.text import Format
from coursebank.parts.schema import PartSchema, Weight, or_only, require_one
from coursebank.parts.short.part import Short, ShortAnswer
from coursebank.schema.base import Prose, Several, WithText


class ShortAnswerSchema(WithText):
    described: ClassVar = {"text": "What the learner types."}

    text: Prose
    weight: Weight = FULL
    feedback: Prose | None = None


class ShortSchema(PartSchema):
    described: ClassVar = {
        "answer": "The right word or words, or a list of accepted spellings.",
        "answers": "In place of answer: several texts, of which the first that fits marks the entry.",
        "wildcards": "Whether * in an answer matches anything.",
    }

    answer: Several[Prose] | None = None
    answers: list[Annotated[ShortAnswerSchema, or_only("text")]] = Field(default_factory=list)
    case_sensitive: bool = False
    wildcards: bool = False

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        require_one(self.answer, self.answers)
        return self

    def to_part(self, text_format: Format) -> Short:
        given = [(text, FULL, None) for text in self.answer or ()] + [
            (answer.text, answer.weight, answer.optional("feedback", text_format)) for answer in self.answers
        ]
        answers = [
            ShortAnswer(spelling.strip(), weight, feedback)
            for text, weight, feedback in given
            for spelling in filter(None, (text, text.neutral))
        ]
        return Short(answers=tuple(answers), case_sensitive=self.case_sensitive, wildcards=self.wildcards)
