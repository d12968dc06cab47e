"""Keeps a site's own scripts and indexers from misreading our markup."""

import html
import re

from coursebank.markup.dom import sub_in_text
from coursebank.render.page import Insert

_DOLLAR = re.compile(r"(?<!<span>)\$|\$(?!</span>)")
# Elements that can hold no markup, or that math scripts pass over.
_NEVER_MATH = "script, style, textarea, select, pre, code, math, svg"
_NOT_FOR_PAGEFIND = re.compile(r'<cb-[\w-]+|<span class="katex"')


def with_lone_dollars(markup: str) -> str:
    """MathJax and KaTeX's auto-render would take "$5 on $100" for a formula, but pair no dollars across elements."""
    return sub_in_text(markup, _DOLLAR, lambda _: "<span>$</span>", _NEVER_MATH) if "$" in markup else markup


def searchable_words(insert: Insert) -> str:
    tag = "div" if insert.is_block else "span"
    return f'<{tag} class="cb-words" hidden>{html.escape(insert.words)}</{tag}>' if insert.words else ""


def for_pagefind(insert: Insert) -> str:
    """Only the insert's words are indexed."""
    markup, count = _NOT_FOR_PAGEFIND.subn(lambda tag: f"{tag[0]} data-pagefind-ignore", insert.html)
    return f"{searchable_words(insert)}{markup}" if count else markup
