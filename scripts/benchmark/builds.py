"""Builds and reloads, side by side."""

import gzip
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmark.costs import Cost, cold_build, edit_a_lesson, run, warm_build
from benchmark.inputs import write_site

VISITED_PAGES = 10
PLUGINS = {"coursebank": "coursebank", "mkdocs-quiz": "mkdocs_quiz", "floor": ""}


def visit_bytes(site: Path) -> int:
    """The gzipped size of the first lessons, and of each script and style sheet that they load, once."""
    pages = [site / f"part0/lesson{number}/index.html" for number in range(VISITED_PAGES)]
    loaded = {
        (page.parent / address).resolve()
        for page in pages
        for address in re.findall(r'(?:src|href)="([^":]+\.(?:js|css))"', page.read_text("utf-8"))
    }
    return sum(len(gzip.compress(path.read_bytes())) for path in {*pages, *loaded})


def reload_seconds(folder: Path, runs: int) -> list[tuple[float, float]]:
    """For each edit under `mkdocs serve`: the time of the rebuild, and that with the wait for MkDocs to notice."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:

        def logged(words: str) -> float:
            if not any(words in line for line in server.stderr or ()):
                sys.exit(f"mkdocs serve stopped in {folder}")
            return time.perf_counter()

        try:
            logged("Serving on")
            times = []
            for run_number in range(runs):
                # MkDocs looks for changes twice a second, so the edits are spread over that period.
                time.sleep(1 + run_number / runs / 2)
                edited = time.perf_counter()
                edit_a_lesson(folder)
                started, reloaded = logged("Building documentation..."), logged("Reloading browsers")
                times.append((reloaded - started, reloaded - edited))
            return times
        finally:
            server.terminate()


def _print_row(title: str, seconds: dict[str, list[float]]) -> None:
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    cells = (f"{name} {median:.2f} s ({medians['mkdocs-quiz'] / median:.2f}x)" for name, median in medians.items())
    print(f"  {title:34} {'   '.join(cells)}")


def _compare(title: str, build: Callable[[Path], Cost], sites: dict[str, Path], runs: int) -> None:
    # The sites take turns, so that a busy moment slows them alike.
    rounds = [{name: build(site) for name, site in sites.items()} for _ in range(runs)]
    _print_row(title, {name: [costs[name].cpu_seconds for costs in rounds] for name in sites})


def compare_cold_builds(work: Path, lessons: int, runs: int) -> dict[str, Path]:
    sites = {name: write_site(work / f"{name}-{lessons}", plugin, lessons) for name, plugin in PLUGINS.items()}
    print(f"\n{lessons} lessons, median of {runs}")
    _compare("Cold build, CPU time", cold_build, sites, runs)
    return sites


def compare_builds(work: Path, lessons: int, runs: int) -> None:
    sites = compare_cold_builds(work, lessons, runs)
    _compare("Warm build, CPU time", warm_build, sites, runs)
    reloads = {name: reload_seconds(site, runs) for name, site in sites.items()}
    for at, title in enumerate(("Rebuild under serve, clock time", "Edit to reload, clock time")):
        _print_row(title, {name: [pair[at] for pair in pairs] for name, pairs in reloads.items()})
    floor = visit_bytes(sites["floor"] / "site")
    ours, theirs = (visit_bytes(sites[name] / "site") - floor for name in ("coursebank", "mkdocs-quiz"))
    print(f"  A visit to {VISITED_PAGES} pages adds {ours / 1e3:.0f} kB gzipped, against {theirs / 1e3:.0f} kB", end="")
    print(f" ({ours / theirs:.0%})")


def show_growth(work: Path) -> None:
    """Our own share is measured by `check`, which reads the course and makes all its pages and downloads."""
    print("\nGrowth, CPU time and peak memory")
    for lessons in (10, 100, 300, 1000):
        folder = write_site(work / f"growth-{lessons}", "coursebank", lessons)
        whole, own = cold_build(folder), run(folder, "coursebank", "check")
        print(f"  {lessons:5} lessons: build {whole}   check {own}")
