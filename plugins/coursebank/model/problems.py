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
    # Whether another system wrote this item, which makes a fault in it a warning. See `Problems.error`.
    is_exported: bool = False

    def down(self, lines: int) -> "Source":
        return Source(self.path, self.line + lines, self.is_exported)

    def exported(self, is_exported: bool = True) -> "Source":
        return Source(self.path, self.line, is_exported)

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


class Advice(StrEnum):
    """Every kind of advice, by the name that turns it off. docs/manual/quality.md lists them."""

    LONGEST_OPTION = "longest-option"
    SAME_POSITION = "same-position"
    SAME_ANSWER = "same-answer"
    DUPLICATE_QUESTION = "duplicate-question"
    DUPLICATE_OPTION = "duplicate-option"
    TICK_ALL = "tick-all"
    MISSING_FEEDBACK = "missing-feedback"
    NO_QUESTIONS = "no-questions"
    MISSING_TERMS = "missing-terms"
    DUPLICATE_ID = "duplicate-id"
    UNUSED_FILE = "unused-file"
    UNUSED_COLUMN = "unused-column"
    HELD_BACK = "held-back"
    BLOCKED_EMBED = "blocked-embed"
    LOST_IN_FORMAT = "lost-in-format"

    @classmethod
    def named(cls, name: str) -> "Advice":
        """Raises ValueError, with the remedy, for an unknown name."""
        try:
            return cls(name.strip().lower().replace("_", "-"))
        except ValueError:
            remedy = suggestion(name.lower(), cls, f"write one of {', '.join(cls)}")
            raise ValueError(f"{quoted(name)} is not a kind of advice; {remedy}") from None


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    source: Source
    severity: Severity
    message: str
    # Only advice has one.
    name: Advice | None = None

    def __str__(self) -> str:
        # Messages quote authors' text, which must not break the line or steer the terminal.
        message = "".join(char if char.isprintable() else " " for char in self.message)
        return f"{self.source}: {self.severity}: {message}" + (f" [{self.name}]" if self.name else "")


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
        # Repeats included.
        self.reports = 0
        # Advice of these kinds is left out, whether it was given already or is yet to come.
        self.ignored: set[Advice] = set()

    def _add(self, problem: Problem) -> None:
        self._found.add(problem)
        self.reports += 1

    def error(self, source: Source, message: str) -> None:
        """Nobody edits an export by hand, so a fault in one of its items must not stop the rest."""
        self._add(Problem(source, Severity.WARNING if source.is_exported else Severity.ERROR, message))

    def warning(self, source: Source, message: str) -> None:
        self._add(Problem(source, Severity.WARNING, message))

    def advice(self, name: Advice, source: Source, message: str) -> None:
        self._add(Problem(source, Severity.ADVICE, message, name))

    def refuse(self, reason: Unreadable) -> None:
        """For a whole file, which is an error whoever wrote it."""
        self.error(reason.source.exported(False), reason.message)

    def leave_out(self, reason: Unreadable) -> None:
        """For one question or card."""
        self.error(reason.source, "left out, since " * reason.source.is_exported + reason.message)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity is severity for problem in self)

    def fail(self, strict: bool) -> bool:
        return bool(self.count(Severity.ERROR) or (strict and self.count(Severity.WARNING)))

    def stop_build(self, strict: bool) -> bool:
        """Even a strict build goes on past the warnings about an export's items."""
        return Problems(problem for problem in self if not problem.source.is_exported).fail(strict)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(problem for problem in self._found if problem.name not in self.ignored))


def quoted(text: str) -> str:
    """An author's text, short enough to stand in a message."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    """The remedy for a name that is not known: the nearest one that is, if any is near."""
    nearest = difflib.get_close_matches(word[:100], known, n=1)
    return f'did you mean "{nearest[0]}"?' if nearest else otherwise
