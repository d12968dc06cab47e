"""Our markup in a form that passes through any builder's Markdown, links and search.

web/page/plain.standalone.js restores it in the browser.
"""

import html
import posixpath
import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from coursebank.markup.dom import edited, replace_with_markup
from coursebank.markup.links import rewrite_links
from coursebank.markup.tokens import ADDRESS_START
from coursebank.render.page import ADDRESS, address_of, with_links
from coursebank.render.settings import Settings

if TYPE_CHECKING:
    from coursebank.markup.dom import Element

# `inert` only changes how characters are spelt, so it takes markup as written and needs no tree.
_ATTRIBUTES = r"""(?:[^<>"']|"[^"]*"|'[^']*')*+"""
_MARKUP = re.compile(
    rf"<(?P<raw>script|style)\b.*?</(?P=raw)>|<!--.*?-->|</?(?P<tag>[A-Za-z][\w-]*){_ATTRIBUTES}>", re.DOTALL
)
_VALUE = re.compile(r""""[^"]*"|'[^']*'""")
_LINK = re.compile(rf' (href|src|poster)="({ADDRESS.pattern}[^"]*)"')
# Whatever Markdown, or one of its extensions, may act on.
_MARKS_IN_VALUE = "\n\t\\`*[]{}$|<>@^~+"
_IN_VALUE = {ord(mark): f"&#{ord(mark)};" for mark in _MARKS_IN_VALUE}
_IN_TEXT = {ord(mark): f"&#{ord(mark)};" for mark in _MARKS_IN_VALUE + "_=:!-/.(\"'"}


def inert(markup: str) -> str:
    """The same HTML on one line, with nothing in it for Markdown to find, even inside a list or a callout."""
    parts, position = [], 0
    for found in _MARKUP.finditer(markup):
        parts.append(markup[position : found.start()].translate(_IN_TEXT))
        if found["tag"]:
            parts.append(_VALUE.sub(lambda value: value[0].translate(_IN_VALUE), found[0]).replace("\n", " "))
        elif found["raw"]:
            parts.append(found[0])
        position = found.end()
    return "".join([*parts, markup[position:].translate(_IN_TEXT)])


def held(tag: str, content: str, shown: str = "") -> str:
    """Content in an attribute of the opening tag, where no indexer looks."""
    return f'{tag[:-1]} data-cb-held="{html.escape(content)}">{shown}'


def with_answers_held(markup: str) -> str:
    """Empties each outermost element that waits until the learner has earned it."""
    if "<template" not in markup and "cb-hidden" not in markup:
        return markup
    return edited(markup, ":is(template, .cb-hidden):not(.cb-hidden *)", _hold)


def _hold(element: "Element") -> None:
    # The parser escapes ">" in attributes. It gives a template's content only as part of the whole.
    opening, _, rest = (element.html or "").partition(">")
    if element.tag == "template":
        replace_with_markup(element, held(f"{opening}>", rest.removesuffix("</template>")))
    elif rest:
        element.attrs["data-cb-held"], element.inner_html = element.inner_html, ""


def with_addresses(markup: str, page_uri: str) -> str:
    """Puts a placeholder in place of each link that is relative to the page's source."""

    def address(_: str, url: str) -> str:
        if url.startswith(ADDRESS_START):
            return url
        path, suffix = re.split(r"(?=[?#])|\Z", url, maxsplit=1)
        return address_of(posixpath.normpath(posixpath.join(posixpath.dirname(page_uri), unquote(path)))) + suffix

    return rewrite_links(markup, address)


class PageLinks:
    """Zensical reads a link in raw HTML from the source file, and MkDocs leaves it to be read from the page's URL.

    So an attribute holds the first, and where the two differ, the second stands beside it for the script.
    """

    def __init__(self, page_uri: str, settings: Settings) -> None:
        self._settings = settings
        self._url_folder = posixpath.dirname(settings.url_of(page_uri))
        self._source_folder = posixpath.dirname(settings.url_of(f"{page_uri}.txt"))

    def from_url(self, uri: str) -> str:
        return _relative(self._settings.url_of(uri), self._url_folder)

    def _from_source(self, uri: str) -> str:
        return _relative(self._settings.url_of(uri), self._source_folder)

    def fill(self, markup: str) -> str:
        def both(link: re.Match[str]) -> str:
            return f' {link[1]}="{with_links(link[2], self._from_source)}" data-cb-{link[1]}="{link[2]}"'

        return with_links(markup if self._url_folder == self._source_folder else _LINK.sub(both, markup), self.from_url)


def _relative(url: str, folder: str) -> str:
    # Counted here, since `relpath` would ask the system for its working folder and drop a last slash.
    above, parts = [name for name in folder.split("/") if name], url.split("/")
    while above and len(parts) > 1 and above[0] == parts[0]:
        del above[0], parts[0]
    return "../" * len(above) + "/".join(parts) or "./"
