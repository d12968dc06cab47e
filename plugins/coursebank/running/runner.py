"""Calls a function many times in a child process, with a time limit, a progress bar and a cache."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from coursebank.cache import Cache
from coursebank.model.location import Location

MAX_REPORT_BYTES = 20 * 2**20

_NOT_DATA = (".md", ".gift", ".yml", ".svg", ".pyc")
_CHILD = Path(__file__).with_name("child.py")


@dataclass(frozen=True, slots=True)
class Job:
    file: Path
    function: str
    calls: Sequence[Mapping[str, object]]
    seconds: int
    title: str
    # Where it runs. By default, an empty folder.
    folder: Path | None = None


@dataclass(slots=True)
class Outcome:
    """The results so far. If there are too few, and no error, the time ran out."""

    results: list[Any] = field(default_factory=list)
    error: str = ""
    # The last line of the author's own that the error passed through.
    error_location: Location | None = None
    # A fingerprint of each file that the results depend on.
    used: dict[str, str] = field(default_factory=dict)


class Runner:
    """`own_folders` hold the author's code and data."""

    def __init__(self, cache: Cache, own_folders: Sequence[Path]) -> None:
        self._cache = cache
        self._own_folders = own_folders

    def run(self, job: Job, is_sound: Callable[[Outcome], bool]) -> Outcome:
        """Only a sound outcome is kept, since a fault may be fixed by installing something."""
        request = json.dumps({"file": str(job.file), "function": job.function, "calls": job.calls}).encode()
        name = f"runs/{hashlib.sha256(request).hexdigest()[:24]}.json"
        maker = f"{sys.version} {sys.prefix}".encode() + _CHILD.read_bytes() + job.file.read_bytes() + request
        if cached := self._cache.read(name, maker + self._files_beside(job)):
            outcome = Outcome(**json.loads(cached))
            if all(self._fingerprint(Path(path)) == known for path, known in outcome.used.items()):
                return outcome
        started = time.time_ns()
        outcome = self._read(*_run_child(job, request))
        # A file that was saved during the run may have been read as it was before.
        if is_sound(outcome) and not any(_changed_since(Path(path), started) for path in outcome.used):
            kept = json.dumps({"results": outcome.results, "used": outcome.used}).encode()
            # Looked at again, since the function may have written there.
            self._cache.write(name, maker + self._files_beside(job), kept)
        return outcome

    def _read(self, lines: list[str], fault: str) -> Outcome:
        outcome = Outcome(error=fault)
        for line in map(json.loads, lines):
            if "result" in line:
                outcome.results.append(line["result"])
            elif "error" in line:
                own = [Location(Path(file), number or 1) for file, number in line["frames"] if self._is_own(Path(file))]
                outcome.error, outcome.error_location = line["error"], own[-1] if own else None
            else:
                files = [file for file in line["opened"] if self._is_own(Path(file)) or _is_data(file)]
                # An installed package changes as a whole, so its first file stands for it.
                files += (file for name, file in line["modules"].items() if "." not in name or not _is_installed(file))
                outcome.used = {file: self._fingerprint(Path(file)) for file in files}
        return outcome

    def _files_beside(self, job: Job) -> bytes:
        """Worker processes and compiled libraries read files unseen, most likely from the job's own folder."""
        files = sorted(job.folder.rglob("*")) if job.folder else []
        data = (file for file in files if file.suffix.lower() not in _NOT_DATA and _is_visible(file))
        return os.fsencode(" ".join(f"{file.name} {self._fingerprint(file)}" for file in data))

    def _is_own(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._own_folders)) and not _is_installed(str(path)) and path != _CHILD

    def _fingerprint(self, path: Path) -> str:
        try:
            if not self._is_own(path):
                return f"{path.stat().st_size} {path.stat().st_mtime_ns}"
            if path.is_dir():
                return "/".join(sorted(child.name for child in path.iterdir()))
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return ""


def _is_installed(file: str) -> bool:
    return "site-packages" in file or "dist-packages" in file or file.startswith(str(Path(os.__file__).parent))


def _is_data(file: str) -> bool:
    return not _is_installed(file) and not file.startswith(("/proc/", "/sys/", "/dev/")) and Path(file).is_file()


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and not path.name.endswith("~") and path.is_file()


def _changed_since(path: Path, time_ns: int) -> bool:
    return path.exists() and time_ns < path.stat().st_mtime_ns <= time.time_ns()


def _run_child(job: Job, request: bytes) -> tuple[list[str], str]:
    """The whole lines of its report, and what went wrong with the process itself."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        job_file, report_file = Path(scratch, "job.json"), Path(scratch, "report.jsonl")
        job_file.write_bytes(request)
        report_file.touch()
        child = subprocess.Popen(
            [sys.executable, "-B", _CHILD, job_file, report_file],
            cwd=job.folder or scratch,
            env=os.environ | {"PYTHONHASHSEED": "0", "MPLBACKEND": "agg"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            report, status = _watch(child, job, report_file)
        finally:
            _stop(child)
    *lines, _ = report.decode().split("\n")
    if len(report) > MAX_REPORT_BYTES:
        return lines, f"its results are over {MAX_REPORT_BYTES // 2**20} MB"
    is_cut_short = status is not None and len(lines) < len(job.calls)
    return lines, f"Python stopped with the status {status}" if is_cut_short else ""


def _watch(child: subprocess.Popen[bytes], job: Job, report_file: Path) -> tuple[bytes, int | None]:
    deadline = time.monotonic() + job.seconds
    report, status = bytearray(), None
    bar: Any = click.progressbar(
        length=len(job.calls), label=job.title, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    with bar, report_file.open("rb") as file:
        while status is None and time.monotonic() < deadline and len(report) <= MAX_REPORT_BYTES:
            with suppress(subprocess.TimeoutExpired):
                status = child.wait(0.1)
            report += (more := file.read(MAX_REPORT_BYTES + 1))
            bar.update(min(more.count(b"\n"), len(job.calls) - bar.pos))
    return bytes(report), status


def _stop(child: subprocess.Popen[bytes]) -> None:
    """With any workers that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
