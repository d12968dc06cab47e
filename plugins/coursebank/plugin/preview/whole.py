"""Builds the whole site with MkDocs, in a process of its own so that no page has to wait for it."""

import logging
import multiprocessing
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.commands.build import build

from coursebank.model.problems import Problem
from coursebank.plugin.preview.configuration import fresh_config, logged, our_plugin
from coursebank.rebuild_cache import RebuildCache
from coursebank.targets.saved_site import WORKER

_ABOUT_THE_FOLDER = re.compile("Cleaning site directory|documentation to directory")


class Built(NamedTuple):
    folder: Path
    # Only what is listed here is served.
    files: frozenset[str] = frozenset()
    errors: tuple[Problem, ...] = ()
    # Why there is no site, if there is none.
    failure: str = ""


class Builder:
    """Its process starts with the first build, and again if one ends it."""

    def __init__(self, config_file: Path) -> None:
        self._config_file = config_file
        self._process: Any = None
        self._pipe: Any = None

    def build(self, folder: Path) -> Built:
        if self._process is None or not self._process.is_alive():
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_work, args=(self._config_file, theirs))
            process.start()
            self._process = process
            theirs.close()
        try:
            self._pipe.send(folder)
            built: Built = self._pipe.recv()
        except (EOFError, OSError):
            self.close()
            return Built(folder, failure="The build ended early. The terminal may say why.")
        return built

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()


def _work(config_file: Path, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    terminal = logging.StreamHandler()
    terminal.setFormatter(logging.Formatter("%(levelname)-7s -  %(message)s"))
    terminal.addFilter(lambda record: not _ABOUT_THE_FOLDER.search(record.getMessage()))
    logger = logging.getLogger("mkdocs")
    logger.addHandler(terminal)
    logger.setLevel(logging.INFO)
    rebuilds = RebuildCache()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_build(config_file, pipe.recv(), rebuilds))


def _build(config_file: Path, folder: Path, rebuilds: RebuildCache) -> Built:
    with logged(logging.ERROR) as said:
        try:
            config = fresh_config(config_file, folder)
            plugin = our_plugin(config)
            # As for the published site, so that no plugin shows its drafts.
            config.plugins.on_startup(command="build", dirty=False)
            plugin.preview(rebuilds)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
        # A plugin may raise anything, and MkDocs's own Abort is a SystemExit.
        except (Exception, SystemExit) as error:
            if not said:
                logging.getLogger("mkdocs").error(str(error) or repr(error))
            return Built(folder, failure="\n".join(said))
    files = frozenset(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    # A preview that was saved for offline use would hide the next edit.
    return Built(folder, files - {WORKER}, tuple(plugin.errors))
