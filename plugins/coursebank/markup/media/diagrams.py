"""Hands Mermaid diagrams to web/diagram/, since a theme draws only those that are on the page when it opens."""

import html
from typing import TYPE_CHECKING

from coursebank.markup.dom import edited, replace_with_markup

if TYPE_CHECKING:
    from coursebank.markup.dom import Element

DIAGRAM = "<cb-diagram>"


def with_diagrams(markup: str) -> str:
    """A site that draws diagrams has a custom fence that gives them this class."""

    def hand_over(block: "Element") -> None:
        replace_with_markup(block, f"{DIAGRAM}<pre><code>{html.escape(block.text())}</code></pre></cb-diagram>")

    return edited(markup, "pre.mermaid, div.mermaid", hand_over) if 'mermaid"' in markup else markup
