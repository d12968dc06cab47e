"""What the writers of downloads share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from coursebank.model.questions import Question
from coursebank.text.language import t, translatable

MAX_VARIANTS = 20
VARIANTS_LOST = translatable("variants, so up to {count} become separate questions", count=MAX_VARIANTS)


@dataclass(frozen=True, slots=True)
class Bundle:
    content: str | bytes
    question_count: int
    # What the format could not carry, and in how many questions.
    lost: Counter[str]
    card_count: int = 0


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


class Writer(Protocol):
    """Made once for a build, with a `PortableHtml`, and then asked for many bundles."""

    name: str
    extension: str
    # Whether it is given cards as well as questions.
    holds_cards: bool

    def bundle(self, questions: Sequence[Question], title: str) -> Bundle: ...


def as_separate_questions(question: Question) -> list[Question]:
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
            title=f"{variant.title or question.id or t('Variant')} ({values})" if values else variant.title,
        )
        for number, (values, variant) in enumerate(chosen, 1)
    ]
