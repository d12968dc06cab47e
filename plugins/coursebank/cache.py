"""Files that only make the next build faster."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any


class Cache:
    """Each file is sealed with a digest of its content and of whatever made it, so no other is ever trusted."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._memos: list[Memo] = []

    def read(self, name: str, maker: bytes) -> bytes | None:
        if self.folder:
            with suppress(OSError):
                seal, _, content = (self.folder / name).read_bytes().partition(b"\n")
                if seal == _seal(maker, content):
                    return content
        return None

    def memo(self, name: str, maker: Callable[[], bytes]) -> "Memo":
        self._memos.append(Memo(self, name, maker))
        return self._memos[-1]

    def save_memos(self) -> None:
        for memo in self._memos:
            memo.save()

    def write(self, name: str, maker: bytes, content: bytes) -> None:
        if self.folder:
            with suppress(OSError):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(_seal(maker, content) + b"\n" + content)


class Memo:
    """A function's results, as JSON, by what it was given. Those that a build does not use are dropped."""

    def __init__(self, cache: Cache, name: str, maker: Callable[[], bytes]) -> None:
        self._cache = cache
        self._name = name
        self._maker = maker
        self._used: dict[str, Any] = {}

    @cached_property
    def _kept(self) -> dict[str, Any]:
        return dict(json.loads(self._cache.read(self._name, self._maker()) or "{}"))

    def get(self, key: str, work_out: Callable[[], Any]) -> Any:
        if key not in self._used:
            self._used[key] = self._kept[key] if key in self._kept else work_out()
        return self._used[key]

    def save(self) -> None:
        if self._used and not self._used.keys() <= self._kept.keys():
            self._cache.write(self._name, self._maker(), json.dumps(self._used).encode())


def _seal(maker: bytes, content: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(maker).digest() + content).hexdigest().encode()
