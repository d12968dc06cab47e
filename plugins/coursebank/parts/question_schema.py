"""Questions as authors write them in YAML, shorthands included, and their expansion into the model."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from coursebank.model import questions as model
from coursebank.model.items import Item, Note
from coursebank.model.questions import FULL, NOTHING, Tolerance, share
from coursebank.model.text import Format
from coursebank.schema.base import (
    CreditSchema,
    Line,
    Name,
    Number,
    Prose,
    Several,
    WithText,
    scalar_as,
)
from coursebank.schema.numbers import parse_tolerance, parse_value, parse_weight
from coursebank.schema.yaml_tree import Mapping, Scalar

Weight = Annotated[Decimal, scalar_as(parse_weight)]
Value = Annotated[tuple[Decimal, Decimal], scalar_as(parse_value)]
Margin = Annotated[Tolerance, scalar_as(parse_tolerance)]


def _or_only(key: str) -> BeforeValidator:
    """Lets a mapping be written as the value of its main key alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, Scalar) else value)


class QuestionSchema(WithText):
    becomes: ClassVar[type[Item]] = Note

    type: Name
    text: Prose
    id: Name = ""
    title: Line = ""
    points: Annotated[Number, Field(ge=0)] = Decimal(1)
    explanation: Prose | None = None
    if_right: Prose | None = None
    if_wrong: Prose | None = None
    hints: Several[Prose] = Field(default_factory=list)
    tags: Several[Name] = Field(default_factory=list)
    category: Several[Line] = Field(default_factory=list)
    lesson: Name = ""
    lesson_title: Line = ""
    credit: CreditSchema | None = None
    draft: bool = False

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        return {}

    def to_model(self, node: Mapping) -> Item:
        text_format = self.format or Format.MARKDOWN
        return self.becomes(
            location=node.location,
            id=self.id,
            title=self.title,
            text=self.one("text", text_format),
            points=self.points,
            explanation=self.optional("explanation", text_format),
            if_right=self.optional("if_right", text_format),
            if_wrong=self.optional("if_wrong", text_format),
            hints=self.each("hints", text_format),
            tags=tuple(self.tags),
            category=tuple(self.category),
            lesson=self.lesson,
            lesson_title=self.lesson_title,
            credit=self.credit.to_model() if self.credit else None,
            **self.own_fields(text_format),
        )


class OptionSchema(WithText):
    text: Prose
    correct: bool | None = None
    weight: Weight | None = None
    feedback: Prose | None = None

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.correct is not None and self.weight is not None and self.correct != (self.weight > 0):
            raise ValueError('"correct" and "weight" disagree; remove one')
        return self


class ChoiceSchema(QuestionSchema):
    becomes: ClassVar[type[Item]] = model.Choice

    options: list[Annotated[OptionSchema, _or_only("text")]]
    shuffle: bool = True
    letters: bool = False

    def unstated_weights(self) -> tuple[Decimal, Decimal]:
        """The weight of a right and of a wrong option that states none."""
        return FULL, NOTHING

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        right, wrong = self.unstated_weights()
        options = tuple(
            model.Option(
                option.one("text", text_format),
                (right if option.correct else wrong) if option.weight is None else option.weight,
                option.optional("feedback", text_format),
            )
            for option in self.options
        )
        return {"options": options, "shuffle": self.shuffle, "letters": self.letters}


class MultipleSchema(ChoiceSchema):
    becomes = model.Multiple

    @model_validator(mode="after")
    def _leaves_a_share(self) -> Self:
        if not self.unstated_weights()[0] and any(option.correct and option.weight is None for option in self.options):
            raise ValueError('the weights leave nothing for the options marked "correct"; give those a weight too')
        return self

    def unstated_weights(self) -> tuple[Decimal, Decimal]:
        stated = [option.weight for option in self.options if option.weight is not None]
        right = sum(bool(option.correct) for option in self.options if option.weight is None)
        wrong = len(self.options) - len(stated) - right
        left_over = max(FULL - sum(weight for weight in stated if weight > 0), NOTHING)
        return share(left_over, right), share(-FULL, wrong)


class TrueFalseSchema(QuestionSchema):
    becomes = model.TrueFalse

    answer: bool

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        return {"answer": self.answer}


def _require_one(answer: object, answers: list[Any]) -> None:
    if answer is None and not answers:
        raise ValueError('"answer" is missing; add it, or a list of "answers"')
    if answer is not None and answers:
        raise ValueError('"answer" and "answers" are both given; keep one')


class NumericAnswerSchema(WithText):
    value: Value
    tolerance: Margin | None = None
    weight: Weight = FULL
    feedback: Prose | None = None


class NumericSchema(QuestionSchema):
    becomes = model.Numeric

    answer: Value | None = None
    tolerance: Margin = Tolerance()
    answers: list[Annotated[NumericAnswerSchema, _or_only("value")]] = Field(default_factory=list)
    label: Prose | None = None
    unit: Line = ""

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        _require_one(self.answer, self.answers)
        return self

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        answers = []
        for answer in self.answers or [NumericAnswerSchema.model_construct(value=self.answer)]:
            value, least = answer.value
            tolerance = answer.tolerance or self.tolerance
            if tolerance.around(value) < least:
                tolerance = Tolerance(least)
            feedback = answer.optional("feedback", text_format)
            answers.append(model.NumericAnswer(value, tolerance, answer.weight, feedback))
        return {"answers": tuple(answers), "label": self.optional("label", text_format), "unit": self.unit}


class ShortAnswerSchema(WithText):
    text: Prose
    weight: Weight = FULL
    feedback: Prose | None = None


class ShortSchema(QuestionSchema):
    becomes = model.Short

    answer: Several[Prose] | None = None
    answers: list[Annotated[ShortAnswerSchema, _or_only("text")]] = Field(default_factory=list)
    case_sensitive: bool = False
    wildcards: bool = False

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        _require_one(self.answer, self.answers)
        return self

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        given = [(text, FULL, None) for text in self.answer or ()] + [
            (answer.text, answer.weight, answer.optional("feedback", text_format)) for answer in self.answers
        ]
        answers = [
            model.ShortAnswer(spelling.strip(), weight, feedback)
            for text, weight, feedback in given
            for spelling in filter(None, (text, text.neutral))
        ]
        return {"answers": tuple(answers), "case_sensitive": self.case_sensitive, "wildcards": self.wildcards}


class ClozeSchema(QuestionSchema):
    becomes = model.Cloze

    case_sensitive: bool = False

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        return {"case_sensitive": self.case_sensitive}


class PairSchema(WithText):
    left: Prose
    right: Prose


class MatchSchema(QuestionSchema):
    becomes = model.Match

    pairs: list[PairSchema]
    distractors: Several[Prose] = Field(default_factory=list)

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        pairs = (model.Pair(pair.one("left", text_format), pair.one("right", text_format)) for pair in self.pairs)
        return {"pairs": tuple(pairs), "distractors": self.each("distractors", text_format)}


class OrderSchema(QuestionSchema):
    becomes = model.Order

    steps: list[Prose]

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        return {"steps": self.each("steps", text_format)}


class ExplainSchema(QuestionSchema):
    becomes = model.Explain

    rubric: Several[Prose] = Field(default_factory=list)
    max_chars: Annotated[int, Field(gt=0)] | None = None
    model_answer: Prose | None = None
    grader_notes: Prose | None = None

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        return {
            "rubric": self.each("rubric", text_format),
            "max_chars": self.max_chars,
            "model_answer": self.optional("model_answer", text_format),
            "grader_notes": self.optional("grader_notes", text_format),
        }


class FormulaSchema(QuestionSchema):
    becomes = model.Formula

    answer: Prose
    symbols: Several[Name] = Field(default_factory=list)

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        answer = self.one("answer", text_format)
        symbols = tuple(dict.fromkeys(filter(None, map(_bare_tex, self.symbols))))
        return {"answer": replace(answer, value=_bare_tex(answer.value)), "symbols": symbols}


class CodeSchema(QuestionSchema):
    becomes = model.Code

    starter: Prose | None = None
    solution: Prose
    tests: Prose

    def own_fields(self, text_format: Format) -> dict[str, Any]:
        given = {name: typed for name in ("starter", "solution", "tests") if (typed := getattr(self, name))}
        starts = {name: typed.location for name, typed in given.items()}
        return {name: typed.rstrip() + "\n" for name, typed in given.items()} | {"starts": starts}


def _bare_tex(typed: str) -> str:
    return " ".join(typed.strip("$ ").removeprefix(r"\(").removesuffix(r"\)").split())


SCHEMAS: dict[str, type[QuestionSchema]] = {
    schema.becomes.type: schema
    for schema in (
        ChoiceSchema,
        MultipleSchema,
        TrueFalseSchema,
        NumericSchema,
        ShortSchema,
        ClozeSchema,
        MatchSchema,
        OrderSchema,
        ExplainSchema,
        FormulaSchema,
        CodeSchema,
        QuestionSchema,
    )
}
