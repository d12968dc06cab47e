"""Brings a folder up to date with a set of files, and touches none that `coursebank pages` did not write."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from coursebank.cli.codes import CANNOT_WRITE, STALE_FILE, WOULD_OVERWRITE
from coursebank.cli.common import save, stop
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.targets.manifest import MANIFEST, Survey, fingerprint, manifest_of

_NOT_OURS = "coursebank did not write this, so nothing was written; move it, or choose another folder"
_EDITED = "this was edited after coursebank wrote it, so nothing was written; put the edit in its source, and delete it"
_SEAL = "# Written by coursebank pages, and replaced by its next run: {}\n"


class FolderUpdate:
    def __init__(self, folder: Path, found: Survey, files: Mapping[str, bytes], problems: Problems) -> None:
        """Reports whatever is in the way."""
        self._folder, self._before = folder, found.own
        self._files = dict(files)
        # On Windows and macOS, a name in another case is the same file.
        own_by_case = {uri.casefold(): folder / uri for uri in found.own}
        for uri, content in files.items():
            path = folder / uri
            if uri in found.own:
                continue
            for above in (folder / parent for parent in Path(uri).parents[:-1]):
                if above.is_symlink() or (above.is_file() and above.relative_to(folder).as_posix() not in found.own):
                    problems.error(Location(above), _NOT_OURS, WOULD_OVERWRITE)
            if not os.path.lexists(path):
                continue
            if path.is_file() and (namesake := own_by_case.get(uri.casefold())) and path.samefile(namesake):
                continue
            if path.is_file() and path.read_bytes() == content:
                # There is nothing to write, and the file stays its owner's.
                del self._files[uri]
            else:
                problems.error(Location(path), _EDITED if uri in found.edited else _NOT_OURS, WOULD_OVERWRITE)
        for uri in found.edited:
            if uri not in files:
                message = (
                    "this was edited after coursebank wrote it, so it was kept; delete it if you no longer need it"
                )
                problems.warning(Location(folder / uri), message, STALE_FILE)

    def apply(self, copies: Collection[str]) -> None:
        """`copies` are the files that came from the docs folder."""
        after = {uri: fingerprint(content) for uri, content in self._files.items()}
        # Recorded first, so that whatever an interrupted run leaves is known to the next.
        save(self._folder / MANIFEST, manifest_of(self._before, after, copies=copies))
        for uri in self._before.keys() - after.keys():
            self._remove(uri)
        for uri, content in self._files.items():
            # A builder that is watching the folder sees only what changed.
            if self._before.get(uri) != after[uri]:
                save(self._folder / uri, content)
        save(self._folder / MANIFEST, manifest_of(after, copies=copies))

    def _remove(self, uri: str) -> None:
        try:
            (self._folder / uri).unlink(missing_ok=True)
        except OSError as error:
            stop(
                self._folder / uri,
                f"cannot remove this outdated file ({error.strerror}); close it, and run this again",
                CANNOT_WRITE,
            )
        with suppress(OSError):
            for parent in Path(uri).parents[:-1]:
                (self._folder / parent).rmdir()


def sealed(text: str) -> bytes:
    """For a file that lies outside the folder, and so carries its own fingerprint."""
    return (_SEAL.format(fingerprint(text.encode())) + text).encode()


def check_seal(path: Path, problems: Problems) -> None:
    if os.path.lexists(path):
        first, _, rest = (path.read_bytes() if path.is_file() else b"").partition(b"\n")
        if first.strip() != _SEAL.format(fingerprint(rest)).strip().encode():
            problems.error(
                Location(path), _EDITED if first.startswith(_SEAL[:20].encode()) else _NOT_OURS, WOULD_OVERWRITE
            )
