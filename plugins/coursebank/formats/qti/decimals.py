"""Canvas rounds a typed number to four decimals before it marks it."""

from dataclasses import replace
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from itertools import count

from coursebank.model.scores import FULL, Tolerance
from coursebank.parts.numeric.part import Numeric, NumericAnswer

_STEP = Decimal("0.0001")
_EXACT = Context(prec=1000)
# Rounding moves an entry by no more than a tenth of this.
_SAFE_MARGIN = _STEP * 5
# Below this, four decimals are too few digits to tell a near miss from the answer.
_SAFE_SIZE = Decimal("0.01")
# A number with this many digits was worked out, as 1/3 is, and nobody types it whole.
_ENDLESS = 10


def scale_of(part: Numeric) -> int:
    """How many places the point must move right for rounding to do no harm. It goes in threes, as units do."""
    right = [answer for answer in part.answers if answer.weight == FULL]
    return next(places for places in count(0, 3) if all(_survives(scaled(answer, places)) for answer in right))


def scaled(answer: NumericAnswer, places: int) -> NumericAnswer:
    if not places:
        return answer
    value, margin = (_EXACT.normalize(_EXACT.scaleb(number, places)) for number in (answer.value, answer.margin))
    return replace(answer, value=value, tolerance=Tolerance(margin))


def accepted(answer: NumericAnswer) -> tuple[Decimal, Decimal]:
    """The bounds, widened to take in what any right entry becomes. A half may go either way, in floating point."""
    ends = answer.bounds
    rounded = [end.quantize(_STEP, way, _EXACT) for end in ends for way in (ROUND_HALF_DOWN, ROUND_HALF_UP)]
    return min(ends[0], *rounded), max(ends[1], *rounded)


def is_marked_rounded(part: Numeric) -> bool:
    places = scale_of(part)
    answers = (scaled(answer, places) for answer in part.answers if answer.weight == FULL)
    return any(answer.margin < _SAFE_MARGIN and accepted(answer) != answer.bounds for answer in answers)


def _survives(answer: NumericAnswer) -> bool:
    if answer.margin >= _SAFE_MARGIN or not (answer.value or answer.margin):
        return True
    if len(_EXACT.normalize(answer.value).as_tuple().digits) >= _ENDLESS:
        return abs(answer.value) >= _SAFE_SIZE * 10
    return abs(answer.value) >= _SAFE_SIZE and accepted(answer) == answer.bounds
