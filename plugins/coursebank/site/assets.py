"""The scripts, styles and fonts that pages load."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import rcssmin
import rjsmin

from coursebank.site.identity import digest

WEB = Path(__file__).parents[1] / "web"
FOLDER = "assets/coursebank"
KATEX_STYLES = f"{FOLDER}/katex/katex.min.css"
SEARCH_SHIM = f"{FOLDER}/iframe-worker.js"

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def _modules(path: Path, seen: set[Path]) -> Iterator[str]:
    """A module's source, after that of everything it imports."""
    if path not in seen:
        seen.add(path)
        source = path.read_text("utf-8")
        for name in _IMPORT.findall(source):
            yield from _modules((path.parent / name).resolve(), seen)
        yield _EXPORT.sub("", _IMPORT.sub("", source))


def link_modules(entry: Path) -> str:
    """ES modules as one classic script, since browsers refuse modules from file://.

    They end up in one scope, so no two may declare the same name, and no import may be renamed.
    """
    return '"use strict";\n' + "\n".join(_modules(entry.resolve(), set()))


def _named(stem: str, extension: str, content: str) -> tuple[str, str]:
    """The name changes with the content, so a browser never pairs a new page with an old script."""
    return f"{FOLDER}/{stem}.{digest(content, 8)}.{extension}", content


@cache
def script() -> tuple[str, str]:
    return _named("coursebank", "js", f"(()=>{{{rjsmin.jsmin(link_modules(WEB / 'main.js'))}}})();")


@cache
def styles() -> tuple[str, str]:
    main = (WEB / "main.css").read_text("utf-8")
    whole = _STYLE_IMPORT.sub(lambda found: (WEB / found[1]).read_text("utf-8"), main)
    return _named("coursebank", "css", rcssmin.cssmin(whole))


def key_list(keys: Iterable[str]) -> tuple[str, str]:
    """Every question's key. It is fetched only to tell whether a stored answer's question has been edited."""
    return _named("keys", "js", _delivery(sorted(keys)))


def offline_copy(uri: str, content: str) -> tuple[str, str]:
    """A download as a script, which is the only kind of file that a page on file:// may read."""
    return f"{uri}.js", _delivery(content)


def _delivery(value: object) -> str:
    return f"document.currentScript.delivered={json.dumps(value, separators=(',', ':'))};"


def katex_files() -> Iterator[tuple[str, Path]]:
    folder = WEB / "vendor/katex"
    for path in (folder / "katex.min.css", folder / "LICENSE", *sorted(folder.glob("fonts/*"))):
        yield posixpath.join(posixpath.dirname(KATEX_STYLES), path.relative_to(folder).as_posix()), path


def search_shim_files() -> Iterator[tuple[str, Path]]:
    yield SEARCH_SHIM, WEB / "vendor/iframe-worker/shim.js"
    yield f"{FOLDER}/iframe-worker.LICENSE", WEB / "vendor/iframe-worker/LICENSE"
