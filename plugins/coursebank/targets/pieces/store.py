"""Where bundles, and the images that they share, wait until they are written."""

import os
import weakref
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import NamedTuple

from coursebank.formats.writing.stand_ins import name_for, stand_in

_MAX_IN_MEMORY = 2**20


class Kept(NamedTuple):
    size: int
    read: Callable[[], bytes]


class Store:
    def __init__(self) -> None:
        self._spool = _Spool()
        self.keep = self._spool.keep
        # By name.
        self.pieces: dict[str, Kept] = {}
        self.sources: dict[str, Path] = {}

    def stand_in(self, content: bytes, source: Path | None = None) -> bytes:
        """Keeps the content as a piece, once."""
        name = name_for(content)
        if name not in self.pieces:
            self.pieces[name] = self.keep(content)
        if source:
            self.sources[name] = min(source, self.sources.get(name, source))
        return stand_in(name, len(content))


class _Spool:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MAX_IN_MEMORY)  # noqa: SIM115 - it outlives the build's own steps
        self._lock = Lock()
        weakref.finalize(self, self._file.close)

    def keep(self, content: bytes) -> Kept:
        with self._lock:
            start = self._file.seek(0, os.SEEK_END)
            self._file.write(content)
        return Kept(len(content), partial(self._read, start, len(content)))

    def _read(self, start: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)
