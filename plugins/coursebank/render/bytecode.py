"""Keeps compiled templates between builds. Compiling the theme's and ours is a fifth of a small build."""

import sys
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from coursebank.cache import Cache


class TemplateCache(jinja2.BytecodeCache):
    """`makers` name whatever else the compiled code depends on. Jinja itself checks each template's source."""

    def __init__(self, cache: Cache, *makers: object) -> None:
        self._cache = cache
        # The time of installation also keeps out code that came with a copy of someone else's folder.
        installed = Path(jinja2.__file__).stat().st_mtime_ns
        self._maker = repr((sys.version, jinja2.__file__, installed, makers)).encode()

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := self._cache.read(self._name(bucket), self._maker):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.write(self._name(bucket), self._maker, bucket.bytecode_to_string())

    def _name(self, bucket: Bucket) -> str:
        return f"templates/{bucket.key}"
