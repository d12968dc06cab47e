"""The site as plain files, for a builder that runs no plugins."""

import html
import json
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import yaml

from coursebank.formats.notebook.codes import NOTEBOOK_SCRIPT
from coursebank.markup.fences import blank_out, code_blocks
from coursebank.markup.markdown import MarkdownConverter, page_html
from coursebank.markup.sanitise import can_run
from coursebank.markup.splice import splice
from coursebank.markup.tokens import DOLLAR, TOKEN, fill, number_of
from coursebank.model.location import Location
from coursebank.render import assets
from coursebank.render.needs import Needs
from coursebank.render.page import RenderedPage, with_figures
from coursebank.targets.guards import searchable_words, with_lone_dollars
from coursebank.targets.listing import Content, Listing
from coursebank.targets.site import Site
from coursebank.targets.static_html import PageLinks, held, inert, with_addresses, with_answers_held

_UNSEARCHED = "data-search-exclude data-pagefind-ignore"
_RUN_OF_TOKENS = re.compile(rf"(?:{TOKEN.pattern})+")
_IMAGE = r"!\[(?:[^][\n]|\[[^][\n]*\])*+\]\((?:[^()\n]|\([^()\n]*\))*+\)"
_IMAGE_OR_LINK_TITLE = re.compile(rf"""{_IMAGE}|\]\([^()\s]*+ "[^"\n]*+"\)""")
_LONE_IMAGE = re.compile(rf"(?:\A|(?<=\n\n))[ \t>]*+({_IMAGE}(?:\{{[^{{}}\n]*+\}})?)[ \t]*+(?=\n[ \t>]*+\n|\s*+\Z)")
_HEADING = re.compile(r"^[ \t>]*+#.*|^.++(?=\n(?:=+|-+)[ \t]*$)", re.MULTILINE)
_TITLE = re.compile(r"\A\s*+(?:#.*|.++\n=++[ \t]*+)\n|\A")
# Runs again after each instant navigation, and loads only what is new.
_LOADER = (
    "for(const n of %s){const u=new URL(n,location).href,s=window.coursebankScripts??=new Set;"
    'if(!s.has(u)){s.add(u);document.head.append(Object.assign(document.createElement("script"),{src:u,async:false}))}}'
)


def static_files(site: Site) -> Listing[Content]:
    """Everything but the docs folder's own pages."""
    converter, rendered = MarkdownConverter(site.settings.extensions), site.pages

    def make(uri: str) -> Content:
        page = rendered[uri]
        if page.source and page.is_notebook and can_run(page_html(page.markdown, site.settings.extensions)):
            # The other builder renders this page, so it cannot be sanitised afterwards.
            message = "this notebook's Markdown has HTML or a link that can run a script; remove it"
            site.context.toolkit.problems.error(Location(page.source), message, NOTEBOOK_SCRIPT)
        plain = _StaticPage(page, site)
        body = plain.body(plain.with_figures(converter) if page.has_figures else page.markdown)
        return f"---\n{_front_matter(page)}---\n\n{plain.opening()}\n\n{body}\n{plain.loader()}\n"

    pages = Listing({uri: partial(make, uri) for uri in rendered})
    return pages | site.files | Listing.of([assets.lone_script("plain")])


def static_docs_page(page: RenderedPage, front_matter: str, site: Site) -> str:
    """`front_matter` is all that is above the body in the author's file."""
    plain = _StaticPage(page, site)
    # Builders take a page's title from its heading only if that comes first.
    body = _TITLE.sub(lambda title: f"{title[0]}\n{plain.opening()}\n\n", plain.body(page.markdown), count=1)
    return f"{front_matter}{body}\n{plain.loader()}\n"


def _front_matter(page: RenderedPage) -> str:
    """The author's keys as they were typed, and the title in plain words."""
    title: Any = yaml.compose(yaml.safe_dump({"title": html.escape(page.title, quote=False)}))
    written = yaml.compose(page.front_matter)
    if isinstance(written, yaml.MappingNode):
        title.value += [(key, value) for key, value in written.value if key.value != "title"]
    return str(yaml.serialize(title, allow_unicode=True))


def _wrapped(markup: str) -> str:
    """Markdown passes a section through, where it would put our own elements in a paragraph."""
    return f"<section data-cb {_UNSEARCHED}>{markup}</section>"


class _StaticPage:
    def __init__(self, page: RenderedPage, site: Site) -> None:
        self._page = page
        self._site = site
        self._links = PageLinks(page.uri, site.settings)
        self._has_math_script = site.settings.extensions.has_math_script

    # Styles and scripts are named inside CSS and JavaScript, the only places where all builders leave a link alone.
    def opening(self) -> str:
        urls = map(self._links.from_url, [assets.styles().uri, *self._page.needs.styles()])
        imports = "".join(f"@import {json.dumps(url)};" for url in urls)
        rest = self._carried((self._site.head(Needs()) + self._page.opening).strip())
        return _wrapped(f"<style>{imports}</style><cb-plain hidden></cb-plain>{rest}")

    def loader(self) -> str:
        """For the end of the page, so that widgets start with their content in place."""
        language = self._page.language
        uris = [
            assets.lone_script("plain").uri,
            assets.script("main", language).uri,
            *self._page.needs.scripts(language),
        ]
        return f"<script>{_LOADER % json.dumps(list(map(self._links.from_url, uris)))}</script>"

    def with_figures(self, converter: MarkdownConverter) -> str:
        markdown, numbers = self._page.markdown, count(1)

        edits = []
        for image in _LONE_IMAGE.finditer(blank_out(markdown, code_blocks(markdown))):
            rendered = converter.convert(image[1], inline=False, imported=False)
            if (figure := with_figures(rendered, numbers, self._page.language)) != rendered:
                figure = fill(with_addresses(figure, self._page.uri), self._inline, self._page.words)
                edits.append((*image.span(1), inert(self._links.fill(figure))))
        return splice(markdown, edits)

    def body(self, markdown: str) -> str:
        page = self._page
        markdown = _IMAGE_OR_LINK_TITLE.sub(lambda found: self._fill(found[0], page.words), markdown)
        markdown = _HEADING.sub(lambda found: self._fill(found[0], self._in_heading), markdown)
        markdown = _RUN_OF_TOKENS.sub(self._blocks, markdown)
        markdown = fill(markdown, lambda number: self._carried(self._inline(number)), page.words)
        return self._links.fill(markdown).replace(DOLLAR, "<span>&#36;</span>" if self._has_math_script else "&#36;")

    def _fill(self, line: str, markup_of: Callable[[int], str]) -> str:
        return TOKEN.sub(lambda found: inert(markup_of(number_of(found))), line).replace(DOLLAR, "&#36;")

    def _in_heading(self, number: int) -> str:
        """The builder makes a heading's anchor, and its entry in the contents, from these words."""
        return held("<span>", self._page.insert(number).html, self._page.words(number)) + "</span>"

    def _inline(self, number: int) -> str:
        insert = self._page.insert(number)
        return f"{searchable_words(insert)}<span {_UNSEARCHED}>{insert.html}</span>"

    def _blocks(self, run: re.Match[str]) -> str:
        inserts = [self._page.insert(number_of(found)) for found in TOKEN.finditer(run[0])]
        if not inserts[0].is_block:
            return run[0]
        words = inert("".join(map(searchable_words, inserts)))
        markup = _wrapped(self._carried("".join(insert.html.strip() for insert in inserts)))
        return f"<div data-cb>{words}{markup}</div>"

    def _carried(self, markup: str) -> str:
        markup = with_lone_dollars(markup) if self._has_math_script else markup
        return inert(self._links.fill(with_answers_held(markup)))
