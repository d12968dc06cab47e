"""An exam and its answer key, in several versions, as one page that needs nothing else."""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from decimal import Decimal
from functools import partial
from itertools import groupby
from random import Random
from typing import Any

from markupsafe import Markup

from coursebank.cache import Cache
from coursebank.formats.print.points import lab_scales, scaled
from coursebank.formats.writing.bundle import Bundle, count_asked, kept_private, without_cards
from coursebank.formats.writing.layout import Layout
from coursebank.formats.writing.portable import PortableHtml, with_math
from coursebank.formats.writing.templates import macros, styles
from coursebank.language import translatable
from coursebank.markup.dom import edited, parse
from coursebank.markup.engine import Engine
from coursebank.markup.katex import BadFormula, Katex
from coursebank.markup.scan import Span
from coursebank.markup.tex.fonts import faces_in, math_styles
from coursebank.model.items import Item, Note, Question
from coursebank.model.names import letter
from coursebank.model.scores import NOTHING

DEFAULT_VERSIONS = 2

_FETCHING = ", ".join(f"{tag}[src]:not([src^='data:'], [src=''])" for tag in ("img", "audio", "video", "source"))


class PrintWriter:
    def __init__(self, portable: PortableHtml, versions: int = DEFAULT_VERSIONS, seed: str = "1") -> None:
        self._portable = portable.for_paper()
        self._versions = versions
        self._seed = seed
        self._macros = macros("formats/print/print.html", portable.language)
        self._lesson_files = {page.location.path for page in portable.links.course.pages() if page.body}

    def bundle(self, items: Sequence[Item], title: str) -> Bundle:
        questions = without_cards(items)
        scales = lab_scales(questions, self._portable.links.course)
        losses = [set(_not_carried(question, self._versions, question.key in scales)) for question in questions]
        credits = list(dict.fromkeys(question.credit for question in questions))
        with closing(Engine()) as engine:
            katex = shared.katex if (shared := self._portable.shared) else Katex(engine, Cache(None))
            versions = {
                letter(version): [
                    self._lay_out(
                        questions[index], index, version, katex, losses[index], scales.get(questions[index].key)
                    )
                    for index in order
                ]
                for version, order in enumerate(self.orders(questions))
            }
            points = sum(self.points(questions))
            body = self._macros.sheets(title, versions, points, credits[0] if len(credits) == 1 else None)
        fonts = math_styles(set(faces_in(body))) if 'class="katex' in body else ""
        content = str(self._macros.page(title, Markup(fonts + styles("formats/print/print.css")), body))
        return Bundle(content, count_asked(questions), list(zip(questions, losses, strict=True)))

    def points(self, questions: Sequence[Item]) -> list[Decimal]:
        """What each is worth in an exam of them all."""
        scales = lab_scales(questions, self._portable.links.course)
        on_paper = (scaled(question, scales.get(question.key)) for question in questions)
        return [question.points if isinstance(question, Question) else NOTHING for question in on_paper]

    def orders(self, questions: Sequence[Item]) -> list[list[int]]:
        """For each version, the questions' indexes in the order printed."""
        return [list(self._order(questions, version)) for version in range(self._versions)]

    def _order(self, questions: Sequence[Item], version: int) -> Iterator[int]:
        """A bank's questions change places, but none passes a note, which may be the passage that it is about.

        Those written in a lesson keep their order, since each may build on the one before.
        """
        random = Random(f"{self._seed} {version}")
        runs = groupby(enumerate(questions), lambda entry: (entry[1].location.path, isinstance(entry[1], Note)))
        for (path, are_notes), run in runs:
            indexes = [index for index, _ in run]
            if self._versions > 1 and not are_notes and path not in self._lesson_files:
                random.shuffle(indexes)
            yield from indexes

    def _lay_out(
        self, question: Item, index: int, version: int, katex: Katex, lost: set[str], scale: Decimal | None
    ) -> Layout:
        variants = question.variants()
        Random(f"{self._seed} {index}").shuffle(variants)
        return Layout(
            scaled(variants[version % len(variants)], scale),
            self._portable,
            lost,
            seed=f"{self._seed} {index} {version}",
            finish=lambda markup: with_math(
                _without_requests(markup, lost, self._macros.elsewhere), partial(_typeset, katex, lost)
            ),
            gap=self._gap,
            held_gap=self._gap,
        )

    def _gap(self, number: int, answer: Markup) -> str:
        return str(self._macros.gap(number))


def _typeset(katex: Katex, lost: set[str], formula: Span) -> str:
    try:
        return katex.typeset(formula.content, formula.kind == "display").html
    except BadFormula:
        lost.add(translatable("math that KaTeX cannot read, so it stays TeX"))
        return f"<code>{html.escape(formula.content)}</code>"


def _without_requests(markup: str, lost: set[str], elsewhere: Callable[..., str]) -> str:
    def as_url(element: Any) -> None:
        lost.add(translatable("sound, video or images from the web, so their addresses are printed"))
        for node in list(parse(str(elsewhere(element.attrs["src"], element.attrs.get("alt")))).iter()):
            element.insert_before(node)
        element.unwrap(delete_empty=True)

    return edited(markup, _FETCHING, as_url) if "src=" in markup else markup


def _not_carried(question: Item, versions: int, is_scaled: bool) -> Iterator[str]:
    yield from kept_private(question)
    if is_scaled:
        yield translatable("a lab's points, so they are scaled to match the other questions")
    if question.variation and len(question.variation.variants) > versions:
        yield translatable("every variant, so each version has one")
