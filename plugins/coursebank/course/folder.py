"""Walks the content folder, reads each file, and gives every piece of work the nearest credit."""

import os
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from pathspec import GitIgnoreSpec

from coursebank.codes import BAD_SETTING, CANNOT_OPEN, OVER_LIMIT
from coursebank.course.codes import BAD_PATTERN, UNSAFE_SYMLINK
from coursebank.course.lesson import WrittenLesson, read_lesson
from coursebank.formats.registry import read_bank
from coursebank.language import Language
from coursebank.model.course import course_file_in
from coursebank.model.credit import Credit
from coursebank.model.items import Bank, Item
from coursebank.model.location import Location
from coursebank.model.names import natural_order
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.rebuild_cache import RebuildCache
from coursebank.schema.yaml_tree import read_yaml
from coursebank.text_files import read_text

T = TypeVar("T")

MAX_FOLDER_DEPTH = 30

LESSON_SUFFIXES = (".md", ".markdown")
_WINDOWS_LITTER = ("thumbs.db", "desktop.ini")


@dataclass(slots=True)
class Folder:
    path: Path
    credit: Credit | None
    index: WrittenLesson | None = None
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
        exclude: Sequence[str],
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
        self.drafts: list[WrittenLesson] = []
        self.other_files: list[Path] = []
        self._real_path = path.resolve()
        try:
            self._excluded = GitIgnoreSpec.from_lines(map(_composed, exclude))
        except ValueError as error:
            raise Unreadable(
                Location(path), f'"exclude" in mkdocs.yml is not valid ({error}); fix the pattern', BAD_SETTING
            ) from None
        self._problems = problems
        self._credit_for: list[tuple[GitIgnoreSpec, Credit | None]] = []
        # For each folder, its credit and the index that states it, if one does.
        self._folder_credits: dict[Path, tuple[Credit | None, Path | None]] = {}
        self._withheld: set[Path] = set()
        if only:
            self.top = Folder(path, None)
            self._read_file(only, self.top)
        else:
            self.top = self._read_folder(path, self._read_course_file(), ())

    def may_publish(self, path: Path) -> bool:
        if not path.is_relative_to(self.path) or path.suffix.lower() in (*LESSON_SUFFIXES, ".gift"):
            return False
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
            return False
        real = path.resolve()
        if not real.is_relative_to(self._real_path):
            return False
        # A symbolic link must not give a withheld file a second name.
        names = {path, self.path / real.relative_to(self._real_path)}
        return not any(self._is_left_out(name) or self._withheld & {name, *name.parents} for name in names)

    def credit_of(self, path: Path) -> Credit | None:
        inherited, stated_in = self._folder_credits.get(path.parent, (None, None))
        for pattern, credit in reversed(self._credit_for):
            if pattern.match_file(_composed(path.relative_to(self.path))):
                # A pattern that covers a whole section gives way to that section's own credit.
                is_overruled = stated_in and pattern.match_file(_composed(stated_in.relative_to(self.path)))
                return inherited if is_overruled else credit
        return inherited

    def _is_left_out(self, path: Path) -> bool:
        relative = path.relative_to(self.path)
        return any(map(_is_hidden, relative.parts)) or self._excluded.match_file(_composed(relative))

    def _read_course_file(self) -> Credit | None:
        path = course_file_in(self.path)
        if path is None:
            return None
        from coursebank.course.page_schema import CourseSchema
        from coursebank.schema.base import validate

        self._withheld.add(path)
        try:
            node = read_yaml(read_text(path), Location(path), self._problems)
        except Unreadable as reason:
            self._problems.refuse(reason)
            return None
        course = validate(CourseSchema, node, self._problems) if node is not None else None
        if course is None:
            return None
        self.title, self.description, self.levels = course.title, course.description, tuple(course.levels)
        for glob, credit in course.credit_for.items():
            try:
                self._credit_for.append((GitIgnoreSpec.from_lines([_composed(glob)]), credit.to_model()))
            except ValueError:
                self._problems.error(
                    Location(path), f'{quoted(glob)} is not a file pattern; write one like "*.png"', BAD_PATTERN
                )
        return course.credit.to_model() if course.credit else None

    def _read_folder(self, path: Path, credit: Credit | None, above: tuple[Path, ...]) -> Folder:
        folder = Folder(path, credit)
        self._folder_credits[path] = self._folder_credits.get(path.parent, (credit, None))
        try:
            # The index comes first, since its credit covers the rest.
            children = sorted(
                path.iterdir(), key=lambda child: (not _is_index(child), natural_order(child.name), child)
            )
        except FileNotFoundError:
            return folder
        except OSError as error:
            self._problems.error(
                Location(path), f"cannot open this folder ({error.strerror}); check its rights", CANNOT_OPEN
            )
            return folder
        above = (*above, path.resolve())
        for child in children:
            if _is_hidden(child.name) or child in self._withheld:
                continue
            # A Windows junction is a link to a folder, though it does not count as a symbolic one.
            is_folder = os.path.isdir(child)  # noqa: PTH112 - Path.is_dir raises where rights are lacking
            real = Path(os.path.realpath(child)) if is_folder or child.is_symlink() else above[-1] / child.name
            if not real.is_relative_to(self._real_path) or real in above:
                if not self._is_left_out(child):
                    message = "this symbolic link leads out of the content folder, or in a circle; copy the files in"
                    self._problems.warning(Location(child), message, UNSAFE_SYMLINK)
            elif not is_folder:
                self._read_file(child, folder)
            elif len(above) > MAX_FOLDER_DEPTH:
                self._problems.error(
                    Location(child), f"folders nest over {MAX_FOLDER_DEPTH} deep; flatten them", OVER_LIMIT
                )
            else:
                folder.entries.append(self._read_folder(child, folder.credit, above))
        return folder

    def _read_file(self, path: Path, folder: Folder) -> None:
        is_left_out = self._is_left_out(path) or not self._withheld.isdisjoint(path.parents)
        try:
            if path.suffix.lower() in LESSON_SUFFIXES:
                self._read_lesson(path, folder, is_left_out)
            elif is_left_out:
                pass
            elif bank := self._reused(
                path, _stamp(path), self._problems, lambda: read_bank(path, self._problems, self.language)
            ):
                self._withheld.add(path)
                bank, credit = self._screen(bank), self.credit_of(path)
                questions = tuple(with_credit(question, credit) for question in bank.questions)
                folder.entries.append(replace(bank, questions=questions))
            else:
                self.other_files.append(path)
        except Unreadable as reason:
            self._withheld.add(path)
            if not is_left_out:
                self._problems.refuse(reason)
                self._stand_in(path, folder)

    def _read_lesson(self, path: Path, folder: Folder, is_left_out: bool) -> None:
        # A lesson that is left out is read for its id alone, so that its questions in banks are left out too.
        text, problems = read_text(path), Problems() if is_left_out else self._problems
        # A copy, since it is about to be given its credit.
        lesson = replace(
            self._reused(
                path, text, problems, lambda: read_lesson(text, path, problems, self.language, is_left_out=is_left_out)
            )
        )
        if lesson.credit and _is_index(path):
            folder.credit = lesson.credit
            self._folder_credits[folder.path] = lesson.credit, path
        if lesson.draft or is_left_out:
            self.drafts.append(lesson)
            if lesson.draft and _is_index(path):
                self._withheld.add(folder.path)
        elif _is_index(path) and folder.index is None:
            folder.index = credit_lesson(lesson, self.credit_of(path))
        else:
            folder.entries.append(credit_lesson(lesson, self.credit_of(path)))

    def _reused(self, path: Path, version: object, problems: Problems, read: Callable[[], T]) -> T:
        return self._rebuilds.get(path, version, read, lambda: problems.reports) if self._rebuilds else read()

    def _stand_in(self, path: Path, folder: Folder) -> None:
        """Keeps an unreadable lesson's place, so that each reference to it is not reported as well."""
        if path.suffix.lower() in LESSON_SUFFIXES and not _is_index(path):
            folder.entries.append(WrittenLesson(Text("", Format.MARKDOWN, Location(path))))


def _composed(name: str | Path) -> str:
    """macOS stores an accent apart from its letter, and a keyboard types them as one."""
    return unicodedata.normalize("NFC", str(name))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__pycache__")) or name.lower() in _WINDOWS_LITTER


def _stamp(path: Path) -> tuple[int, ...] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def _is_index(path: Path) -> bool:
    return path.name.lower() in ("index.md", "index.markdown")
