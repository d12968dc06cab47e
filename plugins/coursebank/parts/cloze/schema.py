"""Its keys in YAML."""

from decimal import Decimal
from typing import Annotated, ClassVar

from pydantic import Field

from coursebank.model.text import Format
from coursebank.parts.cloze.part import GAP_TYPES, Cloze, GapPart, NamedGap
from coursebank.parts.schema import ByType, PartSchema
from coursebank.parts.short.schema import ShortSchema
from coursebank.schema.base import Name, Number, Prose, WithText


class GapSchema(WithText):
    described: ClassVar = {
        "type": "The kind of gap, which decides its other keys.",
        "points": "Its weight against the other blanks. The default is 1.",
    }

    type: Name
    points: Annotated[Number, Field(ge=0)] = Decimal(1)


_GAP = ByType("gap", GapSchema, tuple(GAP_TYPES))


class ClozeSchema(PartSchema):
    described: ClassVar = {"gaps": "By its name, what each [[name]] in the text asks for: a menu, a number or more."}

    case_sensitive: bool = False
    gaps: dict[Prose, Annotated[GapSchema, _GAP]] = Field(default_factory=dict)

    def to_part(self, text_format: Format) -> Cloze:
        named = []
        for name, gap in self.gaps.items():
            if isinstance(gap, ShortSchema) and "case_sensitive" not in gap.model_fields_set:
                gap.case_sensitive = self.case_sensitive
            assert isinstance(gap, PartSchema)
            part = gap.to_part(gap.format or text_format)
            assert isinstance(part, GapPart)
            named.append(NamedGap(name.strip(), part, gap.points, name.location))
        return Cloze(case_sensitive=self.case_sensitive, named=tuple(named))
