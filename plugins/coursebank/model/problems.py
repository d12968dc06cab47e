"""What is wrong with an author's files, and where."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


def shown(path: Path) -> str:
    """A path as the author would type it from the working folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


class Source(NamedTuple):
    path: Path
    line: int = 1

    def down(self, lines: int) -> "Source":
        return Source(self.path, self.line + lines)

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    source: Source
    severity: Severity
    message: str

    def __str__(self) -> str:
        # Messages quote authors' text, which must not break the line or steer the terminal.
        message = "".join(char if char.isprintable() else " " for char in self.message)
        return f"{self.source}: {self.severity}: {message}"


class Unreadable(Exception):
    """Stops the reading of one file or question. The caller reports it and goes on to the next."""

    def __init__(self, source: Source, message: str) -> None:
        super().__init__(message)
        self.source = source
        self.message = message


class Problems:
    """Collects problems, so that one run reports them all, each once and in file order."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = set(found)

    def error(self, source: Source, message: str) -> None:
        self._found.add(Problem(source, Severity.ERROR, message))

    def warning(self, source: Source, message: str) -> None:
        self._found.add(Problem(source, Severity.WARNING, message))

    def advice(self, source: Source, message: str) -> None:
        self._found.add(Problem(source, Severity.ADVICE, message))

    def refuse(self, reason: Unreadable) -> None:
        self.error(reason.source, reason.message)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity is severity for problem in self._found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))


def quoted(text: str) -> str:
    """An author's text, short enough to stand in a message."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    """The remedy for a name that is not known: the nearest one that is, if any is near."""
    nearest = difflib.get_close_matches(word[:100], known, n=1)
    return f'did you mean "{nearest[0]}"?' if nearest else otherwise
