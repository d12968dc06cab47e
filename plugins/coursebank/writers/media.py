"""Images as files, for the formats that keep them beside the text."""

import base64
import hashlib
import html
import mimetypes
import re
from urllib.parse import unquote_to_bytes

# Sanitised HTML has double quotes round every attribute, and none inside one.
_EMBEDDED = re.compile(r'(<img\b(?:[^<>"]|"[^"]*")*?\ssrc=")data:(image/[\w.+-]+)((?:;[^,"]*)?),([^"]*)"', re.I)


def extract_images(markup: str, prefix: str, files: dict[str, bytes]) -> str:
    """Moves each embedded image into `files`, and points to it as `prefix` and its name.

    The name follows from the content, so an image is stored once and never replaces a different one.
    """

    def to_file(found: re.Match[str]) -> str:
        opening, kind, parameters, written = found.groups()
        content = unquote_to_bytes(html.unescape(written))
        if parameters.lower().endswith(";base64"):
            try:
                content = base64.b64decode(content + b"==")
            except ValueError:
                return found[0]
        extension = mimetypes.guess_extension(kind) or "." + kind.lower().removeprefix("image/")
        name = f"coursebank-{hashlib.sha256(content).hexdigest()[:16]}{extension}"
        files[name] = content
        return f'{opening}{prefix}{name}"'

    return _EMBEDDED.sub(to_file, markup) if "<img" in markup else markup
