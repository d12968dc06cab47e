"""A question or a note as a `<cb-question>`."""

from typing import NamedTuple

from markupsafe import Markup, escape

from coursebank.course.keys import Identity
from coursebank.model.credit import Credit
from coursebank.model.items import Item, Question, QuestionOrNote
from coursebank.model.names import digest
from coursebank.parts.registry import TYPES
from coursebank.parts.widget import Drawing, Widget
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


def _html(
    question: QuestionOrNote,
    placement: Placement,
    text: PageText,
    variant: str = "",
    is_copy: bool = False,
    copies: str = "",
) -> Markup:
    template, part, title, body = "question/note", None, "", Widget({})
    if isinstance(question, Question):
        part, its_type = question.part, TYPES[question.part.type]
        template, title = f"parts/{its_type.folder}/widget", its_type.title
        body = its_type.widget(part, Drawing(question, text, placement.identity.key))
    held_back = {
        "explanation": question.explanation,
        "right": question.if_right,
        "wrong": question.if_wrong,
        **{f"hint{count}": hint for count, hint in enumerate(question.hints, 1)},
        **body.held_back,
    }
    return text.render(
        template,
        part=part,
        question=question,
        identity=placement.identity,
        anchor=escape(placement.anchor),
        number=placement.number,
        task_type=text.language.t(title) if placement.is_task else "",
        variant=variant,
        is_copy=is_copy,
        copies=copies,
        # A name from Moodle is the teacher's own label, and may give the answer away.
        title="" if question.text.imported else question.title,
        answer_key=for_attribute(body.answer_key),
        stem=body.stem or text.html(question.text, inline=False),
        hints=bool(question.hints),
        held_back={name: text.html(held, inline=name != "explanation") for name, held in held_back.items() if held},
        credit=question.credit if question.credit != placement.page_credit else None,
        **body.values,
    )
