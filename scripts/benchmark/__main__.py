"""Builds the same generated lessons with coursebank and with mkdocs-quiz, and prints the ratios.

Then times the preview, how a build grows, the commands, feedback on a long page, and the study pages. It also weighs a
site with many pictures.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmark.browser import time_bank, time_feedback
from benchmark.builds import VISITED_PAGES, compare_builds, compare_cold_builds, show_growth
from benchmark.commands import time_commands, time_large_banks
from benchmark.preview import compare_previews
from benchmark.rich_course import time_rich_course
from benchmark.sizes import show_size


def _builds(work: Path, arguments: argparse.Namespace) -> None:
    for lessons in arguments.lessons:
        compare_builds(work, lessons, arguments.runs)


def _cold(work: Path, arguments: argparse.Namespace) -> None:
    for lessons in arguments.lessons:
        compare_cold_builds(work / "cold", lessons, arguments.runs)


def _browser(work: Path, _: argparse.Namespace) -> None:
    time_feedback(work)
    for lessons in (10, 1000):
        time_bank(work, lessons)


SECTIONS: dict[str, Callable[[Path, argparse.Namespace], None]] = {
    "builds": _builds,
    "cold": _cold,
    "rich": lambda work, _: time_rich_course(work),
    "preview": lambda work, _: compare_previews(work),
    "growth": lambda work, _: show_growth(work),
    "size": lambda work, _: show_size(work),
    "commands": lambda work, _: time_commands(work),
    "banks": lambda work, _: time_large_banks(work),
    "browser": _browser,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, nargs="+", default=[100], help="course sizes (default: 100)")
    parser.add_argument("--runs", type=int, default=3, help="builds of each site (default: 3)")
    parser.add_argument("--only", nargs="+", metavar="SECTION", choices=SECTIONS, help=f"of {', '.join(SECTIONS)}")
    arguments = parser.parse_args()
    if min(arguments.lessons) < VISITED_PAGES or arguments.runs < 1:
        parser.error(f"give at least {VISITED_PAGES} lessons and one run")
    with tempfile.TemporaryDirectory() as work:
        for name in arguments.only or SECTIONS:
            SECTIONS[name](Path(work), arguments)


if __name__ == "__main__":
    main()
