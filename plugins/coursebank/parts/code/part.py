"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from coursebank.language import translatable
from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.parts.question_type import QuestionType
from coursebank.parts.widget import Drawing, Widget

if TYPE_CHECKING:
    from coursebank.render.page_text import Toolkit


@dataclass(frozen=True, kw_only=True)
class Code(Part):
    """Three pieces of Python. It is right when every test passes."""

    type = "code"
    starter: str = ""
    solution: str
    tests: str
    # Where each of the three begins, by its name.
    starts: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def answer_texts(self) -> Iterable[str]:
        yield self.solution

    @property
    def pieces(self) -> dict[str, str]:
        return {"starter": self.starter, "solution": self.solution, "tests": self.tests}


def _widget(part: Code, page: Drawing) -> Widget:
    from coursebank.parts.code.task import as_listing, runtime_host, task_key

    toolkit, solution = page.text.toolkit, as_listing(part.solution, page.question.location)
    return Widget(task_key(part, toolkit), {"host": runtime_host(toolkit)}, {"solution": solution})


def _try_out(forms: list[Code], question: Question, toolkit: "Toolkit") -> None:
    from coursebank.parts.code.task import check_task

    check_task(forms, question, toolkit)


CODE = QuestionType(Code, translatable("Code"), _widget, try_out=_try_out)
