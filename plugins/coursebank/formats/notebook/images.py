"""The images that a notebook holds, as files of the site."""

import hashlib
from base64 import b64decode
from urllib.parse import quote

from coursebank.formats.notebook.cells import Bundle
from coursebank.markup.media.kinds import SUFFIXES, data_url

_BITMAPS = ("image/png", "image/jpeg", "image/gif", "image/webp")
_SVG = "image/svg+xml"


def image_in(bundle: Bundle) -> tuple[str, bytes] | None:
    """The media type and bytes of its first image that is whole."""
    for media_type in (*_BITMAPS, _SVG):
        if isinstance(value := bundle.get(media_type), str) and value.strip():
            if media_type == _SVG and "<" in value:
                return media_type, value.encode()
            try:
                return media_type, b64decode("".join(value.split()), validate=True)
            except ValueError:
                continue
    return None


class Images:
    """Each is linked to as if the notebook were a folder that held it."""

    def __init__(self, notebook_name: str) -> None:
        self._folder = quote(notebook_name)
        self.files: dict[str, bytes] = {}

    def url(self, media_type: str, content: bytes) -> str:
        if media_type == _SVG:
            # Opened as a file of the site, it could run scripts there.
            return data_url(media_type, content)
        name = f"{hashlib.sha256(content).hexdigest()[:12]}{SUFFIXES[media_type]}"
        self.files[name] = content
        return f"{self._folder}/{name}"
