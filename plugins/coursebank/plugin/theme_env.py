"""The theme's Jinja environment, set up to do less work for the same pages."""

import os
import sys
from functools import partial
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemLoader
from jinja2.bccache import Bucket
from mkdocs.theme import Theme

from coursebank.cache import Cache
from coursebank.templates.calls import DirectCalls

_STEADY_PACKAGES = {"_operator", "builtins", "jinja2", "markupsafe", "material", "mkdocs"}


def tune_environments(theme: Theme, cache: Cache) -> None:
    """A build asks for several: Material's search makes one for each of its settings."""
    vars(theme).setdefault("get_env", partial(_environment, theme, cache))


def _environment(theme: Theme, cache: Cache) -> Environment:
    env = type(theme).get_env(theme)
    # Jinja's optimiser only adds to the time of compiling.
    env.optimized = False
    # As with `cache_size=-1`. A page includes dozens of templates, and the usual cache reorders itself for each.
    env.cache = {}
    env.context_class = DirectCalls
    if type(env.loader) is FileSystemLoader:
        env.loader = _WithoutHiddenFolders(env.loader.searchpath)
    keep_compiled_templates(env, cache)
    return env


class _WithoutHiddenFolders(FileSystemLoader):
    """To find the files to publish, MkDocs would list Material's 14,000 icons, and then drop each as hidden."""

    def list_templates(self) -> list[str]:
        names: set[str] = set()
        for top in self.searchpath:
            for folder, below, files in os.walk(top):
                below[:] = [name for name in below if not name.startswith(".")]
                names.update(Path(folder, name).relative_to(top).as_posix() for name in files)
        return sorted(names)


def keep_compiled_templates(env: Environment, cache: Cache) -> None:
    """Not where another package's filter, test or extension might be worked into the compiled code.

    Call it again once other plugins have changed the environment.
    """
    if env.bytecode_cache and not isinstance(env.bytecode_cache, _TemplateCache):
        return
    env.bytecode_cache = None
    helpers = (*env.filters.values(), *env.tests.values(), *env.extensions.values())
    packages = {str(getattr(helper, "__module__", "")).partition(".")[0] for helper in helpers}
    if packages <= _STEADY_PACKAGES:
        syntax = sorted((name, value) for name, value in vars(env).items() if isinstance(value, str | bool))
        versions = [getattr(sys.modules[name], "__version__", "") for name in sorted(packages & {"mkdocs", "material"})]
        env.bytecode_cache = _TemplateCache(cache, syntax, sorted(env.filters), sorted(env.extensions), versions)


class _TemplateCache(jinja2.BytecodeCache):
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
