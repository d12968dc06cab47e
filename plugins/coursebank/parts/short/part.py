"""Its model and checks, its widget and its static form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from coursebank.language import Language, translatable
from coursebank.model.part import Part
from coursebank.model.scores import FULL, json_number
from coursebank.model.text import Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Entry, Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget


@dataclass(frozen=True, slots=True)
class ShortAnswer:
    text: str
    weight: Decimal = FULL
    feedback: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Short(Part):
    """As in Moodle, the first answer that fits an entry scores it."""

    type = "short"
    answers: tuple[ShortAnswer, ...]
    case_sensitive: bool = False
    wildcards: bool = False

    def answer_texts(self) -> Iterable[str]:
        return (answer.text for answer in self.answers)

    def pattern(self, answer: ShortAnswer) -> str:
        r"""The answer in Moodle's notation, where `*` matches anything and `\*` is a star."""
        is_catch_all = answer.text == "*" and answer.weight <= 0
        return answer.text if self.wildcards or is_catch_all else answer.text.replace("*", r"\*")

    @property
    def weights(self) -> Iterable[Decimal]:
        return (each.weight for each in self.answers)

    def fault(self, text: Text) -> str | None:
        return None if FULL in self.weights else "no answer is fully right; give one the weight 100"


def ungrouped(spelling: str, language: Language) -> str:
    """For a number whose thousands are grouped as the site's language does it, the same without. Otherwise nothing."""
    if not spelling[-1:].isdigit():
        return ""
    group, point = map(language.with_own_marks, ",.")
    is_grouped = re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+(?:[{point}]\d+)?", spelling)
    return spelling.replace(group, "") if is_grouped else ""


def between_wildcards(pattern: str) -> list[str]:
    return re.split(r"(?<!\\)\*", pattern)


def _widget(part: Short, page: Drawing) -> Widget:
    written = part
    if part.answers and (digits := ungrouped(part.answers[0].text, page.text.language)):
        part = replace(part, answers=(*part.answers, replace(part.answers[0], text=digits)))
    answers = [{"pattern": part.pattern(a), "weight": json_number(a.weight)} for a in part.answers]
    answer_key = {"answers": answers, "caseSensitive": part.case_sensitive}
    # With the best first, as most are written, none can be hidden and the engine need not start.
    if any(earlier < later for earlier, later in pairwise(written.weights)):
        from coursebank.parts.short.hidden_answers import warn_of_hidden_answer

        warn_of_hidden_answer(written, page.question, answer_key, page.text.toolkit)
    return Widget(answer_key, {}, {f"on-{index}": answer.feedback for index, answer in enumerate(part.answers)})


def _static_form(part: Short, paper: Paper) -> StaticForm:
    def entry(answer: ShortAnswer) -> Entry:
        spelled = "…".join(stretch.replace(r"\*", "*") for stretch in between_wildcards(part.pattern(answer)))
        return Entry(paper.literal(spelled), weight=answer.weight, feedback=paper.html(answer.feedback))

    return StaticForm(answers=list(map(entry, part.answers)))


SHORT = QuestionType(Short, translatable("Short answer"), _widget, _static_form)
