"""XML from another program, as a tree without namespaces whose elements know their lines."""

import re
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from coursebank.formats.containers.codes import DAMAGED_XML
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_DEPTH = 150
MAX_ELEMENTS = 2_000_000

# Exports hold these as they were pasted, though XML forbids them.
_CONTROL = re.compile(rb"[\x01-\x08\x0b\x0c\x0e-\x1f]")


class Element(ElementTree.Element):
    __slots__ = ("line",)
    line: int


class _Builder:
    def __init__(self, location: Location, keeps_namespaces: bool) -> None:
        self._tree = ElementTree.TreeBuilder(element_factory=Element)
        self.data, self.close = self._tree.data, self._tree.close
        self.parser: Any = DefusedXMLParser(target=self)
        self._expat: Any = self.parser.parser
        self._location = location
        self._name = str if keeps_namespaces else plain_name
        self._depth = self._count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        line = self._expat.CurrentLineNumber
        if self._depth > MAX_DEPTH or self._count > MAX_ELEMENTS:
            message = f"this XML has over {MAX_DEPTH} levels or {MAX_ELEMENTS:,} elements; split or simplify it"
            raise Unreadable(_down(self._location, line - 1), message, DAMAGED_XML)
        element = self._tree.start(self._name(tag), {self._name(name): value for name, value in attributes.items()})
        assert isinstance(element, Element)
        element.line = line

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(self._name(tag))


def plain_name(name: str) -> str:
    return name.rpartition("}")[2]


def read_xml(data: bytes, location: Location, keeps_namespaces: bool = False) -> ElementTree.Element:
    """Raises Unreadable."""
    if b"\0" not in data[:4]:
        body = data.removeprefix(b"\xef\xbb\xbf").lstrip()
        location = _down(location, data.count(b"\n", 0, len(data) - len(body)))
        data = _CONTROL.sub(b" ", body)
    parser = _Builder(location, keeps_namespaces).parser
    try:
        parser.feed(data)
        root: ElementTree.Element = parser.close()
    except ElementTree.ParseError as error:
        message = f"this is not well-formed XML ({errors.messages[error.code]}); save or export it again"
        raise Unreadable(_down(location, error.position[0] - 1), message, DAMAGED_XML) from None
    except DefusedXmlException:
        raise Unreadable(
            location, "this XML declares entities, which are not read; write them out", DAMAGED_XML
        ) from None
    except (LookupError, ValueError):
        raise Unreadable(
            location, "this XML has an encoding that cannot be read; save it as UTF-8", DAMAGED_XML
        ) from None
    return root


def location_of(element: ElementTree.Element, file: Location) -> Location:
    return file._replace(line=element.line) if isinstance(element, Element) else file


def _down(location: Location, lines: int) -> Location:
    """A zip's member is named as a workbook's sheet is, but its lines count."""
    return location._replace(line=location.line + lines)
