"""Files that only make the next build faster."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Cache:
    """Each file is sealed with a digest of its content and of whatever made it, so no other is ever trusted."""

    folder: Path | None

    def read(self, name: str, maker: bytes) -> bytes | None:
        if self.folder:
            with suppress(OSError):
                seal, _, content = (self.folder / name).read_bytes().partition(b"\n")
                if seal == _seal(maker, content):
                    return content
        return None

    def write(self, name: str, maker: bytes, content: bytes) -> None:
        if self.folder:
            with suppress(OSError):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(_seal(maker, content) + b"\n" + content)


def _seal(maker: bytes, content: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(maker).digest() + content).hexdigest().encode()
