"""The theme's Jinja environment, set up to do less work for the same pages."""

import hashlib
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
    env.bytecode_cache = env.bytecode_cache or _TemplateCache(cache)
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


class _TemplateCache(jinja2.BytecodeCache):
    """Looks at the environment as each template is loaded, since any plugin or hook may have changed it."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        # The time of installation also keeps out code that came with a copy of someone else's folder.
        installed = Path(jinja2.__file__).stat().st_mtime_ns
        versions = [getattr(sys.modules.get(name), "__version__", "") for name in ("mkdocs", "material")]
        self._maker = repr((sys.version, jinja2.__file__, installed, versions)).encode()

    def load_bytecode(self, bucket: Bucket) -> None:
        if (name := _kept_as(bucket)) and (code := self._cache.read(name, self._maker)):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if name := _kept_as(bucket):
            self._cache.write(name, self._maker, bucket.bytecode_to_string())


def _kept_as(bucket: Bucket) -> str | None:
    """None where another package's function or extension might be worked into the compiled code."""
    env = bucket.environment
    helpers = (*env.filters.values(), *env.tests.values(), *env.extensions.values())
    modules = {str(getattr(helper, "__module__", "")) for helper in helpers}
    if callable(env.autoescape) or env.finalize or not {name.partition(".")[0] for name in modules} <= _STEADY_PACKAGES:
        return None
    syntax = sorted((name, value) for name, value in vars(env).items() if isinstance(value, str | bool))
    functions = [getattr(helper, "__name__", "") for helper in helpers]
    given = (bucket.key, bucket.checksum, syntax, [*env.filters, *env.tests, *env.extensions], functions)
    return f"templates/{hashlib.sha256(repr(given).encode()).hexdigest()[:32]}"
