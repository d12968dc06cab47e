"""The files with which a browser runs Python."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from coursebank.codes import BAD_SETTING
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable, quoted
from coursebank.render import assets
from coursebank.render.settings import Settings
from coursebank.running.tasks import HARNESS

# The version is the one in package.json, which the tests run.
PUBLIC_RUNTIME = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/"

OWN_RUNTIME = f"{assets.FOLDER}/pyodide/"
_NOT_NEEDED = (".map", ".ts", ".html", ".md")


def runtime_address(settings: Settings) -> str:
    """A URL, or a place in the site."""
    runtime = settings.python_runtime or PUBLIC_RUNTIME
    if not runtime.startswith(("https://", "http://")):
        return OWN_RUNTIME
    return runtime.removesuffix("pyodide.mjs").removesuffix("pyodide.js").rstrip("/") + "/"


@cache
def worker() -> assets.Asset:
    return assets.lone_script("worker", HARNESS=HARNESS.read_text("utf-8"))


def runtime_files(settings: Settings) -> Iterator[tuple[str, str | Path]]:
    """Raises Unreadable if `python_runtime` names a folder that does not hold Pyodide."""
    yield worker()
    if runtime_address(settings) != OWN_RUNTIME:
        return
    folder = settings.config_file.parent / settings.python_runtime
    if not (folder / "pyodide.mjs").is_file():
        message = (
            f"python_runtime is {quoted(settings.python_runtime)}, which has no pyodide.mjs; set it to Pyodide's folder"
        )
        raise Unreadable(Location(settings.config_file), message, BAD_SETTING)
    for path in sorted(folder.iterdir()):
        if path.is_file() and not path.name.endswith(_NOT_NEEDED):
            yield OWN_RUNTIME + path.name, path
