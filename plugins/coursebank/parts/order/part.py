"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable
from dataclasses import dataclass

from coursebank.language import translatable
from coursebank.model.part import Part
from coursebank.model.text import Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Entry, Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget


@dataclass(frozen=True, kw_only=True)
class Order(Part):
    type = "order"
    shows_answers = True

    steps: tuple[Text, ...]

    def answer_texts(self) -> Iterable[str]:
        return (step.value for step in self.steps)

    def fault(self, text: Text) -> str | None:
        has_choice = len(set(self.answer_texts())) > 1
        return None if has_choice else "there are too few steps; give at least two different steps"


def _widget(part: Order, page: Drawing) -> Widget:
    steps = page.choosables(part.steps, named=True)
    return Widget({"order": [step.key for step in steps]}, {"steps": page.out_of_order(steps)})


def _static_form(part: Order, paper: Paper) -> StaticForm:
    rows = [Entry(paper.html(step), str(place)) for place, step in enumerate(part.steps, 1)]
    return StaticForm(rows=paper.out_of_order(rows, lambda row: row.html))


ORDER = QuestionType(Order, translatable("Order"), _widget, _static_form)
