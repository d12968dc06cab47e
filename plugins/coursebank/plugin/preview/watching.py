"""Tells which of a site's files have changed, as the system reports them."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from threading import Event, Lock, Thread
from typing import NamedTuple

from watchfiles import Change, DefaultFilter, watch

# The events of one save come within a moment of each other.
_QUIET_MS = 3
# Beside the configuration lie the files that it inherits or includes, and also logs, which would start a loop.
_SETUP_ENDINGS = (".yml", ".yaml", ".md", ".py")
_is_wanted = DefaultFilter(ignore_dirs=[*DefaultFilter.ignore_dirs, ".cache"])


class Changes(NamedTuple):
    edited: frozenset[Path] = frozenset()
    came_or_went: frozenset[Path] = frozenset()

    @property
    def paths(self) -> frozenset[Path]:
        return self.edited | self.came_or_went


class Sources(NamedTuple):
    """What a site is made from."""

    config_file: Path
    # Files and folders, which need not exist yet.
    paths: frozenset[Path]
    ignored: frozenset[Path]

    def hold(self, path: Path) -> bool:
        if any(map(path.is_relative_to, self.ignored)):
            return False
        below = [path.relative_to(top) for top in self.paths if path.is_relative_to(top)]
        if path.parent == self.config_file.parent and path.suffix in _SETUP_ENDINGS:
            below.append(Path(path.name))
        return any(_is_wanted(Change.modified, str(name)) for name in below)


class Watcher:
    """It is watching once it is made. `tell` is called from its threads."""

    def __init__(self, sources: Sources, tell: Callable[[Changes], None]) -> None:
        self.sources = sources
        self._tell = tell
        self._stop, self._lock = Event(), Lock()
        self._threads: list[Thread] = []
        self._folders = {path for path in sources.paths if path.is_dir()}
        # An editor may save by putting a new file in the old one's place, which only its folder shows.
        parents = {path.parent for path in sources.paths if path.parent.is_dir()}
        self._known = {path for folder in parents for path in folder.iterdir()}.union(*map(self._below, self._folders))
        self._start(self._folders, recursive=True)
        self._start(parents, recursive=False)

    def is_behind(self, changes: Changes) -> bool:
        """Whether a folder that it should watch has been made, moved or replaced."""
        return any(top in changes.paths and (top in self._folders or top.is_dir()) for top in self.sources.paths)

    def stop(self) -> None:
        self._stop.set()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _start(self, folders: set[Path], recursive: bool) -> None:
        if not folders:
            return
        # Some systems report a path with its links resolved.
        names = {folder.resolve(): folder for folder in folders}
        batches = watch(
            *names,
            watch_filter=None,
            step=_QUIET_MS,
            debounce=200,
            stop_event=self._stop,
            rust_timeout=50,
            yield_on_timeout=True,
            recursive=recursive,
            ignore_permission_denied=True,
        )
        # Watching begins with the first batch.
        begun = chain([next(batches)], batches)
        self._threads.append(Thread(target=self._follow, args=(begun, names), daemon=True))
        self._threads[-1].start()

    def _follow(self, batches: Iterable[set[tuple[Change, str]]], names: dict[Path, Path]) -> None:
        for batch in filter(None, batches):
            events = {
                (change, named / path.relative_to(real))
                for change, path in ((change, Path(name)) for change, name in batch)
                for real, named in names.items()
                if path.is_relative_to(real)
            }
            with self._lock:
                if (changes := self._sorted_out(events)).paths:
                    self._tell(changes)

    def _sorted_out(self, events: set[tuple[Change, Path]]) -> Changes:
        """By what is there now, so that an editor's passing files count for nothing."""
        edited, came_or_went = set(), set()
        for change, path in events:
            if not self.sources.hold(path):
                continue
            if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where rights are lacking
                if change is not Change.modified:
                    came_or_went.add(path)
                    self._known.update([path], self._below(path))
            elif os.path.lexists(path) != (path in self._known):
                came_or_went.add(path)
                self._known ^= {path}
            elif path in self._known:
                edited.add(path)
        return Changes(frozenset(edited - came_or_went), frozenset(came_or_went))

    def _below(self, top: Path) -> Iterator[Path]:
        for folder, inner, names in os.walk(top, followlinks=True):
            inner[:] = (name for name in inner if self.sources.hold(Path(folder, name)))
            yield from (Path(folder, name) for name in (*inner, *names))
