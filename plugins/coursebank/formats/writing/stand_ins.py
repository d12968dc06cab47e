"""A few bytes that a writer can treat as an image's content, so that a bundle is written without copies of its images.

web/joining/pieces.js reads them too.
"""

import hashlib
import re
from base64 import b64decode, b64encode

# With a name, it is whole groups of base64, and has nothing that any format escapes.
MARK = "coursebankPiece0"
_NAME_LENGTH = 48
IN_BASE64 = re.compile(f"{MARK}([0-9a-f]{{{_NAME_LENGTH}}})A{{0,3}}")
MAX_BYTES = len(b64decode(MARK + "0" * _NAME_LENGTH)) + 2


def stand_in(name: str, size: int) -> bytes:
    """Its base64 is padded as the real content's is, so the padding stays as the writer escaped it."""
    return b64decode(MARK + name) + bytes(size % 3)


def stood_for(content: bytes) -> str | None:
    """The name in a stand-in. None for any other content."""
    found = len(content) <= MAX_BYTES and IN_BASE64.fullmatch(unpadded(content))
    return found[1] if found else None


def name_for(content: bytes) -> str:
    """The same for a stand-in as for its content."""
    return stood_for(content) or hashlib.sha256(content).hexdigest()[:_NAME_LENGTH]


def unpadded(content: bytes) -> str:
    return b64encode(content).decode().rstrip("=")
