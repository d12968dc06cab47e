"""A question laid out once and for all, with its key, for the formats that have no script to do that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal, TypeVar

from markupsafe import Markup

from coursebank.formats.writing.entry_line import with_entry
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.writing.templates import macros
from coursebank.language import Language
from coursebank.markup.direction import in_own_direction
from coursebank.markup.scan import Span
from coursebank.markup.tokens import HOLD
from coursebank.model.items import Item, Question, part_of
from coursebank.model.text import GAP, Format, Text
from coursebank.parts.cloze.part import Cloze, Gap, right_answers
from coursebank.parts.numeric.part import Numeric
from coursebank.parts.registry import TYPES
from coursebank.parts.static import StaticForm

_T = TypeVar("_T")
# Neither XML nor a field of Anki's can hold these.
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def numbered_gap(number: int, answer: Markup) -> str:
    return f"({number}) {GAP}"


class Layout:
    """`finish` adapts each piece of portable HTML to the format, and `gap` draws a blank from its number and answer.

    `held_gap` draws one in a lettered part.
    """

    def __init__(
        self,
        question: Item,
        portable: PortableHtml,
        lost: set[str],
        *,
        seed: str,
        finish: Callable[[str], str],
        gap: Callable[[int, Markup], str],
        held_gap: Callable[[int, Markup], str] = numbered_gap,
        shuffles_options: bool = True,
    ) -> None:
        self.question = question
        self.part = part_of(question)
        self.language = portable.language
        self.shuffles_options = shuffles_options
        self._portable = portable
        self._lost = lost
        self._finish = finish
        self._seed = seed
        self._held_gap = held_gap
        self._random = Random(seed)
        # What each blank accepts, as typed and as HTML.
        self.spellings: list[list[str]] = []
        self.blanks: list[list[Markup]] = []
        # For each blank of a cloze: its own layout, or None if it holds its answer itself.
        self.gaps: list[Layout | None] = []
        self.stem = self._with_gaps(gap) if question.has_blanks else self.html(question.text, inline=False)
        self.form = TYPES[self.part.type].static_form(self.part, self) if self.part else StaticForm()

    def held(self, question: Item, number: int) -> "Layout":
        return Layout(
            question,
            self._portable,
            self._lost,
            seed=f"{self._seed} {number}",
            finish=self._finish,
            gap=self._held_gap,
            shuffles_options=self.shuffles_options,
        )

    def hints(self) -> list[Markup]:
        return [*map(self.html, self.question.hints if isinstance(self.question, Question) else ()), *self.form.hints]

    def _macros(self) -> Any:
        return self.part and macros(f"parts/{TYPES[self.part.type].folder}/static.html", self.language)

    def response(self) -> Markup:
        return Markup(self._macros().response(self))

    def answer(self, letters: bool = True) -> Markup:
        return Markup(self._macros().answer(self, letters))

    def optional(self, name: Literal["asked", "givens", "margin", "glance"]) -> Markup:
        macro = getattr(self._macros(), name, None)
        return Markup(macro(self) if macro else "")

    def html(self, text: Text | None, inline: bool = True) -> Markup:
        if text is None:
            return Markup()
        markup = self._portable.html(text, self.question.credit, self._lost, inline)
        return Markup(self._finish(in_own_direction(markup, self.language, inline)))

    def literal(self, words: str) -> Markup:
        """Words that must not be taken for math."""
        return self.html(Text(words, Format.PLAIN, self.question.location))

    def stem_with_entry(self, unit: str | None = None) -> Markup:
        """With a numeric question's label, and its unit unless another is given."""
        part = self.part
        if not isinstance(part, Numeric):
            return self.stem
        return Markup(with_entry(str(self.stem), str(self.html(part.label)), str(self.literal(unit or part.unit))))

    def _with_gaps(self, gap: Callable[[int, Markup], str]) -> Markup:
        question = self.question
        written = {blank.start: blank.spellings for blank in question.blanks}

        def set_aside(blank: Span) -> str:
            if not isinstance(self.part, Cloze):
                location = question.text.location_at(blank.start)
                texts = (replace(question.text, value=word, location=location) for word in written[blank.start])
                self.blanks.append(list(map(self.html, texts)))
            elif self.part.gaps[blank.start].named:
                return self._named_gap(self.part.gaps[blank.start])
            else:
                self.gaps.append(None)
                self.spellings.append(self.part.keys(blank.start, self._portable.fragments))
                self.blanks.append(list(map(self.literal, self.spellings[-1])))
            return HOLD

        markup = self._portable.html_with_blanks(question.text, question.credit, self._lost, set_aside)
        markup = self._finish(in_own_direction(markup, self.language, inline=False))
        gaps = (gap(place, answer) for place, (answer, *_) in enumerate(self.blanks, 1))
        return Markup(re.sub(HOLD, lambda _: next(gaps), markup))

    def _named_gap(self, gap: Gap) -> str:
        """A number's label and unit go round it, as portable HTML."""
        whole = self.question
        assert isinstance(whole, Question)
        around: list[Text | None] = [None, None]
        if isinstance(gap.part, Numeric):
            unit = gap.unit_after(whole.text)
            around = [gap.part.label, Text(unit, Format.PLAIN, whole.location) if unit else None]
            gap = gap._replace(part=replace(gap.part, unit=""))
        self.gaps.append(own := self.held(gap.as_question(whole), len(self.gaps)))
        self.spellings.append([])
        self.blanks.append(right_answers(own))
        label, unit = (self._portable.html(text, whole.credit, self._lost) if text else "" for text in around)
        return f"{label} {HOLD} {unit}".strip(" ")

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        return self._random.sample(items, len(items))

    def out_of_order(self, items: Sequence[_T], wording: Callable[[_T], str]) -> list[_T]:
        mixed = self.shuffled(items)
        return mixed[1:] + mixed[:1] if list(map(wording, mixed)) == list(map(wording, items)) else mixed


def in_language(markup: str, language: Language) -> str:
    """Tells another system which language a text is in, and which way it runs."""
    if language.tag == "en" or not markup:
        return markup
    return f'<div lang="{language.tag}" dir="{language.direction}">{markup}</div>'
