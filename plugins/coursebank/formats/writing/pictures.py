"""A label's image with its size in pixels, for formats that place things on it."""

import html
import io
import re
from typing import NamedTuple, Self

from coursebank.formats.writing.media import as_file
from coursebank.markup.media.kinds import data_url
from coursebank.parts.label.part import Label

# A drawing that states no size is given this width.
_DRAWN_WIDTH = 600
_SOURCE = re.compile(r'<img\b[^>]*?\ssrc="(data:[^"]*)"[^>]*>')
_SVG_TAG = re.compile(rb"<svg\b[^>]*>")
_SVG_SIZE = re.compile(rb"""\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')""")
_SVG_FIXED_SIZE = re.compile(rb"""\s(?:width|height)\s*=\s*["'][\d.]+(?:px|pt|pc|cm|mm|in)?["']""")
_VIEW_BOX = re.compile(rb"""\sviewBox\s*=\s*["']\s*(?:[-\d.e]+[\s,]+){2}(\d{1,9}(?:\.\d+)?)[\s,]+(\d{1,9}(?:\.\d+)?)""")


class Picture(NamedTuple):
    name: str
    content: bytes
    width: int
    height: int

    @classmethod
    def at(cls, url: str) -> Self | None:
        """None unless the URL holds an image whose size can be told."""
        import imagesize  # type: ignore[import-untyped]

        files: dict[str, bytes] = {}
        if not (name := as_file(url, files)):
            return None
        content = _with_fixed_size(files[name]) if name.endswith(".svg") else files[name]
        width, height = map(round, imagesize.get(io.BytesIO(content)))
        return cls(name, content, width, height) if min(width, height) > 0 else None


def _with_fixed_size(drawing: bytes) -> bytes:
    """Otherwise it would stretch to its place, and its pixels would not be those that its pins were put by."""
    tag = _SVG_TAG.search(drawing)
    if not tag or len(_SVG_FIXED_SIZE.findall(tag[0])) == 2:
        return drawing
    if not ((box := _VIEW_BOX.search(tag[0])) and float(box[1])):
        return drawing
    size = _DRAWN_WIDTH, round(_DRAWN_WIDTH * float(box[2]) / float(box[1]))
    sized = b'<svg width="%d" height="%d"' % size + _SVG_SIZE.sub(b"", tag[0][len("<svg") :])
    return drawing.replace(tag[0], sized, 1)


def take_picture(markup: str) -> tuple[Picture | None, str]:
    """From a label's image as portable HTML. Also gives what is left, such as its credit."""
    image = _SOURCE.search(markup)
    picture = image and Picture.at(image[1])
    return picture, markup.replace(image[0], "", 1) if image and picture else markup


def with_pins(label: Label, markup: str) -> str:
    """The same HTML, with each pin's number drawn into the image if that is embedded."""
    image = _SOURCE.search(markup)
    if not (image and (picture := Picture.at(image[1]))):
        return markup
    width, height = _DRAWN_WIDTH, round(_DRAWN_WIDTH * picture.height / picture.width)
    pins = ""
    for number, pin in enumerate(label.labels, 1):
        x, y = (
            min(max(round(at * size / 100), 13), size - 13) for at, size in zip(pin.at, (width, height), strict=True)
        )
        pins += f'<circle cx="{x}" cy="{y}" r="12" fill="#fff" stroke="#000"/><text x="{x}" y="{y + 5}">{number}</text>'
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="15" font-weight="bold" text-anchor="middle">'
        f'<image width="{width}" height="{height}" href="{html.escape(html.unescape(image[1]))}"/>{pins}</svg>'
    )
    return markup.replace(image[1], data_url("image/svg+xml", drawing.encode()), 1)
