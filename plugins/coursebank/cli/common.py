"""What the commands share: finding the site, reporting problems, and writing a file safely."""

import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NoReturn

import click

from coursebank.cli.codes import CANNOT_WRITE
from coursebank.codes import MISSING_FILE
from coursebank.model.location import Location
from coursebank.model.problems import ProblemCode, Problems, Unreadable
from coursebank.project import find_config

OUTPUT = click.Path(dir_okay=False, path_type=Path)
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)]


def config_here() -> Path:
    return find_config(Path.cwd()) or stop(
        Path("mkdocs.yml"), "there is no such file; run this in a site's folder", MISSING_FILE
    )


def report(problems: Problems, strict: bool = False) -> None:
    for problem in problems:
        click.echo(str(problem), err=True)
    if problems.fail(strict):
        sys.exit(1)


def stop(path: Path, message: str, code: ProblemCode) -> NoReturn:
    raise Unreadable(Location(path), message, code)


def _exit_on_signal(number: int, _: object) -> NoReturn:
    sys.exit(128 + number)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all, so a failed or interrupted run leaves an earlier one as it was."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe is written to, never replaced.
            with path.open("wb") as file:
                yield file
            return
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        unfinished = real.with_name(f".{real.name[:40]}.{os.getpid()}.tmp")
        with ExitStack() as cleanup:
            # Left to themselves, these signals end Python with no cleaning up.
            for number in STOP_SIGNALS:
                if signal.getsignal(number) is signal.SIG_DFL:
                    cleanup.callback(signal.signal, number, signal.signal(number, _exit_on_signal))
            cleanup.callback(unfinished.unlink, missing_ok=True)
            with unfinished.open("wb") as file:
                if real.exists():
                    # Some drives keep no rights, and refuse to be given any.
                    with suppress(OSError):
                        shutil.copymode(real, unfinished)
                yield file
            unfinished.replace(real)
    except OSError as error:
        stop(path, f"cannot write this file ({error.strerror}); choose another location", CANNOT_WRITE)


def save(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def save_or_print(output: Path | None, content: bytes) -> None:
    if output is None:
        click.echo(content, nl=False)
    else:
        save(output, content)
