"""The weights that Moodle accepts. Any other makes it reject the whole file."""

from decimal import Decimal
from functools import lru_cache

_POSITIVE = "100 90 83.33333 80 75 70 66.66667 60 50 40 33.33333 30 25 20 16.66667 14.28571 12.5 11.11111 10 5"
MOODLE_WEIGHTS = (Decimal(0), *(Decimal(sign + size) for size in _POSITIVE.split() for sign in "+-"))
# Moodle takes a weight this close to a listed one as that one.
SAME_WEIGHT = Decimal("0.001")


@lru_cache(maxsize=256)
def nearest_moodle_weight(weight: Decimal) -> Decimal:
    """The closest listed weight that keeps a partly right answer partly right."""
    if SAME_WEIGHT < weight < 100 - SAME_WEIGHT:
        candidates = tuple(listed for listed in MOODLE_WEIGHTS if 0 < listed < 100)
    else:
        candidates = MOODLE_WEIGHTS
    return min(candidates, key=lambda listed: abs(listed - weight))
