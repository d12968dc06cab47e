"""HTML as a tree. The parser is loaded only when a text needs it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

BLOCKS = (
    *("p", "div", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("table", "thead", "tbody", "tr", "td", "th"),
)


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
