"""The record of what `coursebank pages` wrote in a folder, which tells its files from the author's."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

MANIFEST = ".coursebank-pages.json"
# Stands among the fingerprints of a file that came from the docs folder.
_COPY = "copy"


class Survey(NamedTuple):
    # The fingerprint of each file that is still as it was written, by its place in the folder.
    own: dict[str, str]
    edited: list[str]


def fingerprint(content: bytes) -> str:
    # Git may change a file's line ends, which is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:32]


def manifest_of(*states: Mapping[str, str], copies: Collection[str]) -> bytes:
    """A file is ours if it is as any of the states has it: during a run, the one before and the one after."""
    uris = sorted({uri for state in states for uri in state})
    files = {uri: sorted({state[uri] for state in states if uri in state}) + [_COPY] * (uri in copies) for uri in uris}
    return json.dumps(files, indent=1).encode() + b"\n"


def survey(folder: Path, is_docs_folder: bool = True) -> Survey:
    """Once a folder has become the docs folder, what was copied into it may be the only copy, and is the author's."""
    found = Survey({}, [])
    for uri, fingerprints in _recorded(folder):
        if is_docs_folder and isinstance(fingerprints, list) and _COPY in fingerprints:
            continue
        path = folder / uri
        try:
            if path.is_symlink() or not path.resolve().is_relative_to(folder.resolve()):
                continue
            actual = fingerprint(path.read_bytes())
        except (OSError, ValueError):
            continue
        if isinstance(fingerprints, list) and actual in fingerprints:
            found.own[uri] = actual
        else:
            found.edited.append(uri)
    return found


def _recorded(folder: Path) -> Iterable[tuple[str, object]]:
    """Without a sound manifest, every file is the author's."""
    try:
        return dict(json.loads((folder / MANIFEST).read_bytes()).items()).items()
    except (OSError, ValueError, AttributeError, RecursionError):
        return ()
