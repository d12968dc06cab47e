"""Walks the content folder, reads each file, and gives every piece of work the nearest credit."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from pathspec import GitIgnoreSpec

from coursebank.codes import CANNOT_OPEN, OVER_LIMIT
from coursebank.course.choice import (
    MANIFEST,
    MARKDOWN_SUFFIXES,
    NOTEBOOK_SUFFIX,
    FileChoice,
    composed,
    how_to_include,
    is_hidden,
    is_readme,
    lessons_at,
    reordered,
)
from coursebank.course.codes import BAD_PATTERN, NOT_INCLUDED, NOT_QUESTIONS, UNSAFE_SYMLINK
from coursebank.course.lesson import WrittenLesson, read_lesson
from coursebank.formats.registry import read_bank
from coursebank.formats.unread import foreign_form
from coursebank.language import Language
from coursebank.model.course import course_file_in
from coursebank.model.credit import Credit
from coursebank.model.items import Bank, Item
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.rebuild_cache import RebuildCache
from coursebank.schema.yaml_tree import Scalar, read_yaml
from coursebank.text_files import read_text

T = TypeVar("T")

MAX_FOLDER_DEPTH = 30


@dataclass(slots=True)
class Folder:
    path: Path
    credit: Credit | None
    index: WrittenLesson | None = None
    order: list[Scalar] = field(default_factory=list)
    in_downloads: bool = True
    # Whether its page is a README.
    has_readme: bool = False
    entries: list["Folder | WrittenLesson | Bank"] = field(default_factory=list)


def with_credit(question: Item, credit: Credit | None) -> Item:
    return replace(question, credit=credit) if credit and not question.credit else question


def credit_lesson(lesson: WrittenLesson, inherited: Credit | None) -> WrittenLesson:
    lesson.credit = lesson.credit or inherited
    lesson.placed = [with_credit(item, lesson.credit) if isinstance(item, Item) else item for item in lesson.placed]
    return lesson


class ContentFolder:
    """With `only`, the folder is taken to hold that one file and whatever it links to."""

    def __init__(
        self,
        path: Path,
        choice: FileChoice,
        only: Path | None,
        problems: Problems,
        screen: Callable[[Bank], Bank],
        language: Language,
        rebuilds: RebuildCache | None,
    ) -> None:
        self.path = path
        self.language = language
        self._rebuilds = rebuilds
        self._screen = screen
        self.title = self.description = ""
        self.levels: tuple[str, ...] = ()
        self.macros: dict[str, str] = {}
        self.drafts: list[WrittenLesson] = []
        self.other_files: list[Path] = []
        # Hidden, unreadable or not included, so that only their `use` lines are looked for.
        self.unread_lessons: list[Path] = []
        self._real_path = path.resolve()
        self.choice = choice
        self.lessons: list[WrittenLesson] = []
        # Notebooks' images and downloads, each below its notebook's path.
        self.made_files: dict[Path, bytes] = {}
        self._problems = problems
        self._credit_for: list[tuple[GitIgnoreSpec, Credit | None]] = []
        # For each folder, its credit and the index that states it, if one does.
        self._folder_credits: dict[Path, tuple[Credit | None, Path | None]] = {}
        self._withheld: set[Path] = set()
        self._how_read: dict[Path, dict[str, bool]] = {}
        self._not_included: set[Path] = set()
        self._is_one_file = only is not None
        self.top = Folder(path, None)
        if only:
            self._read_file(only, self.top)
        else:
            self._read_course_file()
            self._read_folder(self.top, ())

    def may_publish(self, path: Path) -> bool:
        if path.suffix.lower() in (*MARKDOWN_SUFFIXES, ".gift") or not path.is_relative_to(self.path):
            return False
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
            return False
        real = path.resolve()
        if not real.is_relative_to(self._real_path):
            return False
        # A symbolic link must not give a withheld file a second name.
        names = {path, self.path / real.relative_to(self._real_path)}
        return not any(self.choice.is_left_out(name) or self._withheld & {name, *name.parents} for name in names)

    def credit_of(self, path: Path) -> Credit | None:
        inherited, stated_in = self._folder_credits.get(path.parent, (None, None))
        for pattern, credit in reversed(self._credit_for):
            if pattern.match_file(composed(path.relative_to(self.path))):
                # A pattern that covers a whole section gives way to that section's own credit.
                is_overruled = stated_in and pattern.match_file(composed(stated_in.relative_to(self.path)))
                return inherited if is_overruled else credit
        return inherited

    def _read_course_file(self) -> None:
        path = course_file_in(self.path)
        if path is None:
            return
        self.choice.in_order(self.path.iterdir())
        path = self.choice.translated.get(path, path)
        from coursebank.course.page_schema import CourseSchema
        from coursebank.schema.base import validate

        self._withheld.add(path)
        try:
            node = read_yaml(read_text(path), Location(path), self._problems)
        except Unreadable as reason:
            self._problems.refuse(reason)
            return
        course = validate(CourseSchema, node, self._problems) if node is not None else None
        if course is None:
            return
        self.title, self.description, self.levels = course.title, course.description, tuple(course.levels)
        self.macros = course.macros
        for glob, credit in course.credit_for.items():
            try:
                self._credit_for.append((GitIgnoreSpec.from_lines([composed(glob)]), credit.to_model()))
            except ValueError:
                self._problems.error(
                    Location(path), f'{quoted(glob)} is not a file pattern; write one like "*.png"', BAD_PATTERN
                )
        self.top.credit, self.top.order = course.credit.to_model() if course.credit else None, course.order

    def _read_folder(self, folder: Folder, above: tuple[Path, ...]) -> Folder:
        path = folder.path
        self._folder_credits[path] = self._folder_credits.get(path.parent, (folder.credit, None))
        try:
            listed = list(path.iterdir())
        except FileNotFoundError:
            return folder
        except OSError as error:
            self._problems.error(
                Location(path), f"cannot open this folder ({error.strerror}); check its permissions", CANNOT_OPEN
            )
            return folder
        children = self.choice.in_order(listed)
        self.unread_lessons += (lesson for child in listed if is_hidden(child.name) for lesson in lessons_at(child))
        above = (*above, path.resolve())
        if path / MANIFEST in children:
            self._read_child(path / MANIFEST, folder, above)
            if path / MANIFEST in self._withheld:
                # Its reader has taken what is to be published from the other files.
                self._withheld.add(path)
                return folder
        # The index comes first, since its credit and order cover the rest.
        if index := self.choice.index_among(children):
            folder.has_readme = is_readme(index)
            self._read_child(index, folder, above, is_index=True)
        for child in reordered(children, folder.order, self.choice, self._problems):
            if child != index and child not in self._withheld and child.name != MANIFEST:
                self._read_child(child, folder, above)
        return folder

    def _read_child(self, child: Path, folder: Folder, above: tuple[Path, ...], is_index: bool = False) -> None:
        # A Windows junction is a link to a folder, though it does not count as a symbolic one.
        is_folder = os.path.isdir(child)  # noqa: PTH112 - Path.is_dir raises where rights are lacking
        real = Path(os.path.realpath(child)) if is_folder or child.is_symlink() else above[-1] / child.name
        if not real.is_relative_to(self._real_path) or real in above:
            if not self.choice.is_left_out(child):
                message = (
                    "this symbolic link points outside the content folder, or to itself; copy the files into the folder"
                )
                self._problems.warning(Location(child), message, UNSAFE_SYMLINK)
        elif not is_folder:
            self._read_file(child, folder, is_index)
        elif len(above) > MAX_FOLDER_DEPTH:
            self._problems.error(
                Location(child), f"folders are nested more than {MAX_FOLDER_DEPTH} deep; flatten them", OVER_LIMIT
            )
        else:
            inner = self._read_folder(Folder(child, folder.credit, in_downloads=folder.in_downloads), above)
            folder.entries += inner.entries if child / MANIFEST in self._withheld else [inner]

    def _read_file(self, path: Path, folder: Folder, is_index: bool = False) -> None:
        is_left_out = self.choice.is_left_out(path) or not self._withheld.isdisjoint(path.parents)
        is_lesson = self.choice.is_lesson(path)
        if not is_lesson and path.suffix.lower() == NOTEBOOK_SUFFIX:
            self.unread_lessons.append(path)
        try:
            if is_lesson:
                self._withheld.add(path)
                self._read_lesson(path, folder, is_index, is_left_out)
            elif not is_left_out:
                self._read_bank(path, folder)
        except Unreadable as reason:
            self._withheld.add(path)
            if is_lesson:
                self.unread_lessons.append(path)
            if not is_left_out:
                self._problems.refuse(reason)
                if is_lesson and not is_index:
                    # It keeps its place, so that each reference to it is not reported as well.
                    empty = Text("", Format.MARKDOWN, Location(path))
                    folder.entries.append(WrittenLesson(empty, self.choice.known_as(path)))

    def _read_bank(self, path: Path, folder: Folder) -> None:
        is_named, problems = self.choice.is_named(path), self._problems

        if not is_named and not self._not_included.isdisjoint(above / MANIFEST for above in path.parents):
            self._not_included.add(path)

        def read() -> Bank | None:
            bank = read_bank(path, problems, self.language, is_named)
            if not (bank or is_named or path in self._not_included) and (advice := how_to_include(path, self.path)):
                self._not_included.add(path)
                problems.advice(Location(path), advice, NOT_INCLUDED)
            return bank

        if bank := self._reused(path, _stamp(path), problems, read):
            self._withheld.add(path)
            if self._is_one_file:
                bank = replace(bank, questions=bank.questions + bank.unpublished)
            bank, credit = self._screen(bank), self.credit_of(path)
            questions = tuple(with_credit(question, credit) for question in bank.questions)
            folder.entries.append(replace(bank, questions=questions))
        elif is_named and self.choice.is_singled_out(path):
            reason = foreign_form(path) or "its layout is not one that coursebank knows; compare it with the manual"
            problems.warning(Location(path), f"no questions were read from this file, since {reason}", NOT_QUESTIONS)
        elif path not in self._not_included:
            self.other_files.append(path)

    def _read_lesson(self, path: Path, folder: Folder, is_index: bool, is_left_out: bool) -> None:
        # A lesson that is left out is read for its id alone, so that its questions in banks are left out too.
        text, problems = read_text(path), Problems() if is_left_out else self._problems
        how = {"is_left_out": is_left_out, "beside_readme": folder.has_readme or is_readme(path)}
        read = self._as_written(path, text, problems, how)
        known_as = path.with_name("index.md") if is_index else self.choice.known_as(path)
        if known_as.name.lower() == f"index{NOTEBOOK_SUFFIX}":
            # The folder's own URL went to its Markdown page.
            known_as = known_as.with_stem("notebook")
        # A copy, since it is about to be given its credit.
        lesson = replace(read, known_as=known_as)
        if lesson.credit and is_index:
            folder.credit = lesson.credit
            self._folder_credits[folder.path] = lesson.credit, path
        if lesson.draft or is_left_out:
            self.drafts.append(lesson)
            if lesson.draft and is_index:
                self._withheld.add(folder.path)
            return
        self.lessons.append(credit_lesson(lesson, self.credit_of(path)))
        if is_index:
            folder.index, folder.order = lesson, lesson.order or folder.order
            folder.in_downloads &= lesson.in_downloads
        else:
            folder.entries.append(lesson)
        self.made_files |= {path / name: content for name, content in lesson.files.items()}
        if lesson.notebook and lesson.in_downloads and folder.in_downloads:
            self.made_files[path / path.name] = lesson.notebook.download(lesson.credit, self.language)

    def read_docs_page(self, path: Path) -> WrittenLesson:
        written = self._as_written(path, read_text(path), self._problems, {"in_docs": True})
        return credit_lesson(replace(written), self.top.credit)

    def read_again(self, path: Path, earlier: WrittenLesson, problems: Problems) -> WrittenLesson:
        written = self._as_written(path, read_text(path), problems, self._how_read[path])
        return credit_lesson(replace(written, known_as=earlier.known_as), earlier.credit)

    def _as_written(self, path: Path, text: str, problems: Problems, how: dict[str, bool]) -> WrittenLesson:
        self._how_read[path] = how
        return self._reused(
            path, (text, how), problems, lambda: read_lesson(text, path, problems, self.language, **how)
        )

    def _reused(self, path: Path, version: object, problems: Problems, read: Callable[[], T]) -> T:
        return self._rebuilds.get(path, version, read, lambda: problems.reports) if self._rebuilds else read()


def _stamp(path: Path) -> tuple[int, ...] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
