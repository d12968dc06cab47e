"""A source file's text."""

from pathlib import Path

import webencodings

from coursebank.markup.tokens import RESERVED
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_FILE_BYTES = 50 * 2**20

_RESAVE = 'save it again with the encoding "UTF-8"'


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Unreadable(Location(path), f"this file is over {MAX_FILE_BYTES // 2**20} MB; split it")
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
    except OSError as error:
        raise Unreadable(
            Location(path), f"cannot open this file ({error.strerror}); check its name and rights"
        ) from None
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise Unreadable(Location(path, line), f"this file is not UTF-8 text; {_RESAVE}") from None
    if "\0" in text:
        raise Unreadable(Location(path), f"this file is not plain text; {_RESAVE}")
    return clean_text(text)


def clean_text(text: str) -> str:
    """Text with one kind of line end, and none of the characters that mark our own places in it."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else RESERVED.sub("\ufffd", text)
