"""From saving a lesson to being served its new text, beside Zensical and mkdocs-quiz."""

import os
import socket
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

from benchmark.inputs import write_site

ZENSICAL = Path(__file__).parents[2] / ".cache/builders/zensical"
PAGE = "/part0/lesson5/"
GIVE_UP_SECONDS = 120


class Tool(NamedTuple):
    module: str
    plugin: str
    sizes: tuple[int, ...]
    edits: int


# Zensical runs no plugins, so its lessons have no questions.
TOOLS = {
    "coursebank": Tool("coursebank", "coursebank", (100, 500, 1000), 12),
    "Zensical": Tool("zensical", "", (100, 500), 12),
    "mkdocs-quiz": Tool("mkdocs", "mkdocs_quiz", (100,), 3),
}


class Times(NamedTuple):
    """In milliseconds."""

    first_page: float
    save: float


def _until_served(port: int, words: str, start: float) -> float:
    while time.perf_counter() < start + GIVE_UP_SECONDS:
        connection = HTTPConnection("127.0.0.1", port, timeout=GIVE_UP_SECONDS)
        with suppress(OSError, HTTPException):
            connection.request("GET", PAGE)
            if words.encode() in connection.getresponse().read():
                return (time.perf_counter() - start) * 1000
        connection.close()
        time.sleep(0.002)
    sys.exit(f"{words} was never served")


def time_tool(folder: Path, tool: Tool) -> Times:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lesson = next(folder.glob(f"*{PAGE.rstrip('/')}.md"))
    text = lesson.read_text()
    paths = [str(ZENSICAL) if tool.module == "zensical" else "", os.environ.get("PYTHONPATH")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    command = [sys.executable, "-m", tool.module, "serve", "--dev-addr", f"127.0.0.1:{port}"]
    start, saves = time.perf_counter(), []
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            first_page = _until_served(port, "Example", start)
            for number in range(tool.edits):
                # Spread out, since MkDocs looks for changes twice a second. Long enough for a whole build to start.
                time.sleep(1.1 + number / tool.edits / 2)
                # Every other edit is to the first question, where there is one.
                at = text.index("?") if number % 2 and "?" in text else text.index(".")
                text = f"{text[:at]} edit{number}x{text[at:]}"
                start = time.perf_counter()
                lesson.write_text(text)
                saves.append(_until_served(port, f"edit{number}x", start))
        finally:
            server.terminate()
    return Times(first_page, statistics.median(saves))


def compare_previews(work: Path) -> None:
    if not ZENSICAL.is_dir():
        subprocess.run([sys.executable, ZENSICAL.parents[2] / "tests/builders.py"], check=True)
    print("\nPreview, clock time: from the start to the first page, and the median from a save to the served page")
    times = {}
    for name, tool in TOOLS.items():
        for lessons in tool.sizes:
            folder = write_site(work / f"preview-{name}-{lessons}", tool.plugin, lessons)
            first_page, save = times[name, lessons] = time_tool(folder, tool)
            print(f"  {name:12} {lessons:5} lessons: first page {first_page:6.0f} ms   save {save:6.0f} ms", flush=True)
    ours = {lessons: times["coursebank", lessons] for lessons in TOOLS["coursebank"].sizes}
    for title, ratio in (
        ("A save, times as fast as Zensical at 500", times["Zensical", 500].save / ours[500].save),
        ("A save, times as fast as mkdocs-quiz at 100", times["mkdocs-quiz", 100].save / ours[100].save),
        ("A save, times as long at 1,000 as at 100", ours[1000].save / ours[100].save),
        ("The first page, times as fast as Zensical at 500", times["Zensical", 500].first_page / ours[500].first_page),
    ):
        print(f"  {title:50} {ratio:5.1f}")
