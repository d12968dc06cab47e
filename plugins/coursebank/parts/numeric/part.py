"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from coursebank.language import Language, translatable, with_exponent
from coursebank.model.part import Part
from coursebank.model.scores import EXACTLY, FULL, Tolerance, json_number
from coursebank.model.text import Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Entry, Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget

_EXACT = Context(prec=1000)
# As many as a variable is written with, if its decimals never end.
_ROUNDED_DIGITS = 12
# A key with more digits than this was worked out, and is shortened where its tolerance allows.
_READABLE_DIGITS = 6


@dataclass(frozen=True, slots=True)
class NumericAnswer:
    value: Decimal
    tolerance: Tolerance = EXACTLY
    weight: Decimal = FULL
    feedback: Text | None = None

    @property
    def margin(self) -> Decimal:
        return self.tolerance.around(self.value)

    @property
    def bounds(self) -> tuple[Decimal, Decimal]:
        """The least and the greatest entry that fit, unrounded."""
        return _EXACT.subtract(self.value, self.margin), _EXACT.add(self.value, self.margin)


@dataclass(frozen=True, slots=True)
class OtherUnit:
    unit: str
    # How many of it make one of the question's own unit.
    multiplier: Decimal


@dataclass(frozen=True, kw_only=True)
class Numeric(Part):
    """As in Moodle, the first answer that fits an entry scores it."""

    type = "numeric"
    answers: tuple[NumericAnswer, ...]
    label: Text | None = None
    unit: str = ""
    other_units: tuple[OtherUnit, ...] = ()
    # Where the learner must give the unit: what comes off an answer's weight without it.
    unit_penalty: Tolerance | None = None

    @property
    def given_unit(self) -> str:
        """The unit, unless it is part of what is asked."""
        return "" if self.unit_penalty else self.unit

    def answer_texts(self) -> Iterable[str]:
        return (str(answer.value.normalize()) for answer in self.answers)

    @property
    def weights(self) -> Iterable[Decimal]:
        return (each.weight for each in self.answers)

    @property
    def best(self) -> NumericAnswer:
        return max(self.answers, key=lambda answer: answer.weight)

    def fault(self, text: Text) -> str | None:
        return None if FULL in self.weights else "no answer is fully right; give one the weight 100"

    def doubt(self) -> str | None:
        for index, answer in enumerate(self.answers):
            if (
                not answer.margin
                and len(answer.value.normalize().as_tuple().digits) == _ROUNDED_DIGITS
                and answer.value % 1
            ):
                return (
                    "nobody can type this answer to the last digit; give it a tolerance, or round it as {{ name:.2f }}"
                )
            for earlier in self.answers[:index]:
                if earlier.weight < answer.weight and abs(earlier.value - answer.value) <= earlier.margin:
                    return f"an earlier answer with a lower score also accepts {answer.value:f}; put this one first"
        return None


def _widget(part: Numeric, page: Drawing) -> Widget:
    answers = [
        {
            "value": f"{answer.value:f}",
            "low": f"{answer.bounds[0]:f}",
            "high": f"{answer.bounds[1]:f}",
            "weight": json_number(answer.weight),
        }
        | ({"unitPenalty": json_number(part.unit_penalty.around(answer.weight))} if part.unit_penalty else {})
        for answer in part.answers
    ]
    best = part.best
    tolerance, language = best.tolerance, page.text.language
    amount = language.with_own_marks(with_exponent(tolerance.amount)) or language.number(tolerance.amount)
    values = {
        "label": page.text.html(part.label) if part.label else "",
        "label_words": page.text.words(part.label) if part.label else "",
        "tolerance": (language.percent(tolerance.amount) if tolerance.percent else amount) if tolerance.amount else "",
    }
    answer_key: dict[str, Any] = {"answers": answers, "unit": part.unit}
    if part.other_units:
        answer_key["otherUnits"] = [[other.unit, f"{other.multiplier:f}"] for other in part.other_units]
    if shown := with_exponent(best.value):
        answer_key["withExponent"] = shown
    return Widget(answer_key, values, {f"on-{index}": answer.feedback for index, answer in enumerate(part.answers)})


def _static_form(part: Numeric, paper: Paper) -> StaticForm:
    answers = [
        Entry(
            paper.literal(_with_tolerance(each, part.unit, paper.language)), "", each.weight, paper.html(each.feedback)
        )
        for each in part.answers
    ]
    # A fraction's tolerance covers only its own last digit.
    return StaticForm(answers=answers, values={"is_fraction": bool(_as_fraction(part.best, paper.language))})


def _with_tolerance(answer: NumericAnswer, unit: str, language: Language) -> str:
    tolerance = answer.tolerance
    fraction = _as_fraction(answer, language)
    words = fraction or language.answer(_shortened(answer))
    if tolerance.amount and not fraction:
        words += f" ± {language.percent(tolerance.amount) if tolerance.percent else language.answer(tolerance.amount)}"
        words = f"({words})" if unit else words
    # Among right-to-left text, a minus sign would go to the wrong side.
    words = f"\u2066{words}\u2069" if language.direction == "rtl" else words
    return f"{words} {unit}".strip()


def _digits(value: Decimal) -> int:
    return len("".join(map(str, value.as_tuple().digits)).strip("0"))


def _shortened(answer: NumericAnswer) -> Decimal:
    """To one digit past the first of its tolerance, so it is still well within that."""
    if not answer.margin or _digits(answer.value) <= _READABLE_DIGITS:
        return answer.value
    digits = max(answer.value.adjusted() - answer.margin.adjusted() + 2, 3)
    return Context(prec=digits, rounding=ROUND_HALF_UP).normalize(answer.value)


def _as_fraction(answer: NumericAnswer, language: Language) -> str:
    """Such as "14/3 ≈ 4.667", for a number that cannot be shortened and is a simple fraction to its last digit."""
    if _digits(_shortened(answer)) < 2 * _READABLE_DIGITS - 2:
        return ""
    fraction = Fraction(answer.value).limit_denominator(1000)
    if fraction.denominator == 1 or abs(fraction - Fraction(answer.value)) > Fraction(10) ** (
        answer.value.adjusted() - 11
    ):
        return ""
    rounded = Context(prec=max(answer.value.adjusted() + 3, 4), rounding=ROUND_HALF_UP).plus(answer.value)
    return f"{fraction} ≈ {language.answer(rounded)}"


NUMERIC = QuestionType(Numeric, translatable("Numeric"), _widget, _static_form)
