"""The weights that Moodle accepts. Any other makes it reject the whole file."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

_POSITIVE = "100 90 83.33333 80 75 70 66.66667 60 50 40 33.33333 30 25 20 16.66667 14.28571 12.5 11.11111 10 5"
MOODLE_WEIGHTS = (Decimal(0), *(Decimal(sign + size) for size in _POSITIVE.split() for sign in "+-"))
# Moodle takes a weight this close to a listed one as that one.
SAME_WEIGHT = Decimal("0.001")
# Every listed weight is a whole number of these parts of 100.
_PARTS = 2520


@lru_cache(maxsize=256)
def nearest_moodle_weight(weight: Decimal) -> Decimal:
    """The closest listed weight that keeps a partly right answer partly right."""
    if SAME_WEIGHT < weight < 100 - SAME_WEIGHT:
        candidates = tuple(listed for listed in MOODLE_WEIGHTS if 0 < listed < 100)
    else:
        candidates = MOODLE_WEIGHTS
    return min(candidates, key=lambda listed: abs(listed - weight))


def moodle_weights(weights: Sequence[Decimal]) -> list[Decimal]:
    """For options that are ticked together. Right ones that made up 100 still do, and so do wrong ones."""
    listed = dict.fromkeys(range(len(weights)), Decimal(0))
    for sign in (1, -1):
        sizes = {index: weight * sign for index, weight in enumerate(weights) if weight * sign > SAME_WEIGHT}
        listed |= {index: size * sign for index, size in zip(sizes, _keeping_sum(tuple(sizes.values())), strict=True)}
    return list(listed.values())


@lru_cache(maxsize=256)
def _keeping_sum(sizes: tuple[Decimal, ...]) -> tuple[Decimal, ...]:
    nearest = tuple(map(nearest_moodle_weight, sizes))
    excess, parts = sum(sizes) - 100, sum(map(_in_parts, nearest))
    # Three thirds may be typed as 33.33.
    slack = Decimal("0.01") * len(sizes)
    if excess < -slack or parts == _PARTS or (excess > slack and parts > _PARTS):
        return nearest
    choices = [(listed, _in_parts(listed)) for listed in MOODLE_WEIGHTS if listed > 0]
    # By their sum, the weights so far that stray least.
    best: dict[int, tuple[Decimal, tuple[Decimal, ...]]] = {0: (Decimal(0), ())}
    for size in sizes:
        steps = [(listed, step, (listed - size) ** 2) for listed, step in choices]
        earlier, best = best, {}
        for total, (error, chosen) in earlier.items():
            for listed, step, stray in steps:
                if total + step <= _PARTS and (total + step not in best or error + stray < best[total + step][0]):
                    best[total + step] = error + stray, (*chosen, listed)
    # Over twenty options pass 100 even at the least weight, and Moodle caps the score.
    return best[_PARTS][1] if _PARTS in best else nearest


def _in_parts(listed: Decimal) -> int:
    return round(listed * _PARTS / 100)
