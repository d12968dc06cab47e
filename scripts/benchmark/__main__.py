"""Builds the same generated lessons with coursebank and with mkdocs-quiz, and prints the ratios.

Then times how a build grows, the commands, feedback on a long page, and the study pages.
"""

import argparse
import tempfile
from pathlib import Path

from benchmark.browser import time_bank, time_feedback
from benchmark.builds import VISITED_PAGES, compare_builds, show_growth
from benchmark.commands import time_commands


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
        show_growth(Path(work))
        time_commands(Path(work))
        time_feedback(Path(work))
        for lessons in (10, 1000):
            time_bank(Path(work), lessons)


if __name__ == "__main__":
    main()
