"""Its keys in YAML."""

from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from coursebank.model.text import Format
from coursebank.parts.formula.part import Formula
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Name, Prose, Several


class FormulaSchema(PartSchema):
    described: ClassVar = {
        "answer": "The right expression, equation or inequality, in LaTeX.",
        "symbols": "The symbols that an answer may use, in LaTeX.",
    }

    answer: Prose
    symbols: Several[Name] = Field(default_factory=list)

    def to_part(self, text_format: Format) -> Formula:
        answer = self.one("answer", text_format)
        symbols = tuple(dict.fromkeys(filter(None, map(_bare_tex, self.symbols))))
        return Formula(answer=replace(answer, value=_bare_tex(answer.value)), symbols=symbols)


def _bare_tex(typed: str) -> str:
    return " ".join(typed.strip("$ ").removeprefix(r"\(").removesuffix(r"\)").split())
