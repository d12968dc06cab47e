"""The scripts, styles and fonts that pages load."""

import hashlib
import json
import os
import re
from base64 import b64encode
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

import rcssmin
import rjsmin

from coursebank.language import Language, active_language
from coursebank.render.phrasebooks import translated

WEB = Path(__file__).parents[1] / "web"
FOLDER = "assets/coursebank"
KATEX_STYLES = f"{FOLDER}/katex/katex.min.css"
SEARCH_SHIM = f"{FOLDER}/iframe-worker/shim.js"

# Besides the main script and styles, a page loads those of the parts that it has. Each is a folder of web/.
PARTS = (
    "typed",
    "match",
    "order",
    "explain",
    "formula",
    "code",
    "dive",
    "lab",
    "slides",
    "progress",
    "study",
    "bank",
    "results",
)
# The part that each type needs, where the main script does not have it.
PART_OF = {"numeric": "typed", "short": "typed", "cloze": "typed", "card": "study"} | {
    name: name for name in ("match", "order", "explain", "formula", "code")
}

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


class Asset(NamedTuple):
    uri: str
    content: str


@cache
def _source(path: Path) -> str:
    return path.read_text("utf-8")


@cache
def _imports(path: Path) -> list[tuple[Path, list[str]]]:
    found = _IMPORT.findall(_source(path))
    return [(Path(os.path.normpath(path.parent / file)), re.findall(r"\w+", names)) for names, file in found]


def _modules(path: Path, seen: set[Path]) -> Iterator[Path]:
    """A module, after everything that it imports."""
    if path not in seen:
        seen.add(path)
        for imported, _ in _imports(path):
            yield from _modules(imported, seen)
        yield path


def link_modules(entry: Path, provided: Collection[Path] = ()) -> str:
    """ES modules as one classic script, since browsers refuse modules from file://.

    They end up in one scope, so no two may declare the same name, and no import may be renamed.
    """
    sources = (_IMPORT.sub("", _source(path)) for path in _modules(entry, set(provided)))
    return _EXPORT.sub("", "\n".join(sources))


@cache
def _main_modules() -> frozenset[Path]:
    return frozenset(_modules(WEB / "main.js", set()))


def _borrowed(part: str) -> list[str]:
    """The names that a part takes from the main script."""
    own = _modules(WEB / part / f"{part}.js", set(_main_modules()))
    return sorted({name for path in own for file, names in _imports(path) if file in _main_modules() for name in names})


def _named(stem: str, extension: str, content: str) -> Asset:
    """The name changes with the content, so a browser never pairs a new page with an old script."""
    return Asset(f"{FOLDER}/{stem}.{hashlib.sha256(content.encode()).hexdigest()[:10]}.{extension}", content)


def script(part: str = "main") -> Asset:
    return _script(part, active_language())


@cache
def _script(part: str, language: Language) -> Asset:
    if part == "main":
        lent = sorted({name for other in PARTS for name in _borrowed(other)})
        source = f"{link_modules(WEB / 'main.js')}\nglobalThis.coursebank = {{started: {{}}, {', '.join(lent)}}};"
    else:
        # After instant navigation, Material runs a page's scripts again.
        guard = f"if (coursebank.started.{part}) return;\ncoursebank.started.{part} = true;\n"
        borrowing = f"const {{{', '.join(_borrowed(part))}}} = coursebank;\n"
        source = guard + borrowing + link_modules(WEB / part / f"{part}.js", _main_modules())
    return _in_own_scope(part, translated(source, language))


def _in_own_scope(name: str, source: str) -> Asset:
    return _named(name, "js", f'(()=>{{"use strict";{rjsmin.jsmin(source)}}})();')


def worker_script(entry: str, **constants: str) -> Asset:
    """A module for a worker, which declares none of `constants` itself."""
    declared = "".join(f"const {name}={json.dumps(value)};" for name, value in constants.items())
    return _named("worker", "js", declared + rjsmin.jsmin(link_modules(WEB / entry)))


@cache
def lone_script(name: str, folder: str = "page") -> Asset:
    """A script that only some sites need, and that borrows nothing from the main one."""
    return _in_own_scope(name, link_modules(WEB / f"{folder}/{name}.js"))


def _with_imports(path: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: _with_imports(WEB / found[1]), _source(path))


@cache
def styles(part: str = "main") -> Asset:
    path = WEB / "main.css" if part == "main" else WEB / part / f"{part}.css"
    return _named(part, "css", rcssmin.cssmin(_with_imports(path)))


def json_number(value: Decimal) -> float:
    return int(value) if value == int(value) else float(value)


def data_script(stem: str, value: object) -> Asset:
    return _named(stem, "js", _delivery(value))


def offline_copy(uri: str, content: str | bytes) -> tuple[str, str]:
    """A download as a script, which is the only kind of file that a page on file:// may read."""
    return f"{uri}.js", _delivery(content if isinstance(content, str) else {"base64": b64encode(content).decode()})


def _delivery(value: object) -> str:
    return f"document.currentScript.delivered={json.dumps(value, separators=(',', ':'))};"


def library_files(name: str, scripts: bool = True) -> Iterator[tuple[str, Path]]:
    """A vendored library, with its licence."""
    for path in sorted((WEB / "vendor" / name).rglob("*")):
        if path.is_file() and (scripts or path.suffix != ".js"):
            yield f"{FOLDER}/{path.relative_to(WEB / 'vendor').as_posix()}", path
