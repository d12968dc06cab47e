"""Gives each text its own direction, where that is not the site's.

A browser's `dir="auto"` goes by the first letter, so it misreads a Hebrew sentence that opens with a Latin name.
"""

import re
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from coursebank.language import Language
from coursebank.markup.dom import BLOCKS, parse, serialise, wrap_content
from coursebank.markup.tokens import TOKEN

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

# Unicode's blocks for right-to-left scripts, without the Persian digits, which run to the right.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u06ef\u06fa-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_FORMULA = re.compile(rf"{TOKEN.pattern}|\\[(\[](?:[^\\]|\\[^][()])*+\\[)\]]")
_ANY_BLOCK = ",".join(BLOCKS)
_PARAGRAPHS = ("p", "h1", "h2", "h3", "h4", "h5", "h6")
_TEXT_HOLDERS = ",".join((*_PARAGRAPHS, "li", "dt", "dd", "td", "th", "div", "blockquote", "figcaption", "summary"))
# A text of fewer words stays at its neighbours' margin.
_WORDS_IN_PARAGRAPH, _WORDS_IN_LONG_TEXT = 3, 12


def direction_of(words: str, around: str) -> str:
    """That of most of its words. The first word, and the text around it, settle a close case."""
    if not _RIGHT_TO_LEFT.search(words):
        return "ltr"
    sides = [
        is_leftward
        for word in words.split()
        if (is_leftward := bool(_RIGHT_TO_LEFT.search(word))) or any(map(str.isalpha, word))
    ]
    weight = (3.5 if sides[0] else 1) * (2 if around == "rtl" else 1)
    return "rtl" if weight * sides.count(True) > sides.count(False) else "ltr"


def in_own_direction(markup: str, language: Language, inline: bool = True) -> str:
    """A question's text as HTML, before its math is typeset."""
    around = language.direction
    if _is_all_one_way(markup, around) or not _FORMULA.sub("", markup).strip():
        return markup
    words = _prose(markup)
    has_blocks = "<" in markup and parse(markup).css_first(_ANY_BLOCK) is not None
    own = direction_of(words, around)
    if has_blocks:
        markup = with_block_directions(markup, own)
    if own == around:
        return markup
    tag = "div" if has_blocks or (not inline and len(words.split()) >= _WORDS_IN_LONG_TEXT) else "span"
    return f'<{tag} dir="{own}">{markup}</{tag}>'


def words_in_own_direction(words: str, language: Language) -> Markup:
    """Plain words, such as a title."""
    return Markup(in_own_direction(str(escape(words)), language))


def dir_attribute(words: str, language: Language) -> Markup:
    """For an element that can hold no markup, such as an entry of a menu."""
    around = language.direction
    own = direction_of(words, around)
    return Markup("" if own == around else f' dir="{own}"')


def with_block_directions(markup: str, around: str) -> str:
    """Marks each paragraph, item and cell that runs against the text around it. An author's own `dir` is kept."""
    if _is_all_one_way(markup, around):
        return markup
    root = parse(markup)
    passed_over = {block.mem_id for block in root.css("[dir], [dir] *, pre *")} | _around_blocks(root)
    is_changed = False
    for block in root.css(_TEXT_HOLDERS):
        if block.mem_id in passed_over:
            continue
        # An extension's box, such as a row of tabs, is styled by what its children are.
        if "class" in block.attrs and block.tag not in _PARAGRAPHS:
            continue
        words = _prose(block.inner_html or "")
        if any(map(str.isalnum, words)) and (own := direction_of(words, around)) != around:
            is_paragraph = block.tag in _PARAGRAPHS and len(words.split()) >= _WORDS_IN_PARAGRAPH
            (block if is_paragraph else wrap_content(block, "span")).attrs["dir"] = own
            is_changed = True
    return serialise(root) if is_changed else markup


def _around_blocks(root: "LexborNode") -> set[int]:
    found: set[int] = set()
    for block in root.css(f"{_ANY_BLOCK},{_TEXT_HOLDERS}"):
        parent = block.parent
        while parent and parent.mem_id not in found:
            found.add(parent.mem_id)
            parent = parent.parent
    return found


def _is_all_one_way(markup: str, around: str) -> bool:
    return around == "ltr" and (markup.isascii() or not _RIGHT_TO_LEFT.search(markup))


def _prose(markup: str) -> str:
    """Code and math run to the right in any sentence, so they say nothing of its direction."""
    if "<" in markup or "&" in markup:
        root = parse(markup)
        root.strip_tags(["code", "pre", "math", "script", "style"])
        markup = root.text(separator=" ")
    return _FORMULA.sub(" ", markup)
