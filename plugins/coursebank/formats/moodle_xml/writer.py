"""Moodle XML. It is joined from strings, which takes a fraction of the time that a tree of elements does."""

import base64
import html
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import assert_never

from coursebank.formats.moodle.filters import past_filters
from coursebank.formats.moodle.markers import (
    IN_TEXT,
    INFERRED,
    MODEL_ANSWER,
    MODEL_ANSWER_END,
    PICTURE_ALT,
    RUBRIC,
    RUBRIC_POINT,
)
from coursebank.formats.moodle.writing import Block, MoodleWriter, NotWhole, QuestionWriter, Static, as_name
from coursebank.formats.moodle_xml.cloze_writer import ClozeWriter, with_letter
from coursebank.formats.moodle_xml.escaping import as_xml_text, escaped
from coursebank.formats.writing.bundle import kept_private
from coursebank.formats.writing.media import extract_images
from coursebank.formats.writing.pictures import Picture, take_picture
from coursebank.language import translatable
from coursebank.model.items import Item, Question, QuestionOrNote
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING, plain_number
from coursebank.model.text import Text
from coursebank.parts.choice.part import Choice, Multiple, TrueFalse, WithOptions
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.code.part import Code
from coursebank.parts.explain.part import Explain
from coursebank.parts.formula.part import Formula
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric, OtherUnit
from coursebank.parts.order.part import Order
from coursebank.parts.parts.part import Parts
from coursebank.parts.short.part import Short, ShortAnswer

# Any other part goes out in its static form.
Carried = (
    Choice | Multiple | TrueFalse | Numeric | Short | Cloze | Parts | Label | Match | Order | Explain | Formula | Code
)

_OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    "<!-- To use in Moodle: Question bank > Import > Moodle XML format. -->\n<quiz>\n"
)
_NAME_LENGTH = 80
_INFERRED = f' {INFERRED}="true"'


class MoodleXmlWriter(MoodleWriter):
    def blocks(self, questions: Sequence[Item]) -> Iterator[Block]:
        yield Block(_OPENING)
        yield from self._in_categories(questions)
        yield Block("</quiz>\n")

    def _write(self, question: QuestionOrNote, lost: set[str]) -> str:
        return _XmlQuestion(question, self._portable, lost).write()

    def _category(self, path: str) -> str:
        return f'<question type="category"><category>{as_xml_text(path)}</category></question>\n'


def _with_files(markup: str, with_gaps: Callable[[str], str] = str) -> str:
    """Moodle would not find a file that a cloze's gap names, so the gaps go in last and keep their own."""
    markup = past_filters(markup)
    if 'src="data:' not in markup:
        return as_xml_text(with_gaps(markup))
    files: dict[str, bytes] = {}
    return as_xml_text(with_gaps(extract_images(markup, "@@PLUGINFILE@@/", files))) + "".join(
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(content).decode()}</file>'
        for name, content in files.items()
    )


def _field(name: str, markup: str, with_gaps: Callable[[str], str] = str) -> str:
    return markup and f'<{name} format="html">{_with_files(markup, with_gaps)}</{name}>'


def _answer(fraction: str, text: str, feedback: str, more: str = "") -> str:
    return f'<answer fraction="{fraction}" format="html">{text}{_field("feedback", feedback)}{more}</answer>'


class _XmlQuestion(QuestionWriter[Carried]):
    def _carried(self, part: Part) -> Carried | None:
        return part if isinstance(part, Carried) else None

    def write(self) -> str:
        question = self._question
        lesson = ""
        if question.lesson_title:
            lesson = f' lesson="{escaped(question.lesson)}" lesson-title="{escaped(question.lesson_title)}"'
        is_lone_gap = isinstance(self._part, Cloze) and len(self._part.gaps) == 1 and self._part.named
        in_text = f' {IN_TEXT}="true"' if is_lone_gap else ""
        moodle_type, answers = self._answers()
        lines = [
            f'<question type="{moodle_type}"{lesson}{in_text}>',
            self._name(),
            self._question_text(),
            _field("generalfeedback", self._explanation() + self._credit()),
            f"<defaultgrade>{0 if moodle_type == 'description' else plain_number(question.points)}</defaultgrade>",
            self._id() and f"<idnumber>{escaped(question.id)}</idnumber>",
            *answers,
        ]
        if question.hints and moodle_type in ("essay", "description"):
            self._lost.add(translatable("hints on an essay or a note"))
        else:
            hints = [self._html(hint) for hint in question.hints]
            hints += (with_letter(index, self._html(hint)) for index, part in self._lettered() for hint in part.hints)
            lines += (_field("hint", hint) for hint in hints)
        if question.tags:
            lines.append(f"<tags>{''.join(f'<tag>{as_xml_text(tag)}</tag>' for tag in question.tags)}</tags>")
        return "\n  ".join(filter(None, lines)) + "\n</question>\n"

    def _name(self) -> str:
        question = self._question
        if question.title:
            return f"<name>{as_xml_text(as_name(question.title))}</name>"
        # Moodle lists questions by name, and makes none up for this format.
        name = self._portable.summary(question.text, question.has_blanks) or question.id or question.type
        name = name if len(name) <= _NAME_LENGTH else name[: _NAME_LENGTH - 1] + "…"
        return f"<name{_INFERRED}>{as_xml_text(as_name(name))}</name>"

    def _question_text(self) -> str:
        if isinstance(self._part, Cloze | Parts):
            assert isinstance(self._question, Question)
            cloze = ClozeWriter(self._question, self._portable, self._lost)
            return _field("questiontext", cloze.markup, cloze.with_gaps)
        if isinstance(part := self._part, Label):
            alt = PICTURE_ALT.format(html.escape(part.alt))
            return _field("questiontext", self._stem() + alt + self._picture(part)[1])
        return _field("questiontext", self._stem(marked=True))

    def _picture(self, part: Label) -> tuple[Picture, str]:
        picture, credit = take_picture(self._portable.in_full(self._html(part.picture(self._question.text))))
        if not picture:
            raise NotWhole(
                translatable("a label whose image is not embedded, so each pin becomes a question of its own")
            )
        return picture, credit

    def _lettered(self) -> Iterator[tuple[int, Question]]:
        return enumerate(self._question.inner if isinstance(self._part, Parts) else ())

    def _explanation(self) -> str:
        own = ((index, self._html(part.explanation, inline=False)) for index, part in self._lettered())
        by_part = "".join(with_letter(index, markup) for index, markup in own if markup)
        return by_part + self._pin_feedback() + super()._explanation()

    def _pin_feedback(self) -> str:
        """A drop zone has no feedback of its own, and no number that a learner sees."""
        if not (isinstance(part := self._part, Label) and part.has_feedback):
            return ""
        self._lost.add(translatable("feedback on a label's pins, so it joins the general feedback"))
        entries = (
            f"<dt>{self._html(pin.text)}</dt><dd>{self._html(pin.feedback)}</dd>" for pin in part.labels if pin.feedback
        )
        return f"<dl>{''.join(entries)}</dl>"

    def _answers(self) -> tuple[str, list[str]]:
        """Moodle's name for the type, and that type's own elements."""
        question = self._question
        match part := self._part:
            case Choice() | Multiple():
                return "multichoice", self._options(part)
            case TrueFalse():
                right, wrong = ("100", self._html(question.if_right)), ("0", self._html(question.if_wrong))
                true, false = (right, wrong) if part.answer else (wrong, right)
                return "truefalse", [
                    _answer(true[0], as_xml_text("true"), true[1]),
                    _answer(false[0], as_xml_text("false"), false[1]),
                ]
            case Numeric():
                return "numerical", self._numbers(part)
            case Short():
                return "shortanswer", self._spellings(part)
            case Match():
                pairs = (
                    f'<subquestion format="html">{_with_files(left)}<answer>{as_xml_text(right)}</answer></subquestion>'
                    for left, right in self._pairs(part)
                )
                return "matching", ["<shuffleanswers>true</shuffleanswers>", *self._combined_feedback(), *pairs]
            case Order():
                steps = self._steps(part)
                return "ordering", [
                    "<layouttype>VERTICAL</layouttype><numberingstyle>none</numberingstyle>",
                    f"<selecttype>ALL</selecttype><selectcount>{len(steps)}</selectcount>",
                    "<gradingtype>ABSOLUTE_POSITION</gradingtype><showgrading>SHOW</showgrading>",
                    "<shownumcorrect>1</shownumcorrect>",
                    *self._combined_feedback(),
                    *(_answer(str(place), _with_files(step), "") for place, step in enumerate(steps, 1)),
                ]
            case Cloze() | Parts():
                return "cloze", self._without_feedback()
            case Label():
                # It brings the XML reader with it.
                from coursebank.formats.moodle_xml.drop_zones import label_elements

                shown = [self._html(text) for text in (*(pin.text for pin in part.labels), *part.distractors)]
                elements = label_elements(part, self._picture(part)[0], shown, self._portable.language)
                return "ddimageortext", [*self._combined_feedback(), *elements]
            case Explain():
                return "essay", self._without_feedback(self._for_graders(part))
            case Code():
                template = (
                    f'<responsetemplate format="plain_text"{_INFERRED}>{as_xml_text(part.starter)}</responsetemplate>'
                )
                return "essay", self._without_feedback("<responseformat>monospaced</responseformat>", template)
            case Formula() | Static():
                return "essay", self._without_feedback()
            case None:
                return "description", self._without_feedback()
            case _:
                assert_never(part)

    def _without_feedback(self, *lines: str) -> list[str]:
        if self._question.if_right or self._question.if_wrong:
            self._lost.add(
                translatable("feedback on the whole answer (if_right, if_wrong) in a cloze, an essay or a note")
            )
        return list(lines)

    def _combined_feedback(self) -> list[str]:
        if_right, if_wrong = self._question.if_right, self._question.if_wrong
        lines = [_field("correctfeedback", self._html(if_right))] if if_right else []
        if if_wrong:
            lines += (_field(name, self._html(if_wrong)) for name in ("partiallycorrectfeedback", "incorrectfeedback"))
        return lines

    def _options(self, part: WithOptions) -> list[str]:
        shuffle, numbering = "<shuffleanswers>true</shuffleanswers>", "<answernumbering>none</answernumbering>"
        if part.has_fixed_order(self._question):
            shuffle = f"<shuffleanswers{_INFERRED * part.shuffle}>false</shuffleanswers>"
            if part.shows_letters(self._question):
                numbering = f"<answernumbering{_INFERRED * (not part.letters)}>ABCD</answernumbering>"
        return [
            "<single>true</single>" if isinstance(part, Choice) else "<single>false</single>",
            shuffle,
            numbering,
            *self._combined_feedback(),
            *[
                _answer(weight, _with_files(self._html(option.text)), self._html(option.feedback))
                for option, weight in zip(part.options, self._option_weights(part), strict=True)
            ],
        ]

    def _feedback_then(self, own: Text | None, on_whole: Text | None) -> str:
        """A typed answer's feedback. Moodle has none on the whole of one, so that follows it."""
        if not on_whole:
            return self._html(own)
        self._lost.add(translatable("feedback on the whole of a typed answer, so it joins each answer's own"))
        return f"<div>{self._html(own)}</div><div>{self._html(on_whole)}</div>" if own else self._html(on_whole)

    def _numbers(self, part: Numeric) -> list[str]:
        question = self._question
        lines = [
            _answer(
                self._weight(answer.weight),
                as_xml_text(plain_number(answer.value)),
                self._feedback_then(answer.feedback, question.if_right if answer.weight == FULL else None),
                f"<tolerance>{self._margin(answer)}</tolerance>",
            )
            for answer in part.answers
        ]
        if question.if_wrong:
            lines.append(_answer("0", as_xml_text("*"), self._html(question.if_wrong), "<tolerance>0</tolerance>"))
        if part.unit:
            units = "".join(
                f"<unit><multiplier>{plain_number(each.multiplier)}</multiplier>"
                f"<unit_name>{escaped(each.unit)}</unit_name></unit>"
                for each in (OtherUnit(part.unit, Decimal(1)), *part.other_units)
            )
            # With type 0, the learner may type the unit, and need not.
            penalty = part.unit_penalty
            grading = 0 if not penalty else 1 if penalty.percent else 2
            lines.append(f"<units>{units}</units><unitgradingtype>{grading}</unitgradingtype>")
            if penalty:
                lines.append(f"<unitpenalty>{plain_number(min(penalty.amount, FULL) / FULL)}</unitpenalty>")
            lines.append("<showunits>0</showunits>")
        return lines

    def _spellings(self, part: Short) -> list[str]:
        question = self._question
        answers = list(part.answers)
        if question.if_wrong and all(part.pattern(answer) != "*" for answer in answers):
            answers.append(ShortAnswer("*", NOTHING))
        return [f"<usecase>{int(part.case_sensitive)}</usecase>"] + [
            _answer(
                self._weight(answer.weight),
                as_xml_text(pattern),
                self._feedback_then(answer.feedback, question.if_right if answer.weight == FULL else question.if_wrong),
            )
            for answer, pattern in self._patterns(part, answers)
        ]

    def _for_graders(self, part: Explain) -> str:
        if part.max_chars:
            self._lost.add(translatable("length limits"))
        points = "".join(f"{RUBRIC_POINT}{self._html(point)}</li>" for point in part.rubric)
        model_answer = self._html(part.model_answer, inline=False)
        model_answer = model_answer and f"{MODEL_ANSWER}{model_answer}{MODEL_ANSWER_END}"
        notes = ""
        if self._portable.is_published:
            self._lost.update(kept_private(self._question))
        else:
            notes = self._html(part.grader_notes, inline=False)
        return _field("graderinfo", notes + model_answer + (points and f"{RUBRIC}{points}</ul>"))
