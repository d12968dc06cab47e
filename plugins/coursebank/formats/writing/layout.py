"""A question laid out once and for all, with its key, for the formats that have no script to do that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.moodle.writing import number
from coursebank.formats.writing.entry_line import with_entry
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import FILTERS, Language, active_language, percent
from coursebank.markup.direction import in_own_direction
from coursebank.markup.scan import Span, blank_spellings
from coursebank.markup.tokens import HOLD
from coursebank.model import questions as model
from coursebank.model.items import Card, Item
from coursebank.model.names import letter
from coursebank.model.questions import FULL
from coursebank.model.text import Format, Text
from coursebank.parts.choice.shuffling import has_fixed_order

_T = TypeVar("_T")
# A key with more digits than this was worked out, and is shortened where its tolerance allows.
_READABLE_DIGITS = 6
_OWN_LETTER = re.compile(r"(?:<[^<>]*>|\s)*+\(?([A-Za-z])[.)][\s<]")
# Neither XML nor a field of Anki's can hold these.
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Entry:
    """An option, a partner, a step or an accepted answer."""

    html: Markup
    # Its letter in the list. For a row of a match it is its partner's, and for a step its place.
    mark: str = ""
    weight: Decimal = FULL
    feedback: Markup = field(default_factory=Markup)


class Layout:
    """`finish` adapts each piece of portable HTML to the format, and `gap` draws a blank from its number and answer."""

    def __init__(
        self,
        question: Item,
        portable: PortableHtml,
        lost: set[str],
        *,
        seed: str,
        finish: Callable[[str], str] = str,
        gap: Callable[[int, Markup], str],
        shuffles_options: bool = True,
    ) -> None:
        self.question = question
        self._portable = portable
        self._lost = lost
        self._finish = finish
        self._random = Random(seed)
        # What each blank accepts, as typed and as HTML.
        self.spellings: list[list[str]] = []
        self.blanks: list[list[Markup]] = []
        self.stem = self._with_gaps(gap) if question.has_blanks else self.html(question.text, inline=False)
        # What is picked from, what a partner or place is found for, and what may be typed.
        self.options: list[Entry] = []
        self.rows: list[Entry] = []
        self.answers: list[Entry] = []
        self.symbols: list[Markup] = []
        self.has_own_letters = False
        # Whether a numeric answer is a fraction, whose tolerance covers only its own last digit.
        self.is_fraction = False
        match question:
            case model.WithOptions():
                self._lay_out_options(question, shuffles_options and not has_fixed_order(question))
            case model.Match():
                self._lay_out_pairs(question)
            case model.Order(steps=steps):
                rows = [Entry(self.html(step), str(place)) for place, step in enumerate(steps, 1)]
                self.rows = self._out_of_order(rows, lambda row: row.html)
            case model.Numeric():
                self.answers = [self._typed(_with_tolerance(answer, question), answer) for answer in question.answers]
                self.is_fraction = bool(_as_fraction(max(question.answers, key=lambda answer: answer.weight)))
            case model.Short():
                self.answers = [self._typed(_spelled(question.pattern(answer)), answer) for answer in question.answers]
            case model.Formula():
                self.symbols = [
                    self.html(replace(question.answer_as_math, value=rf"\({s}\)")) for s in question.symbols
                ]

    def html(self, text: Text | None, inline: bool = True) -> Markup:
        if text is None:
            return Markup()
        markup = self._portable.html(text, self.question.credit, self._lost, inline)
        return Markup(self._finish(in_own_direction(markup, inline)))

    def literal(self, words: str) -> Markup:
        """Words that must not be taken for math."""
        return self.html(Text(words, Format.PLAIN, self.question.location))

    def stem_with_entry(self, unit: str | None = None) -> Markup:
        """With a numeric question's label, and its unit unless another is given."""
        question = self.question
        if not isinstance(question, model.Numeric):
            return self.stem
        return Markup(
            with_entry(str(self.stem), str(self.html(question.label)), str(self.literal(unit or question.unit)))
        )

    def _with_gaps(self, gap: Callable[[int, Markup], str]) -> Markup:
        question = self.question

        def set_aside(blank: Span) -> str:
            if isinstance(question, Card):
                self.spellings.append(blank_spellings(blank.content))
                location = question.text.location_at(blank.start)
                texts = (replace(question.text, value=word, location=location) for word in self.spellings[-1])
                self.blanks.append(list(map(self.html, texts)))
            else:
                self.spellings.append(self._portable.blank_keys(blank, question.text))
                self.blanks.append(list(map(self.literal, self.spellings[-1])))
            return HOLD

        markup = self._portable.html_with_blanks(question.text, question.credit, self._lost, set_aside)
        markup = self._finish(in_own_direction(markup, inline=False))
        gaps = (gap(place, answer) for place, (answer, *_) in enumerate(self.blanks, 1))
        return Markup(re.sub(HOLD, lambda _: next(gaps), markup))

    def _lay_out_options(self, question: model.WithOptions, shuffles: bool) -> None:
        options = self._random.sample(question.options, len(question.options)) if shuffles else question.options
        self.options = [
            Entry(self.html(option.text), letter(index), option.weight, self.html(option.feedback))
            for index, option in enumerate(options)
        ]
        self.has_own_letters = all(
            (own := _OWN_LETTER.match(option.html)) and own[1].upper() == option.mark for option in self.options
        )

    def _lay_out_pairs(self, question: model.Match) -> None:
        partners = question.partners
        letters = {value: letter(index) for index, value in enumerate(self._out_of_order(list(partners), str))}
        self.options = [Entry(self.html(partners[value]), mark) for value, mark in letters.items()]
        self.rows = [Entry(self.html(pair.left), letters[pair.right.value]) for pair in question.pairs]

    def _out_of_order(self, items: Sequence[_T], wording: Callable[[_T], str]) -> list[_T]:
        mixed = self._random.sample(items, len(items))
        return mixed[1:] + mixed[:1] if list(map(wording, mixed)) == list(map(wording, items)) else mixed

    def _typed(self, words: str, answer: model.NumericAnswer | model.ShortAnswer) -> Entry:
        return Entry(self.literal(words), weight=answer.weight, feedback=self.html(answer.feedback))


def _with_tolerance(answer: model.NumericAnswer, question: model.Numeric) -> str:
    language, tolerance = active_language(), answer.tolerance
    fraction = _as_fraction(answer)
    words = fraction or language.answer(_shortened(answer))
    if tolerance.amount and not fraction:
        words += f" ± {percent(tolerance.amount) if tolerance.percent else language.answer(tolerance.amount)}"
        words = f"({words})" if question.unit else words
    # Among right-to-left text, a minus sign would go to the wrong side.
    words = f"\u2066{words}\u2069" if language.direction == "rtl" else words
    return f"{words} {question.unit}".strip()


def _digits(value: Decimal) -> int:
    return len("".join(map(str, value.as_tuple().digits)).strip("0"))


def _shortened(answer: model.NumericAnswer) -> Decimal:
    """To one digit past the first of its tolerance, so it is still well within that."""
    if not answer.margin or _digits(answer.value) <= _READABLE_DIGITS:
        return answer.value
    digits = max(answer.value.adjusted() - answer.margin.adjusted() + 2, 3)
    return Context(prec=digits, rounding=ROUND_HALF_UP).normalize(answer.value)


def _as_fraction(answer: model.NumericAnswer) -> str:
    """Such as "14/3 ≈ 4.667", for a number that cannot be shortened and is a simple fraction to its last digit."""
    if _digits(_shortened(answer)) < 2 * _READABLE_DIGITS - 2:
        return ""
    fraction = Fraction(answer.value).limit_denominator(1000)
    if fraction.denominator == 1 or abs(fraction - Fraction(answer.value)) > Fraction(10) ** (
        answer.value.adjusted() - 11
    ):
        return ""
    rounded = Context(prec=max(answer.value.adjusted() + 3, 4), rounding=ROUND_HALF_UP).plus(answer.value)
    return f"{fraction} ≈ {active_language().answer(rounded)}"


def in_language(markup: str) -> str:
    """Tells another system which language a text is in, and which way it runs."""
    language = active_language()
    if language.tag == "en" or not markup:
        return markup
    return f'<div lang="{language.tag}" dir="{language.direction}">{markup}</div>'


def _spelled(pattern: str) -> str:
    return "…".join(stretch.replace(r"\*", "*") for stretch in between_wildcards(pattern))


def between_wildcards(pattern: str) -> list[str]:
    return re.split(r"(?<!\\)\*", pattern)


@cache
def _templates(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader("coursebank.formats.writing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["credit"] = lambda credit: Markup(credit_paragraph(credit))
    environment.filters["plain"] = lambda value: Decimal(number(value))
    environment.filters["number"] = language.number
    environment.filters["percent"] = percent
    environment.filters["css_string"] = _css_string
    environment.filters.update(FILTERS)
    environment.globals["language"] = language
    return environment


def _css_string(words: Markup) -> Markup:
    escaped = re.sub(r"[^\w ,]", lambda char: f"\\{ord(char[0]):06x} ", words.unescape())
    return Markup(f'"{escaped}"')


def macros(template: str) -> Any:
    return _templates(active_language()).get_template(template).module


def styles(name: str) -> str:
    """A format's styles, after those of the parts that formats share."""
    folder = files("coursebank.formats.writing") / "templates"
    return (folder / "parts.css").read_text("utf-8") + (folder / name).read_text("utf-8")
