"""Its keys in YAML."""

from decimal import Decimal
from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from coursebank.model.scores import FULL, NOTHING, share
from coursebank.model.text import Format
from coursebank.parts.choice.part import Choice, Multiple, Option, TrueFalse, WithOptions
from coursebank.parts.schema import PartSchema, Weight, or_only
from coursebank.schema.base import Prose, WithText


class OptionSchema(WithText):
    described: ClassVar = {"text": "The wording of the option.", "correct": "Whether this option is right."}

    text: Prose
    correct: bool | None = None
    weight: Weight | None = None
    feedback: Prose | None = None

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.correct is not None and self.weight is not None and self.correct != (self.weight > 0):
            raise ValueError('"correct" and "weight" disagree; remove one')
        return self


class ChoiceSchema(PartSchema):
    described: ClassVar = {
        "options": "What the learner picks from: each a text, or text with correct, weight and feedback.",
        "shuffle": "Whether each learner gets the options in another order. The default is true.",
        "letters": "Show A, B, C and D, and keep the options in this order.",
    }
    becomes: ClassVar[type[WithOptions]] = Choice

    options: list[Annotated[OptionSchema, or_only("text")]]
    shuffle: bool = True
    letters: bool = False

    def unstated_weights(self) -> tuple[Decimal, Decimal]:
        """The weight of a right and of a wrong option that states none."""
        return FULL, NOTHING

    def to_part(self, text_format: Format) -> WithOptions:
        right, wrong = self.unstated_weights()
        options = tuple(
            Option(
                option.one("text", text_format),
                (right if option.correct else wrong) if option.weight is None else option.weight,
                option.optional("feedback", text_format),
            )
            for option in self.options
        )
        return self.becomes(options=options, shuffle=self.shuffle, letters=self.letters)


class MultipleSchema(ChoiceSchema):
    becomes = Multiple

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


class TrueFalseSchema(PartSchema):
    described: ClassVar = {"answer": "Whether the statement is true."}

    answer: bool

    def to_part(self, text_format: Format) -> TrueFalse:
        return TrueFalse(answer=self.answer)
