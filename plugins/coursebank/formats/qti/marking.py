"""Where Canvas would mark a question otherwise than its author does.

Canvas takes an answer as right or wrong and no more, takes any typed answer that is listed as right, and ignores case.
"""

import re
from collections.abc import Iterator

from coursebank.formats.qti.decimals import is_marked_rounded, scale_of
from coursebank.formats.writing.bundle import TYPE_LOST
from coursebank.language import translatable
from coursebank.model.moodle_weights import SAME_WEIGHT
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING, share
from coursebank.parts.choice.part import Choice, Multiple, TrueFalse
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.code.part import Code
from coursebank.parts.explain.part import Explain
from coursebank.parts.formula.part import Formula
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric, NumericAnswer
from coursebank.parts.order.part import Order
from coursebank.parts.short.part import Short, ShortAnswer, between_wildcards

# Any other part goes out in its static form.
Carried = Choice | Multiple | TrueFalse | Numeric | Short | Cloze | Match | Label | Order | Explain

_MAY_BE_MORE_THAN_WORDS = re.compile(r"\$.+\$|\\[(\[]|!\[|<(?:img|svg|math|audio|video|su[bp])\b|[~^].+[~^]", re.DOTALL)


def why_by_hand(part: Part) -> str | None:
    """What would make Canvas take a right answer for wrong, or the reverse. Such a question becomes an essay."""
    match part:
        case Formula():
            return translatable("formulas, so they become essays")
        case Code():
            return translatable("code that runs, so those questions become essays")
        case Choice(options=answers) | Short(answers=answers) | Numeric(answers=answers) if all(
            answer.weight < FULL for answer in answers
        ):
            return translatable("questions with no fully right answer, so they become essays")
        case Short() | Cloze(named=()) if part.case_sensitive and _has_case(part):
            return translatable("case-sensitive answers, so they become essays")
        case Short() if _has_wildcards(part):
            return translatable("wildcards, so they become essays")
        case Numeric() | Short() if _has_exception(part):
            return translatable("wrong answers that overlap right ones, so they become essays")
        case Match() if _repeats([pair.left.value for pair in part.pairs]):
            return translatable("repeated items in a match or an order, so they become essays")
        case Order() if _repeats([step.value for step in part.steps]):
            return translatable("repeated items in a match or an order, so they become essays")
    return None if isinstance(part, Carried) else TYPE_LOST


def blanks_type(part: Cloze) -> str | None:
    """Canvas's name for a cloze, if it has a type that marks it rightly: its blanks are alike, and weigh the same."""
    if not part.named:
        return "fill_in_multiple_blanks"
    asked = [gap.part for gap in part.gaps.values()]
    if len({gap.points for gap in part.gaps.values()}) > 1:
        return None
    if all(isinstance(each, Short) and set(each.weights) == {FULL} and not why_by_hand(each) for each in asked):
        return "fill_in_multiple_blanks"
    if all(isinstance(each, Choice) and set(each.weights) <= {FULL, NOTHING} and _fits_menu(each) for each in asked):
        return "multiple_dropdowns"
    return None


def _fits_menu(part: Choice) -> bool:
    return not any(map(_MAY_BE_MORE_THAN_WORDS.search, part.answer_texts()))


def differences(part: Part) -> Iterator[str]:
    """Where only the size of a partial mark, a unit or the place of feedback changes. The feedback then has the key."""
    match part:
        case Multiple(options=options):
            equal = share(FULL, sum(option.weight > 0 for option in options))
            if any(abs(abs(option.weight) - equal) >= SAME_WEIGHT for option in options):
                yield translatable("the weights of a multiple, so each tick gains or costs the same")
        case Choice(options=answers) | Short(answers=answers) | Numeric(answers=answers):
            if any(0 < answer.weight < FULL for answer in answers):
                yield translatable("partial credit, so a partly right answer earns nothing")
            if not isinstance(part, Choice) and any(a.feedback and a.weight < FULL for a in answers):
                yield translatable("feedback on a wrong typed answer, so it joins the general feedback")
        case Label() if part.has_feedback:
            yield translatable("feedback on a label's pins, so it joins the general feedback")
    if isinstance(part, Numeric):
        if scale_of(part):
            yield translatable("numbers past four decimals, so they are asked for in scaled units")
        if is_marked_rounded(part):
            yield translatable("numbers that never end, so four decimals count as right")


def _has_case(part: Short | Cloze) -> bool:
    typed = "".join([*part.answer_texts(), *(blank.content for blank in part.blanks)])
    return typed.lower() != typed.upper()


def _has_wildcards(part: Short) -> bool:
    """Those in the wrong answers at the end of the list change no mark."""
    last = max(index for index, answer in enumerate(part.answers) if answer.weight > 0)
    return any(len(between_wildcards(part.pattern(answer))) > 1 for answer in part.answers[: last + 1])


def _has_exception(part: Numeric | Short) -> bool:
    """The first answer that fits marks an entry, so a wrong one can cut a piece out of a later right one."""
    wrong: list[NumericAnswer | ShortAnswer] = []
    for answer in part.answers:
        if answer.weight < FULL:
            wrong.append(answer)
        elif any(_overlap(earlier, answer) for earlier in wrong):
            return True
    return False


def _overlap(one: object, other: object) -> bool:
    match one, other:
        case NumericAnswer() as first, NumericAnswer() as second:
            return abs(first.value - second.value) <= first.margin + second.margin
        case ShortAnswer(text=first_text), ShortAnswer(text=second_text):
            return first_text.lower() == second_text.lower()
    return False


def _repeats(texts: list[str]) -> bool:
    return len(set(texts)) < len(texts)
