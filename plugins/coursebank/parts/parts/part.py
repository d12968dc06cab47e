"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from coursebank.model.items import Question
from coursebank.model.names import letter
from coursebank.model.part import Part
from coursebank.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Parts(Part):
    """Each has its own text, points, hints and feedback. The id, tags and credit are the whole's."""

    type = "parts"

    parts: tuple[Question, ...]

    @property
    def points(self) -> Decimal:
        return sum((part.points for part in self.parts), Decimal())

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
