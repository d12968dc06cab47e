"""The scripts, styles and fonts that pages load. scripts/bundle makes web/built/."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from coursebank.language import Language

WEB = Path(__file__).parents[1] / "web"
BUILT = WEB / "built"
FOLDER = "assets/coursebank"
KATEX_STYLES = f"{FOLDER}/katex/katex.min.css"
SEARCH_SHIM = f"{FOLDER}/iframe-worker/shim.js"


class Asset(NamedTuple):
    uri: str
    content: str


class ScriptFacts(TypedDict):
    types: list[str]
    # Paths in web/vendor/.
    libraries: list[str]
    # By source file: each message, with its form for a count of one if it has any.
    messages: dict[str, dict[str, str]]


@cache
def script_facts() -> dict[str, ScriptFacts]:
    """What the bundler found in each script, by the script's name."""
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(BUILT.glob("*.json"))}


def entries_for(types: Iterable[str]) -> set[str]:
    """The scripts and styles that these types of part or card need, besides the main ones."""
    return set().union(*map(_entries_of, set(types)))


@cache
def _entries_of(kind: str) -> set[str]:
    names = {name for name, facts in script_facts().items() if kind in facts["types"]}
    return names - {"main"} | ({"study"} if kind == "card" else set())


@cache
def _built(name: str) -> str:
    return (BUILT / name).read_text("utf-8")


def _named(stem: str, extension: str, content: str) -> Asset:
    """The name changes with the content, so a browser never pairs a new page with an old script."""
    return Asset(f"{FOLDER}/{stem}.{hashlib.sha256(content.encode()).hexdigest()[:10]}.{extension}", content)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@cache
def script(name: str, language: Language) -> Asset:
    """The main script, or that of a folder in web/ or parts/. It comes after its own messages in the language."""
    return _named(name, "js", _translations(name, language) + _built(f"{name}.js"))


def _translations(name: str, language: Language) -> str:
    """Hands them to the host, which web/core/host.js describes."""
    if language == Language():
        return ""
    messages = {}
    for table in script_facts()[name]["messages"].values():
        for message, one in table.items():
            forms = language.forms(message, one)
            messages[message] = forms if len(forms) > 1 else forms["other"]
    given = f"host.language={_compact(language.tag)};Object.assign(host.messages??={{}},{_compact(messages)})"
    return f"(host=>{{{given}}})(globalThis.coursebankHost??={{}});"


@cache
def lone_script(name: str, **constants: str) -> Asset:
    """From NAME.standalone.js, which borrows nothing from the main script and declares none of `constants`."""
    declared = "".join(f"const {constant}={_compact(value)};" for constant, value in constants.items())
    return _named(name, "js", declared + _built(f"{name}.js"))


@cache
def engine_script(name: str, *libraries: str) -> str:
    """From NAME.standalone.js, after the vendored scripts that it needs, to be run during the build."""
    return "\n;".join([*((WEB / "vendor" / path).read_text("utf-8") for path in libraries), _built(f"{name}.js")])


@cache
def styles(name: str = "main") -> Asset:
    return _named(name, "css", _built(f"{name}.css"))


def data_script(stem: str, value: object) -> Asset:
    return _named(stem, "js", _delivery(value))


def offline_copy(uri: str, content: str | bytes) -> tuple[str, str]:
    """A download as a script, which is the only kind of file that a page on file:// may read."""
    return f"{uri}.js", _delivery(content if isinstance(content, str) else {"base64": b64encode(content).decode()})


def _delivery(value: object) -> str:
    return f"document.currentScript.delivered={_compact(value)};"


def libraries_of(name: str) -> Iterator[tuple[str, Path]]:
    """The files of each vendored library that a script may load."""
    for path in script_facts()[name]["libraries"]:
        yield from library_files(path.partition("/")[0])


def library_files(name: str, scripts: bool = True) -> Iterator[tuple[str, Path]]:
    """A vendored library, with its licence."""
    for path in sorted((WEB / "vendor" / name).rglob("*")):
        if path.is_file() and (scripts or path.suffix != ".js"):
            yield f"{FOLDER}/{path.relative_to(WEB / 'vendor').as_posix()}", path
