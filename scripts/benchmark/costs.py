"""The CPU time and memory of a command."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    peak_megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu_seconds:6.2f} s {self.peak_megabytes:5.0f} MB"


def run(folder: Path, *command: str) -> Cost:
    process = subprocess.Popen(
        [sys.executable, "-m", *command], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed in {folder}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cold_build(folder: Path) -> Cost:
    for made in ("site", ".cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    return run(folder, "mkdocs", "build", "--quiet")


def warm_build(folder: Path) -> Cost:
    """After one lesson was edited, with the cache and the site of the last build in place."""
    edit_a_lesson(folder)
    return run(folder, "mkdocs", "build", "--quiet")


def edit_a_lesson(folder: Path) -> None:
    with next(folder.glob("*/part0/lesson0.md")).open("a") as lesson:
        lesson.write("\nOne more sentence.\n")
