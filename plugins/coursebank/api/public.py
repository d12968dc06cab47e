"""The names that `import coursebank` gives. docs/manual/python.md describes them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from coursebank.api.conversion import MAX_VERSIONS, converted
from coursebank.api.loading import load
from coursebank.formats.registry import WRITABLE
from coursebank.model.course import Course
from coursebank.model.problems import Problem, Problems, Severity, Unreadable, quoted, suggestion
from coursebank.project import Selection, ignore_advice

FORMATS = tuple(WRITABLE)


class CoursebankError(Exception):
    """The one exception that `read` and `write` raise for bad input."""

    def __init__(self, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)


@dataclass(frozen=True)
class Source:
    """A file or folder that has been read."""

    problems: list[Problem]
    _selection: Selection = field(repr=False)
    _course: Course = field(repr=False)


@dataclass(frozen=True)
class Output:
    content: bytes = field(repr=False)
    problems: list[Problem]


def read(path: str | PathLike[str]) -> Source:
    """Reads a bank, a deck, a lesson or a content folder."""
    problems = Problems()
    try:
        selection, course = load(Path(path), problems)
    except Unreadable as reason:
        problems.refuse(reason)
        raise _error(problems) from None
    return Source(_without_errors(selection.own(problems)), selection, course)


def write(source: Source, format: str, **options: object) -> Output:
    """Makes the file that `coursebank convert --to FORMAT` would, and writes nothing to disk."""
    if (to := WRITABLE.get(format.lower())) is None:
        remedy = suggestion(format, FORMATS, f"write one of {', '.join(FORMATS)}")
        raise CoursebankError(f"{quoted(format)} is not a format; {remedy}")
    for option in (option for option in options if option not in to.options):
        raise CoursebankError(f"{to.name} has no option {quoted(option)}; leave it out")
    if type(versions := options.get("versions", 1)) is not int or not 1 <= versions <= MAX_VERSIONS:
        raise CoursebankError(f"versions is {versions!r}; give a whole number from 1 to {MAX_VERSIONS}")
    problems = Problems()
    ignore_advice(source._selection.settings, problems)
    content = converted(source._selection, source._course, to, options, problems)
    return Output(content, _without_errors(source._selection.own(problems)))


def _without_errors(problems: Problems) -> list[Problem]:
    if problems.count(Severity.ERROR):
        raise _error(problems)
    return list(problems)


def _error(problems: Problems) -> CoursebankError:
    return CoursebankError("\n".join(str(each) for each in problems if each.severity is Severity.ERROR), problems)
