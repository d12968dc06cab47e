"""Makes a question of each `<question>` element whose type has a counterpart here."""

import html
import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from coursebank.formats.codes import (
    HELD_BACK,
    LOST_IN_FORMAT,
    MISSING_ANSWER,
    MISSING_TEXT,
    NOT_SUPPORTED,
    UNKNOWN_TYPE,
)
from coursebank.formats.moodle.answers import Answer, CannotShow, as_numeric, as_options, as_short
from coursebank.formats.moodle.embedded import read_cloze
from coursebank.formats.moodle.markers import (
    ENTRY_LINE,
    IN_TEXT,
    INFERRED,
    LABEL,
    LETTERED,
    MODEL_ANSWER,
    MODEL_ANSWER_END,
    PART_END,
    RUBRIC,
    RUBRIC_POINT,
    UNIT,
)
from coursebank.formats.moodle.multilang import in_site_language, one_language
from coursebank.formats.moodle.reading import Reading, as_step, category_names, parsed, partner_format, without_credit
from coursebank.formats.moodle_xml.calculated import Calculation
from coursebank.formats.moodle_xml.codes import XML_SYNTAX
from coursebank.formats.moodle_xml.drop_zones import read_label
from coursebank.formats.moodle_xml.elements import Element, for_each_question
from coursebank.formats.moodle_xml.lettered import read_lettered
from coursebank.formats.moodle_xml.missing_words import read_missing_words
from coursebank.formats.moodle_xml.texts import TextReader
from coursebank.language import Language
from coursebank.markup.fragments import words
from coursebank.model.items import Bank, Item, question_or_note
from coursebank.model.location import Location
from coursebank.model.names import counted
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.scores import FULL, NOTHING, Tolerance, plain_number
from coursebank.model.text import GAP, Format, Text
from coursebank.parts.choice.part import TrueFalse
from coursebank.parts.explain.part import Explain
from coursebank.parts.match.part import Match, Pair
from coursebank.parts.numeric.part import Numeric, OtherUnit
from coursebank.parts.order.part import Order
from coursebank.schema.numbers import parse_number, parse_weight
from coursebank.text_files import SourceFile

_NOT_HIDDEN = ("", "0", "false", "no", "ready")
_COMBINED = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
# Moodle's editor fills these in, and a page says as much by itself.
_STOCK_FEEDBACK = ["Your answer is correct.", "Your answer is partially correct.", "Your answer is incorrect."]
# What Moodle's editors leave in a field that looks empty.
_BLANK_HTML = re.compile(r"(?:</?(?:p|br)\b[^<>]*>|\s|&nbsp;)*+")
_ENTRY_IN_TEXT = re.compile(
    rf"(?:{LABEL}(?P<label>(?:(?!{LABEL}).)*?) {PART_END})?(?P<gap>{GAP}_*+)(?:{UNIT}[^<]*{PART_END})?", re.DOTALL
)


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    text, start = file.text, file.start
    questions: list[Item] = []
    category: tuple[str, ...] = ()
    texts = TextReader(problems)
    hidden: list[Location] = []
    # The ids and names of the questions that are not read, by which a lesson may still call them.
    left_out: list[str] = []

    def take(element: Element) -> None:
        nonlocal category
        moodle_type = element.attributes.get("type", "").strip().lower()
        try:
            if moodle_type == "category":
                category = category_names(element.value("category"), element.location.exported(False))
                return
            if _is_hidden(element):
                hidden.append(element.location)
            else:
                questions.append(_QuestionReader(element, texts, problems, language).read(moodle_type, category))
                if element.repair:
                    problems.warning(*element.repair, XML_SYNTAX)
                return
        except Unreadable as reason:
            problems.leave_out(reason)
        except CannotShow as reason:
            name = quoted(title) if (title := one_language(_label(element, "name"), language)) else "this question"
            message = f"{name} is left out, since {reason} cannot be shown; rewrite it as another type, or remove it"
            problems.warning(element.location, message, NOT_SUPPORTED)
        left_out.extend(filter(None, (_label(element, "idnumber"), one_language(_label(element, "name"), language))))

    for_each_question(text, start.exported(), take)
    if hidden:
        message = (
            f"Moodle marks {counted(len(hidden), 'question')} as hidden or draft; only those set to Ready are read"
        )
        problems.advice(hidden[0], message, HELD_BACK)
    return Bank(start, in_site_language(questions, text, problems, language), written_ids=tuple(left_out))


def _label(question: Element, tag: str) -> str:
    """Unlike `value`, it finds no fault."""
    element = question.first(tag)
    return _line((element.first("text") or element).content) if element else ""


def _is_hidden(question: Element) -> bool:
    """Moodle writes 1 for a draft, and before version 4 for a deleted question. Other programs write its status."""
    return any(_label(question, tag).lower() not in _NOT_HIDDEN for tag in ("hidden", "status"))


def _line(text: str) -> str:
    return " ".join(text.split())


def _is_on(value: str) -> bool:
    return value.lower() not in ("", "0", "false")


class _QuestionReader:
    def __init__(self, element: Element, texts: TextReader, problems: Problems, language: Language) -> None:
        self._element = element
        self._language = language
        self._calculation: Calculation | None = None
        self._texts = texts
        self._problems = problems
        stem = element.first("questiontext")
        self._stem = texts.read(stem, Format.HTML) or Text("", Format.HTML, element.location, imported=True)
        if image := texts.old_image(element):
            self._stem = self._stem_with(image)

    def read(self, moodle_type: str, category: tuple[str, ...]) -> Item:
        element = self._element
        if not moodle_type:
            raise Unreadable(
                element.location, 'this question has no type; write one such as type="multichoice"', UNKNOWN_TYPE
            )
        if moodle_type not in _READERS:
            raise CannotShow(f"the Moodle type {quoted(moodle_type)}")
        title = _line(self._stated("name"))
        if not self._stem.value:
            if not title:
                raise Unreadable(
                    element.location, "this question has no text; write it in <questiontext><text>", MISSING_TEXT
                )
            self._stem = replace(self._stem, value=html.escape(title, quote=False))
        part, own = _READERS[moodle_type](self)
        fields: dict[str, Any] = {"text": self._stem, **own}
        if part and (points := self._points()) is not None:
            fields["points"] = points
        if original := fields.get("original"):
            fields["original"] = replace(original, title=title)
        if feedback := self._text(element.first("generalfeedback")):
            feedback, fields["credit"] = without_credit(feedback)
            fields["explanation"] = feedback if feedback.value else None
        tags = (_line(tag.value()) for tags in element.all("tags") + element.all("coursetags") for tag in tags.children)
        lesson_title = _line(element.attributes.get("lesson-title", ""))
        item = question_or_note(
            part,
            location=element.location,
            id=_line(element.value("idnumber")),
            title=title,
            hints=tuple(filter(None, (self._text(hint.first("hintcontent") or hint) for hint in element.all("hint")))),
            tags=tuple(dict.fromkeys(filter(None, tags))),
            category=category,
            lesson=lesson_title and _line(element.attributes.get("lesson", "")),
            lesson_title=lesson_title,
            **fields,
        )
        return self._calculation.with_variants(item, self._texts) if self._calculation else item

    def _points(self) -> Decimal | None:
        typed = self._element.value("defaultgrade")
        return abs(parsed(parse_number, typed, self._element.location)) if typed else None

    def _stated(self, tag: str, missing: str = "", inferred: str = "") -> str:
        element = self._element.first(tag)
        if element is None:
            return missing
        return inferred if INFERRED in element.attributes else element.value()

    def _text(self, element: Element | None) -> Text | None:
        text = self._texts.read(element, self._stem.format)
        return None if text and text.format is Format.HTML and _BLANK_HTML.fullmatch(text.value) else text

    def _stem_with(self, markup: str) -> Text:
        stem = self._stem
        if stem.format is Format.PLAIN:
            stem = replace(stem, value=html.escape(stem.value, quote=False), format=Format.MOODLE)
        return replace(stem, value=(stem.value + "\n\n" * (stem.format is Format.MARKDOWN) + markup).strip())

    def _answers_in_elements(self) -> list[tuple[Answer, Element]]:
        """As in Moodle, an answer without text is passed over."""
        answers = []
        for element in self._element.all("answer"):
            if text := self._texts.read(element, self._stem.format):
                weight = parsed(parse_weight, element.attributes.get("fraction") or "0", element.location)
                feedback = self._text(element.first("feedback"))
                answers.append((Answer(text, weight, feedback, element.value("tolerance")), element))
        return answers

    def _answers(self) -> list[Answer]:
        return [answer for answer, _ in self._answers_in_elements()]

    def _combined_feedback(self, can_be_partial: bool = True) -> dict[str, Text | None]:
        right, partly, wrong = (
            None if text and words(text.value) == stock else text
            for text, stock in zip(map(self._text, map(self._element.first, _COMBINED)), _STOCK_FEEDBACK, strict=True)
        )
        if can_be_partial and partly and partly != wrong:
            message = "feedback for a partly right answer is not shown; add it to the feedback for a wrong one"
            self._problems.advice(partly.location, message, LOST_IN_FORMAT)
        return {"if_right": right, "if_wrong": wrong}

    def multichoice(self) -> Reading:
        return self._options(self._answers())

    def calculatedmulti(self) -> Reading:
        self._calculation = calculation = Calculation(self._element, self._problems, self._language)
        return self._options([calculation.option(*each) for each in self._answers_in_elements()])

    def _options(self, answers: list[Answer]) -> Reading:
        is_single = _is_on(self._element.value("single", default="true"))
        part = as_options(answers, is_single, self._element.location)
        fields = self._combined_feedback(not is_single or any(0 < answer.weight < FULL for answer in answers))
        # Here letters mean a fixed order, while Moodle letters shuffled options too.
        is_lettered = self._stated("answernumbering", "abc", inferred="none").lower() in ("", "abc", "abcd")
        shuffle = _is_on(self._stated("shuffleanswers", inferred="true"))
        letters = is_lettered and not _is_on(self._element.value("shuffleanswers"))
        return replace(part, shuffle=shuffle, letters=letters), fields

    def truefalse(self) -> Reading:
        answers = self._answers()
        right = [answer for answer in answers if answer.weight == FULL]
        if len(right) != 1 or len(answers) > 2:
            message = 'this needs the answers "true" and "false"; give fraction="100" to one of them'
            raise Unreadable(self._element.location, message, MISSING_ANSWER)
        word = right[0].text.value.lower()
        # Old exports have the words in the teacher's language, with true first.
        return TrueFalse(answer=word == "true" if word in ("true", "false") else right[0] is answers[0]), {
            "if_right": right[0].feedback,
            "if_wrong": next((answer.feedback for answer in answers if answer is not right[0]), None),
        }

    def shortanswer(self) -> Reading:
        return as_short(self._answers(), _is_on(self._element.value("usecase")), self._element.location)

    def numerical(self) -> Reading:
        return self._numbers(self._answers())

    def calculated(self) -> Reading:
        self._calculation = calculation = Calculation(self._element, self._problems, self._language)
        answers = self._answers_in_elements()
        return self._numbers([answer for each in answers for answer in calculation.numeric_answers(*each)])

    def _with_units(self, part: Numeric) -> Numeric:
        """The answers are in the first unit whose multiplier is 1."""
        units = [
            OtherUnit(name, parsed(parse_number, unit.value("multiplier") or "1", unit.location))
            for listed in self._element.all("units")
            for unit in listed.all("unit")
            if (name := _line(unit.value("unit_name")))
        ]
        if not units:
            return part
        own = next((unit for unit in units if unit.multiplier == 1), units[0])
        others = tuple(unit for unit in units if unit.unit != own.unit and unit.multiplier > 0)
        return replace(part, unit=own.unit, other_units=others, unit_penalty=self._unit_penalty())

    def _unit_penalty(self) -> Tolerance | None:
        """Grading type 1 takes a share of what the answer earns, and type 2 a share of the question's points."""
        grading = self._element.value("unitgradingtype")
        if grading not in ("1", "2"):
            return None
        fraction = parsed(parse_number, self._element.value("unitpenalty") or "0.1", self._element.location)
        return Tolerance(Decimal(plain_number(max(fraction, NOTHING) * FULL)), percent=grading == "1")

    def _numbers(self, answers: list[Answer]) -> Reading:
        part, fields = as_numeric(answers, self._element.location)
        part = self._with_units(part)
        stem, marked, line = self._stem.value.rpartition(ENTRY_LINE)
        label, gap, unit = line.removesuffix("</p>").rpartition(GAP)
        if marked and gap and stem and html.unescape(unit).strip() == part.given_unit:
            fields["text"] = replace(self._stem, value=stem)
            part = replace(part, label=replace(self._stem, value=label.strip()) if label.strip() else None)
        elif entry := _ENTRY_IN_TEXT.search(self._stem.value):
            fields["text"] = replace(self._stem, value=self._stem.value.replace(entry[0], entry["gap"], 1))
            part = replace(part, label=replace(self._stem, value=entry["label"]) if entry["label"] else None)
        return part, fields

    def matching(self) -> Reading:
        rows = self._element.all("subquestion")
        right_format = partner_format(row.value("answer") for row in rows)
        pairs, distractors = [], []
        for row in rows:
            item, partner = self._text(row), Text(row.value("answer"), right_format, row.location, imported=True)
            if item and not partner.value:
                raise Unreadable(
                    row.location, f"{quoted(item.value)} has no partner; write it in <answer><text>", MISSING_ANSWER
                )
            if item:
                pairs.append(Pair(item, partner))
            elif partner.value:
                distractors.append(partner)
        return Match(pairs=tuple(pairs), distractors=tuple(distractors)), self._combined_feedback()

    def ordering(self) -> Reading:
        steps = (self._texts.read(answer, self._stem.format) for answer in self._element.all("answer"))
        return Order(steps=tuple(map(as_step, filter(None, steps)))), self._combined_feedback()

    def cloze(self) -> Reading:
        if LETTERED in self._stem.value and (found := read_lettered(self._stem, self._points(), self._problems)):
            return found[0], {"text": found[1]}
        return read_cloze(self._stem, self._problems, stays_in_text=IN_TEXT in self._element.attributes)

    def missing_words(self) -> Reading:
        shuffle = _is_on(self._element.value("shuffleanswers", default="1"))
        part, text = read_missing_words(self._element, self._stem, shuffle)
        return part, {"text": text, **self._combined_feedback(len(part.named) > 1)}

    def ddimageortext(self) -> Reading:
        part, text = read_label(self._element, self._stem, self._texts, self._language)
        return part, {"text": text, **self._combined_feedback(len(part.labels) > 1)}

    def essay(self) -> Reading:
        fields: dict[str, Any] = {}
        own: dict[str, Any] = {}
        if self._stated("responsetemplate") and (template := self._text(self._element.first("responsetemplate"))):
            as_typed = template.format is Format.PLAIN or self._element.value("responseformat") in (
                "plain",
                "monospaced",
            )
            markup = f"<pre>{html.escape(template.value)}</pre>" if as_typed else f"<div>{template.value}</div>"
            fields["text"] = self._stem_with(markup)
        if for_graders := self._text(self._element.first("graderinfo")):
            answer, _, rubric = for_graders.value.partition(RUBRIC)
            if not rubric.rstrip().endswith("</ul>"):
                answer, rubric = for_graders.value, ""
            points = (point.strip().removesuffix("</li>") for point in rubric.removesuffix("</ul>").split(RUBRIC_POINT))
            own["rubric"] = tuple(replace(for_graders, value=point) for point in points if point)
            # Moodle keeps all this from learners, so only what is marked as written for them is shown.
            before, _, marked = answer.partition(MODEL_ANSWER)
            answer, _, after = marked.rpartition(MODEL_ANSWER_END)
            for name, value in (("model_answer", answer.strip()), ("grader_notes", (before + after).strip())):
                own[name] = replace(for_graders, value=value) if value else None
        return Explain(**own), fields


_READERS: dict[str, Callable[[_QuestionReader], Reading]] = {
    "multichoice": _QuestionReader.multichoice,
    "truefalse": _QuestionReader.truefalse,
    "shortanswer": _QuestionReader.shortanswer,
    "numerical": _QuestionReader.numerical,
    "calculated": _QuestionReader.calculated,
    "calculatedsimple": _QuestionReader.calculated,
    "calculatedmulti": _QuestionReader.calculatedmulti,
    "matching": _QuestionReader.matching,
    "match": _QuestionReader.matching,
    "ordering": _QuestionReader.ordering,
    "cloze": _QuestionReader.cloze,
    "multianswer": _QuestionReader.cloze,
    "gapselect": _QuestionReader.missing_words,
    "ddwtos": _QuestionReader.missing_words,
    "ddimageortext": _QuestionReader.ddimageortext,
    "essay": _QuestionReader.essay,
    "description": lambda _: (None, {}),
}
