"""Images as files, and the archive, for the formats that keep them beside the text."""

import base64
import hashlib
import html
import io
import mimetypes
import re
import zipfile
from collections.abc import Mapping
from urllib.parse import unquote_to_bytes

from coursebank.markup.dom import with_attribute_names
from coursebank.markup.splice import splice

# Sanitised HTML has double quotes round every attribute, and none inside one.
_EMBEDDED = re.compile(r'(?<=")data:(image/[\w.+-]+)((?:;[^,"]*)?),([^"]*)', re.I)


def extract_images(markup: str, prefix: str, files: dict[str, bytes]) -> str:
    """Moves each embedded image into `files`, and points to it as `prefix` and its name.

    The name follows from the content, so an image is stored once and never replaces a different one.
    """

    def to_file(found: re.Match[str]) -> str:
        kind, parameters, written = found.groups()
        content = unquote_to_bytes(html.unescape(written))
        if parameters.lower().endswith(";base64"):
            try:
                content = base64.b64decode(content + b"==")
            except ValueError:
                return found[0]
        extension = mimetypes.guess_extension(kind) or "." + kind.lower().removeprefix("image/")
        name = f"coursebank-{hashlib.sha256(content).hexdigest()[:16]}{extension}"
        files[name] = content
        return prefix + name

    in_attributes = with_attribute_names(markup, _EMBEDDED) if "<img" in markup else ()
    return splice(markup, [(*found.span(), to_file(found)) for found, name in in_attributes if name == "src"])


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The archive says nothing of when or where it was made, so the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
