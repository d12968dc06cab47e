"""An item's HTML, with the package's images inside it and Canvas's equation images as TeX."""

import html
import posixpath
import re
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from coursebank.formats.qti.reading.package import Package
from coursebank.markup.dom import VOID, parse, replace_with_markup, serialise
from coursebank.model.problems import quoted

if TYPE_CHECKING:
    from coursebank.markup.dom import Element as HtmlElement

_FILE_BASE = re.compile(r"^(?:\.\./)*\$(?:IMS|1EdTech)[-_]CC[-_]FILE_?BASE\$/*", re.IGNORECASE)
_OUTSIDE = re.compile(r"(?:https?|mailto|data):|//|#", re.IGNORECASE)
_EQUATION_URL = re.compile(r"/equation_images/([^?]+)")
_NEEDS_WORK = re.compile(r"<(?:img|a|object|audio|video|source)\b", re.IGNORECASE)
_SHOWS_SOMETHING = re.compile(r"<(?:img|math|svg|table|iframe|video|audio)\b", re.IGNORECASE)


class ItemMarkup:
    """`changes` collects what the reader could not keep of one item."""

    def __init__(self, package: Package, file: str) -> None:
        self._package = package
        root = package.root
        self._folders = (posixpath.dirname(file), root, posixpath.join(root, "web_resources"))
        self.changes: list[str] = []

    def finished(self, markup: str) -> str:
        """Empty if it shows nothing."""
        markup = markup.strip()
        if markup.startswith("<div>") and markup.endswith("</div>") and markup.count("<div") == 1:
            markup = markup[5:-6].strip()
        if _NEEDS_WORK.search(markup):
            markup = self._with_files(markup)
        shows = _SHOWS_SOMETHING.search(markup) or html.unescape(re.sub(r"<[^<>]*>", "", markup)).strip()
        return markup if shows else ""

    def _with_files(self, markup: str) -> str:
        root = parse(markup)
        # Canvas adds a copy of each equation for screen readers.
        for copy in root.css("img.equation_image + span.hidden-readable"):
            copy.remove()
        for node in reversed(root.css("img, a[href], object[data], audio[src], video[src], source[src]")):
            url = node.attrs.get("href" if node.tag == "a" else "data" if node.tag == "object" else "src") or ""
            if tex := _equation(node, url):
                node.replace_with(rf"\({tex} \)" if tex.endswith("\\") else rf"\({tex}\)")
            elif not _OUTSIDE.match(url):
                self._embed(node, _FILE_BASE.sub("", unquote(url.partition("?")[0])))
        return serialise(root)

    def _embed(self, node: "HtmlElement", path: str) -> None:
        is_image = node.tag == "img" or (node.attrs.get("type") or "").startswith("image/")
        file = self._package.find(path, *self._folders) or self._package.find(path.replace("+", " "), *self._folders)
        name = quoted(posixpath.basename(path))
        if is_image and file and (url := self._package.images.url(self._package.read(file, None))):
            if node.tag == "img":
                node.attrs["src"] = url
            else:
                replace_with_markup(node, f'<img src="{url}" alt="{html.escape(node.text().strip())}">')
        elif is_image:
            self.changes.append(f"the image {name} is not in the package, or is of a kind that browsers cannot show")
            node.replace_with(f"[{node.attrs.get('alt') or posixpath.basename(path)}]")
        else:
            self.changes.append(f"the link to {name} is removed, since it points to the course that was exported")
            node.replace_with(node.text())


def _equation(node: "HtmlElement", url: str) -> str:
    if node.tag != "img":
        return ""
    # Canvas encodes the TeX in the URL twice. A percent sign that is TeX's own has a backslash.
    in_url = unquote(found[1]) if (found := _EQUATION_URL.search(url)) else ""
    in_url = unquote(in_url) if re.search(r"(?<!\\)%[0-9A-F]{2}", in_url) else in_url
    return " ".join((node.attrs.get("data-equation-content") or in_url).split())


def inner_html(element: Element, special: Callable[[Element], str | None] = lambda _: None) -> str:
    """The XHTML in an element. `special` gives the HTML of each child that is not to be written as it is."""
    pieces = [html.escape(element.text or "", quote=False)]
    for child in element:
        if (written := special(child)) is None:
            attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in child.attrib.items())
            end = "" if child.tag in VOID else f"</{child.tag}>"
            written = f"<{child.tag}{attributes}>{inner_html(child, special)}{end}"
        pieces += written, html.escape(child.tail or "", quote=False)
    return "".join(pieces)
