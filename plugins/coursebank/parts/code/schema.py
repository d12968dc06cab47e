"""Its keys in YAML."""

from typing import ClassVar

from coursebank.model.text import Format
from coursebank.parts.code.part import Code
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Prose


class CodeSchema(PartSchema):
    described: ClassVar = {
        "starter": "The Python that the learner starts from.",
        "solution": "Python that passes the tests.",
        "tests": "Python that checks the learner's code.",
    }

    starter: Prose | None = None
    solution: Prose
    tests: Prose

    def to_part(self, text_format: Format) -> Code:
        given = {name: typed for name in ("starter", "solution", "tests") if (typed := getattr(self, name))}
        starts = {name: typed.location for name, typed in given.items()}
        return Code(**{name: typed.rstrip() + "\n" for name, typed in given.items()}, starts=starts)
