"""A Markdown extension that spares simple paragraphs the search for every kind of inline markup."""

from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from coursebank.markup.shortcut import Shortcut

_INLINE_PRIORITY = 20


class PlainParagraphs(Extension, Treeprocessor):
    def __init__(self, shortcut: Shortcut) -> None:
        self._shortcut = shortcut

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(self, "coursebank-plain", _INLINE_PRIORITY + 1)

    def run(self, root: Element) -> None:
        for block in root:
            if block.tag == "p" and block.text and (parts := self._shortcut.parts(block.text)):
                block.text = AtomicString(parts[0])
                for tag, text, tail in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
                    span = SubElement(block, tag)
                    span.text, span.tail = AtomicString(text), AtomicString(tail)
