"""Images and recordings as files, and the archive, for the formats that keep them beside the text."""

import base64
import html
import io
import mimetypes
import re
import zipfile
from collections.abc import Mapping
from urllib.parse import unquote_to_bytes

from coursebank.formats.writing.stand_ins import name_for
from coursebank.markup.dom import with_attribute_names
from coursebank.markup.media.kinds import MEDIA_TYPES, SUFFIXES
from coursebank.markup.splice import splice

# Sanitised HTML has double quotes round every attribute, and none inside one.
_DATA = re.compile(r'data:((?:image|audio|video)/[\w.+-]+|text/vtt)((?:;[^,"]*)?),([^"]*)', re.I)
_EMBEDDED = re.compile(f'(?<="){_DATA.pattern}', re.I)
_COMPRESSED = (".woff2", *(suffix for suffix in MEDIA_TYPES if suffix not in (".svg", ".vtt", ".bmp", ".wav")))


def extract_images(markup: str, prefix: str, files: dict[str, bytes]) -> str:
    """Moves each embedded image or recording into `files`, and points to it as `prefix` and its name."""
    in_attributes = with_attribute_names(markup, _EMBEDDED) if "src=" in markup else ()
    named = [(found, as_file(found[0], files)) for found, attribute in in_attributes if attribute == "src"]
    return splice(markup, [(*found.span(), prefix + name) for found, name in named if name])


def as_file(url: str, files: dict[str, bytes]) -> str | None:
    """The name follows from the content, so a file is stored once and never replaces a different one."""
    if not (found := _DATA.match(url)):
        return None
    kind, parameters, written = found[1].lower(), found[2], found[3]
    content = unquote_to_bytes(html.unescape(written))
    if parameters.lower().endswith(";base64"):
        try:
            content = base64.b64decode(content + b"==")
        except ValueError:
            return None
    extension = SUFFIXES.get(kind) or mimetypes.guess_extension(kind) or "." + kind.partition("/")[2]
    name = f"coursebank-{name_for(content)[:16]}{extension}"
    files[name] = content
    return name


def zipped(files: Mapping[str, str | bytes], level: int = 6) -> bytes:
    """The archive says nothing of when or where it was made, so the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            method = zipfile.ZIP_STORED if name.endswith(_COMPRESSED) else zipfile.ZIP_DEFLATED
            archive.writestr(entry, data, method, level)
    return content.getvalue()
