"""Finds questions that no learner could get right, or that would be marked wrongly."""

from collections.abc import Iterable

from coursebank.checks.codes import DOUBTFUL_SCORE, UNANSWERABLE
from coursebank.codes import OVER_LIMIT
from coursebank.model.items import Item, Question
from coursebank.model.moodle_weights import nearest_moodle_weight
from coursebank.model.problems import Problems
from coursebank.parts.cloze.part import fault_in_blanks

MAX_ANSWERS = 500


def check_answers(questions: Iterable[Item], problems: Problems) -> None:
    for written in questions:
        for variant in written.variants():
            _check(variant, problems)


def _check(question: Item, problems: Problems, is_inner: bool = False) -> None:
    inner = question.inner
    if (len(inner) or sum(1 for _ in question.answer_texts())) > MAX_ANSWERS:
        problems.error(question.location, f"this question has over {MAX_ANSWERS} answers; split it", OVER_LIMIT)
        return
    if fault := _fault(question):
        problems.error(question.location, fault, UNANSWERABLE)
    elif isinstance(question, Question) and (doubt := question.part.doubt() if is_inner else _doubt(question)):
        problems.warning(question.location, doubt, DOUBTFUL_SCORE)
    for held in inner:
        _check(held, problems, is_inner=True)


def _fault(item: Item) -> str | None:
    if isinstance(item, Question):
        return item.part.fault(item.text)
    return fault_in_blanks(item.blanks) if item.has_blanks else None


def _doubt(question: Question) -> str | None:
    if doubt := question.part.doubt():
        return doubt
    for weight in question.part.weights if question.text.imported else ():
        if (listed := nearest_moodle_weight(weight)) != weight:
            return (
                f"Moodle refuses the weight {weight:f}, so the download would score "
                f"differently from the page; write {listed:f}"
            )
    return None
