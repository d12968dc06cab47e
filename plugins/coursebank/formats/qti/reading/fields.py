"""The fields of each type of question, from answers as either version of QTI states them."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from coursebank.formats.from_data import Fields
from coursebank.markup.dom import parse, replace_with_markup, serialise
from coursebank.markup.fragments import words
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import GAP
from coursebank.schema.numbers import parse_number

# Marks where a gap belongs. XML cannot hold this character.
_MARK = "\x1a"
_MARKED = re.compile(rf"{_MARK}(\d+){_MARK}")
_PLAIN_SPELLING = re.compile(r"[^][|<>&\\$`]+")


class CannotRead(Exception):
    """Says why an item is left out, in words that follow "since"."""


class Answer(NamedTuple):
    # HTML for an option, and plain text for what is typed.
    text: str
    # On any scale: the highest is full marks.
    score: Decimal = NOTHING
    feedback: str = ""
    tolerance: str = ""


def number(typed: str | None) -> Decimal:
    try:
        # A comma here is a decimal point, since programs write no separators.
        return parse_number((typed or "").replace(",", "."))
    except ValueError as error:
        raise CannotRead(str(error).partition(";")[0]) from None


def _weights(answers: Sequence[Answer]) -> list[Decimal]:
    best = max((answer.score for answer in answers), default=NOTHING)
    if best <= 0:
        raise CannotRead("it has no right answer")
    return [round(max(answer.score, NOTHING) * FULL / best, 5).normalize() + 0 for answer in answers]


def _shown(options: Sequence[Answer]) -> list[Answer]:
    """Canvas exports the empty boxes of its editor as options."""
    if any(option.score > 0 and not option.text for option in options):
        raise CannotRead("its right answer is empty")
    return [option for option in options if option.text]


def choice(options: Sequence[Answer]) -> Fields:
    options = _shown(options)
    weighed = zip(options, _weights(options), strict=True)
    return {"type": "choice", "options": [{"text": o.text, "weight": w, "feedback": o.feedback} for o, w in weighed]}


def choice_or_true_false(options: Sequence[Answer], feedback: Fields) -> Fields:
    fields = choice(options)
    by_word = {words(option.text).lower(): option for option in options}
    if len(options) != 2 or by_word.keys() != {"true", "false"} or sum(option.score > 0 for option in options) != 1:
        return fields | feedback
    wrong, right = sorted(options, key=lambda option: option.score)
    said = {"if_right": right.feedback, "if_wrong": wrong.feedback}
    said = {name: joined(own, feedback.get(name, "")) for name, own in said.items()}
    return feedback | said | {"type": "true-false", "answer": right is by_word["true"]}


def multiple(options: Sequence[Answer]) -> Fields:
    options = _shown(options)
    _weights(options)
    listed = [{"text": option.text, "correct": option.score > 0, "feedback": option.feedback} for option in options]
    return {"type": "multiple", "options": listed}


def typed(answers: Sequence[Answer], is_numeric: bool, case_sensitive: bool = False) -> Fields:
    answers = [answer for answer in answers if answer.text.strip()]
    # The first answer that fits an entry marks it.
    weighed = sorted(zip(answers, _weights(answers), strict=True), key=lambda pair: -pair[1])
    listed = [
        {"value" if is_numeric else "text": a.text, "tolerance": a.tolerance, "weight": weight, "feedback": a.feedback}
        for a, weight in weighed
    ]
    if is_numeric:
        return {"type": "numeric", "answers": listed}
    return {"type": "short", "answers": listed, "case_sensitive": case_sensitive}


def match(pairs: Sequence[tuple[str, str]], partners: Sequence[str]) -> Fields:
    """A partner may be empty, or serve several items."""
    pairs = [pair for pair in dict.fromkeys(pairs) if pair[0]]
    if not pairs or not all(right for _, right in pairs):
        raise CannotRead("it has an item with no right partner")
    if len(dict(pairs)) < len(pairs):
        raise CannotRead("it has an item with several right partners")
    used = {right for _, right in pairs}
    return {
        "type": "match",
        "pairs": [{"left": left, "right": right} for left, right in pairs],
        "distractors": [partner for partner in dict.fromkeys(partners) if partner and partner not in used],
    }


def order(steps: Mapping[str, str], right: Sequence[str]) -> Fields:
    """`right` holds the steps' names."""
    if sorted(right) != sorted(steps):
        raise CannotRead("its right order does not name each step once")
    return {"type": "order", "steps": [steps[name] for name in right]}


def gap_mark(index: int) -> str:
    return f"{_MARK}{index}{_MARK}"


def with_gaps(text: str, gaps: Sequence[Fields]) -> Fields:
    """`text` has `gap_mark(n)` where `gaps[n]` belongs. A lone box to type in makes a question of its own type."""
    if {int(index) for index in _MARKED.findall(text)} != set(range(len(gaps))):
        raise CannotRead("it has answers for a blank that is not in its text")
    spellings = list(map(_spellings, gaps))
    if len(gaps) == 1 and gaps[0]["type"] != "choice" and not spellings[0]:
        return gaps[0] | {"text": _MARKED.sub(GAP, text)}
    # Brackets that are text must not open a blank.
    text = re.sub(rf"\[(?=[\[{_MARK}])", "&#91;", _outside_code(text))
    if all(spellings):
        return {"type": "cloze", "text": _MARKED.sub(lambda mark: f"[[{spellings[int(mark[1])]}]]", text)}
    named: Fields = {}

    def name(mark: re.Match[str]) -> str:
        named[key := f"gap{len(named) + 1}"] = gaps[int(mark[1])]
        return f"[[{key}]]"

    return {"type": "cloze", "text": _MARKED.sub(name, text), "gaps": named}


def _spellings(gap: Fields) -> str:
    """As they are written in a blank. Empty for a gap that needs more than that."""
    if gap["type"] != "short" or gap["case_sensitive"]:
        return ""
    is_plain = (
        a["weight"] == FULL and not a["feedback"] and _PLAIN_SPELLING.fullmatch(a["text"]) for a in gap["answers"]
    )
    return "|".join(answer["text"] for answer in gap["answers"]) if all(is_plain) else ""


def _outside_code(text: str) -> str:
    """Brackets in code are no blank, so code that holds one is only styled as code."""
    if "<code" not in text and "<pre" not in text:
        return text
    root = parse(text)
    for node in reversed(root.css("pre, code")):
        if _MARK in node.text():
            tag, spacing = ("div", ";white-space:pre-wrap") if node.tag == "pre" else ("span", "")
            styled = f'<{tag} style="font-family:monospace{spacing}">{node.inner_html}</{tag}>'
            replace_with_markup(node, styled)
    return serialise(root)


def joined(*texts: str) -> str:
    present = list(dict.fromkeys(filter(None, texts)))
    return present[0] if len(present) == 1 else "".join(f"<div>{text}</div>" for text in present)
