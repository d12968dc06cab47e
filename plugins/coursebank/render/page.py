"""A page as Markdown with tokens, and the HTML that takes their places once the builder has rendered it.

Widgets and math go in last, so that a search index made in between holds no answers, and so that no
Markdown extension or indexer spends time on their markup.
"""

import html
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from coursebank.language import Language
from coursebank.markup.direction import with_block_directions
from coursebank.markup.sanitise import sanitise_page
from coursebank.markup.tokens import ADDRESS_END, ADDRESS_START, DOLLAR, TOKEN, fill, number_of, token
from coursebank.model.course import Attachment
from coursebank.model.items import Item
from coursebank.render.needs import Needs

ADDRESS = re.compile(f'{ADDRESS_START}([^{ADDRESS_START}{ADDRESS_END}"]*){ADDRESS_END}')
_OWN_PARAGRAPH = re.compile(rf"<p>((?:{TOKEN.pattern})+)</p>")
_TITLED_IMAGE = re.compile(r'<p>(<img [^<>]*?) title="([^"]+)"([^<>]*>)</p>')
_STAND_IN = re.compile(r"<!--cb([\d ]+)-->.*?<!--/cb-->", re.DOTALL)


def address_of(uri: str) -> str:
    """A placeholder for the link to a page or file. The target that writes the page supplies the URL."""
    return ADDRESS_START + quote(uri) + ADDRESS_END


def with_links(markup: str, link_to: Callable[[str], str]) -> str:
    if ADDRESS_START not in markup:
        return markup
    return ADDRESS.sub(lambda found: html.escape(link_to(unquote(found[1]))), markup)


class Insert(NamedTuple):
    html: str
    # What search may know of it.
    words: str = ""
    is_block: bool = False


class RenderedItem(NamedTuple):
    """A question, note or card of a page, for other pages to show again."""

    item: Item
    html: str
    words: str


@dataclass(slots=True)
class RenderedPage:
    uri: str
    language: Language
    title: str = ""
    markdown: str = ""
    front_matter: str = ""
    # The file that an "edit" link should open.
    source: Path | None = None
    anchors: set[str] = field(default_factory=set)
    # HTML that goes before the page's content.
    opening: str = ""
    # Whether an image that has a title, and a paragraph to itself, is a figure with that caption.
    has_figures: bool = False
    inserts: list[Insert] = field(default_factory=list)
    needs: Needs = field(default_factory=Needs)
    # The files that it links to.
    attachments: Collection[Attachment] = ()
    items: list[RenderedItem] = field(default_factory=list)

    @property
    def is_notebook(self) -> bool:
        return self.source is not None and self.source.suffix.lower() == ".ipynb"

    def add(self, insert: Insert, label: str = "") -> str:
        """Returns the token to put in the Markdown."""
        self.inserts.append(insert)
        return token(len(self.inserts) - 1, label)

    def add_block(self, markup: str, words: str = "") -> str:
        return self.add(Insert(markup, words, is_block=True))

    def in_words(self, escaped: str) -> str:
        """For a heading in the table of contents."""
        return TOKEN.sub(lambda found: self.words(number_of(found)), escaped).replace(DOLLAR, "$")

    def for_search(self, rendered: str) -> str:
        def unwrap(paragraph: re.Match[str]) -> str:
            numbers = list(map(number_of, TOKEN.finditer(paragraph[1])))
            return stand_in(*numbers) if self.insert(numbers[-1]).is_block else paragraph[0]

        def stand_in(*numbers: int) -> str:
            """One for a whole run of questions, since the search plugin parses every comment."""
            words = (
                f"<p>{self.words(each)}</p>" if self.insert(each).is_block else self.words(each) for each in numbers
            )
            return f"<!--cb{' '.join(map(str, numbers))}-->{''.join(words)}<!--/cb-->"

        if self.has_figures:
            rendered = with_figures(rendered, count(1), self.language)
        if self.is_notebook:
            rendered = sanitise_page(rendered)
        rendered = _OWN_PARAGRAPH.sub(unwrap, rendered.replace(DOLLAR, "$"))
        return fill(with_block_directions(rendered, self.language.direction), stand_in, self.words)

    def complete(self, searched: str, link_to: Callable[[str], str], markup_of: Callable[[Insert], str]) -> str:
        """`searched` is what `for_search` gave, and `link_to` gives the URL of a page or file."""

        def in_full(stand_in: re.Match[str]) -> str:
            return "".join([markup_of(self.insert(int(each))) for each in stand_in[1].split()])

        return with_links(self.opening + _STAND_IN.sub(in_full, searched), link_to)

    def insert(self, number: int) -> Insert:
        return self.inserts[number] if number < len(self.inserts) else Insert("")

    def words(self, number: int) -> str:
        return html.escape(self.insert(number).words)


def with_figures(rendered: str, numbers: Iterator[int], language: Language) -> str:
    return _TITLED_IMAGE.sub(lambda image: _figure(image, next(numbers), language), rendered)


def _figure(image: re.Match[str], number: int, language: Language) -> str:
    label = language.t_html("Figure {number}.", number=number)
    caption = f"<figcaption><b>{label}</b> {image[2]}</figcaption>"
    return f'<figure class="cb-figure">{image[1]}{image[3]}{caption}</figure>'
