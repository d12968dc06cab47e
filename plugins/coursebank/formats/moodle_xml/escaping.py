"""Text as it is written in XML."""

import html
import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("\ufffd", text))


def as_xml_text(text: str) -> str:
    if not text.isprintable():
        text = _NOT_IN_XML.sub("\ufffd", text)
    if "<" in text or "&" in text or ">" in text:
        return f"<text><![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]></text>"
    return f"<text>{text}</text>"
