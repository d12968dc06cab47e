"""An element's text, with its images and recordings as `data:` URLs, which every page and download can carry."""

import html
import os
import re
from functools import lru_cache
from urllib.parse import quote, unquote

from coursebank.codes import MISSING_FILE, OVER_LIMIT
from coursebank.formats.moodle_xml.elements import Element
from coursebank.markup.media.kinds import MEDIA_TYPES
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.schema.variants import MAX_WRITTEN_OUT
from coursebank.text_files import MAX_FILE_BYTES

# An image is copied into each place that shows it.
MAX_IMAGE_CHARACTERS = 2 * MAX_FILE_BYTES

_FORMATS = {"moodle_auto_format": Format.MOODLE, "plain_text": Format.PLAIN, "markdown": Format.MARKDOWN}
_PLACE = "@@PLUGINFILE@@"
_FILE_ADDRESS = re.compile(rf"""{_PLACE}/*((?<="{_PLACE}/)[^"<>]*|(?<='{_PLACE}/)[^'<>]*|[^\s"'<>)]*)""")
_BASE64 = re.compile(r"[A-Za-z0-9+/]+={0,2}")


class TextReader:
    """Reads the texts of one file."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._image_characters = self._variant_characters = 0

    def count_variants(self, characters: int, location: Location) -> None:
        """Before they are made. Raises Unreadable once the file has too many."""
        self._variant_characters += characters
        if self._variant_characters > MAX_WRITTEN_OUT:
            message = f"with its datasets written out, this file exceeds {MAX_WRITTEN_OUT:,} characters here; split it"
            raise Unreadable(location.exported(False), message, OVER_LIMIT)

    def read(self, element: Element | None, inherited: Format) -> Text | None:
        """None if there is no such element, or it is empty."""
        if element is None:
            return None
        inner = element.text_holder()
        content = inner.content
        value = content.strip()
        if not value:
            return None
        location = inner.top.down(inner.lines_down + content.count("\n", 0, content.index(value[0])))
        if _PLACE in value:
            files = {_path_of(file): "".join(file.content.split()) for file in element.all("file")}
            value = _FILE_ADDRESS.sub(lambda found: self._address(found[1], files, location), value)
        return Text(value, _format_named(element.attributes.get("format", "")) or inherited, location, imported=True)

    def image(self, file: Element) -> str:
        return self._address(quote(_path_of(file)), {_path_of(file): "".join(file.content.split())}, file.location)

    def old_image(self, question: Element) -> str:
        """Before Moodle 2, a question had one image, in elements of its own."""
        name, content = question.value("image").rpartition("/")[2], "".join(question.value("image_base64").split())
        if not (name and content):
            return ""
        return f' <img src="{self._address(quote(name), {name: content}, question.location)}">'

    def _address(self, written: str, files: dict[str, str], location: Location) -> str:
        path = unquote(html.unescape(written).partition("?")[0])
        name = path.rpartition("/")[2]
        kind, content = MEDIA_TYPES.get(f".{name.rpartition('.')[2].lower()}"), files.get(path, "")
        self._image_characters += len(content)
        if self._image_characters > MAX_IMAGE_CHARACTERS:
            message = f"this file shows over {MAX_IMAGE_CHARACTERS // 2**20} MB of images; use fewer or smaller ones"
            raise Unreadable(location.exported(False), message, OVER_LIMIT)
        if kind and _BASE64.fullmatch(content):
            return f"data:{kind};base64,{content}"
        if not os.path.isfile(location.path.parent / name):  # noqa: PTH113 - Path.is_file raises on an overlong name
            fault = (
                "is missing or damaged"
                if kind or not content
                else "is not an image or a recording, so it stays in the XML"
            )
            self._problems.warning(
                location, f"the file {quoted(name)} {fault}; save a copy of it beside this bank", MISSING_FILE
            )
        return quote(name)


@lru_cache(maxsize=16)
def _format_named(name: str) -> Format | None:
    return _FORMATS.get(name.strip().lower(), Format.HTML) if name.strip() else None


def _path_of(file: Element) -> str:
    return (file.attributes.get("path", "") + file.attributes.get("name", "").strip()).lstrip("/")
