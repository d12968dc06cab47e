"""Questions, notes and cards."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Self

from coursebank.model.credit import Credit
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.model.text import Blank, Text


class Key:
    """Names one item from the time that it is read. Copies made by `replace` keep it. It is never stored."""

    __slots__ = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A question, a note or a card: what is placed on a page, filed and credited."""

    key: Key = field(default_factory=Key, compare=False, repr=False)
    location: Location = field(compare=False, repr=False)
    id: str = ""
    title: str = ""
    text: Text
    tags: tuple[str, ...] = ()
    category: tuple[str, ...] = ()
    lesson: str = ""
    # The title of the page to make when no lesson has the id in `lesson`.
    lesson_title: str = ""
    credit: Credit | None = None
    # With variables, the fields above are those of the first variant.
    variation: "Variation | None" = field(default=None, compare=False, repr=False)
    # Where a reader picked one language or put hints in the text: the item without that, which its stored keys name.
    original: "Item | None" = field(default=None, compare=False, repr=False)

    def variants(self) -> list[Self]:
        """Each form that the question takes. A question without variables has one."""
        if self.variation is None:
            return [self]
        shared = {name: getattr(self, name) for name in SAME_IN_EVERY_VARIANT}
        return [replace(variant, **shared) for variant in self.variation.variants.values()]

    @property
    @abstractmethod
    def type(self) -> str: ...

    @property
    def types(self) -> set[str]:
        return {self.type}

    def answer_texts(self) -> Iterable[str]:
        return ()

    def shown_answers(self) -> Iterable[str]:
        """Those that a learner sees before answering."""
        return ()

    def unshuffled(self) -> Self:
        """With any options in the order written."""
        return self

    @property
    def has_blanks(self) -> bool:
        return False

    @property
    def blanks(self) -> Sequence[Blank]:
        return ()

    @property
    def inner(self) -> Sequence["Question"]:
        return ()

    def with_inner(self) -> Iterator["Item"]:
        """Itself, and then its lettered parts and its gaps, at any depth."""
        yield self
        for held in self.inner:
            yield from held.with_inner()


SAME_IN_EVERY_VARIANT = ("id", "points", "tags", "category", "lesson", "lesson_title", "credit")


@dataclass(frozen=True, slots=True)
class Variation:
    # The question as it was written, with its `variables` and placeholders.
    written: Mapping[str, Any]
    # Items of its own class, by the values that make each one, such as "n = 500".
    variants: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class QuestionOrNote(Item):
    """What a bank lists under `questions`. A note may be written with all of these, and shows its explanation."""

    points: Decimal = Decimal(1)
    explanation: Text | None = None
    if_right: Text | None = None
    if_wrong: Text | None = None
    hints: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Question(QuestionOrNote):
    part: Part

    def __post_init__(self) -> None:
        if self.part.has_blanks:
            object.__setattr__(self, "part", self.part.in_text(self.text))
        if (points := self.part.points) is not None:
            object.__setattr__(self, "points", points)

    @property
    def type(self) -> str:
        return self.part.type

    @property
    def types(self) -> set[str]:
        return self.part.types

    def answer_texts(self) -> Iterable[str]:
        return self.part.answer_texts()

    def shown_answers(self) -> Iterable[str]:
        return self.part.shown_answers()

    def unshuffled(self) -> Self:
        return replace(self, part=self.part.unshuffled())

    @property
    def has_blanks(self) -> bool:
        return self.part.has_blanks

    @property
    def blanks(self) -> Sequence[Blank]:
        return self.part.blanks

    @property
    def inner(self) -> Sequence["Question"]:
        return self.part.inner(self)


class Note(QuestionOrNote):
    __slots__ = ()
    type = "note"


def part_of(item: Item) -> Part | None:
    return item.part if isinstance(item, Question) else None


def question_or_note(part: Part | None, **fields: Any) -> QuestionOrNote:
    return Question(part=part, **fields) if part else Note(**fields)


@dataclass(frozen=True, slots=True, kw_only=True)
class Card(Item):
    """Placed, filed and credited as a question is, but recalled and not marked. Its text is its front."""

    type = "card"
    # Shown part by part, after the blanks if it is a cloze.
    back: tuple[Text, ...] = ()
    is_cloze: bool = False
    # What each blank shows while it is hidden, in order and in the text's format. Empty for a blank without a hint.
    blank_hints: tuple[str, ...] = ()
    cloze_blanks: tuple[Blank, ...] = field(default=(), compare=False, repr=False)

    def answer_texts(self) -> Iterable[str]:
        return (part.value for part in self.back)

    @property
    def has_blanks(self) -> bool:
        return self.is_cloze

    @property
    def blanks(self) -> Sequence[Blank]:
        return self.cloze_blanks

    def blank_hint(self, index: int) -> Text | None:
        hint = self.blank_hints[index] if index < len(self.blank_hints) else ""
        return replace(self.text, value=hint, typed=None) if hint else None


@dataclass(frozen=True, slots=True)
class Bank:
    """The questions and cards of one file."""

    location: Location
    questions: tuple[Item, ...]
    title: str = ""
    # Every id in the file, those of drafts and faulty questions too, so that no reference to one is a fault.
    written_ids: tuple[str, ...] = ()
    # What the system that exported it had not published. It is converted and checked, but no site has it.
    unpublished: tuple[Item, ...] = ()
    # False if its categories come in an order that nobody chose.
    is_ordered: bool = True
