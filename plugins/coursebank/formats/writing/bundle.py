"""What the writers of downloads share."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, TypeVar

from coursebank.language import Language, translatable
from coursebank.model.items import Item, Question, QuestionOrNote, part_of
from coursebank.parts.explain.part import Explain

AnyItem = TypeVar("AnyItem", bound=Item)

MAX_VARIANTS = 20
_AS_TYPED = str.maketrans("’‘“”‐‑–—−₀₁₂₃₄₅₆₇₈₉", "''\"\"-----0123456789")
VARIANTS_LOST = translatable("variants, so up to {count} become separate questions", count=MAX_VARIANTS)
# For a part that a format does not carry, which goes out in its static form.
TYPE_LOST = translatable("questions of this type, so they become essays")
GRADER_NOTES_LOST = translatable("private notes for graders")


class Bundle(NamedTuple):
    content: str | bytes
    # As the site counts them: a question with variants is one, and a note is none.
    question_count: int
    # Each question, with what the format could not carry of it.
    losses: Sequence[tuple[Item, Collection[str]]]
    card_count: int = 0

    @property
    def lost(self) -> Counter[str]:
        """How many questions have each loss."""
        return Counter([what for _, own in self.losses if own for what in sorted(own)])


def count_asked(questions: Iterable[Item]) -> int:
    return sum([isinstance(question, Question) for question in questions])


def without_cards(items: Iterable[Item]) -> list[QuestionOrNote]:
    return [item for item in items if isinstance(item, QuestionOrNote)]


def kept_private(question: Item) -> Iterator[str]:
    if any(isinstance(part := part_of(each), Explain) and part.grader_notes for each in question.with_inner()):
        yield GRADER_NOTES_LOST


def with_either_apostrophe(spellings: Iterable[str]) -> list[str]:
    """Unlike the site, Moodle and Canvas compare exact characters, so what keyboards type is listed too."""
    forms = ((word, typed := word.translate(_AS_TYPED), typed.replace("'", "’")) for word in spellings)
    return list(dict.fromkeys(form for own in forms for form in own))


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


class Writer(Protocol):
    """Made once for a build, with a `PortableHtml`, and then asked for many bundles."""

    def bundle(self, items: Sequence[Item], title: str) -> Bundle: ...


def as_separate_questions(question: AnyItem, language: Language) -> list[AnyItem]:
    """A question's variants for a format that has none, spread over all of them and named by their values."""
    if question.variation is None:
        return [question]
    named = list(zip(question.variation.variants, question.variants(), strict=True))
    count = min(len(named), MAX_VARIANTS)
    chosen = (named[index * len(named) // count] for index in range(count))
    return [
        replace(
            variant,
            id=question.id and f"{question.id}-{number}",
            title=f"{variant.title or question.id or language.t('Variant')} ({values})" if values else variant.title,
        )
        for number, (values, variant) in enumerate(chosen, 1)
    ]
