"""A card as a `<cb-card>`."""

from dataclasses import replace

from markupsafe import Markup

from coursebank.markup.scan import Span
from coursebank.model.items import Card
from coursebank.render.page_text import PageText
from coursebank.render.question import Placement


def card_html(card: Card, placement: Placement, text: PageText) -> Markup:
    numbers = {blank.start: number for number, blank in enumerate(card.blanks)}

    def as_gap(span: Span) -> str:
        answer = replace(
            card.text, value=card.blanks[numbers[span.start]].spellings[0], location=card.text.location_at(span.start)
        )
        hint = card.blank_hint(numbers[span.start])
        shown = Markup('<span class="cb-gap-hint">[<bdi>{}</bdi>]</span>').format(text.html(hint)) if hint else ""
        return Markup('<span class="cb-gap cb-hidden">{}<span>{}</span></span>').format(shown, text.html(answer))

    return text.render(
        "study/card",
        anchor=placement.anchor,
        identity=placement.identity,
        front=text.html(card.text, blank=as_gap if card.is_cloze else None),
        back=[text.html(part) for part in card.back],
        credit=card.credit if card.credit != placement.page_credit else None,
    )
