"""A cloze, or a question in parts, as the text of one Moodle cloze."""

import html
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from coursebank.formats.moodle.filters import past_filters
from coursebank.formats.moodle.markers import (
    LABEL,
    LETTER,
    LETTERED,
    LETTERED_END,
    OWN_ENTRY,
    PART_END,
    TRUE_FALSE_ENTRY,
    UNIT,
)
from coursebank.formats.moodle.writing import OTHER_UNITS_LOST, NotWhole, QuestionWriter
from coursebank.formats.writing.mathjax import for_mathjax
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import translatable
from coursebank.markup.dom import as_entity
from coursebank.markup.scan import Span
from coursebank.markup.tokens import HOLD, HOLD_END
from coursebank.model.items import Question
from coursebank.model.names import letter
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING, plain_number
from coursebank.model.text import Text
from coursebank.parts.choice.part import Choice, Multiple, TrueFalse, WithOptions
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.numeric.part import Numeric
from coursebank.parts.parts.part import Parts, lettered
from coursebank.parts.short.part import Short, ShortAnswer

# Moodle stores no more as a question's points.
_MOST_POINTS = 99_999
_LIKE_A_GAP = re.compile(r"\{(?=\d*:[A-Z_]+:|#\d)")
_IN_SPELLING = re.compile(r"[&<>{}~#\\]")
_IN_MARKUP = re.compile(r"[{}~]|(?<!&)#|\\$")
_PLACE = re.compile(f"{HOLD}([0-9]+){HOLD_END}")
_NOT_EMBEDDED = translatable(
    "a part or a gap that is not a choice, a number or words, so each becomes a question of its own"
)
_JOINED = translatable("a part's own hints and feedback, so they join those of the whole or of its answers")


class _Gap(NamedTuple):
    share: Fraction
    # What follows its points.
    answers: str


class ClozeWriter:
    """Raises NotWhole where Moodle would not score it as the site does."""

    def __init__(self, question: Question, portable: PortableHtml, lost: set[str]) -> None:
        self._portable = portable
        self._lost = lost
        self._gaps: list[_Gap] = []
        if isinstance(question.part, Parts):
            markup = portable.html(question.text, question.credit, lost, inline=False)
            total = Fraction(question.points) or 1
            markup += "".join(
                self._lettered(index, part, Fraction(part.points) / total) for index, part in enumerate(question.inner)
            )
        else:
            markup = self._with_blanks(question, Fraction(1))
        self.markup = _LIKE_A_GAP.sub("&#123;", for_mathjax(markup, lost))
        self._points = _whole_points([gap.share for gap in self._gaps], question.points)
        if sum(self._points) != question.points:
            lost.add(translatable("a cloze's points, so each blank is worth a whole number"))

    def with_gaps(self, markup: str) -> str:
        """They go into their places last, since their braces are Moodle's own."""
        return _PLACE.sub(lambda at: f"{{{self._points[int(at[1])]}:{self._gaps[int(at[1])].answers}}}", markup)

    def _place(self, writer: "_GapWriter", share: Fraction, answers: str) -> str:
        self._gaps.append(_Gap(share, answers))
        return writer.around(f"{HOLD}{len(self._gaps) - 1}{HOLD_END}")

    def _with_blanks(self, question: Question, share: Fraction) -> str:
        cloze = question.part
        assert isinstance(cloze, Cloze)
        total = Fraction(sum(gap.points for gap in cloze.gaps.values())) or 1

        def set_aside(blank: Span) -> str:
            gap = cloze.gaps[blank.start]
            writer = _GapWriter(gap.as_question(question), self._portable, self._lost, is_lettered=False)
            answers = writer.answers() if gap.named else writer.blank(cloze, blank.start)
            return self._place(writer, share * Fraction(gap.points) / total, answers)

        return self._portable.html_with_blanks(question.text, question.credit, self._lost, set_aside)

    def _lettered(self, index: int, question: Question, share: Fraction) -> str:
        if question.hints or question.explanation or question.if_right or question.if_wrong:
            self._lost.add(_JOINED)
        if isinstance(question.part, Cloze):
            # Here no part costs points, but in Moodle its gaps would.
            if any(weight < 0 for gap in question.inner if gap.type != Multiple.type for weight in gap.part.weights):
                raise NotWhole(_NOT_EMBEDDED)
            markup = self._with_blanks(question, share)
        else:
            writer = _GapWriter(question, self._portable, self._lost, is_lettered=True)
            opening = TRUE_FALSE_ENTRY if isinstance(question.part, TrueFalse) else OWN_ENTRY
            markup = self._portable.html(question.text, question.credit, self._lost, inline=False)
            markup += f"{opening}{self._place(writer, share, writer.answers())}</div>"
        return f"{LETTERED}{with_letter(index, markup)}{LETTERED_END}"


def with_letter(index: int, markup: str) -> str:
    start = len("<p>") * markup.startswith("<p>")
    return f"{markup[:start]}{LETTER.format(lettered(index))}{markup[start:]}"


def _whole_points(shares: Sequence[Fraction], points: Decimal) -> list[int]:
    """In the same proportion. Moodle takes a cloze's points to be the sum of its gaps', which are whole numbers."""
    scale = math.lcm(*(share.denominator for share in shares))
    scale = scale * max(int(points) // scale, 1) if scale <= _MOST_POINTS else _MOST_POINTS // 10
    return [round(share * scale) for share in shares] if any(shares) else [1] * len(shares)


def _as_spelling(pattern: str) -> str:
    r"""Moodle decodes entities in a gap, and then takes the backslash from each `\}` and `\#`."""
    return _IN_SPELLING.sub(as_entity, re.sub(r"\\(?=[}#])", r"\\\\", pattern))


def _as_markup(markup: str) -> str:
    """Its entities must outlast that decoding."""
    return _IN_MARKUP.sub(as_entity, past_filters(markup)).replace("&", "&amp;")


class _GapWriter(QuestionWriter[Part]):
    """Of one gap, or of one lettered part, which has feedback of its own and never costs points."""

    def __init__(self, question: Question, portable: PortableHtml, lost: set[str], is_lettered: bool) -> None:
        super().__init__(question, portable, lost)
        self._is_lettered = is_lettered
        self._if_right, self._if_wrong = (question.if_right, question.if_wrong) if is_lettered else (None, None)

    def _carried(self, part: Part) -> Part:
        return part

    def around(self, place: str) -> str:
        if not isinstance(part := self._part, Numeric):
            return place
        label, unit = self._html(part.label), html.escape(part.unit)
        return f"{label and f'{LABEL}{label} {PART_END}'}{place}{unit and f'{UNIT} {unit}{PART_END}'}"

    def blank(self, cloze: Cloze, offset: int) -> str:
        answers = (_as_spelling(spelling.replace("*", r"\*")) for spelling in self._spellings_in(cloze, offset))
        return f"SHORTANSWER{'_C' * cloze.case_sensitive}:=" + "~=".join(answers)

    def answers(self) -> str:
        language = self._portable.language
        match part := self._part:
            case Choice() | Multiple():
                return self._options(part)
            case TrueFalse():
                sides = ((language.t("True"), part.answer), (language.t("False"), not part.answer))
                return "MULTICHOICE_V:" + "~".join(self._answer(FULL * right, word, None) for word, right in sides)
            case Numeric():
                return "NUMERICAL:" + "~".join(self._numbers(part))
            case Short():
                answers = [*part.answers, *[ShortAnswer("*", NOTHING)] * bool(self._if_wrong)]
                return f"SHORTANSWER{'_C' * part.case_sensitive}:" + "~".join(
                    self._answer(answer.weight, _as_spelling(pattern), answer.feedback)
                    for answer, pattern in self._patterns(part, answers)
                )
        raise NotWhole(_NOT_EMBEDDED)

    def _answer(self, weight: Decimal, written: str, feedback: Text | None) -> str:
        is_ticked = isinstance(self._part, Multiple)
        weight = max(weight, NOTHING) if self._is_lettered and not is_ticked else weight
        # Where no weight is stated, Moodle makes up one for each wrong tick.
        mark = "=" if weight == FULL and not is_ticked else f"%{plain_number(weight)}%"
        mark = "" if not weight and not written.startswith(("=", "%")) else mark
        on_whole = None if is_ticked else self._if_right if weight == FULL else self._if_wrong
        said = " ".join(filter(None, map(self._html, (feedback, on_whole))))
        return f"{mark}{written}{said and f'#{_as_markup(said)}'}"

    def _numbers(self, part: Numeric) -> Iterator[str]:
        if part.other_units:
            self._lost.add(OTHER_UNITS_LOST)
        if part.unit_penalty:
            self._lost.add(translatable("units and labels, so they join the text"))
        for answer in part.answers:
            yield self._answer(answer.weight, f"{plain_number(answer.value)}:{self._margin(answer)}", answer.feedback)
        if self._if_wrong:
            yield self._answer(NOTHING, "*", None)

    def _options(self, part: WithOptions) -> str:
        is_single, is_fixed = isinstance(part, Choice), part.has_fixed_order(self._question)
        # Moodle scales the weights of the right ticks to 100.
        if not is_single and abs(sum(weight for weight in part.weights if weight > 0) - FULL) > Decimal("0.1"):
            raise NotWhole(_NOT_EMBEDDED)
        if not is_single and (self._if_right or self._if_wrong):
            self._lost.add(
                translatable("feedback on the whole answer (if_right, if_wrong) in a cloze, an essay or a note")
            )
        shown = [self._html(option.text) for option in part.options]
        if is_fixed and part.shows_letters(self._question):
            shown = [f"{letter(index)}. {markup}" for index, markup in enumerate(shown)]
        # A menu shows neither tags nor math.
        is_list = is_single and (self._is_lettered or any("<" in markup or "\\" in markup for markup in shown))
        style = "V" * is_list + "S" * (not is_fixed)
        return f"{'MULTICHOICE' if is_single else 'MULTIRESPONSE'}{style and f'_{style}'}:" + "~".join(
            self._answer(option.weight, _as_markup(markup), option.feedback)
            for option, markup in zip(part.options, shown, strict=True)
        )
