"""Its keys in YAML."""

from typing import Annotated, ClassVar

from coursebank.model.items import Question
from coursebank.model.text import Format
from coursebank.parts.parts.part import Parts
from coursebank.parts.registry import TYPES
from coursebank.parts.schema import AskedSchema, ByType, PartSchema


class LetteredSchema(AskedSchema):
    def to_question(self, text_format: Format) -> Question:
        assert isinstance(self, PartSchema)
        own = self.format or text_format
        return Question(location=self.text.location, part=self.to_part(own), **self.asked(own))


_PART = ByType("part", LetteredSchema, tuple(word for word in TYPES if word != Parts.type))


class PartsSchema(PartSchema):
    described: ClassVar = {"parts": "Questions of any other type, each with its own text, points, hints and feedback."}

    parts: list[Annotated[LetteredSchema, _PART]]

    def to_part(self, text_format: Format) -> Parts:
        return Parts(parts=tuple(part.to_question(text_format) for part in self.parts))
