"""Moodle's three calculated types. Datasets become `rows`, and formulas become `variables`."""

import keyword
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from coursebank.codes import OVER_LIMIT
from coursebank.formats.codes import LOST_IN_FORMAT
from coursebank.formats.model_values import with_values
from coursebank.formats.moodle.answers import Answer
from coursebank.formats.moodle.multilang import in_one_language
from coursebank.formats.moodle.reading import parsed
from coursebank.formats.moodle_xml.codes import BAD_CALCULATION
from coursebank.formats.moodle_xml.elements import Element
from coursebank.formats.moodle_xml.formulas import Formula, printed, to_figures, to_places
from coursebank.formats.moodle_xml.texts import TextReader
from coursebank.language import Language
from coursebank.model.items import Item, Question, Variation
from coursebank.model.location import Location
from coursebank.model.names import counted
from coursebank.model.problems import Problems, Unreadable
from coursebank.model.text import Text
from coursebank.parts.choice.part import WithOptions
from coursebank.parts.numeric.part import Numeric
from coursebank.schema.arithmetic import CONSTANTS, evaluate
from coursebank.schema.combinations import MAX_VARIANTS
from coursebank.schema.numbers import parse_number
from coursebank.schema.variants import Values, expand
from coursebank.schema.yaml_tree import Mapping, Scalar, as_node

# Each variant holds its own copy of the texts and their images.
MAX_VARIANT_CHARACTERS = 1_000_000
MAX_FORMULAS = 40

_IN_TEXT = re.compile(r"\{=(?P<formula>(?:[^{}]|\{[^{}]*+\})++)\}|\{[^{}]++\}")
_RELATIVE, _GEOMETRIC, _FIGURES = "1", "3", "2"
_MAX_DIGITS = 20


class Calculation:
    """Of one question: first its texts and answers get placeholders, and then `with_variants` fills them."""

    def __init__(self, question: Element, problems: Problems, language: Language) -> None:
        self._location = question.location
        self._problems = problems
        self._language = language
        self._names: dict[str, str] = {}
        self._rows = self._read_rows(question)
        self._numbers = [{name: float(value) for name, value in row.items()} for row in self._rows]
        self._variables: dict[str, str] = {}
        self._placeholders: dict[tuple[object, ...], str] = {}
        # The placeholder of each numeric answer, and the places of the rows where something has no value.
        self._answers: list[str] = []
        self._unusable: set[int] = set()

    def _read_rows(self, question: Element) -> list[dict[str, str]]:
        columns: dict[str, dict[str, str]] = {}
        for dataset in (each for listed in question.all("dataset_definitions") for each in listed.children):
            wildcard = dataset.value("name")
            values = {
                item.value("number"): _as_listed(item)
                for items in dataset.all("dataset_items")
                for item in items.all("dataset_item")
            }
            if values:
                name = _unused(re.sub(r"\W|^(?=\d)|^$", "_", wildcard), columns)
                self._names[f"{{{wildcard}}}"], columns[name] = name, values
        numbers = [number for number in next(iter(columns.values()), ()) if all(number in c for c in columns.values())]
        if not numbers:
            message = "this calculated question has no dataset; add items to its wildcards in Moodle, and export again"
            raise Unreadable(self._location, message, BAD_CALCULATION)
        return [{name: values[number] for name, values in columns.items()} for number in numbers[:MAX_VARIANTS]]

    def numeric_answers(self, answer: Answer, element: Element) -> Iterator[Answer]:
        """Each has 0 in place of its value."""
        answer = self.option(answer, element)._replace(text=answer.text)
        if (formula := answer.text.value) == "*":
            yield answer
            return
        location = answer.text.location
        amount = abs(parsed(parse_number, answer.tolerance or "0", location))
        kind = element.value("tolerancetype", default=_RELATIVE)
        spans = {formula: f"{amount * 100:f}%" if kind == _RELATIVE else f"{amount:f}"}
        if kind == _GEOMETRIC:
            # It reaches further above the value than below, so a second answer covers the rest.
            spans = {formula: f"{amount / (1 + amount) * 100:.10f}%"}
            spans[f"({formula}) * {1 + amount / 2:f}"] = f"{amount / (2 + amount) * 100:.10f}%"
        for typed, tolerance in spans.items():
            self._answers.append(self._placeholder(typed, location, is_answer=True))
            yield answer._replace(text=replace(answer.text, value="0"), tolerance=tolerance)

    def option(self, answer: Answer, element: Element) -> Answer:
        """Its formulas are shown to as many digits as it asks for."""
        length = element.value("correctanswerlength")
        digits = min(int(length), _MAX_DIGITS) if re.fullmatch("[0-9]{1,9}", length) else None
        in_figures = element.value("correctanswerformat") == _FIGURES
        return answer._replace(
            text=self._with_placeholders(answer.text, digits, in_figures),
            feedback=answer.feedback and self._with_placeholders(answer.feedback, digits, in_figures),
        )

    def _with_placeholders(self, text: Text, digits: int | None = None, in_figures: bool = False) -> Text:
        def placeholder(found: re.Match[str]) -> str:
            if found["formula"] and (not re.search(r"\\|^\s*$", found["formula"])):
                typed = found["formula"].replace("&lt;", "<").replace("&gt;", ">").replace("&nbsp;", " ")
                return self._placeholder(typed, text.location_at(found.start()), digits, in_figures)
            return f"{{{{ {self._names[found[0]]} }}}}" if found[0] in self._names else found[0]

        return replace(text, value=_IN_TEXT.sub(placeholder, text.value))

    def _placeholder(
        self,
        typed: str,
        location: Location,
        digits: int | None = None,
        in_figures: bool = False,
        is_answer: bool = False,
    ) -> str:
        """A formula that a bank's variables would work out differently has its values listed in the rows."""
        key = (typed, digits, in_figures, is_answer)
        if key in self._placeholders:
            return self._placeholders[key]
        if len(self._placeholders) >= MAX_FORMULAS:
            raise Unreadable(location, f"this question has over {MAX_FORMULAS} formulas; split it", OVER_LIMIT)
        try:
            formula = Formula(typed, self._names)
            values = [self._value(formula, place, is_answer) for place in range(len(self._rows))]
        except ValueError as error:
            raise Unreadable(location, str(error), BAD_CALCULATION) from None
        name = _unused("answer" if is_answer else "value", {**self._rows[0], **self._variables})
        number_format = ""
        if not in_figures and self._agrees(expression := formula.as_expression(), values):
            self._variables[name] = expression
            number_format = "" if digits is None else f":.{digits}f"
        else:
            for row, value in zip(self._rows, values, strict=True):
                if digits is None:
                    row[name] = printed(value)
                else:
                    row[name] = to_figures(value, digits or 1) if in_figures else to_places(value, digits)
        self._placeholders[key] = f"{{{{ {name}{number_format} }}}}"
        return self._placeholders[key]

    def _value(self, formula: Formula, place: int, is_answer: bool) -> float:
        try:
            value = formula.value(self._numbers[place])
        except ZeroDivisionError:
            self._unusable.add(place)
            return math.nan
        if is_answer and not math.isfinite(value):
            self._unusable.add(place)
        return value

    def _agrees(self, expression: str, values: list[float]) -> bool:
        try:
            return all(
                math.isclose(evaluate(expression, lambda name: _number_in(row, name)), value, rel_tol=1e-12)  # noqa: B023
                for place, (row, value) in enumerate(zip(self._rows, values, strict=True))
                if place not in self._unusable
            )
        except ValueError:
            return False

    def with_variants(self, read: Item, texts: TextReader) -> Item:
        template = with_values(in_one_language(read, self._language), Text, self._with_placeholders)
        assert isinstance(template, Question)
        characters = len(repr(template))
        rows = self._usable_rows(characters)
        texts.count_variants(characters * len(rows), self._location)
        made_of: dict[str, Any] = {"rows": rows} | ({"variables": self._variables} if self._variables else {})
        node = as_node(made_of, self._location, lambda typed: Scalar(typed, self._location, typed))
        assert isinstance(node, Mapping)
        variants = {values.label: self._filled(template, values) for values, _ in expand(node, self._language)}
        variation = Variation(self._as_written(template) | made_of, variants)
        return replace(next(iter(variants.values())), variation=variation)

    def _usable_rows(self, characters: int) -> list[dict[str, str]]:
        rows = [row for place, row in enumerate(self._rows) if place not in self._unusable]
        remedy = "fix the formula or the datasets in Moodle, and export again"
        if not rows:
            message = f"a formula has no value for any dataset item; {remedy}"
            raise Unreadable(self._location, message, BAD_CALCULATION)
        if self._unusable:
            message = (
                f"a formula has no value for {counted(len(self._unusable), 'dataset item')}, now left out; {remedy}"
            )
            self._problems.warning(self._location, message, BAD_CALCULATION)
        if len(rows) > (room := max(MAX_VARIANT_CHARACTERS // characters, 2)):
            message = f"only {room} of the {len(rows)} dataset items are used; use a smaller image or text to have more"
            self._problems.advice(self._location, message, LOST_IN_FORMAT)
        return rows[:room]

    def _filled(self, template: Question, values: Values) -> Question:
        def filled(typed: str, key: str) -> Scalar:
            scalar = values.fill(Scalar(typed, self._location, typed), key, template.type)
            assert isinstance(scalar, Scalar)
            return scalar

        def text(written: Text) -> Text:
            value = filled(written.value, "text")
            return replace(written, value=str(value), neutral=value.neutral)

        question = with_values(template, Text, text)
        if isinstance(part := question.part, Numeric):
            answers = tuple(
                replace(answer, value=parsed(parse_number, filled(placeholder, "value"), self._location))
                for answer, placeholder in zip(part.answers, self._answers, strict=True)
            )
            return replace(question, part=replace(part, answers=answers))
        return question

    def _as_written(self, template: Question) -> dict[str, Any]:
        """Whatever can differ between its variants, as a bank would have it."""
        part = template.part
        written = _text_values(template, "text", "explanation", "if_right", "if_wrong")
        written["hints"] = [hint.value for hint in template.hints]
        if isinstance(part, Numeric):
            pairs = zip(part.answers, self._answers, strict=True)
            written["answers"] = [{"value": value, **_text_values(answer, "feedback")} for answer, value in pairs]
        elif isinstance(part, WithOptions):
            written["options"] = [_text_values(option, "text", "feedback") for option in part.options]
        return written


def _text_values(holder: object, *names: str) -> dict[str, Any]:
    return {name: text.value for name in names if (text := getattr(holder, name))}


def _as_listed(item: Element) -> str:
    typed = item.value("value")
    number = parsed(parse_number, typed, item.location)
    return typed if re.fullmatch(r"-?[0-9.]+(?:[eE][-+]?[0-9]+)?", typed) else str(number)


def _number_in(row: dict[str, str], name: str) -> Decimal:
    return Decimal(row[name]) if name in row else CONSTANTS[name]


def _unused(name: str, taken: dict[str, Any]) -> str:
    """Nor is it a word that an expression reserves."""
    candidates = (name if number == 1 else f"{name}{number}" for number in range(1, len(taken) + 3))
    return next(
        each for each in candidates if each not in taken and each not in CONSTANTS and not keyword.iskeyword(each)
    )
