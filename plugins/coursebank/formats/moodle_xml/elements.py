"""The `<question>` elements of a file, one at a time and with their lines."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from xml.parsers.expat import errors

from defusedxml.ElementTree import DefusedXMLParser, ParseError

from coursebank.codes import OVER_LIMIT
from coursebank.formats.containers.xml_tree import plain_name
from coursebank.formats.moodle_xml.codes import XML_SYNTAX
from coursebank.markup.dom import VOID
from coursebank.markup.sanitise import without_reserved_entities
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_DEPTH = 40
MAX_ELEMENTS = 50_000

_BESIDE_TEXT = ("file", "feedback", "tolerance", "answer", "shownumcorrect", "clearwrong", "options")
# Moodle exports these as they were pasted, though XML forbids them.
_CONTROL = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WRAP = "put HTML, and any text with & or <, between <![CDATA[ and ]]>"
_REMEDIES = {
    errors.XML_ERROR_NO_ELEMENTS: "it stops before </quiz>, so export or copy it again",
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION: "end each <![CDATA[ with ]]>",
    errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: "put all the questions inside one <quiz>",
    errors.XML_ERROR_MISPLACED_XML_PI: "keep one <?xml line, as the first of the file",
    errors.XML_ERROR_TAG_MISMATCH: f"close each element, and {_WRAP}",
}


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    # Where the XML starts, and how far below that the element does. Most are never asked for their location.
    top: Location
    lines_down: int
    children: list["Element"]
    pieces: list[str]
    # For a question: where it first had to be put right to be read, and how.
    repair: tuple[Location, str] | None = None

    @property
    def location(self) -> Location:
        return self.top.down(self.lines_down)

    @property
    def content(self) -> str:
        return "".join(self.pieces)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        for child in self.children:
            if child.tag == tag:
                return child
        return None

    def value(self, *path: str, default: str = "") -> str:
        """The content of this element, or of the one at a path below it. It may stand in a `<text>`."""
        element: Element | None = self
        for tag in path:
            element = element and element.first(tag)
        return element.text_holder().content.strip() if element else default

    def text_holder(self) -> "Element":
        """Its `<text>`, or else itself. Raises Unreadable for HTML in it, whose words would be lost."""
        holder = self.first("text") or self
        for child in holder.children:
            if holder is not self or child.tag not in _BESIDE_TEXT:
                message = f"<{child.tag}> is not allowed inside <{holder.tag}>; put HTML between <![CDATA[ and ]]>"
                raise Unreadable(child.location, message, XML_SYNTAX)
        return holder


class _Collector:
    """Holds only the question that is being read, so that memory does not grow with the file."""

    def __init__(self, start: Location, take: Callable[[Element], None]) -> None:
        self.parser: Any = DefusedXMLParser(target=self)
        self._expat: Any = self.parser.parser
        self._expat.StartDoctypeDeclHandler = self._refuse_declarations
        # ElementTree's handlers, which would pass each element on to these, are a sixth of the time of reading.
        self._expat.StartElementHandler, self._expat.EndElementHandler = self.start, self.end
        self._expat.ordered_attributes = False
        self._start = start
        self._take = take
        self._open: list[Element] = []
        self._depth = self._count = 0
        # How many HTML elements are open inside a `<text>`.
        self._html_depth = 0

    def _here(self) -> Location:
        return self._start.down(self._expat.CurrentLineNumber - 1)

    def _refuse_declarations(self, name: str, system_id: object, public_id: object, has_declarations: bool) -> None:
        if has_declarations:
            message = "this DOCTYPE declares entities or other rules, which are not read; remove it and write them out"
            raise Unreadable(self._here(), message, XML_SYNTAX)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(self._here(), f"elements nest over {MAX_DEPTH} deep; {_WRAP}", OVER_LIMIT)
        if self._count > MAX_ELEMENTS:
            raise Unreadable(
                self._here(), f"there are over {MAX_ELEMENTS:,} elements in one question; split it", OVER_LIMIT
            )
        tag = _bare(tag)
        parent = self._open[-1] if self._open else None
        if parent and parent.tag == "text" and (self._html_depth or tag not in (*_BESIDE_TEXT, "text")):
            self._start_html(tag, attributes)
        elif parent or tag == "question":
            if tag == "question" and len(self._open) == 1:
                raise Unreadable(self._here(), "this question is inside another; put </question> above it", XML_SYNTAX)
            element = Element(tag, attributes, self._start, self._expat.CurrentLineNumber - 1, [], [])
            if parent:
                parent.children.append(element)
            self._open.append(element)

    def _start_html(self, tag: str, attributes: dict[str, str]) -> None:
        self._html_depth += 1
        written = "".join(f' {plain_name(name)}="{html.escape(value)}"' for name, value in attributes.items())
        self.data(f"<{tag}{written}>")
        if not self._open[0].repair:
            message = f"<{tag}> is outside CDATA, but is read as HTML; put it between <![CDATA[ and ]]>"
            self._open[0].repair = self._here(), message

    def data(self, text: str) -> None:
        if self._open:
            self._open[-1].pieces.append(text)

    def end(self, tag: str) -> None:
        self._depth -= 1
        if self._html_depth:
            self._html_depth -= 1
            if (name := _bare(tag)) not in VOID:
                self.data(f"</{name}>")
        elif self._open:
            element = self._open.pop()
            if not self._open:
                self._count = 0
                self._take(element)


@lru_cache(maxsize=256)
def _bare(tag: str) -> str:
    return plain_name(tag).lower()


def _in_place_of_control(found: re.Match[str]) -> str:
    """Word's line and page breaks divide words. The rest show nothing."""
    return " " if found[0].isspace() else ""


def for_each_question(text: str, start: Location, take: Callable[[Element], None]) -> None:
    """Raises Unreadable where the file stops being XML."""
    body = text.lstrip()
    start = start.down(text.count("\n", 0, len(text) - len(body)))
    parser = _Collector(start, take).parser
    try:
        parser.feed(without_reserved_entities(_CONTROL.sub(_in_place_of_control, body)))
        parser.close()
    except ParseError as error:
        fault = errors.messages[error.code]
        message = f"this is not well-formed XML ({fault}); {_REMEDIES.get(fault, _WRAP)}"
        raise Unreadable(start.down(error.position[0] - 1), message, XML_SYNTAX) from None
