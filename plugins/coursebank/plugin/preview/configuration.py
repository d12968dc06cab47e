"""Loads a site's configuration as a cold build would, however many were loaded before."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.config_options import Hooks
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from coursebank.plugin.hooks import CoursebankPlugin


def fresh_config(config_file: Path, site_dir: Path) -> MkDocsConfig:
    """Its plugins and hooks are its own."""
    _forget_plugins()
    try:
        return load_config(str(config_file), site_dir=str(site_dir), strict=False)
    finally:
        _forget_plugins()


def _forget_plugins() -> None:
    """MkDocs would share them between configurations, with whatever they remember of the last build."""
    option: Any = MkDocsConfig.plugins
    option.plugin_cache.clear()
    Hooks._load_hook.cache_clear()


def our_plugin(config: MkDocsConfig) -> CoursebankPlugin:
    for plugin in config.plugins.values():
        if isinstance(plugin, CoursebankPlugin):
            return plugin
    raise ConfigurationError(f"{Path(config.config_file_path).name} does not use coursebank; add it to plugins")


class _Recorder(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def logged(level: int) -> Iterator[list[str]]:
    """What MkDocs and its plugins say meanwhile, which then reaches the terminal only if a handler was set up."""
    recorder, logger = _Recorder(level), logging.getLogger("mkdocs")
    logger.addHandler(recorder)
    try:
        yield recorder.messages
    finally:
        logger.removeHandler(recorder)
