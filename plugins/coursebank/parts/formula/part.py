"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable
from dataclasses import dataclass

from coursebank.language import translatable
from coursebank.model.part import Part
from coursebank.model.text import Format, Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.widget import Drawing, Widget


@dataclass(frozen=True, kw_only=True)
class Formula(Part):
    type = "formula"
    # LaTeX, without dollars.
    answer: Text
    symbols: tuple[str, ...] = ()

    def answer_texts(self) -> Iterable[str]:
        yield self.answer.value

    @property
    def answer_as_math(self) -> Text:
        return Text(rf"\(\displaystyle {self.answer.value} \)", Format.MARKDOWN, self.answer.location)

    @property
    def sole_answer(self) -> str:
        return self.answer.value

    def as_math(self, symbol: str) -> Text:
        return Text(rf"\({symbol}\)", Format.MARKDOWN, self.answer.location)


def _widget(part: Formula, page: Drawing) -> Widget:
    from coursebank.parts.formula.examining import examine_formula

    symbols = examine_formula(part, page.text.toolkit)
    shown = [page.text.html(part.as_math(symbol)) for symbol in symbols]
    answer_key = {"answer": part.answer.value, "symbols": symbols}
    return Widget(answer_key, {"symbols": shown}, {"solution": part.answer_as_math})


FORMULA = QuestionType(Formula, translatable("Formula"), _widget)
