"""What the writers of downloads share."""

from collections import Counter
from dataclasses import dataclass, replace

from coursebank.model.questions import Question

MAX_VARIANTS = 20


@dataclass(frozen=True, slots=True)
class Bundle:
    content: str
    question_count: int
    # What the format could not carry, and in how many questions.
    lost: Counter[str]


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
            title=f"{variant.title or question.id or 'Variant'} ({values})" if values else variant.title,
        )
        for number, (values, variant) in enumerate(chosen, 1)
    ]
