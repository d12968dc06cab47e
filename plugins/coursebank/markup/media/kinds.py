"""The types of the files that a text may show or play. The standard library's list differs between machines."""

import re
from base64 import b64encode
from functools import cache
from mimetypes import MimeTypes
from posixpath import splitext

MEDIA_TYPES = {
    **{f".{name}": f"image/{name}" for name in ("png", "gif", "webp", "avif", "bmp")},
    **dict.fromkeys((".jpg", ".jpeg"), "image/jpeg"),
    ".svg": "image/svg+xml",
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    **dict.fromkeys((".ogg", ".oga", ".opus"), "audio/ogg"),
    **{f".{name}": f"audio/{name}" for name in ("wav", "aac", "flac")},
    **dict.fromkeys((".mp4", ".m4v"), "video/mp4"),
    ".webm": "video/webm",
    ".ogv": "video/ogg",
    ".mov": "video/quicktime",
    ".vtt": "text/vtt",
}
SUFFIXES = {kind: suffix for suffix, kind in reversed(MEDIA_TYPES.items())}
PLAYERS = {suffix: kind[:5] for suffix, kind in MEDIA_TYPES.items() if kind.startswith(("audio", "video"))}

_NAMED = re.compile(r"data:(audio|video)/|[^?#]*(\.\w+)(?:[?#]|$)")


@cache
def _known_types() -> dict[str, str]:
    """Python's own table, without the system's, in which Windows may call a script plain text."""
    return MimeTypes().types_map[True] | MEDIA_TYPES | {".gz": "application/gzip", ".woff2": "font/woff2"}


def media_type_of(name: str) -> str:
    """Of any file."""
    return _known_types().get(splitext(name)[1].lower(), "application/octet-stream")


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def player_for(url: str) -> str | None:
    """The element that plays the file: "audio", "video" or none."""
    found = _NAMED.match(url)
    return found and (found[1] or PLAYERS.get(found[2].lower()))
