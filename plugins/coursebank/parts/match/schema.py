"""Its keys in YAML."""

from typing import ClassVar

from pydantic import Field

from coursebank.model.text import Format
from coursebank.parts.match.part import Match, Pair
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Prose, Several, WithText


class PairSchema(WithText):
    described: ClassVar = {"left": "What is shown.", "right": "Its partner, which the learner picks."}

    left: Prose
    right: Prose


class MatchSchema(PartSchema):
    described: ClassVar = {
        "pairs": "Each left with the right that belongs to it.",
        "distractors": "More partners to pick from, which belong to nothing.",
    }

    pairs: list[PairSchema]
    distractors: Several[Prose] = Field(default_factory=list)

    def to_part(self, text_format: Format) -> Match:
        pairs = (Pair(pair.one("left", text_format), pair.one("right", text_format)) for pair in self.pairs)
        return Match(pairs=tuple(pairs), distractors=self.each("distractors", text_format))
