"""Its keys in YAML."""

from coursebank.model.text import Format
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.schema import PartSchema


class ClozeSchema(PartSchema):
    case_sensitive: bool = False

    def to_part(self, text_format: Format) -> Cloze:
        return Cloze(case_sensitive=self.case_sensitive)
