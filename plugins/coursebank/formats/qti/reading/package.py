"""The files of a package, whether it is a zip, a folder or one XML file."""

import os
import posixpath
import unicodedata
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from coursebank.formats.containers.archive import MAX_MEMBER_BYTES, MAX_MEMBERS, Archive
from coursebank.formats.containers.codes import BAD_ARCHIVE
from coursebank.formats.containers.embedded_images import EmbeddedImages
from coursebank.formats.qti.signs import MANIFEST
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable


class Package:
    """A file is found only by a name in `names`, so no path in an item leads out of the package."""

    def __init__(self, location: Location, archive: Archive | None) -> None:
        self._location = location
        self._folder = location.path.parent
        self.is_whole = archive is not None or location.path.name.lower() == MANIFEST
        self.read: Callable[[str, int | None], bytes]
        if archive:
            names, self.read = archive.names, archive.read
        else:
            names, self.read = self._names_on_disk(), self._read_from_disk
        self.names = [name for name in names if "/." not in f"/{name}" and "__MACOSX/" not in name]
        self._by_key = {_key(name): name for name in self.names}
        # People often zip the folder that holds the package.
        manifests = (name for name in self.names if self.is_whole and name.lower().endswith(MANIFEST))
        self.root = posixpath.dirname(min(manifests, key=len, default=""))
        self.images = EmbeddedImages(location)

    def location(self, name: str) -> Location:
        """Every item belongs to the file that was opened, which gives it its page and its credit."""
        is_opened = not self.is_whole and name == self._location.path.name
        return self._location._replace(sheet="" if is_opened else name).exported()

    def find(self, path: str, *folders: str) -> str | None:
        keys = (_key(posixpath.normpath(posixpath.join(folder, path))) for folder in folders)
        return next((self._by_key[key] for key in keys if key in self._by_key), None)

    def _names_on_disk(self) -> list[str]:
        paths = (Path(folder, name) for folder, _, names in os.walk(self._folder) for name in names)
        found = list(islice(paths, MAX_MEMBERS + 1))
        if self.is_whole and len(found) > MAX_MEMBERS:
            raise Unreadable(self._location, f"this package has over {MAX_MEMBERS:,} files; split it", BAD_ARCHIVE)
        return sorted(
            path.relative_to(self._folder).as_posix() for path in found if path.is_file() and not path.is_symlink()
        )

    def _read_from_disk(self, name: str, limit: int | None) -> bytes:
        path = self._folder / name
        try:
            with path.open("rb") as file:
                content = file.read(limit or MAX_MEMBER_BYTES + 1)
        except OSError as error:
            message = f"cannot open this file ({error.strerror}); check its permissions"
            raise Unreadable(Location(path), message, BAD_ARCHIVE) from None
        if len(content) > MAX_MEMBER_BYTES:
            raise Unreadable(Location(path), f"this file is over {MAX_MEMBER_BYTES // 2**20} MB; split it", BAD_ARCHIVE)
        return content


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
