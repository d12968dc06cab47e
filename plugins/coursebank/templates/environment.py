"""Loads our templates. Compiling them is a twentieth of a small build, so scripts/bundle does it into built/."""

import hashlib
from collections.abc import Callable, Mapping, MutableMapping
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, nodes
from jinja2.compiler import CodeGenerator, Frame

from coursebank.templates.calls import DirectCalls

BUILT = Path(__file__).parent / "built"
# Those of web/ are named from there, and those of a part or a format by their path in the package.
FOLDERS = (Path(__file__).parents[1] / "web", Path(__file__).parents[1])


def new_environment(filters: Mapping[str, Callable[..., Any]]) -> Environment:
    environment = Environment(
        loader=_Loader(FOLDERS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,
        cache_size=-1,
    )
    environment.code_generator_class, environment.context_class = _Generator, DirectCalls
    environment.filters.update(filters)
    return environment


def built_file(name: str, source: str) -> Path:
    """Named after its source and Jinja's release, so that a change to either never runs old code."""
    # Jinja means to drop this name.
    release = vars(jinja2).get("__version__", "").split(".")[:2]
    digest = hashlib.sha256(f"{release} {source}".encode()).hexdigest()[:8]
    return BUILT / f"{name.removesuffix('.html').replace('/', '.')}.{digest}.py"


class _Loader(FileSystemLoader):
    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        built = built_file(name, self.get_source(environment, name)[0])
        if built.is_file() and (code := SourceFileLoader(name, str(built)).get_code(name)):
            return environment.template_class.from_code(environment, code, globals or {})
        return super().load(environment, name, globals)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("from coursebank.templates.escaping import escape")
