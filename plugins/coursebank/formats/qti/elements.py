"""The pieces of XML that the package is made of."""

import html
from collections.abc import Mapping
from xml.etree.ElementTree import Element, tostring

from coursebank.formats.writing.layout import CONTROL_CHARACTER


def element(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """An attribute may end in an underscore, to spare a keyword."""
    made = Element(tag, {name.removesuffix("_"): value for name, value in attributes.items()})
    made.text = "".join(part for part in content if isinstance(part, str))
    made.extend([part for part in content if not isinstance(part, str)])
    return made


def material(markup: str) -> Element:
    """Canvas shows the entities of HTML that has no tags as they are written, so that goes as plain text."""
    if "<" in markup:
        return element("material", element("mattext", str(markup), texttype="text/html"))
    return element("material", element("mattext", html.unescape(str(markup)), texttype="text/plain"))


def metadata(fields: Mapping[str, str]) -> Element:
    entries = ((element("fieldlabel", label), element("fieldentry", entry)) for label, entry in fields.items())
    return element("qtimetadata", *(element("qtimetadatafield", *entry) for entry in entries))


def as_text(root: Element) -> str:
    return CONTROL_CHARACTER.sub("", tostring(root, encoding="unicode"))


def document(root: Element) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{as_text(root)}\n'.encode()
