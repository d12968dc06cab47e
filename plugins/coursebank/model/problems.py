"""What is wrong with an author's files, and where."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from coursebank.model.location import Location


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


@dataclass(frozen=True, slots=True)
class ProblemCode:
    """A kind of problem. Each is declared in the `codes.py` of the folder that reports it, and keeps its name."""

    name: str
    summary: str

    def __str__(self) -> str:
        return self.name


class Advice(ProblemCode):
    """A kind of problem that stops no build, and that an author may turn off."""


@dataclass(frozen=True, slots=True)
class Problem:
    location: Location
    severity: Severity
    message: str
    code: ProblemCode

    def __str__(self) -> str:
        # Messages quote authors' text, which must not break the line or steer the terminal.
        message = "".join(char if char.isprintable() else " " for char in self.message)
        return f"{self.location}: {self.severity}: {message} [{self.code}]"


class Unreadable(Exception):
    """Stops the reading of one file or question. The caller reports it and goes on to the next."""

    def __init__(self, location: Location, message: str, code: ProblemCode) -> None:
        super().__init__(message)
        self.location = location
        self.message = message
        self.code = code


class Problems:
    """Collects problems, so that one run reports them all, each once and in file order."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = set(found)
        # Repeats included.
        self.reports = 0
        # Advice of these kinds is left out, whether it was given already or is yet to come.
        self.ignored: set[Advice] = set()

    def _add(self, problem: Problem) -> None:
        self._found.add(problem)
        self.reports += 1

    def error(self, location: Location, message: str, code: ProblemCode) -> None:
        """Nobody edits an export by hand, so a fault in one of its items must not stop the rest."""
        self._add(Problem(location, Severity.WARNING if location.is_exported else Severity.ERROR, message, code))

    def warning(self, location: Location, message: str, code: ProblemCode) -> None:
        self._add(Problem(location, Severity.WARNING, message, code))

    def advice(self, location: Location, message: str, code: Advice) -> None:
        self._add(Problem(location, Severity.ADVICE, message, code))

    def refuse(self, reason: Unreadable) -> None:
        """For a whole file, which is an error whoever wrote it."""
        self.error(reason.location.exported(False), reason.message, reason.code)

    def leave_out(self, reason: Unreadable) -> None:
        """For one question or card."""
        self.error(reason.location, "left out, since " * reason.location.is_exported + reason.message, reason.code)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity is severity for problem in self)

    def fail(self, strict: bool) -> bool:
        return bool(self.count(Severity.ERROR) or (strict and self.count(Severity.WARNING)))

    def stop_build(self, strict: bool) -> bool:
        """Even a strict build goes on past the warnings about an export's items."""
        return Problems(problem for problem in self if not problem.location.is_exported).fail(strict)

    def __iter__(self) -> Iterator[Problem]:
        return iter(
            sorted((problem for problem in self._found if problem.code not in self.ignored), key=_in_file_order)
        )


def _in_file_order(problem: Problem) -> tuple[object, ...]:
    place = problem.location
    return place.path, place.sheet, place.cell, place.line, place.column, problem.severity, problem.message


def quoted(text: str) -> str:
    """An author's text, short enough to stand in a message."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    """The remedy for a name that is not known: the nearest one that is, if any is near."""
    nearest = difflib.get_close_matches(word[:100], known, n=1)
    return f'did you mean "{nearest[0]}"?' if nearest else otherwise
