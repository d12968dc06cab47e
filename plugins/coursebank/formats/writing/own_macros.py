"""Writes a course's and its pages' macros out in full, for a bank that will be read without them."""

import html
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from coursebank.formats.model_values import with_values
from coursebank.markup.scan import scan
from coursebank.markup.splice import splice
from coursebank.markup.tex.scopes import Scopes
from coursebank.markup.tex.tokens import BadFormula
from coursebank.model.course import Course
from coursebank.model.items import Item, Variation
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text

_PRIVATE_USE = 0xF0000


def without_macros(items: Iterable[Item], course: Course) -> list[Item]:
    scopes = Scopes(course, Problems())
    return [_item(item, scopes) for item in items] if scopes.has_macros else list(items)


def _item(item: Item, scopes: Scopes) -> Item:
    def expanded(text: Text) -> Text:
        return replace(text, value=_expanded(text, scopes))

    plain = with_values(item, Text, expanded)
    if not item.variation:
        return plain
    variants = {label: with_values(variant, Text, expanded) for label, variant in item.variation.variants.items()}
    return replace(plain, variation=Variation(_written(item.variation.written, item.text, scopes), variants))


def _written(value: Any, stem: Text, scopes: Scopes) -> Any:
    if isinstance(value, dict):
        return {key: _written(part, stem, scopes) for key, part in value.items()}
    if isinstance(value, list):
        return [_written(part, stem, scopes) for part in value]
    if "\\" not in value:
        return value
    from coursebank.schema.variants import PLACEHOLDER

    # Each placeholder is one character meanwhile, so that no macro takes its braces for those of an argument.
    held = dict.fromkeys(found[0] for found in PLACEHOLDER.finditer(value))
    signs = {placeholder: chr(_PRIVATE_USE + number) for number, placeholder in enumerate(held)}
    text = replace(stem, value=PLACEHOLDER.sub(lambda found: signs[found[0]], value))
    return _expanded(text, scopes).translate({ord(sign): placeholder for placeholder, sign in signs.items()})


def _expanded(text: Text, scopes: Scopes) -> str:
    edits = []
    for span in scan(text.value, text.format) if "\\" in text.value else ():
        with suppress(BadFormula):
            if span.is_formula and (tex := scopes.expanded(span, text)) != span.content:
                tex = tex if text.format is Format.MARKDOWN else html.escape(tex, quote=False)
                written = rf"\[{tex}\]" if span.kind == "display" else rf"\({tex}\)"
                edits.append((span.start, span.end, written if tex.strip() else ""))
    return splice(text.value, edits)
