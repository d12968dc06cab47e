"""Images from inside a file, as `data:` URLs, which every page and download can carry."""

from coursebank.formats.containers.codes import BAD_ARCHIVE
from coursebank.markup.media.kinds import data_url
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_IMAGE_BYTES = 75 * 2**20

_SIGNATURES = {
    b"\x89PNG": "png",
    b"\xff\xd8\xff": "jpeg",
    b"GIF8": "gif",
    b"WEBP": "webp",
    b"avif": "avif",
    b"BM": "bmp",
}


class EmbeddedImages:
    """An image is copied into each place that shows it, so each use counts towards the file's limit."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._total = 0

    def url(self, content: bytes) -> str:
        """Empty unless browsers can show it. Canvas stores many images with no ending, so the content decides."""
        kind = next(
            (kind for sign, kind in _SIGNATURES.items() if content.startswith(sign) or content[8:12] == sign), ""
        )
        if not kind and b"<svg" not in content[:1000]:
            return ""
        self._total += len(content)
        if self._total > MAX_IMAGE_BYTES:
            message = f"this file shows over {MAX_IMAGE_BYTES // 2**20} MB of images; use fewer or smaller ones"
            raise Unreadable(self._location, message, BAD_ARCHIVE)
        return data_url(f"image/{kind or 'svg+xml'}", content)
