"""A card as a `<cb-card>`."""

from bisect import bisect_left
from dataclasses import replace

from markupsafe import Markup

from coursebank.markup.scan import Span, blank_spellings, blanks_in
from coursebank.model.items import Card
from coursebank.render.page_text import PageText
from coursebank.render.question import Placement
from coursebank.render.templating import render


def card_html(card: Card, placement: Placement, text: PageText) -> Markup:
    # A blank's markup may be asked for more than once, so its place tells its hint.
    places = [blank.start for blank in blanks_in(card.text.value, card.text.format)] if card.blank_hints else []

    def as_gap(span: Span) -> str:
        answer = replace(card.text, value=blank_spellings(span.content)[0], location=card.text.location_at(span.start))
        hint = card.blank_hint(bisect_left(places, span.start))
        shown = Markup('<span class="cb-gap-hint">[<bdi>{}</bdi>]</span>').format(text.html(hint)) if hint else ""
        return Markup('<span class="cb-gap cb-hidden">{}<span>{}</span></span>').format(shown, text.html(answer))

    return render(
        "study/card",
        anchor=placement.anchor,
        identity=placement.identity,
        front=text.html(card.text, blank=as_gap if card.is_cloze else None),
        back=[text.html(part) for part in card.back],
        credit=card.credit if card.credit != placement.page_credit else None,
    )
