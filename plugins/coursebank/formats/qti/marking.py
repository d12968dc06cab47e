"""Where Canvas would mark a question otherwise than its author does.

Canvas takes an answer as right or wrong and no more, takes any typed answer that is listed as right, and ignores case.
"""

from collections.abc import Iterator

from coursebank.formats.qti.decimals import is_marked_rounded, scale_of
from coursebank.formats.writing.layout import between_wildcards
from coursebank.language import translatable
from coursebank.markup.scan import blanks_in
from coursebank.model import questions as model
from coursebank.model.items import Item
from coursebank.model.moodle_weights import SAME_WEIGHT
from coursebank.model.questions import FULL, share


def why_by_hand(question: Item) -> str | None:
    """What would make Canvas take a right answer for wrong, or the reverse. Such a question becomes an essay."""
    match question:
        case model.Formula():
            return translatable("formulas, so they become essays")
        case model.Code():
            return translatable("code that runs, so those questions become essays")
        case model.Choice(options=answers) | model.Short(answers=answers) | model.Numeric(answers=answers) if all(
            answer.weight < FULL for answer in answers
        ):
            return translatable("questions with no fully right answer, so they become essays")
        case model.Short() | model.Cloze() if question.case_sensitive and _has_case(question):
            return translatable("case-sensitive answers, so they become essays")
        case model.Short() if _has_wildcards(question):
            return translatable("wildcards, so they become essays")
        case model.Numeric() | model.Short() if _has_exception(question):
            return translatable("wrong answers that overlap right ones, so they become essays")
        case model.Match() if _repeats([pair.left.value for pair in question.pairs]):
            return translatable("repeated items in a match or an order, so they become essays")
        case model.Order() if _repeats([step.value for step in question.steps]):
            return translatable("repeated items in a match or an order, so they become essays")
    return None


def differences(question: Item) -> Iterator[str]:
    """Where only the size of a partial mark, a unit or the place of feedback changes. The feedback then has the key."""
    match question:
        case model.Multiple(options=options):
            part = share(FULL, sum(option.weight > 0 for option in options))
            if any(abs(abs(option.weight) - part) >= SAME_WEIGHT for option in options):
                yield translatable("the weights of a multiple, so each tick gains or costs the same")
        case model.Choice(options=answers) | model.Short(answers=answers) | model.Numeric(answers=answers):
            if any(0 < answer.weight < FULL for answer in answers):
                yield translatable("partial credit, so a partly right answer earns nothing")
            if not isinstance(question, model.Choice) and any(a.feedback and a.weight < FULL for a in answers):
                yield translatable("feedback on a wrong typed answer, so it joins the general feedback")
    if isinstance(question, model.Numeric):
        if scale_of(question):
            yield translatable("numbers past four decimals, so they are asked for in scaled units")
        if is_marked_rounded(question):
            yield translatable("numbers that never end, so four decimals count as right")


def _has_case(question: model.Short | model.Cloze) -> bool:
    blanks = blanks_in(question.text.value, question.text.format) if question.has_blanks else []
    typed = "".join([*question.answer_texts(), *(blank.content for blank in blanks)])
    return typed.lower() != typed.upper()


def _has_wildcards(question: model.Short) -> bool:
    """Those in the wrong answers at the end of the list change no mark."""
    last = max(index for index, answer in enumerate(question.answers) if answer.weight > 0)
    return any(len(between_wildcards(question.pattern(answer))) > 1 for answer in question.answers[: last + 1])


def _has_exception(question: model.Numeric | model.Short) -> bool:
    """The first answer that fits marks an entry, so a wrong one can cut a piece out of a later right one."""
    wrong: list[model.NumericAnswer | model.ShortAnswer] = []
    for answer in question.answers:
        if answer.weight < FULL:
            wrong.append(answer)
        elif any(_overlap(earlier, answer) for earlier in wrong):
            return True
    return False


def _overlap(one: object, other: object) -> bool:
    match one, other:
        case model.NumericAnswer() as first, model.NumericAnswer() as second:
            return abs(first.value - second.value) <= first.margin + second.margin
        case model.ShortAnswer(text=first_text), model.ShortAnswer(text=second_text):
            return first_text.lower() == second_text.lower()
    return False


def _repeats(texts: list[str]) -> bool:
    return len(set(texts)) < len(texts)
