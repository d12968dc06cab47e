"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Self

from markupsafe import Markup

from coursebank.language import translatable
from coursebank.model.items import Question
from coursebank.model.names import letter
from coursebank.model.part import Part
from coursebank.model.text import Text
from coursebank.parts.held import held_key, template_values
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget

if TYPE_CHECKING:
    from coursebank.render.page_text import Toolkit


@dataclass(frozen=True, kw_only=True)
class Parts(Part):
    """Each has its own text, points, hints and feedback. The id, tags and credit are the whole's."""

    type = "parts"

    parts: tuple[Question, ...]

    @property
    def points(self) -> Decimal:
        return sum((part.points for part in self.parts), Decimal())

    @property
    def types(self) -> set[str]:
        return {self.type}.union(*(part.types for part in self.parts))

    def inner(self, question: Question) -> Sequence[Question]:
        return [replace(part, credit=question.credit) for part in self.parts]

    def answer_texts(self) -> Iterable[str]:
        return [text for part in self.parts for text in (part.text.value, *part.answer_texts())]

    def shown_answers(self) -> Iterable[str]:
        return [text for part in self.parts for text in part.shown_answers()]

    @property
    def sole_answer(self) -> str:
        return " ".join(part.part.sole_answer for part in self.parts)

    def unshuffled(self) -> Self:
        return replace(self, parts=tuple(part.unshuffled() for part in self.parts))

    def fault(self, text: Text) -> str | None:
        return None if self.parts else 'this question has no parts; list them under "parts"'


def lettered(index: int) -> str:
    return f"({letter(index).lower()})"


def _type_of(part: Question) -> QuestionType[Any]:
    # The registry imports this module.
    from coursebank.parts.registry import TYPES

    return TYPES[part.type]


def _widget(whole: Parts, page: Drawing) -> Widget:
    keys, markups = [], []
    shows_points = any(part.points != 1 for part in whole.parts)
    for index, part in enumerate(page.question.inner):
        its_type, own = _type_of(part), page.held(part, index + 1)
        body = its_type.widget(part.part, own)
        keys.append(held_key(part.type, body, part.points))
        values = template_values(body, own) | {"letter": lettered(index), "shows_points": shows_points}
        values["hints"] = list(map(page.text.html, part.hints))
        markups.append(page.text.render(f"parts/{its_type.folder}/widget", frame="parts/parts/lettered.html", **values))
    return Widget({"parts": keys}, {"lettered": markups})


def _static_form(whole: Parts, paper: Paper) -> StaticForm:
    parts = {lettered(index): paper.held(part, index) for index, part in enumerate(paper.question.inner)}
    marked = Markup("<b>{}</b> {}")
    hints = [
        marked.format(lettered(at), paper.html(hint)) for at, part in enumerate(whole.parts) for hint in part.hints
    ]
    return StaticForm(values={"parts": parts}, hints=hints)


def _try_out(variants: list[Parts], question: Question, toolkit: "Toolkit") -> None:
    for forms in zip(*(variant.parts for variant in variants), strict=True):
        if try_out := _type_of(forms[0]).try_out:
            try_out([form.part for form in forms], replace(forms[0], variation=question.variation), toolkit)


PARTS = QuestionType(Parts, translatable("Parts"), _widget, _static_form, _try_out)
