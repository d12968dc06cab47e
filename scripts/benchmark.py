"""Builds the same generated lessons with coursebank and with mkdocs-quiz, and prints the ratios.

Then times the commands on a large bank, feedback on a long page, and the study pages of a large course.
"""

import argparse
import gzip
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

QUESTIONS_PER_LESSON = 10
LESSONS_PER_SECTION = 10
VISITED_PAGES = 10
LARGE_BANK = 10_000
LONG_PAGE = 2000
WORDS = (  # noqa: SIM905 - easier to read as prose
    "model sample error price return risk split test train label feature noise signal weight tree forest loan "
    "default score threshold window month variance bias penalty fit market portfolio estimate outcome"
).split()
CONFIG = """site_name: Benchmark
theme:
  name: material
  font: false
  features: [navigation.prune]
plugins: [search{plugin}]
"""
CHECK_TO_FEEDBACK = """async (number) => {
    const question = document.querySelectorAll("cb-question")[number];
    question.scrollIntoView();
    question.querySelector("input").click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    question.querySelector("[data-action=check]").click();
    if (!question.querySelector("[role=status]").offsetHeight) throw new Error("There is no feedback.");
    return performance.now() - start;
}"""
FILTER_TO_RESULTS = """async ([name, value]) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const field = document.querySelector(`cb-bank [name=${name}]`);
    const start = performance.now();
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (!document.querySelector(".cb-results > *").offsetHeight) throw new Error("Nothing was found.");
    return performance.now() - start;
}"""


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    peak_megabytes: float


def sentence(draw: random.Random, length: int) -> str:
    """One sentence in five has emphasis or code, so that not all of them take the path for plain text."""
    words = draw.choices(WORDS, k=length)
    if draw.random() < 0.2:
        mark = draw.choice(["**", "*", "`"])
        words[-2] = mark + words[-2] + mark
    return " ".join(words).capitalize()


def lesson(number: int, with_questions: bool) -> str:
    draw = random.Random(number)
    parts = [f"# Lesson {number}"]
    for heading in ("Idea", "Example"):
        parts += [f"## {heading}", *(". ".join(sentence(draw, 14) for _ in range(4)) + "." for _ in range(2))]
    for _ in range(QUESTIONS_PER_LESSON if with_questions else 0):
        right = draw.randrange(4)
        options = (f"- [{'x' if n == right else ' '}] {sentence(draw, 7)}\n> {sentence(draw, 16)}." for n in range(4))
        parts.append("\n".join(["<quiz>", f"{sentence(draw, 15)}?", *options, "</quiz>"]))
    return "\n\n".join(parts) + "\n"


def gift_bank(questions: int) -> str:
    draw = random.Random(questions)

    def question() -> str:
        options = (f"{mark}{sentence(draw, 7)}#{sentence(draw, 16)}." for mark in "=~~~")
        return "\n".join([f"{sentence(draw, 15)}?{{", *options, "}"])

    return "\n\n".join(question() for _ in range(questions))


def write_site(folder: Path, plugin: str, lessons: int) -> Path:
    """With no plugin, the lessons have no questions: the floor that MkDocs and the theme set."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# Benchmark\n")
    (folder / "mkdocs.yml").write_text(CONFIG.format(plugin=plugin and f", {plugin}"))
    for number in range(lessons):
        section = folder / ("content" if plugin == "coursebank" else "docs") / f"part{number // LESSONS_PER_SECTION}"
        section.mkdir(parents=True, exist_ok=True)
        (section / f"lesson{number}.md").write_text(lesson(number, with_questions=bool(plugin)))
    return folder


def run(folder: Path, *command: str) -> Cost:
    process = subprocess.Popen([sys.executable, "-m", *command], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed in {folder}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cold_build(folder: Path) -> Cost:
    for made in ("site", ".cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    return run(folder, "mkdocs", "build", "--quiet")


def visit_bytes(site: Path) -> int:
    """The gzipped size of the first lessons, and of each script and style sheet that they load, once."""
    pages = [site / f"part0/lesson{number}/index.html" for number in range(VISITED_PAGES)]
    loaded = {
        (page.parent / address).resolve()
        for page in pages
        for address in re.findall(r'(?:src|href)="([^":]+\.(?:js|css))"', page.read_text("utf-8"))
    }
    return sum(len(gzip.compress(path.read_bytes())) for path in {*pages, *loaded})


def compare_builds(work: Path, lessons: int, runs: int) -> None:
    names = {"coursebank": "coursebank", "mkdocs-quiz": "mkdocs_quiz", "floor": ""}
    sites = {name: write_site(work / f"{name}-{lessons}", plugin, lessons) for name, plugin in names.items()}
    # The sites take turns, so that a busy moment slows them alike.
    rounds = [{name: cold_build(site) for name, site in sites.items()} for _ in range(runs)]
    seconds = {name: statistics.median(costs[name].cpu_seconds for costs in rounds) for name in sites}
    print(f"\nCold build of {lessons} lessons, CPU time, median of {runs}")
    for name in sites:
        ratio = seconds["mkdocs-quiz"] / seconds[name]
        print(f"  {name:12} {seconds[name]:6.2f} s  {ratio:4.1f}x  {rounds[0][name].peak_megabytes:5.0f} MB")
    floor = visit_bytes(sites["floor"] / "site")
    ours, theirs = (visit_bytes(sites[name] / "site") - floor for name in ("coursebank", "mkdocs-quiz"))
    print(f"  A visit to {VISITED_PAGES} pages adds {ours / 1e3:.0f} kB gzipped, against {theirs / 1e3:.0f} kB", end="")
    print(f" ({ours / theirs:.0%})")


def time_commands(work: Path) -> None:
    folder = work / "bank"
    folder.mkdir()
    (folder / "bank.gift").write_text(gift_bank(LARGE_BANK))
    print(f"\nCommands on a GIFT bank of {LARGE_BANK:,} questions, CPU time")
    for command in ("convert bank.gift --to gift", "convert bank.gift --to json", "check bank.gift"):
        cost = run(folder, "coursebank", *command.split())
        print(f"  {command:28} {cost.cpu_seconds:6.2f} s  {cost.peak_megabytes:5.0f} MB")


@contextmanager
def open_browser() -> Iterator[Page]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def time_feedback(work: Path) -> None:
    folder = write_site(work / "long-page", "coursebank", 0)
    (folder / "content").mkdir()
    (folder / "content/long.gift").write_text(gift_bank(LONG_PAGE))
    cold_build(folder)
    with open_browser() as page:
        page.goto((folder / "site/long/index.html").as_uri())
        ready = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
        times = sorted(page.evaluate(CHECK_TO_FEEDBACK, number) for number in range(0, LONG_PAGE, LONG_PAGE // 40))
    print(f"\nA page of {LONG_PAGE:,} questions in Chromium is ready after {ready / 1000:.1f} s")
    print(f"  Check to feedback, laid out: median {statistics.median(times):.1f} ms, worst {times[-1]:.1f} ms")


def time_bank(work: Path) -> None:
    folder = write_site(work / "large", "coursebank", LARGE_BANK // QUESTIONS_PER_LESSON)
    cost = cold_build(folder)
    print(f"\nA course of {LARGE_BANK:,} questions builds in {cost.cpu_seconds:.1f} s and {cost.peak_megabytes:.0f} MB")
    with open_browser() as page:
        fetched: list[str] = []
        page.on("request", lambda request: fetched.append(request.url))
        for name, ready in (
            ("review", ".cb-finished"),
            ("progress", ".cb-standing :text('answered')"),
            ("bank", "cb-question"),
        ):
            page.goto((folder / f"site/{name}/index.html").as_uri(), wait_until="commit")
            page.wait_for_selector(ready)
            print(f"  {name}/ is usable after {page.evaluate('performance.now()'):.0f} ms")
        files = len(list(folder.glob("site/assets/coursebank/bodies/*")))
        print(f"  bank/ has fetched {sum('/bodies/' in url for url in fetched)} of {files} files of question bodies")
        filters = [("text", "m"), ("text", "model risk"), ("type", "choice"), ("state", "unseen"), ("text", "")]
        times = [page.evaluate(FILTER_TO_RESULTS, change) for change in [*filters, ("section", "part42")]]
        print(f"  Filter to results, laid out: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, nargs="+", default=[100], help="course sizes (default: 100)")
    parser.add_argument("--runs", type=int, default=3, help="builds of each site (default: 3)")
    arguments = parser.parse_args()
    if min(arguments.lessons) < VISITED_PAGES or arguments.runs < 1:
        parser.error(f"give at least {VISITED_PAGES} lessons and one run")
    with tempfile.TemporaryDirectory() as work:
        for lessons in arguments.lessons:
            compare_builds(Path(work), lessons, arguments.runs)
        time_commands(Path(work))
        time_feedback(Path(work))
        time_bank(Path(work))


if __name__ == "__main__":
    main()
