"""A bundle's content with stand-ins for some of its images. Whatever the format, it is a text or a zip."""

import io
import posixpath
import re
import zipfile
from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Iterator
from typing import NamedTuple

from coursebank.formats.writing.media import zipped
from coursebank.formats.writing.stand_ins import IN_BASE64, MARK, MAX_BYTES, stood_for, unpadded
from coursebank.markup.media.kinds import MEDIA_TYPES
from coursebank.targets.pieces.store import Store

# Anything smaller is not worth a request of its own.
_MIN_PIECE = 1500
_EMBEDDED = re.compile(rf'base64(?:,|">)([A-Za-z0-9+/]{{{_MIN_PIECE * 4 // 3},}}+)')
_FONT = "font/woff2;"
# What a zip shares with no other.
_OWN_ENTRIES = (".xml", ".html", ".anki2")


class Copy(NamedTuple):
    """Of an image or a recording, in a bundle."""

    # Equal for copies of the same one.
    original: str | int
    size: int


class Outline(ABC):
    def __init__(self, store: Store) -> None:
        self._store = store

    @abstractmethod
    def names(self) -> list[str]:
        """Of the piece that each stand-in is for."""

    @abstractmethod
    def _held(self) -> Iterator[Copy]:
        """What is there in full, as is an image that was inside an imported bank."""

    @abstractmethod
    def filled(self) -> str | bytes: ...

    @abstractmethod
    def emptied(self) -> str | bytes:
        """With stand-ins for all that other bundles may hold too."""

    @abstractmethod
    def filled_size(self) -> int: ...

    def copies(self) -> list[Copy]:
        return [*(Copy(name, self._store.pieces[name].size) for name in self.names()), *self._held()]


def outline_of(content: str | bytes, store: Store) -> Outline:
    return _Text(content, store) if isinstance(content, str) else _Zip(content, store)


class _Text(Outline):
    def __init__(self, content: str, store: Store) -> None:
        super().__init__(store)
        self._content = content

    def _stand_ins(self) -> list[re.Match[str]]:
        return [found for found in IN_BASE64.finditer(self._content) if found[1] in self._store.pieces]

    def names(self) -> list[str]:
        return [found[1] for found in self._stand_ins()]

    def _held(self) -> Iterator[Copy]:
        for found in _EMBEDDED.finditer(self._content):
            if not self._content.endswith(_FONT, 0, found.start()):
                yield Copy(hash(found[1]), len(found[1]) * 3 // 4)

    def filled(self) -> str:
        def in_full(found: re.Match[str]) -> str:
            piece = self._store.pieces.get(found[1])
            return unpadded(piece.read()) if piece else found[0]

        return IN_BASE64.sub(in_full, self._content) if self._store.pieces and MARK in self._content else self._content

    def emptied(self) -> str:
        def set_aside(found: re.Match[str]) -> str:
            # An entity or a line end may cut base64 short, so only whole groups are sure to come back the same.
            written = found[1]
            ends = self._content.startswith(("=", "\\="), found.end()) and len(written) % 4 > 1
            if not ends and len(written) % 4:
                return found[0]
            return found[0].removesuffix(written) + unpadded(self._store.stand_in(b64decode(written + "==")))

        return _EMBEDDED.sub(set_aside, self._content)

    def filled_size(self) -> int:
        pieces = self._store.pieces
        growth = sum((pieces[found[1]].size * 4 + 2) // 3 - len(found[0]) for found in self._stand_ins())
        return len(self._content.encode()) + growth


class _Zip(Outline):
    def __init__(self, content: bytes, store: Store) -> None:
        super().__init__(store)
        self._content = content
        self._archive = archive = zipfile.ZipFile(io.BytesIO(content))
        small = (entry.filename for entry in archive.infolist() if entry.file_size <= MAX_BYTES)
        # For each entry that is a stand-in.
        self._names = {path: name for path in small if (name := stood_for(archive.read(path))) and name in store.pieces}

    def names(self) -> list[str]:
        return list(self._names.values())

    def _held(self) -> Iterator[Copy]:
        for entry in self._archive.infolist():
            stem, suffix = posixpath.splitext(entry.filename)
            # Anki numbers its media.
            if entry.filename not in self._names and (suffix.lower() in MEDIA_TYPES or stem.isdecimal()):
                yield Copy(entry.filename, entry.file_size)

    def filled(self) -> bytes:
        if not self._names:
            return self._content
        return zipped(self._entries() | {path: self._store.pieces[name].read() for path, name in self._names.items()})

    def emptied(self) -> bytes:
        entries = self._entries()
        for path, content in entries.items():
            if len(content) >= _MIN_PIECE and not path.endswith(_OWN_ENTRIES):
                entries[path] = self._store.stand_in(content)
        return zipped(entries)

    def filled_size(self) -> int:
        """Pictures do not shrink in a zip, so this is close."""
        return len(self._content) + sum(self._store.pieces[name].size for name in self.names())

    def _entries(self) -> dict[str, bytes]:
        return {path: self._archive.read(path) for path in self._archive.namelist()}
