"""Reads a zip within limits. Nothing is unpacked to disk, so no name in one can lead out of it."""

import zipfile
import zlib
from pathlib import Path

from coursebank.formats.containers.codes import BAD_ARCHIVE
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_MEMBERS = 20_000
MAX_MEMBER_BYTES = 50 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


class Archive:
    """Raises Unreadable. Only the members that are read count towards the limits, so a course's videos do not."""

    def __init__(self, path: Path) -> None:
        self._location = Location(path)
        self._unpacked = 0
        try:
            self._zip = zipfile.ZipFile(path)
        except _DAMAGE:
            raise self._damaged() from None
        if len(self._zip.infolist()) > MAX_MEMBERS:
            self.close()
            raise self._refusal(f"this file contains more than {MAX_MEMBERS:,} files; split it")
        # Some Windows programs write backslashes.
        self._members = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        self.names = [name for name in self._members if not name.endswith("/")]

    def read(self, name: str, limit: int | None = None) -> bytes:
        """With `limit`, only that many of its first bytes."""
        info = self._members[name]
        size = info.file_size if limit is None else min(limit, info.file_size)
        self._unpacked += size
        if size > MAX_MEMBER_BYTES:
            raise self._refusal(f"{name} unpacks to over {MAX_MEMBER_BYTES // 2**20} MB; make it smaller")
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise self._refusal(f"this file unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB; split it")
        # Python puts no bound on what the other methods unpack to.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._refusal("this file uses an unusual compression method; unpack it, and zip it again")
        try:
            with self._zip.open(info) as member:
                return member.read(size)
        except _DAMAGE:
            raise self._damaged() from None

    def close(self) -> None:
        self._zip.close()

    def _damaged(self) -> Unreadable:
        return self._refusal("this file is damaged or has a password; save or export it again, without a password")

    def _refusal(self, message: str) -> Unreadable:
        return Unreadable(self._location, message, BAD_ARCHIVE)
