"""Its model and checks, its widget and its static form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from coursebank.language import translatable
from coursebank.markup.fragments import FragmentRenderer, words
from coursebank.markup.scan import Span, blank_spellings, blanks_in
from coursebank.model.items import Question, part_of
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.model.problems import quoted
from coursebank.model.scores import FULL
from coursebank.model.text import Blank, Text
from coursebank.parts.choice.part import CHOICE, MULTIPLE, Choice, Multiple
from coursebank.parts.cloze.keys import blank_keys
from coursebank.parts.formula.part import FORMULA, Formula
from coursebank.parts.held import held_key, rendered
from coursebank.parts.numeric.part import NUMERIC, Numeric
from coursebank.parts.question_type import QuestionType
from coursebank.parts.short.part import SHORT, Short, ShortAnswer
from coursebank.parts.static import Paper
from coursebank.parts.widget import Drawing, Widget

_MORE_THAN_WORDS = re.compile(r'<(?:img|svg|math|audio|video|sub|sup)\b|class="katex')
_ALONE: dict[str, Any] = {"variation": None, "original": None}

GapPart = Choice | Multiple | Numeric | Short | Formula
GAP_TYPES: dict[str, QuestionType[Any]] = {each.part.type: each for each in (CHOICE, MULTIPLE, NUMERIC, SHORT, FORMULA)}


@dataclass(frozen=True, slots=True)
class NamedGap:
    """An entry of `gaps`, for which `[[name]]` stands."""

    name: str
    part: GapPart
    # Its weight against the other blanks.
    points: Decimal = Decimal(1)
    location: Location | None = field(default=None, compare=False, repr=False)


class Gap(NamedTuple):
    """What one blank of the text asks for."""

    blank: Blank
    part: GapPart
    # None where the blank holds its own answer.
    named: NamedGap | None = None

    @property
    def points(self) -> Decimal:
        return self.named.points if self.named else Decimal(1)

    def unit_after(self, text: Text) -> str:
        """A number's unit, unless the text goes on to say it."""
        unit = self.part.unit if isinstance(self.part, Numeric) else ""
        is_said = unit and re.compile(rf"(?:\s|&nbsp;)*{re.escape(unit)}(?!\w)").match(text.value, self.blank.end)
        return "" if is_said else unit

    def as_question(self, whole: Question) -> Question:
        """The whole's feedback stays, since it may name an option by its place."""
        location = (self.named and self.named.location) or whole.text.location_at(self.blank.start)
        text = replace(whole.text, value="", typed=None, neutral="")
        return replace(whole, part=self.part, text=text, points=self.points, location=location, **_ALONE)


def find_blanks(text: Text) -> tuple[Blank, ...]:
    spans = blanks_in(text.value, text.format)
    return tuple(Blank(span.start, span.end, span.content, blank_spellings(span.content)) for span in spans)


@dataclass(frozen=True, kw_only=True)
class Cloze(Part):
    """Its blanks are written in its question's text, as `[[answer|other spelling]]` or `[[name]]`."""

    type = "cloze"
    has_blanks = True

    # For the blanks that hold their own answers.
    case_sensitive: bool = False
    # In YAML, this is `gaps`.
    named: tuple[NamedGap, ...] = ()
    # The text and the named gaps that they were found with, and each gap by its offset in the text.
    found_for: tuple[NamedGap, ...] = field(default=(), compare=False, repr=False)
    found_in: Text | None = field(default=None, compare=False, repr=False)
    gaps: Mapping[int, Gap] = field(default_factory=dict, compare=False, repr=False)

    def in_text(self, text: Text) -> Self:
        by_name = {each.name: each for each in self.named}

        def gap(blank: Blank) -> Gap:
            if named := by_name.get(blank.content.strip()):
                return Gap(blank, named.part, named)
            answers = tuple(map(ShortAnswer, blank.spellings))
            return Gap(blank, Short(answers=answers, case_sensitive=self.case_sensitive))

        if text is self.found_in and self.found_for is self.named:
            return self
        gaps = {blank.start: gap(blank) for blank in find_blanks(text)}
        return replace(self, found_in=text, found_for=self.named, gaps=gaps)

    def answer_texts(self) -> Iterable[str]:
        """Those of the other blanks are in the text."""
        return [text for gap in self.named for text in gap.part.answer_texts()]

    def shown_answers(self) -> Iterable[str]:
        return [text for gap in self.named for text in gap.part.shown_answers()]

    @property
    def types(self) -> set[str]:
        return {self.type, *(gap.part.type for gap in self.gaps.values())}

    def inner(self, question: Question) -> Sequence[Question]:
        return [gap.as_question(question) for gap in self.gaps.values() if gap.named]

    def unshuffled(self) -> Self:
        named = tuple(replace(gap, part=gap.part.unshuffled()) for gap in self.named)
        return replace(self, named=named)

    @property
    def blanks(self) -> Sequence[Blank]:
        return [gap.blank for gap in self.gaps.values()]

    def keys(self, offset: int, fragments: FragmentRenderer) -> list[str]:
        """What the gap at this offset accepts, if its blank holds its own answer."""
        assert self.found_in
        gap = self.gaps[offset]
        return blank_keys(gap.blank, self.found_in, fragments)

    def fault(self, text: Text) -> str | None:
        placed = {gap.named.name for gap in self.gaps.values() if gap.named}
        if unused := [gap.name for gap in self.named if gap.name not in placed]:
            return f"the gap {quoted(unused[0])} is not in the text; write [[{unused[0]}]] there, outside code and math"
        return fault_in_blanks(self.blanks)

    def doubt(self) -> str | None:
        for gap in self.named if self.found_in and not self.found_in.imported else ():
            if isinstance(gap.part, Choice) and len(gap.part.options) == 1:
                return f"the gap {quoted(gap.name)} has only one option; add another"
        return None


def fault_in_blanks(blanks: Sequence[Blank]) -> str | None:
    if not blanks:
        return "this cloze has no blank; write the answer as [[answer]], outside code and math"
    if not all(all(blank.spellings) for blank in blanks):
        return "a blank has an empty spelling; write it as [[answer]] or [[answer|other spelling]]"
    return None


def _widget(part: Cloze, page: Drawing) -> Widget:
    keys: list[dict[str, Any]] = []

    def as_field(span: Span) -> str:
        gap, number = part.gaps[span.start], len(keys) + 1
        asks = gap.part
        shown = [answer.text for answer in asks.answers if answer.weight > 0] if isinstance(asks, Short) else []
        if not gap.named:
            shown = part.keys(span.start, page.text.toolkit.fragments)
            # Stored progress may hold a spelling with its markup, as the right answer.
            spellings = dict.fromkeys([*shown, *gap.blank.spellings])
            asks = Short(answers=tuple(map(ShortAnswer, spellings)), case_sensitive=part.case_sensitive)
        own = page.held(gap.as_question(page.question) if gap.named else page.question, number)
        body = GAP_TYPES[asks.type].widget(asks, own)
        keys.append(held_key(asks.type, body, gap.points))
        values = {
            **body.values,
            **(_as_menu(asks, body) if isinstance(asks, Choice | Multiple) else {}),
            # Every blank is as wide as its answer needs, in steps too coarse to give the length away.
            "size": max(10, -(-max(map(len, shown), default=0) // 10) * 10),
            "unit": gap.unit_after(page.question.text),
            "held_back": rendered(body.held_back, own),
        }
        return page.text.render("parts/cloze/gap", part=asks, number=number, anchor=own.anchor, **values)

    stem = page.text.html(page.question.text, inline=False, blank=as_field)
    return Widget({"parts": keys}, stem=stem)


def _as_menu(part: Choice | Multiple, body: Widget) -> dict[str, Any]:
    """A menu holds only plain words, so other options are picked as those of a question are."""
    if isinstance(part, Multiple) or any(_MORE_THAN_WORDS.search(option.html) for option in body.values["options"]):
        return {"is_menu": False}
    options = [option._replace(name=words(str(option.html))) for option in body.values["options"]]
    return {"is_menu": True, "options": options}


def right_answers(gap: Paper) -> list[Markup]:
    """Each way to fill a named gap, from its static form."""
    part = part_of(gap.question)
    if isinstance(part, Formula):
        return [gap.html(part.answer_as_math)]
    if isinstance(part, Multiple):
        return [Markup(", ").join(option.html for option in gap.form.options if option.weight > 0)]
    return [entry.html for entry in (*gap.form.options, *gap.form.answers) if entry.weight >= FULL] or [Markup("…")]


CLOZE = QuestionType(Cloze, translatable("Blanks"), _widget)
