"""Its keys in YAML."""

from typing import ClassVar, Self

from pydantic import Field, model_validator

from coursebank.model.text import Format
from coursebank.parts.label.part import Label, Pin
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Line, Number, Prose, Several, WithText


class PinSchema(WithText):
    described: ClassVar = {
        "text": "The name of what is at this place.",
        "at": "[X, Y], in percent of the image's width and height, from its top left.",
        "where": "The place in words, for learners who cannot see it.",
        "feedback": "Shown when this place gets a wrong label, and with the answer.",
    }

    text: Prose
    at: list[Number]
    where: Line = ""
    feedback: Prose | None = None

    @model_validator(mode="after")
    def _is_on_the_image(self) -> Self:
        if len(self.at) != 2 or not all(0 <= each <= 100 for each in self.at):
            raise ValueError('"at" is two percentages from the top left; write numbers from 0 to 100, as in [25, 60]')
        return self

    def to_pin(self, text_format: Format) -> Pin:
        at = (self.at[0], self.at[1])
        return Pin(self.one("text", text_format), at, self.where, self.optional("feedback", text_format))


class LabelSchema(PartSchema):
    described: ClassVar = {
        "image": "The image's file, from this file's folder, or its URL.",
        "alt": "What the image shows, without giving the labels away.",
        "labels": "Each text, with the place that it names.",
        "distractors": "More texts to pick from, which name nothing.",
    }

    image: Prose
    alt: Line
    labels: list[PinSchema]
    distractors: Several[Prose] = Field(default_factory=list)

    def to_part(self, text_format: Format) -> Label:
        return Label(
            image=self.image.strip(),
            alt=self.alt,
            labels=tuple(pin.to_pin(text_format) for pin in self.labels),
            distractors=self.each("distractors", text_format),
            location=self.image.location,
        )
