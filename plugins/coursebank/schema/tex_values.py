"""Keeps a variable's value one thing where it is filled in: 30 in 2^{{ k }} is not 3 and then 0."""

import re

_LOOK_BACK = 200
_TAKES_ARGUMENT = re.compile(r"(?:[\^_}]|\\[A-Za-z]+)$")
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
# After these, a minus sign can only be the value's own.
_STARTS_AFRESH = re.compile(
    rf"(?:^|[$=<>≤≥≠≈(\[{{,;:&|^_~]|\\\\|\\[,;! ]|\\sqrt\[[^\]]*\]"
    rf"|\\(?:[dt]?frac|binom|text[a-z]*|mbox|begin|color|textcolor){_GROUP}"
    r"|\\(?:[dt]?frac|binom|sqrt|[lg]eq?(?:slant)?|[lg]t|neq?|approx|sim(?:eq)?|equiv|to|in|q?quad|mid|implies|iff"
    r"|[A-Za-z]*arrow|mapsto|colon|[lr]?vert|l(?:angle|floor|ceil|brace|brack)|math[a-z]+|text[a-z]*|boxed|displaystyle))\s*$"
)
_RAISED = re.compile(r"\s*(?:[!²³]|\^(?!\{?\\circ))")
_ENDS_IN_FACTOR = re.compile(r"\d\s*$")
_ENDS_IN_OPERATOR = re.compile(r"[\d)}] ?[-+−×·*] ?$")


def _around(place: re.Match[str]) -> tuple[str, str]:
    start, end = place.span()
    return place.string[max(start - _LOOK_BACK, 0) : start], place.string[end : end + 10]


def in_tex(value: str, place: re.Match[str], *, is_answer: bool, is_term: bool, may_be_negative: bool) -> str:
    """`is_term` is for a value that always shows its sign, as in x {{ b:+ }}, and so is added."""
    before, after = _around(place)
    if is_term:
        needs_brackets = after.lstrip().startswith("^")
    elif value.startswith("-"):
        # The -1 of \int_{-1}^1 is a limit.
        is_base = _RAISED.match(after) and not before.endswith("_")
        needs_brackets = is_answer or bool(is_base) or not _STARTS_AFRESH.search(before)
    else:
        # Where another variant is 2(-3), this one is not 23.
        needs_brackets = may_be_negative and bool(_ENDS_IN_FACTOR.search(before))
    value = (f"({value})" if needs_brackets else value).replace("%", r"\%")
    is_argument = _TAKES_ARGUMENT.search(before[-20:]) or (is_answer and before[-1:].isdigit())
    return (
        f"{{{value}}}" if is_argument and not (is_term and is_answer and not _STARTS_AFRESH.search(before)) else value
    )


def in_item_key(value: str, place: re.Match[str]) -> str:
    """The same for the wording that an option's key is made from. Keys are stored, so this must never change."""
    start, end = place.span()
    if value.startswith("-") and place.string[end : end + 5].lstrip().startswith("^"):
        value = f"({value})"
    value = value.replace("%", r"\%")
    return f"{{{value}}}" if _TAKES_ARGUMENT.search(place.string[max(start - 20, 0) : start]) else value


def in_prose(value: str, place: re.Match[str]) -> str:
    before, after = _around(place)
    is_operand = before[-1:].isdigit() or _ENDS_IN_OPERATOR.search(before) or after.startswith(("^", "²", "³"))
    return f"({value})" if value.startswith("-") and is_operand else value
