"""The question types, with every shorthand expanded. Field names are those of a YAML bank."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Context, Decimal
from typing import Any, ClassVar

from coursebank.model.credit import Credit
from coursebank.model.problems import Source
from coursebank.model.text import Format, Text

FULL = Decimal(100)
NOTHING = Decimal(0)
# Stands in a question's text where the answer belongs.
GAP = "_____"
_EXACT = Context(prec=1000)


def share(total: Decimal, parts: int) -> Decimal:
    """An equal part of a weight, to the five decimals that Moodle keeps."""
    return round(total / max(parts, 1), 5)


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    type: ClassVar[str]

    source: Source = field(compare=False, repr=False)
    id: str = ""
    title: str = ""
    text: Text
    points: Decimal = Decimal(1)
    explanation: Text | None = None
    if_right: Text | None = None
    if_wrong: Text | None = None
    hints: tuple[Text, ...] = ()
    tags: tuple[str, ...] = ()
    category: tuple[str, ...] = ()
    lesson: str = ""
    # The title of the page to make when no lesson has the id in `lesson`.
    lesson_title: str = ""
    credit: Credit | None = None
    # With variables, the fields above are those of the first variant.
    variation: "Variation | None" = field(default=None, compare=False, repr=False)
    # Where a reader picked one language or put hints in the text: the item without that, which its stored keys name.
    original: "Question | None" = field(default=None, compare=False, repr=False)

    def variants(self) -> list["Question"]:
        """Each form that the question takes. A question without variables has one."""
        if self.variation is None:
            return [self]
        shared = {name: getattr(self, name) for name in SAME_IN_EVERY_VARIANT}
        return [replace(variant, **shared) for variant in self.variation.variants.values()]

    def answer_texts(self) -> Iterator[str]:
        """What can be picked or typed, right or wrong. It identifies a question whose text was edited."""
        yield from ()

    @property
    def has_blanks(self) -> bool:
        return False


SAME_IN_EVERY_VARIANT = ("id", "points", "tags", "category", "lesson", "lesson_title", "credit")


@dataclass(frozen=True, slots=True)
class Variation:
    # The question as it was written, with its `variables` and placeholders.
    written: Mapping[str, Any]
    # By the values that make each one, such as "n = 500".
    variants: Mapping[str, Question]


@dataclass(frozen=True, slots=True)
class Option:
    text: Text
    weight: Decimal
    feedback: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class WithOptions(Question):
    options: tuple[Option, ...]
    shuffle: bool = True
    letters: bool = False
    # What has been worked out about it, for the page and every writer to share.
    findings: dict[str, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def answer_texts(self) -> Iterator[str]:
        return (option.text.value for option in self.options)


class Choice(WithOptions):
    __slots__ = ()
    type = "choice"


class Multiple(WithOptions):
    __slots__ = ()
    type = "multiple"


def options_marked(right: int, total: int) -> tuple[type[WithOptions], Decimal, Decimal]:
    """For a source that only says which options are right: the type, and the weights of a right and a wrong one."""
    return (Multiple, share(FULL, right), share(-FULL, total - right)) if right > 1 else (Choice, FULL, NOTHING)


@dataclass(frozen=True, slots=True, kw_only=True)
class TrueFalse(Question):
    type = "true-false"
    answer: bool


@dataclass(frozen=True, slots=True)
class Tolerance:
    amount: Decimal = NOTHING
    percent: bool = False

    def around(self, value: Decimal) -> Decimal:
        return abs(value) * self.amount / 100 if self.percent else self.amount


@dataclass(frozen=True, slots=True)
class NumericAnswer:
    value: Decimal
    tolerance: Tolerance = Tolerance()
    weight: Decimal = FULL
    feedback: Text | None = None

    @property
    def margin(self) -> Decimal:
        return self.tolerance.around(self.value)

    @property
    def bounds(self) -> tuple[Decimal, Decimal]:
        """The least and the greatest entry that fit, unrounded."""
        return _EXACT.subtract(self.value, self.margin), _EXACT.add(self.value, self.margin)


@dataclass(frozen=True, slots=True, kw_only=True)
class Numeric(Question):
    """As in Moodle, the first answer that fits an entry marks it."""

    type = "numeric"
    answers: tuple[NumericAnswer, ...]
    label: Text | None = None
    unit: str = ""

    def answer_texts(self) -> Iterator[str]:
        return (str(answer.value.normalize()) for answer in self.answers)


@dataclass(frozen=True, slots=True)
class ShortAnswer:
    text: str
    weight: Decimal = FULL
    feedback: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Short(Question):
    """As in Moodle, the first answer that fits an entry marks it."""

    type = "short"
    answers: tuple[ShortAnswer, ...]
    case_sensitive: bool = False
    wildcards: bool = False

    def answer_texts(self) -> Iterator[str]:
        return (answer.text for answer in self.answers)

    def pattern(self, answer: ShortAnswer) -> str:
        r"""The answer in Moodle's notation, where `*` matches anything and `\*` is a star."""
        is_catch_all = answer.text == "*" and answer.weight <= 0
        return answer.text if self.wildcards or is_catch_all else answer.text.replace("*", r"\*")


@dataclass(frozen=True, slots=True, kw_only=True)
class Cloze(Question):
    """Its blanks stand in its text, as `[[answer|other spelling]]`."""

    type = "cloze"
    case_sensitive: bool = False

    @property
    def has_blanks(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Pair:
    left: Text
    right: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Match(Question):
    type = "match"
    pairs: tuple[Pair, ...]
    distractors: tuple[Text, ...] = ()

    def answer_texts(self) -> Iterator[str]:
        return (f"{pair.left.value} -> {pair.right.value}" for pair in self.pairs)

    @property
    def partners(self) -> dict[str, Text]:
        """What there is to pick from, by its wording. Items that share a partner get one entry for it."""
        return {text.value: text for text in (*(pair.right for pair in self.pairs), *self.distractors)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Order(Question):
    type = "order"
    steps: tuple[Text, ...]

    def answer_texts(self) -> Iterator[str]:
        return (step.value for step in self.steps)


@dataclass(frozen=True, slots=True, kw_only=True)
class Explain(Question):
    type = "explain"
    rubric: tuple[Text, ...] = ()
    max_chars: int | None = None
    model_answer: Text | None = None
    # Private: no page or bundle of the site holds them.
    grader_notes: Text | None = None

    def answer_texts(self) -> Iterator[str]:
        return (point.value for point in self.rubric)


@dataclass(frozen=True, slots=True, kw_only=True)
class Formula(Question):
    type = "formula"
    # LaTeX, without dollars.
    answer: Text
    symbols: tuple[str, ...] = ()

    def answer_texts(self) -> Iterator[str]:
        yield self.answer.value

    @property
    def answer_as_math(self) -> Text:
        return Text(rf"\(\displaystyle {self.answer.value} \)", Format.MARKDOWN, self.answer.source)


@dataclass(frozen=True, slots=True, kw_only=True)
class Code(Question):
    """Three pieces of Python. It is right when every test passes."""

    type = "code"
    starter: str = ""
    solution: str
    tests: str
    # Where each of the three begins, by its name.
    starts: Mapping[str, Source] = field(default_factory=dict, compare=False, repr=False)

    def answer_texts(self) -> Iterator[str]:
        yield self.solution

    @property
    def pieces(self) -> dict[str, str]:
        return {"starter": self.starter, "solution": self.solution, "tests": self.tests}


class Note(Question):
    __slots__ = ()
    type = "note"


@dataclass(frozen=True, slots=True, kw_only=True)
class Card(Question):
    """Placed, filed and credited as a question is, but recalled and not marked. Its text is its front."""

    type = "card"
    # Shown part by part, after the blanks if it is a cloze.
    back: tuple[Text, ...] = ()
    is_cloze: bool = False
    # What each blank shows while it is hidden, in order and in the text's format. Empty for a blank without a hint.
    blank_hints: tuple[str, ...] = ()

    def answer_texts(self) -> Iterator[str]:
        return (part.value for part in self.back)

    @property
    def has_blanks(self) -> bool:
        return self.is_cloze

    def blank_hint(self, index: int) -> Text | None:
        hint = self.blank_hints[index] if index < len(self.blank_hints) else ""
        return replace(self.text, value=hint, typed=None) if hint else None


@dataclass(frozen=True, slots=True)
class Bank:
    """The questions and cards of one file."""

    source: Source
    questions: tuple[Question, ...]
    title: str = ""
    # Every id in the file, those of drafts and faulty questions too, so that no reference to one is a fault.
    written_ids: tuple[str, ...] = ()
