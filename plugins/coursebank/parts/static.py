"""A part laid out once, with its key: for paper, for Anki, and for any format that does not carry it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from coursebank.language import Language
from coursebank.model.items import Item
from coursebank.model.scores import FULL
from coursebank.model.text import Text

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Entry:
    """An option, a partner, a step or an accepted answer."""

    html: Markup
    # Its letter in the list. For a row of a match it is its partner's, and for a step its place.
    mark: str = ""
    weight: Decimal = FULL
    feedback: Markup = field(default_factory=Markup)


class StaticForm(NamedTuple):
    """For the macros of the part's `static.html`, which parts/static.html describes."""

    # What is picked from, what a partner or place is found for, and what may be typed.
    options: Sequence[Entry] = ()
    rows: Sequence[Entry] = ()
    answers: Sequence[Entry] = ()
    has_own_letters: bool = False
    values: Mapping[str, Any] = {}
    # They follow the question's own.
    hints: Sequence[Markup] = ()


class Paper(Protocol):
    question: Item
    language: Language
    shuffles_options: bool
    form: StaticForm

    def held(self, question: Item, number: int) -> "Paper": ...
    def html(self, text: Text | None, inline: bool = True) -> Markup: ...
    def literal(self, words: str) -> Markup: ...
    def shuffled(self, items: Sequence[T]) -> list[T]: ...
    def out_of_order(self, items: Sequence[T], wording: Callable[[T], str]) -> list[T]: ...
