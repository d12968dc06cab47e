"""Numbers as authors type them."""

import re
from decimal import Context, Decimal, Inexact
from functools import lru_cache

from coursebank.model.moodle_weights import SAME_WEIGHT, nearest_moodle_weight
from coursebank.model.problems import quoted
from coursebank.model.scores import FULL, NOTHING, Tolerance

MAX_DIGITS = 100
MAX_EXPONENT = 300

_DECIMAL = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,4})?")
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d*)?")
_POWER_OF_TEN = re.compile(r"(?:([-+\d.,]++) ?[×x*·] ?)?10(?:\^[({]?([-+]?\d++)[)}]?|([⁻⁺]?[⁰¹²³⁴-⁹]++))")
_SUPERSCRIPTS = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")
_FRACTION_DIGITS = 12


# A bank repeats its points and weights.
@lru_cache(maxsize=64)
def parse_number(typed: str) -> Decimal:
    """Raises ValueError, with the remedy, for what is not a number or could be two."""
    text = typed.strip().replace("−", "-")
    if power := _POWER_OF_TEN.fullmatch(text):
        text = f"{power[1] or 1}e{(power[2] or power[3]).translate(_SUPERSCRIPTS)}"
    if _AMBIGUOUS.fullmatch(text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise ValueError(f"the comma in {text} can be read in two ways; write {whole} or {decimal}")
    text = re.sub(r"[,\s]", "", text) if _GROUPED.fullmatch(text) else text.replace(",", ".")
    if not _DECIMAL.fullmatch(text):
        raise ValueError(f"{quoted(typed)} is not a number; write one such as 12 or 0.5")
    number = Decimal(text)
    if len(text) > MAX_DIGITS or abs(number.adjusted()) > MAX_EXPONENT:
        raise ValueError(f"{quoted(typed)} has too many digits or too large an exponent; use a larger unit")
    return number


def parse_value(typed: str) -> tuple[Decimal, Decimal]:
    """A number or a fraction, and the least tolerance that still accepts the fraction itself."""
    top, slash, bottom = typed.partition("/")
    if typed.strip().endswith("%"):
        raise ValueError(f'{quoted(typed)} is not a number; write it without the sign, and add unit: "%"')
    if not slash:
        return parse_number(typed), NOTHING
    divisor = parse_number(bottom)
    if not divisor:
        raise ValueError(f"{quoted(typed)} divides by zero; write a number")
    arithmetic = Context(prec=_FRACTION_DIGITS)
    value = arithmetic.divide(parse_number(top), divisor)
    last_place = Decimal(1).scaleb(value.adjusted() - _FRACTION_DIGITS + 1)
    return value, last_place if arithmetic.flags[Inexact] else NOTHING


def parse_tolerance(typed: str) -> Tolerance:
    text = typed.strip().removeprefix("±")
    amount = parse_number(text.removesuffix("%"))
    if amount < 0:
        raise ValueError(f"the tolerance {quoted(typed)} is negative; remove the minus sign")
    return Tolerance(amount, percent=text.endswith("%"))


@lru_cache(maxsize=64)
def parse_weight(typed: str) -> Decimal:
    # No weight has thousands, so a comma is the decimal point.
    weight = parse_number(typed.strip().removesuffix("%").replace(",", "."))
    if abs(weight) > FULL:
        raise ValueError(f"the weight {weight} is out of range; give a percentage from -100 to 100")
    listed = nearest_moodle_weight(weight)
    return listed if abs(listed - weight) < SAME_WEIGHT else weight
