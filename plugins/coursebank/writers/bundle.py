"""What a writer returns."""

from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Bundle:
    content: str
    question_count: int
    # What the format could not carry, and in how many questions.
    lost: Counter[str]
