"""A course: lessons in sections, and the questions that stand in them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain
from pathlib import Path

from coursebank.model.credit import Credit
from coursebank.model.dives import Block
from coursebank.model.items import Card, Item, Key, QuestionOrNote
from coursebank.model.location import Location
from coursebank.model.notes import NeededNotes
from coursebank.model.problems import Problems
from coursebank.model.text import Text

# Marks, in a lesson's body, the place of its next question. Unicode sets this character aside for such use.
SLOT = "\ufdd3"


class Kind(StrEnum):
    LESSON = "lesson"
    LAB = "lab"
    SLIDES = "slides"
    DEEP_DIVE = "deep-dive"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Lesson:
    id: str
    title: Text
    # Where it is published: `path` is "foundations/first-model", and `uri` the Markdown page there.
    path: str
    uri: str
    location: Location
    kind: Kind = Kind.LESSON
    front_matter: str = ""
    body: Text | None = None
    # Questions and cards. The first of them fill the body's slots; the rest follow it.
    items: tuple[Item, ...] = ()
    # The blocks of a deep dive, by the number of the slot that each fills in place of an item.
    blocks: Mapping[int, Block] = field(default_factory=dict)
    credit: Credit | None = None
    presenter: str = ""
    requires: tuple[str, ...] = ()
    in_downloads: bool = True

    @property
    def questions(self) -> list[Item]:
        return [item for item in self.items if not isinstance(item, Card)]

    @property
    def cards(self) -> list[Card]:
        return [item for item in self.items if isinstance(item, Card)]

    def walk(self) -> Iterator["Lesson"]:
        """This page and all below it, in reading order."""
        yield self

    def all_questions(self) -> list[Item]:
        return distinct([question for page in self.walk() for question in page.questions])


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Section(Lesson):
    """A page with others below it."""

    children: tuple[Lesson, ...] = ()
    # Listed once, since the course is walked many times for each edit in a preview.
    _below: tuple[Lesson, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_below", tuple(page for child in self.children for page in child.walk()))

    def walk(self) -> Iterator[Lesson]:
        return chain((self,), self._below)


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file of the content folder that is published if something links to it."""

    path: Path
    uri: str
    credit: Credit | None
    # Of one that is not on disk, such as a notebook's image. Its path is below the notebook's.
    content: bytes | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Course:
    folder: Path
    root: Section
    description: str
    levels: tuple[str, ...]
    # TeX for each name, such as \E.
    macros: Mapping[str, str]
    # Pages of the site's docs folder, which may hold questions too.
    docs_pages: tuple[Lesson, ...]
    # Every question once: those of the content folder in the order written, then the docs pages'.
    questions: tuple[QuestionOrNote, ...]
    cards: tuple[Card, ...]
    notes: NeededNotes
    # For each lesson, folder and bank, the page that a link to it opens.
    page_uris: Mapping[Path, str]
    # The file at a path, unless it is missing or may not be published.
    attachment: Callable[[Path], Attachment | None]
    # Files that are neither lessons nor banks.
    other_files: tuple[Path, ...]
    # The course after one lesson's file was saved, or None if the edit may reach other pages. Call it on the latest.
    with_edit: Callable[[Path, Problems], "Course | None"]

    def pages(self) -> Iterator[Lesson]:
        return chain(self.root.walk(), self.docs_pages)

    def counts_as_lesson(self, page: Lesson) -> bool:
        """Whether a learner can get it done. A section's introduction, or a page of the manual, is no lesson."""
        if page in self.docs_pages:
            return bool(page.items) and page.in_downloads
        return bool(page.items) or not isinstance(page, Section)

    def open_pages(self) -> list[Lesson]:
        """Those that may have downloads. A section that has none covers all below it."""
        closed = {below for page in self.pages() if not page.in_downloads for below in page.walk()}
        return [page for page in self.pages() if page not in closed]

    def offered(self) -> set[Key]:
        """The key of each question and card that goes into downloads.

        One that is written in a page or a section without downloads stays out, wherever else it is placed.
        """
        items = [item for page in self.open_pages() for item in page.items]
        closed = {
            page.location.path.parent if isinstance(page, Section) else page.location.path
            for page in self.root.walk()
            if not page.in_downloads
        } | {page.location.path for page in self.docs_pages if not page.in_downloads}
        if closed:
            files = {item.location.path for item in items}
            held = {file for file in files if not closed.isdisjoint((file, *file.parents))}
            items = [item for item in items if item.location.path not in held]
        return {item.key for item in items}


def distinct(questions: list[Item]) -> list[Item]:
    """Each question once, however often it is placed."""
    return list({question.key: question for question in questions}.values())


def course_file_in(folder: Path) -> Path | None:
    """Its course.yml, which may be spelt in any case, and with .yaml."""
    return next((path for path in sorted(folder.glob("*")) if path.name.lower() in ("course.yml", "course.yaml")), None)
