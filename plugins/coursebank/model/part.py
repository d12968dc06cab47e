"""The input that a question takes. Each kind is a folder of parts/."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar, Self

from coursebank.model.text import Blank, Text

if TYPE_CHECKING:
    from coursebank.model.items import Question


@dataclass(frozen=True, kw_only=True)
class Part:
    """Its fields are named as in a YAML bank. It may hold other parts, as a cloze holds one for each blank."""

    type: ClassVar[str]
    # Whether a learner sees its answer texts before answering.
    shows_answers: ClassVar[bool] = False
    has_blanks: ClassVar[bool] = False

    @abstractmethod
    def answer_texts(self) -> Iterable[str]:
        """What can be picked or typed, right or wrong. Stored progress knows an edited question by these."""

    def shown_answers(self) -> Iterable[str]:
        return self.answer_texts() if self.shows_answers else ()

    def inner(self, question: "Question") -> Sequence["Question"]:
        """Each part that it holds, as a question of its own. One that is part of a sentence has an empty text."""
        return ()

    @property
    def types(self) -> set[str]:
        """Its own, and those of any parts that it holds. A page loads the script of each."""
        return {self.type}

    @property
    def points(self) -> Decimal | None:
        """What its question is worth, if that follows from the parts that it holds."""
        return None

    @property
    def sole_answer(self) -> str:
        """Tells apart two questions whose text and answer texts are the same."""
        return ""

    @property
    def weights(self) -> Iterable[Decimal]:
        return ()

    @property
    def blanks(self) -> Sequence[Blank]:
        return ()

    def in_text(self, text: Text) -> Self:
        """For a part that has blanks, the same with those of this text."""
        return self

    def unshuffled(self) -> Self:
        return self

    def fault(self, text: Text) -> str | None:
        """Why no learner could get it right, and the remedy. `text` is its question's."""
        return None

    def doubt(self) -> str | None:
        """Why it may be scored wrongly, and the remedy."""
        return None
