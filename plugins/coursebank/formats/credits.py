"""A credit as HTML, and back. Pages show it, and downloads carry it in a marked paragraph."""

import html
import re
from functools import lru_cache

from markupsafe import Markup

from coursebank.language import Language
from coursebank.markup.dom import parse
from coursebank.model.credit import Credit

_MARK = "coursebank-credit"
_URL = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)
# Punctuation and a bracket that close the sentence are not part of the URL.
_URL_IN_PROSE = re.compile(r"(https?://(?:[^\s<>\"()\[\]]|\([^\s<>\"()]*\))+(?<![.,;:!?']))", re.IGNORECASE)
_PARAGRAPH = re.compile(rf'<p class="{_MARK}">((?:(?!</?p\b).)*+)</p>', re.DOTALL)
_FIELDS = ", ".join(
    [f"a[class=credit-{name}][href]" for name in ("source", "terms")]
    + [f"span[class=credit-{name}]" for name in ("author", "source", "licence", "terms", "notice")]
)


def _linked(text: str) -> str:
    """Text as HTML, with its URLs as links."""
    # Odd parts are URLs.
    parts = _URL_IN_PROSE.split(text)
    return "".join(
        f'<a href="{html.escape(part)}">{html.escape(part)}</a>' if index % 2 else html.escape(part, quote=False)
        for index, part in enumerate(parts)
    )


@lru_cache(maxsize=1024)
def credit_html(credit: Credit, language: Language) -> str:
    def words(name: str, value: str) -> str:
        return value and f'<span class="credit-{name}">{_linked(value)}</span>'

    def link(name: str, value: str, label: str) -> str:
        if _URL.fullmatch(value):
            return f'<a class="credit-{name}" href="{html.escape(value)}">{label}</a>'
        return value and language.labelled(label, Markup(words(name, value)))

    parts = (
        words("author", credit.author),
        words("notice", credit.notice),
        words("licence", credit.licence),
        link("source", credit.source, language.t_html("Source")),
        link("terms", credit.terms, language.t_html("Terms")),
    )
    return " · ".join(filter(None, parts))


def credit_paragraph(credit: Credit, language: Language) -> str:
    return f'<p class="{_MARK}">{credit_html(credit, language)}</p>'


def lift_credit(markup: str) -> tuple[str, Credit | None]:
    """Take the marked paragraph out of a text that has one."""
    paragraph = _PARAGRAPH.search(markup) if _MARK in markup else None
    if not paragraph:
        return markup, None
    fields = {
        (field.attrs["class"] or "").removeprefix("credit-"): field.attrs.get("href") or field.text()
        for field in parse(paragraph[1]).css(_FIELDS)
    }
    if not fields:
        return markup, None
    return (markup[: paragraph.start()] + markup[paragraph.end() :]).strip(), Credit(**fields)
