"""Its keys in YAML."""

from decimal import Decimal
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from coursebank.model.scores import FULL, Tolerance
from coursebank.model.text import Format
from coursebank.parts.numeric.part import Numeric, NumericAnswer, OtherUnit
from coursebank.parts.schema import PartSchema, Weight, or_only, require_one
from coursebank.schema.base import Line, Number, Prose, Schema, WithText, scalar_as
from coursebank.schema.numbers import parse_tolerance, parse_value

Value = Annotated[tuple[Decimal, Decimal], scalar_as(parse_value)]
Margin = Annotated[Tolerance, scalar_as(parse_tolerance)]


class NumericAnswerSchema(WithText):
    described: ClassVar = {"value": "A number, or a fraction such as 1/3."}

    value: Value
    tolerance: Margin | None = None
    weight: Weight = FULL
    feedback: Prose | None = None


class OtherUnitSchema(Schema):
    described: ClassVar = {
        "unit": "Another unit that a learner may type.",
        "multiplier": "How many of this unit make one of the question's own.",
    }

    unit: Line
    multiplier: Annotated[Number, Field(gt=0)]


class NumericSchema(PartSchema):
    described: ClassVar = {
        "answer": "The right number, or a fraction such as 1/3.",
        "answers": "In place of answer: several values, of which the first that fits marks the entry.",
        "label": "Shown before the box.",
        "unit": "Shown after the box.",
        "other_units": "Units that a learner may type in its place.",
        "unit_penalty": "Hides the unit. A missing or wrong one costs this amount or percentage of the weight.",
    }

    answer: Value | None = None
    tolerance: Margin = Tolerance()
    answers: list[Annotated[NumericAnswerSchema, or_only("value")]] = Field(default_factory=list)
    label: Prose | None = None
    unit: Line = ""
    other_units: list[OtherUnitSchema] = Field(default_factory=list)
    unit_penalty: Margin | None = None

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        require_one(self.answer, self.answers)
        if self.unit_penalty and not self.unit:
            raise ValueError('"unit_penalty" needs a unit; add "unit"')
        return self

    def to_part(self, text_format: Format) -> Numeric:
        answers = []
        for answer in self.answers or [NumericAnswerSchema.model_construct(value=self.answer)]:
            value, least = answer.value
            tolerance = answer.tolerance or self.tolerance
            if tolerance.around(value) < least:
                tolerance = Tolerance(least)
            feedback = answer.optional("feedback", text_format)
            answers.append(NumericAnswer(value, tolerance, answer.weight, feedback))
        return Numeric(
            answers=tuple(answers),
            label=self.optional("label", text_format),
            unit=self.unit,
            other_units=tuple(OtherUnit(other.unit, other.multiplier) for other in self.other_units),
            unit_penalty=self.unit_penalty,
        )
