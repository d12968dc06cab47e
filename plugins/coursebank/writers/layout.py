"""A question laid out once and for all, with its key, for the formats that have no script to do that."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from coursebank.model import questions as model
from coursebank.model.names import letter
from coursebank.model.ordering import has_fixed_order
from coursebank.model.questions import FULL, Question
from coursebank.model.text import Format, Text
from coursebank.text.credits import credit_paragraph
from coursebank.text.language import FILTERS, Language, active_language, percent
from coursebank.text.scan import Span, blank_spellings, scan
from coursebank.text.splice import splice
from coursebank.text.tokens import HOLD
from coursebank.writers.moodle import number
from coursebank.writers.portable import PortableHtml

_T = TypeVar("_T")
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
        question: Question,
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
            case model.Short():
                self.answers = [self._typed(_spelled(question.pattern(answer)), answer) for answer in question.answers]
            case model.Formula():
                self.symbols = [
                    self.html(replace(question.answer_as_math, value=rf"\({s}\)")) for s in question.symbols
                ]

    def html(self, text: Text | None, inline: bool = True) -> Markup:
        if text is None:
            return Markup()
        return Markup(self._finish(self._portable.html(text, self.question.credit, self._lost, inline)))

    def literal(self, words: str) -> Markup:
        """Words that must not be taken for math."""
        return self.html(Text(words, Format.PLAIN, self.question.source))

    def _with_gaps(self, gap: Callable[[int, Markup], str]) -> Markup:
        question = self.question

        def set_aside(blank: Span) -> str:
            self.spellings.append(blank_spellings(blank.content))
            if isinstance(question, model.Card):
                source = question.text.source_at(blank.start)
                texts = (replace(question.text, value=word, source=source) for word in self.spellings[-1])
                self.blanks.append(list(map(self.html, texts)))
            else:
                self.blanks.append(list(map(self.literal, self.spellings[-1])))
            return HOLD

        markup = self._finish(self._portable.html_with_blanks(question.text, question.credit, self._lost, set_aside))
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
    words = language.answer(answer.value)
    if tolerance.amount:
        words += f" ± {percent(tolerance.amount) if tolerance.percent else language.answer(tolerance.amount)}"
        words = f"({words})" if question.unit else words
    # Among right-to-left text, a minus sign would go to the wrong side.
    words = f"\u2066{words}\u2069" if language.direction == "rtl" else words
    return f"{words} {question.unit}".strip()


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


def with_math(markup: str, write: Callable[[Span], str]) -> str:
    """Rewrites each formula of portable HTML."""
    if "\\" not in markup:
        return markup
    formulas = (span for span in scan(markup, Format.HTML) if span.kind in ("inline", "display"))
    return splice(markup, ((span.start, span.end, write(span)) for span in formulas))


@cache
def _templates(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader("coursebank.writers"),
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
    folder = files("coursebank.writers") / "templates"
    return (folder / "parts.css").read_text("utf-8") + (folder / name).read_text("utf-8")
