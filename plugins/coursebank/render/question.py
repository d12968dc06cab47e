"""A question or a note as a `<cb-question>`."""

from typing import NamedTuple

from markupsafe import Markup, escape

from coursebank.course.keys import Identity
from coursebank.markup.fragments import FragmentRenderer
from coursebank.model.credit import Credit
from coursebank.model.items import Item, Question, QuestionOrNote
from coursebank.model.names import digest
from coursebank.parts.held import template_values
from coursebank.parts.registry import TYPES
from coursebank.parts.widget import Drawing
from coursebank.render.page_text import PageText
from coursebank.render.templating import for_attribute


class Placement(NamedTuple):
    """A question at its place on a page."""

    question: Item
    identity: Identity
    anchor: str
    number: int
    is_task: bool
    page_credit: Credit | None


def widget_html(placement: Placement, text: PageText) -> Markup:
    question = placement.question
    if isinstance(question, Question) and (try_out := TYPES[question.type].try_out):
        try_out([variant.part for variant in question.variants()], question, text.toolkit)
    return text.reused(question.key, placement, lambda: _with_variants(placement, text))


def _with_variants(placement: Placement, text: PageText) -> Markup:
    question = placement.question
    assert isinstance(question, QuestionOrNote)
    if question.variation is None or len(question.variation.variants) == 1:
        return _html(question, placement, text)
    names, variants = [digest(values, 8) for values in question.variation.variants], question.variants()
    copies = (_html(each, placement, text, name, is_copy=True) for name, each in zip(names, variants, strict=True))
    return _html(variants[0], placement, text, names[0], copies=Markup().join(copies))


def _is_harmless(question: Question, fragments: FragmentRenderer) -> bool:
    if (texts := TYPES[question.type].texts) is None:
        return False
    lines = (*texts(question.part), question.if_right, question.if_wrong, *question.hints)
    return (
        fragments.is_harmless(question.text, inline=False)
        and fragments.is_harmless(question.explanation, inline=False)
        and all(map(fragments.is_harmless, lines))
    )


def _html(
    question: QuestionOrNote,
    placement: Placement,
    text: PageText,
    variant: str = "",
    is_copy: bool = False,
    copies: str = "",
) -> Markup:
    outer = {
        "anchor": escape(placement.anchor),
        # A name from Moodle is the teacher's own label, and may give the answer away.
        "title": "" if question.text.imported else question.title,
        "credit": question.credit if question.credit != placement.page_credit else None,
    }
    if not isinstance(question, Question):
        texts = [text.html(each, inline=False) for each in (question.text, question.explanation) if each]
        return text.render("question/note", texts=texts, **outer)
    its_type, page = TYPES[question.type], Drawing(question, text, placement.identity.key, placement.anchor)
    if text.toolkit.only_checks and _is_harmless(question, text.toolkit.fragments):
        return Markup()
    body = its_type.widget(question.part, page)
    values, hints = template_values(body, page), list(map(text.html, question.hints))
    if text.toolkit.only_checks:
        return Markup()
    return text.render(
        f"parts/{its_type.folder}/widget",
        **values | outer,
        frame="question/question.html",
        identity=placement.identity,
        number=placement.number,
        task_type=text.language.t(its_type.title) if placement.is_task else "",
        variant=variant,
        is_copy=is_copy,
        copies=copies,
        answer_key=for_attribute(body.answer_key),
        hints=hints,
    )
