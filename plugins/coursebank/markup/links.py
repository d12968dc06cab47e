"""Decides what a relative link points to, and so which files are published."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, unquote

from coursebank.markup.codes import BROKEN_LINK
from coursebank.markup.dom import parse, serialise
from coursebank.model.course import Attachment, Course
from coursebank.model.problems import Problems, quoted
from coursebank.model.text import Text

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_NOT_RELATIVE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|[/#?]|$")
_PATH_AND_SUFFIX = re.compile(r"([^?#]*)(.*)", re.DOTALL)
LINK_ATTRIBUTES = ("href", "src", "poster")
_MAY_LINK = re.compile(rf"(?:{'|'.join(LINK_ATTRIBUTES)})\s*+=(?!\"(?:https?:|data:|#))", re.IGNORECASE)


class Target(NamedTuple):
    """A page or file of the site."""

    uri: str
    # The query and fragment.
    suffix: str = ""
    # Where a file that is not a page lies on disk.
    file: Path | None = None
    attachment: Attachment | None = None


def is_relative(url: str) -> bool:
    return not _NOT_RELATIVE.match(url)


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    with suppress(OSError, ValueError):
        for child in folder.iterdir():
            names.setdefault(_loose(child.name), []).append(child.name)
    return names


class Links:
    def __init__(self, course: Course, docs_dir: Path | None, site_uris: Collection[str], problems: Problems) -> None:
        self.course = course
        self._docs_dir = docs_dir
        self._site_uris = {*site_uris, *(page.uri for page in course.pages())}
        self._problems = problems
        self.linked: dict[Path, Attachment] = {}
        self._names_in = cache(_names_in)

    def resolve(self, url: str, text: Text, offset: int | None = None) -> Target | None:
        """The target of a relative link in a text. A link with none is reported."""
        parts = _PATH_AND_SUFFIX.fullmatch(url.strip())
        assert parts
        name, suffix = unquote(parts[1]).replace("\\", "/"), parts[2]
        path = Path(os.path.normpath(text.location.path.parent / name))
        if not (path in self.course.page_uris or self.course.attachment(path) or self._on_site(path)):
            path = self._as_saved(path)
        if uri := self.course.page_uris.get(path):
            return Target(uri, suffix)
        if attachment := self.course.attachment(path):
            self.linked[path] = attachment
            return Target(attachment.uri, suffix, path, attachment)
        if uri := self._on_site(path):
            return Target(uri, suffix, self._docs_dir / uri if self._docs_dir and not uri.endswith(".md") else None)
        if offset is None:
            offset = max(text.value.find(url), 0)
        self._problems.warning(
            text.location_at(offset),
            f"the link {quoted(url)} does not point to a published file; "
            "link to a file in the content folder that is not a draft, hidden or excluded",
            BROKEN_LINK,
        )
        return None

    def captions_for(self, url: str, text: Text) -> tuple[str, Path] | None:
        """The link to the .vtt file that has a recording's name, and that file, if there is one to publish."""
        target = self.resolve(url, text) if is_relative(url) else None
        if not (target and target.file):
            return None
        path = self._as_saved(target.file.with_suffix(".vtt"))
        if not (self.course.attachment(path) or self._on_site(path)):
            return None
        return quote(Path(os.path.relpath(path, text.location.path.parent)).as_posix()), path

    def _as_saved(self, path: Path) -> Path:
        """The file that Windows or macOS would open for this name, whose case or accents may be stored otherwise."""
        if not path.is_relative_to(self.course.folder):
            return path
        found = self.course.folder
        for name in path.relative_to(found).parts:
            namesakes = self._names_in(found).get(_loose(name), [])
            found /= namesakes[0] if len(namesakes) == 1 else name
        return found

    def _on_site(self, path: Path) -> str | None:
        """A file of the docs folder, or a page named by its place in the site, such as `../credits/`."""
        for top in (self._docs_dir, self.course.folder):
            if top and path.is_relative_to(top):
                uri = path.relative_to(top).as_posix()
                for candidate in (uri, f"{uri}.md", posixpath.normpath(f"{uri}/index.md")):
                    if candidate in self._site_uris:
                        return candidate
        return None


def rewrite_links(markup: str, new_url: Callable[[str, str], str | None]) -> str:
    """Passes each relative link through `new_url(attribute, url)`. None removes the attribute."""
    if "=" not in markup or not _MAY_LINK.search(markup):
        return markup
    root = parse(markup)
    changed = [_rewrite(element, new_url) for element in root.css("[href], [src], [poster]")]
    return serialise(root) if any(changed) else markup


def rewrite_tag(tag: str, new_url: Callable[[str, str], str | None]) -> str:
    """The same for one opening tag in a lesson's Markdown."""
    if not _MAY_LINK.search(tag) or tag.startswith("</"):
        return tag
    # Under another name, since a parser drops or renames some elements that are out of their place.
    opening, attributes = tag.split(maxsplit=1)
    element = parse(f"<br {attributes}").first_child
    if not (element and _rewrite(element, new_url)):
        return tag
    return opening + (element.html or "")[len("<br") : -1] + ("/>" if tag.endswith("/>") else ">")


def _rewrite(element: "LexborNode", new_url: Callable[[str, str], str | None]) -> bool:
    """Returns whether the element had a relative link."""
    links = {
        name: url for name, url in element.attributes.items() if name in LINK_ATTRIBUTES and url and is_relative(url)
    }
    for name, url in links.items():
        if (new := new_url(name, url)) is None:
            del element.attrs[name]
        else:
            element.attrs[name] = new
    return bool(links)
