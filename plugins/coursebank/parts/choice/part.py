"""Its model and checks, its widget and its static form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Final, Self

from markupsafe import escape

from coursebank.language import translatable
from coursebank.markup.fragments import words
from coursebank.model.items import Item, part_of
from coursebank.model.names import letter
from coursebank.model.part import Part
from coursebank.model.problems import quoted
from coursebank.model.scores import FULL, NOTHING, json_number, share
from coursebank.model.text import Text
from coursebank.parts.choice.shuffling import OptionWording
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Entry, Paper, StaticForm
from coursebank.parts.widget import Choosable, Drawing, Widget

# Thirds and sevenths do not add up to exactly 100.
_ROUNDING = FULL / 1000
_OWN_LETTER = re.compile(r"\(?([A-Za-z])[.)](?:\s|$)")


# Final and not frozen, as Text is.
@dataclass(slots=True, unsafe_hash=True)
class Option:
    text: Final[Text]
    weight: Final[Decimal]
    feedback: Final[Text | None] = None


@dataclass(frozen=True, kw_only=True)
class WithOptions(Part):
    shows_answers = True

    options: tuple[Option, ...]
    shuffle: bool = True
    letters: bool = False

    def answer_texts(self) -> Iterable[str]:
        return [option.text.value for option in self.options]

    @property
    def weights(self) -> Iterable[Decimal]:
        return (each.weight for each in self.options)

    def unshuffled(self) -> Self:
        return replace(self, shuffle=False)

    @cached_property
    def _wording(self) -> OptionWording:
        return OptionWording.of(list(self.answer_texts()), [option.feedback for option in self.options])

    def has_fixed_order(self, question: Item) -> bool:
        return not self.shuffle or self.letters or self._wording.needs_fixed_order(question)

    def shows_letters(self, question: Item) -> bool:
        return self.letters or self._wording.needs_letters(question)

    def fault(self, text: Text) -> str | None:
        # A gap has no text of its own, and Moodle lets its menu have one option.
        if len(self.options) < (2 if text.value else 1):
            return "this question has fewer than two options; add another"
        remedy = "start it with =" if text.imported else 'give it "correct: true", or [x] in a <quiz>'
        if isinstance(self, Choice) and max(self.weights) < FULL:
            return f"no option is fully right; choose one, and {remedy}"
        return f"no option is right; choose one, and {remedy}" if max(self.weights) <= 0 else None

    def doubt(self) -> str | None:
        if (
            isinstance(self, Multiple)
            and (total := sum(weight for weight in self.weights if weight > 0)) < FULL - _ROUNDING
        ):
            return f"the right options add up to {total:f}%, so nobody can get the full score; make them add up to 100"
        weights: dict[str, Decimal] = {}
        for option in self.options:
            if weights.setdefault(option.text.value, option.weight) != option.weight:
                return f"the option {quoted(option.text.value)} appears twice with different scores; reword one"
        return None


class Choice(WithOptions):
    type = "choice"


class Multiple(WithOptions):
    type = "multiple"


@dataclass(frozen=True, kw_only=True)
class TrueFalse(Part):
    type = "true-false"
    answer: bool

    def answer_texts(self) -> Iterable[str]:
        return ()

    @property
    def sole_answer(self) -> str:
        return str(self.answer)


def options_marked(right: int, total: int) -> tuple[type[WithOptions], Decimal, Decimal]:
    """For a source that only says which options are right: the type, and the weights of a right and a wrong one."""
    return (Multiple, share(FULL, right), share(-FULL, total - right)) if right > 1 else (Choice, FULL, NOTHING)


def options_of(item: Item) -> tuple[Option, ...]:
    return part.options if isinstance(part := part_of(item), WithOptions) else ()


def has_fixed_order(item: Item) -> bool:
    return isinstance(part := part_of(item), WithOptions) and part.has_fixed_order(item)


def _widget(part: WithOptions, page: Drawing) -> Widget:
    is_fixed = part.has_fixed_order(page.question)
    items = page.choosables([option.text for option in part.options])
    if is_fixed and part.shows_letters(page.question):
        items = [item._replace(letter=letter(index)) for index, item in enumerate(items)]
    options = {item.key: option for item, option in zip(items, part.options, strict=True)}
    weights = {key: json_number(option.weight) for key, option in options.items() if option.weight}
    values = {"options": items if is_fixed else page.mixed(items), "shuffle": not is_fixed}
    return Widget({"weights": weights}, values, {f"on-{key}": option.feedback for key, option in options.items()})


def _true_or_false(part: TrueFalse, page: Drawing) -> Widget:
    language = page.text.language
    options = [Choosable("true", escape(language.t("True"))), Choosable("false", escape(language.t("False")))]
    weights = {"true": 100 * part.answer, "false": 100 * (not part.answer)}
    return Widget({"weights": weights}, {"options": options, "shuffle": False})


def _static_form(part: WithOptions, paper: Paper) -> StaticForm:
    shuffles = paper.shuffles_options and not part.has_fixed_order(paper.question)
    options = [
        Entry(paper.html(option.text), letter(index), option.weight, paper.html(option.feedback))
        for index, option in enumerate(paper.shuffled(part.options) if shuffles else part.options)
    ]
    own_letters = ((_OWN_LETTER.match(words(option.html)), option.mark) for option in options)
    return StaticForm(options, has_own_letters=all(own and own[1].upper() == mark for own, mark in own_letters))


def _texts(part: WithOptions) -> list[Text | None]:
    return [text for option in part.options for text in (option.text, option.feedback)]


CHOICE = QuestionType(Choice, translatable("Choice"), _widget, _static_form, texts=_texts)
MULTIPLE = QuestionType(Multiple, translatable("Multiple"), _widget, _static_form, texts=_texts)
TRUE_FALSE = QuestionType(TrueFalse, translatable("True or false"), _true_or_false, texts=lambda _: ())
