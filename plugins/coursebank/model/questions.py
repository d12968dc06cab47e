"""The question types, with every shorthand expanded. Field names are those of a YAML bank."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Context, Decimal
from typing import Any

from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.text import Format, Text

FULL = Decimal(100)
NOTHING = Decimal(0)
# Stands in a question's text where the answer belongs.
GAP = "_____"
_EXACT = Context(prec=1000)


def share(total: Decimal, parts: int) -> Decimal:
    """An equal part of a weight, to the five decimals that Moodle keeps."""
    return round(total / max(parts, 1), 5)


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

    shown_answers = answer_texts

    def unshuffled(self) -> Question:
        return replace(self, shuffle=False)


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

    shown_answers = answer_texts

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

    shown_answers = answer_texts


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
        return Text(rf"\(\displaystyle {self.answer.value} \)", Format.MARKDOWN, self.answer.location)


@dataclass(frozen=True, slots=True, kw_only=True)
class Code(Question):
    """Three pieces of Python. It is right when every test passes."""

    type = "code"
    starter: str = ""
    solution: str
    tests: str
    # Where each of the three begins, by its name.
    starts: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def answer_texts(self) -> Iterator[str]:
        yield self.solution

    @property
    def pieces(self) -> dict[str, str]:
        return {"starter": self.starter, "solution": self.solution, "tests": self.tests}
