"""The site as its files stand: from the last whole build if that is up to date, and otherwise made on the spot."""

import logging
import os
import shutil
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Condition, Event, Thread
from typing import TypeVar
from urllib.parse import unquote, urlsplit

from mkdocs.config.defaults import MkDocsConfig

from coursebank.plugin.config_file import as_written
from coursebank.plugin.preview.configuration import fresh_config, logged, our_plugin
from coursebank.plugin.preview.moves import Moves
from coursebank.plugin.preview.quick import QuickSite
from coursebank.plugin.preview.watching import Changes, Sources, Watcher
from coursebank.plugin.preview.whole import Builder, Built
from coursebank.project import absolute
from coursebank.render import assets

T = TypeVar("T")

# After this long without an edit the site is built, asked for or not, so that every problem is shown.
_QUIET_SECONDS = 1

log = logging.getLogger(__name__)


class NoSite(Exception):
    """The site does not build. The message says why."""


class CurrentSite:
    """`work` is an empty folder for its builds. Raises a ClickException if the configuration cannot be loaded."""

    def __init__(self, config_file: Path, work: Path) -> None:
        self._config_file, self._work = config_file, work
        # Some themes print the time of the build, and a page must not depend on which process made it.
        os.environ.setdefault("SOURCE_DATE_EPOCH", str(int(time.time())))
        config = self._load()
        self.address = config.dev_addr
        # Guards everything below, and wakes those who wait for a change to it.
        self._state = Condition()
        # Grows whenever an open page may be out of date, and differs from any that an earlier preview had.
        self.version = time.time_ns() // 1_000_000
        self._edits = 0
        self._built: Built | None = None
        self._built_edits = -1
        self._quick: QuickSite | None = None
        # What was made on the spot since the last edit, and whether each place was right when it was last checked.
        self._given: dict[str, bytes] = {}
        self._was_right: dict[str, bool] = {}
        self._moves = Moves()
        self._builder = Builder(config_file)
        self._is_wanted, self._is_closed = Event(), False
        # V8 crashes if a thread closes it, or starts it again, that is not the one which first started it.
        self._quick_thread = ThreadPoolExecutor(1)
        self._building = Thread(target=self._keep_building, daemon=True)
        try:
            with self._state:
                self._watcher = Watcher(self._sources(config), self._take)
                self._attempt(lambda: self._begin(QuickSite(config)))
        except KeyboardInterrupt:
            self._attempt(self._drop_quick)
            raise
        self._building.start()

    def get(self, uri: str) -> bytes | None:
        """The file at a place in the site, if there is one."""
        with self._state:
            edits = self._edits
            while self._is_closed or not (self._built and self._built_edits >= edits):
                if self._is_closed:
                    raise NoSite("The preview has stopped.")
                if uri in self._given:
                    return self._given[uri]
                if self._is_trusted(uri) and (made := self._made_on_the_spot(uri)) is not None:
                    self._given[uri] = made
                    return made
                self._is_wanted.set()
                self._state.wait()
            if self._built.failure:
                raise NoSite(self._built.failure)
            content = self._from_build(uri)
            if content is not None and self._built_edits == self._edits and not self._is_trusted(uri):
                self._was_right[uri] = self._made_on_the_spot(uri) == content
            return content

    def has_page(self, uri: str) -> bool:
        """As far as is known without waiting for a build."""
        with self._state:
            if self._built and (self._built_edits == self._edits or not self._quick):
                return uri in self._built.files
            return bool(self._quick and self._quick.has_page(uri))

    def wait_for_change(self, version: int, url: str, seconds: float) -> tuple[int, str | None]:
        """The version then, and the new URL of the page at `url` if it has moved."""
        with self._state:
            self._state.wait_for(lambda: self.version != version or self._moves.new_url(url) is not None, seconds)
            return self.version, self._moves.new_url(url)

    def close(self) -> None:
        with self._state:
            self._is_closed = True
            self._is_wanted.set()
            self._state.notify_all()
            self._watcher.stop()
            self._attempt(self._drop_quick)
        self._quick_thread.shutdown()
        self._watcher.join()
        while self._building.is_alive():
            self._builder.close()
            self._building.join(0.1)
        self._builder.close()

    def _load(self) -> MkDocsConfig:
        config = fresh_config(self._config_file, self._work / "quick")
        our_plugin(config)
        self.mount = unquote(urlsplit(config.site_url or "/").path).rstrip("/") + "/"
        return config

    def _sources(self, config: MkDocsConfig) -> Sources:
        options, folder = our_plugin(config).config, self._config_file.parent
        written = as_written(self._config_file)
        used = [options.content_dir, config.docs_dir, config.theme.custom_dir, *config.watch, *(written["hooks"] or ())]
        made = [options.cache_dir, written["site_dir"] or "site", self._work]
        paths, ignored = ({absolute(folder / name) for name in names if name} for names in (used, made))
        return Sources(self._config_file, frozenset({self._config_file, *paths}), frozenset(ignored))

    def _take(self, changes: Changes) -> None:
        with self._state:
            if self._is_closed:
                return
            self._edits += 1
            self._given.clear()
            self._attempt(lambda: self._update(changes))
            self.version += 1
            self._state.notify_all()

    def _update(self, changes: Changes) -> None:
        if self._watcher.is_behind(changes):
            self._watch(self._watcher.sources)
        quick = self._quick
        if quick and changes.came_or_went:
            self._moves.note(quick.live.site)
        if quick and quick.holds(changes):
            if quick.take(changes):
                return
            quick.close()
            self._begin(QuickSite(self._load(), quick))
        else:
            self._drop_quick()
            self._was_right.clear()
            config = self._load()
            if (sources := self._sources(config)) != self._watcher.sources:
                self._watch(sources)
            self._begin(QuickSite(config))

    def _begin(self, quick: QuickSite) -> None:
        self._quick = quick
        self._moves.note(quick.live.site)

    def _watch(self, sources: Sources) -> None:
        earlier, self._watcher = self._watcher, Watcher(sources, self._take)
        earlier.stop()

    def _drop_quick(self) -> None:
        quick, self._quick = self._quick, None
        if quick:
            quick.live.close()
            quick.close()

    def _attempt(self, work: Callable[[], T]) -> T | None:
        """For all work with the quick site. Whatever goes wrong there, the whole build either reports or does right."""

        def guarded() -> T | None:
            with logged(logging.CRITICAL):
                try:
                    return work()
                except (Exception, SystemExit):
                    log.debug("Pages will come from whole builds until the next edit.", exc_info=True)
                    if self._quick:
                        self._quick.live.close()
                    self._quick = None
                    return None

        return self._quick_thread.submit(guarded).result()

    def _is_trusted(self, uri: str) -> bool:
        """Another plugin's work on a page may depend on the other pages, so there each must first prove right."""
        is_safe = bool(self._quick and self._quick.is_page_by_page) or uri.startswith(f"{assets.FOLDER}/")
        return self._was_right.get(uri, is_safe)

    def _made_on_the_spot(self, uri: str) -> bytes | None:
        return self._attempt(lambda: self._quick.get(uri) if self._quick else None)

    def _from_build(self, uri: str) -> bytes | None:
        built = self._built
        return (built.folder / uri).read_bytes() if built and uri in built.files else None

    def _keep_building(self) -> None:
        for number in count():
            with self._state:
                self._state.wait_for(lambda: self._is_closed or self._built_edits != self._edits)
            seen = None
            while seen != self._edits and not self._is_wanted.is_set():
                seen = self._edits
                self._is_wanted.wait(_QUIET_SECONDS)
            if self._is_closed:
                return
            edits = self._edits
            built = self._builder.build(self._work / str(number))
            with self._state:
                earlier, self._built, self._built_edits = self._built, built, edits
                if edits == self._edits:
                    self._check_against(built)
                self._is_wanted.clear()
                self._state.notify_all()
                if self._is_closed:
                    return
            if earlier:
                shutil.rmtree(earlier.folder, ignore_errors=True)

    def _check_against(self, built: Built) -> None:
        """A page that was given out may have lacked another page's errors, or a plugin's later work."""
        if self._quick:
            self._quick.live.learn(built.errors)
        wrong = [uri for uri, content in self._given.items() if content != self._from_build(uri)]
        self._was_right |= dict.fromkeys(wrong, False)
        # Some downloads hold the time, and no open page shows them.
        self.version += any(not uri.startswith("downloads/") for uri in wrong)
        self._given.clear()
