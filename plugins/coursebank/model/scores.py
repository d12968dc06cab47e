"""Weights, which are percentages of a question's points, and tolerances."""

from dataclasses import dataclass
from decimal import Decimal

FULL = Decimal(100)
NOTHING = Decimal(0)


def share(total: Decimal, parts: int) -> Decimal:
    """An equal part of a weight, to the five decimals that Moodle keeps."""
    return round(total / max(parts, 1), 5)


@dataclass(frozen=True, slots=True)
class Tolerance:
    amount: Decimal = NOTHING
    percent: bool = False

    def around(self, value: Decimal) -> Decimal:
        return abs(value) * self.amount / 100 if self.percent else self.amount


EXACTLY = Tolerance()


def plain_number(value: Decimal) -> str:
    text = f"{value:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def json_number(value: Decimal) -> float:
    return int(value) if value == int(value) else float(value)
