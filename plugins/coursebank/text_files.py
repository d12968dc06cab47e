"""A source file's bytes and text."""

import re
from functools import cached_property
from pathlib import Path

import webencodings

from coursebank.codes import BAD_ENCODING, CANNOT_OPEN, OVER_LIMIT
from coursebank.markup.tokens import RESERVED
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_FILE_BYTES = 50 * 2**20

_OPENING_FENCE = re.compile(r"```\w*+ *+(?=\n)")
_RESAVE = 'save it again with the encoding "UTF-8"'


class SourceFile:
    """A file as bytes and, for the formats that want it, as text. Each raises Unreadable."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.suffix = path.suffix.lower()
        self.start = Location(path)

    @cached_property
    def content(self) -> bytes:
        return self._read(whole=True)

    @cached_property
    def text(self) -> str:
        """Without the Markdown fence that comes along when a bank is copied from a chat. Lines keep their numbers."""
        text = self.decoded()
        opening = _OPENING_FENCE.match(text)
        if opening and (inside := text[opening.end() :].rstrip()).endswith("\n```"):
            return inside.removesuffix("```")
        return text

    @cached_property
    def sample(self) -> str:
        """To recognise it by. A data file may have any encoding and size, and only a bank must be saved again."""
        try:
            return self.text
        except Unreadable:
            return clean_text(self._read(whole=False).replace(b"\0", b"").decode("ascii", "ignore"))

    def decoded(self) -> str:
        try:
            text, _ = webencodings.decode(self.content, "utf-8", errors="strict")
        except UnicodeDecodeError as error:
            line = len((error.object[: error.start] + b".").splitlines())
            raise Unreadable(
                Location(self.path, line), f"this file is not UTF-8 text; {_RESAVE}", BAD_ENCODING
            ) from None
        if "\0" in text:
            raise Unreadable(self.start, f"this file is not plain text; {_RESAVE}", BAD_ENCODING)
        return clean_text(text)

    def _read(self, whole: bool) -> bytes:
        try:
            if whole and self.path.stat().st_size > MAX_FILE_BYTES:
                raise Unreadable(self.start, f"this file is over {MAX_FILE_BYTES // 2**20} MB; split it", OVER_LIMIT)
            with self.path.open("rb") as file:
                return file.read(-1 if whole else 2**16)
        except OSError as error:
            message = f"cannot open this file ({error.strerror}); check its name and permissions"
            raise Unreadable(self.start, message, CANNOT_OPEN) from None


def read_text(path: Path) -> str:
    return SourceFile(path).decoded()


def clean_text(text: str) -> str:
    """Text with one kind of line end, and none of the characters that mark our own places in it."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return text if text.isascii() else RESERVED.sub("\ufffd", text)
