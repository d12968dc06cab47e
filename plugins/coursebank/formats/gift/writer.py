"""GIFT that Moodle reads back unchanged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import assert_never

from coursebank.formats.moodle.filters import past_filters
from coursebank.formats.moodle.writing import (
    OTHER_UNITS_LOST,
    Block,
    MoodleWriter,
    NotWhole,
    QuestionWriter,
    Static,
    as_name,
)
from coursebank.formats.writing.bundle import kept_private
from coursebank.formats.writing.separate import Divider
from coursebank.language import translatable
from coursebank.model.credit import Credit
from coursebank.model.items import Item, Note, Question, QuestionOrNote, part_of
from coursebank.model.part import Part
from coursebank.model.scores import plain_number
from coursebank.model.text import Text
from coursebank.parts.choice.part import Choice, Multiple, TrueFalse, WithOptions, has_fixed_order
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.code.part import Code
from coursebank.parts.explain.part import Explain
from coursebank.parts.formula.part import Formula
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric
from coursebank.parts.order.part import Order
from coursebank.parts.parts.part import Parts
from coursebank.parts.short.part import Short

# Any other part goes out in its static form.
Carried = (
    Choice | Multiple | TrueFalse | Numeric | Short | Cloze | Parts | Label | Match | Order | Explain | Formula | Code
)

# The backslash comes first, so that those added for the others are not doubled.
_ESCAPES = (*((char, f"\\{char}") for char in "\\~=#{}:"), ("\n", r"\n"), ("\r", r"\n"))
_FORMAT_NAME = re.compile(r"\[(?:moodle|html|plain|markdown)\]", re.IGNORECASE)


class GiftWriter(MoodleWriter):
    def blocks(self, questions: Sequence[Item]) -> Iterator[Block]:
        credits = {question.credit for question in questions}
        shared = next(iter(credits)) if len(credits) == 1 else None
        yield Block(_credit_comments(shared) + "// To use in Moodle: import it into a question bank, as GIFT.\n")
        for block in self._in_categories(questions):
            own = block.question.credit if block.question and not shared else None
            yield Block(f"\n{_credit_comments(own)}{block.text[1:]}", block.question) if own else block

    def _write(self, question: QuestionOrNote, lost: set[str]) -> str:
        if isinstance(question, Question) and isinstance(cloze := question.part, Cloze) and len(cloze.gaps) == 1:
            question = Divider(question, self._portable, lost).lone_blank(cloze)
        lost.update(_not_carried(question))
        return f"\n{_GiftQuestion(question, self._portable, lost).write()}\n"

    def _category(self, path: str) -> str:
        return f"\n$CATEGORY: {path}\n"


def _comment(text: str) -> str:
    # Moodle looks for ids and tags in every comment of a question.
    return "// " + re.sub(r"\[(id|tag):", r"[\1 :", " ".join(text.split())) + "\n"


@lru_cache(maxsize=1024)
def _credit_comments(credit: Credit | None) -> str:
    lines = []
    for name, value in asdict(credit).items() if credit else ():
        speaks_for_itself = name == "notice" and re.match(r"\(c\) [A-Z0-9]|©|Copyright\b", value)
        if value:
            lines.append(_comment(value if speaks_for_itself else f"{name.capitalize()}: {value}"))
    return "".join(lines)


def _escape(text: str) -> str:
    for char, escaped in _ESCAPES:
        if char in text:
            text = text.replace(char, escaped)
    return text


def _field(markup: str) -> str:
    markup = past_filters(markup)
    return "[html]" + _escape(markup.replace("->", "-&gt;"))


class _GiftQuestion(QuestionWriter[Carried]):
    def _carried(self, part: Part) -> Carried | None:
        return part if isinstance(part, Carried) else None

    def write(self) -> str:
        question, part = self._question, self._part
        stem, explanation, credit = self._stem(), self._explanation(), self._credit()
        if isinstance(question, Note):
            return self._heading() + _field(stem + (explanation and f"<div>{explanation}</div>") + credit)
        if isinstance(part, Explain) and part.model_answer:
            explanation = f"<div>{self._html(part.model_answer, inline=False)}</div>{explanation}"
        lines = self._answers()
        if explanation or credit:
            lines.append("####" + _field(explanation + credit))
        body = "\n\t".join(lines) + "\n" * (len(lines) > 1)
        return f"{self._heading()}{_field(stem)}{{{body}}}"

    def _feedback(self, text: Text | None) -> str:
        return "#" + _field(self._html(text)) if text else ""

    def _heading(self) -> str:
        question = self._question
        lines = ""
        if question.lesson_title and f"{question.title} ".startswith(f"{question.lesson} "):
            lines += _comment(f"{question.lesson}: {question.lesson_title}")
        labels = [("id", question.id)] * bool(self._id()) + [("tag", tag) for tag in question.tags]
        if labels:
            lines += "// " + " ".join(f"[{kind}:{value.replace(']', chr(92) + ']')}]" for kind, value in labels) + "\n"
        return lines + (f"::{_escape(as_name(question.title))}::" if question.title else "")

    def _answers(self) -> list[str]:
        """What follows the opening brace on its line, and then the other lines."""
        question = self._question
        match part := self._part:
            case Choice() | Multiple():
                return ["", *self._options(part)]
            case TrueFalse():
                if_right = self._feedback(question.if_right)
                if_wrong = self._feedback(question.if_wrong) or "#" * bool(if_right)
                return [("TRUE" if part.answer else "FALSE") + if_wrong + if_right]
            case Numeric():
                lines = [
                    f"=%{self._weight(answer.weight)}%{plain_number(answer.value)}:{self._margin(answer)}"
                    + self._feedback(answer.feedback)
                    for answer in part.answers
                ]
                return [
                    "#",
                    *lines,
                    *(["~" + self._feedback(question.if_wrong)] if question.if_wrong else []),
                ]
            case Short():
                return ["", *self._spellings(part)]
            case Label():
                raise NotWhole(translatable("a label's pins, so each becomes a question of its own"))
            case Cloze() | Parts():
                raise NotWhole(translatable("several blanks or parts, so each becomes a question of its own"))
            case Match():
                return ["", *(f"={left and _field(left)} -> {_escape(right)}" for left, right in self._pairs(part))]
            case Order():
                header = f">{len(part.steps)} ALL VERTICAL ABSOLUTE_POSITION SHOW none"
                return [header, *map(_step, self._steps(part))]
            case Explain() | Formula() | Code() | Static() | None:
                return [""]
            case _:
                assert_never(part)

    def _options(self, part: WithOptions) -> Iterator[str]:
        is_single = isinstance(part, Choice)
        marks = [f"~%{weight}%" for weight in self._option_weights(part)]
        if is_single:
            marks = [{"~%100%": "=", "~%0%": "~"}.get(mark, mark) for mark in marks]
        # Without a ~ somewhere, Moodle would take the options for typed answers.
        if set(marks) == {"="}:
            marks[1:] = ["~%100%"] * len(marks[1:])
        for option, mark in zip(part.options, marks, strict=True):
            yield mark + _field(self._html(option.text)) + self._feedback(option.feedback)

    def _spellings(self, part: Short) -> Iterator[str]:
        patterns = self._patterns(part, part.answers)
        for answer, pattern in patterns:
            shield = "[moodle]" if _FORMAT_NAME.match(pattern) else ""
            # Moodle takes answers that have both = and -> for a match. A lone answer needs no =.
            mark = "" if "->" in pattern and len(patterns) == 1 else "="
            if mark and "->" in pattern:
                self._lost.add(translatable("-> in one of several typed answers, so it becomes -*>"))
                pattern = pattern.replace("->", "-*>")
            yield f"{mark}%{self._weight(answer.weight)}%{shield}{_escape(pattern)}{self._feedback(answer.feedback)}"


def _step(markup: str) -> str:
    """Moodle undoes no escape but the backslash in a step, so entities do their work."""
    line = past_filters(markup).replace("\\", "\\\\").replace("}", "&#125;")
    line = line.replace("\n", "&#10;").replace("####", "#&#35;#&#35;")
    if line == "0" or line.startswith(("//", "::", "$")):
        return f"&#{ord(line[0])};{line[1:]}"
    return line


def _not_carried(question: QuestionOrNote) -> Iterator[str]:
    part = part_of(question)
    if question.hints:
        yield translatable("hints")
    if question.points != 1 and not isinstance(question, Note):
        yield translatable("points")
    if not isinstance(part, TrueFalse) and (question.if_right or (question.if_wrong and not isinstance(part, Numeric))):
        yield translatable("feedback on the whole answer (if_right, if_wrong)")
    match part:
        case Choice() | Multiple() if has_fixed_order(question):
            yield translatable("a fixed order of options")
            if part.letters:
                yield translatable("option letters")
        case Numeric() if part.unit or part.label:
            yield translatable("units and labels, so they join the text")
            if part.other_units:
                yield OTHER_UNITS_LOST
        case Short() if part.case_sensitive:
            yield translatable("case-sensitive marking")
        case Explain():
            yield from kept_private(question)
            if part.rubric:
                yield translatable("rubrics")
            if part.max_chars:
                yield translatable("length limits")
            if part.model_answer:
                yield translatable("model answers, so they join the feedback")
        case None if question.explanation:
            yield translatable("a note's explanation, so it joins the text")
