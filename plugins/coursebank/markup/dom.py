"""The one HTML parser. It is loaded only when a text needs it, so callers first test for a sign of what they want."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from coursebank.markup.splice import splice

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

    # For annotations outside this folder.
    Element = LexborNode

BLOCKS = (
    *("p", "div", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("table", "thead", "tbody", "tr", "td", "th"),
)
# These have no closing tag.
VOID = ("br", "hr", "img", "col", "source", "track", "wbr")
# Shows where in the tree a place in the source ends up. See tokens.py.
_PROBE = "\ufdda{}\ufddb"
_PROBES = re.compile(_PROBE.format(r"(\d+)"))


def as_entity(character: re.Match[str]) -> str:
    """For `sub`, to hide a character from a program that reads HTML's source."""
    return f"&#{ord(character[0])};"


def parse(markup: str) -> "LexborNode":
    """An element that holds the markup."""
    from selectolax.lexbor import LexborHTMLParser

    body = LexborHTMLParser(f"<!doctype html><body>{markup}").body
    assert body
    return body


def serialise(root: "LexborNode") -> str:
    for listing in root.css("pre"):
        # The next parser will drop one opening line break again.
        if (first := listing.first_child) and (first.text_content or "").startswith("\n"):
            first.insert_before("\n")
    return root.inner_html or ""


def wrap_content(parent: "LexborNode", tag: str) -> "LexborNode":
    """Moves all that an element holds into a new child, and returns that."""
    children = list(parent.iter(include_text=True))
    parent.insert_child(parent.parser.create_node(tag), move=True)
    wrapper = parent.last_child
    assert wrapper
    for child in children:
        wrapper.insert_child(child, move=True)
    return wrapper


def edited(markup: str, selector: str, change: Callable[["LexborNode"], object]) -> str:
    """Passes each element that matches to `change`. If none does, the markup stays as it was written."""
    root = parse(markup)
    elements = root.css(selector)
    for element in elements:
        change(element)
    return serialise(root) if elements else markup


def replace_with_markup(element: "LexborNode", markup: str) -> None:
    for node in list(parse(markup).iter(include_text=True)):
        element.insert_before(node)
    element.decompose()


def _probed(markup: str, matches: list[re.Match[str]]) -> "LexborNode":
    probes = ((match.start(), match.start(), _PROBE.format(number)) for number, match in enumerate(matches))
    # The tree does not reach into a template, so it is parsed as an unknown element.
    return parse(splice(markup, probes).replace("template", "cb-template"))


def in_text(markup: str, pattern: re.Pattern[str], outside: str = "") -> list[re.Match[str]]:
    """The matches that start in text: not in a tag, a comment, or an element that the selector `outside` matches."""
    matches = list(pattern.finditer(markup))
    if not matches or "<" not in markup:
        return matches
    root = _probed(markup, matches)
    for element in reversed(root.css(outside)) if outside else ():
        element.decompose()
    found = set(map(int, _PROBES.findall(root.text())))
    return [match for number, match in enumerate(matches) if number in found]


def sub_in_text(markup: str, pattern: re.Pattern[str], write: Callable[[re.Match[str]], str], outside: str) -> str:
    """Replaces the matches of `in_text` with markup, and keeps every other character."""
    return splice(markup, ((*match.span(), write(match)) for match in in_text(markup, pattern, outside)))


def with_attribute_names(markup: str, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], str | None]]:
    """Each match, with the name of the attribute whose value holds it, if one does."""
    matches = list(pattern.finditer(markup))
    names = {
        int(number): name
        for element in _probed(markup, matches).traverse()
        for name, value in element.attributes.items()
        for number in _PROBES.findall(value or "")
    }
    return ((match, names.get(number)) for number, match in enumerate(matches))
