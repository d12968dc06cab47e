"""Our markup in a form that passes through any builder's Markdown, links and search.

web/page/plain.js restores it in the browser.
"""

import html
import posixpath
import re
from collections.abc import Iterator

from coursebank.markup.splice import splice
from coursebank.render.page import ADDRESS, with_links
from coursebank.render.settings import Settings

_ATTRIBUTES = r"""(?:[^<>"']|"[^"]*"|'[^']*')*+"""
_MARKUP = re.compile(
    rf"<(?P<raw>script|style)\b.*?</(?P=raw)>|<!--.*?-->|<(?P<end>/?)(?P<tag>[A-Za-z][\w-]*){_ATTRIBUTES}>", re.DOTALL
)
_VALUE = re.compile(r""""[^"]*"|'[^']*'""")
_LINK = re.compile(rf' (href|src|poster)="({ADDRESS.pattern}[^"]*)"')
_HIDDEN_CLASS = re.compile(r' class="[^"]*\bcb-hidden\b')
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


def _answers(markup: str) -> Iterator[tuple[int, int, str]]:
    """An edit for each outermost element that waits until the learner has earned it."""
    opening, depth = None, 0
    for found in _MARKUP.finditer(markup):
        if opening is None:
            if not found["end"] and (found["tag"] == "template" or (found["tag"] and _HIDDEN_CLASS.search(found[0]))):
                opening, depth = found, 1
        elif found["tag"] == opening["tag"]:
            depth += -1 if found["end"] else 1
            if depth == 0:
                yield opening.start(), found.start(), held(opening[0], markup[opening.end() : found.start()])
                opening = None


def with_answers_held(markup: str) -> str:
    return splice(markup, _answers(markup))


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
