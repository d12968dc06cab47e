"""Which of the content folder's files are read, under what names, and in what order."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from coursebank.codes import BAD_SETTING
from coursebank.course.codes import UNKNOWN_IN_ORDER
from coursebank.formats.unread import readable_as
from coursebank.model.location import Location
from coursebank.model.names import natural_order, without_number
from coursebank.model.problems import Problems, Unreadable, quoted, suggestion
from coursebank.schema.yaml_tree import Scalar

MARKDOWN_SUFFIXES = (".md", ".markdown")
NOTEBOOK_SUFFIX = ".ipynb"
LESSON_SUFFIXES = (*MARKDOWN_SUFFIXES, NOTEBOOK_SUFFIX)
# The table of contents of a QTI package that has been unzipped.
MANIFEST = "imsmanifest.xml"

_INDEX_NAMES = tuple(stem + suffix for suffix in LESSON_SUFFIXES for stem in ("index", "readme"))
_WINDOWS_LITTER = ("thumbs.db", "desktop.ini")
# Large, or full of old copies, and no author keeps a lesson there.
_TOOLS_FOLDERS = (".git", ".cache", ".ipynb_checkpoints", "node_modules", "site-packages")


class Locales(NamedTuple):
    """The languages of a site that has several, and the one being built."""

    current: str
    default: str
    every: tuple[str, ...]

    @property
    def prefix(self) -> str:
        """Of the language's URLs."""
        return "" if self.current == self.default else f"{self.current}/"

    def switched_to(self, locale: str) -> "Locales":
        return Locales(locale, self.default, self.every)

    def of_file(self, path: PurePath) -> str:
        """The language in a name such as lesson.fr.md, if there is one."""
        locale = PurePath(path.stem).suffix[1:]
        return locale if locale in self.every else ""

    def folder_in(self, content_dir: Path) -> Path:
        """The language's own folder, if the course keeps one for each."""
        if not (content_dir / self.default).is_dir():
            return content_dir
        return content_dir / (self.current if (content_dir / self.current).is_dir() else self.default)


class FileChoice:
    def __init__(
        self, top: Path, include: Sequence[str] = (), exclude: Sequence[str] = (), locales: Locales | None = None
    ) -> None:
        self._top = top
        self._included = _patterns("include", include, top)
        self._singled_out = _patterns("include", [each for each in include if "*" not in each], top)
        self._excluded = _patterns("exclude", exclude, top)
        self._locales = locales
        # For each name of a file that has translations, the one in this build's language.
        self.translated: dict[Path, Path] = {}

    def is_left_out(self, path: Path) -> bool:
        relative = path.relative_to(self._top)
        return any(map(is_hidden, relative.parts)) or self._excluded.match_file(composed(relative))

    def is_named(self, path: Path) -> bool:
        """Whether the author asked for it. A workbook or notebook may be in the folder for some other reason."""
        names = {composed(name.relative_to(self._top)) for name in (path, self.known_as(path))}
        name = f"{path.parent.name}." if path.name == MANIFEST else path.name
        return ".questions." in name.lower() or any(map(self._included.match_file, names))

    def is_singled_out(self, path: Path) -> bool:
        """Whether it is meant to hold questions. A wider pattern may match a handout or a data file as well."""
        relative = path.relative_to(self._top)
        matches = self._singled_out.match_file
        return ".questions." in path.name.lower() or (
            matches(composed(relative)) and not matches(f"{composed(relative.parent)}/")
        )

    def is_lesson(self, path: Path) -> bool:
        suffix = path.suffix.lower()
        return suffix in MARKDOWN_SUFFIXES or (suffix == NOTEBOOK_SUFFIX and self.is_named(path))

    def known_as(self, path: Path) -> Path:
        """Without the language of lesson.fr.md. An unzipped package goes by its folder's name."""
        if path.name == MANIFEST:
            return path.with_stem(path.parent.name or path.stem)
        return path.with_stem(Path(path.stem).stem) if self._locale_of(path) else path

    def in_order(self, children: Iterable[Path]) -> list[Path]:
        """A folder's files and folders that belong to this build."""
        visible = sorted((child for child in children if not is_hidden(child.name)), key=lambda child: child.name)
        return sorted(self._in_this_language(visible), key=lambda child: natural_order(self.known_as(child).name))

    def index_among(self, children: Iterable[Path]) -> Path | None:
        """The file that is its folder's own page."""
        by_name = {self.known_as(child).name.lower(): child for child in children}
        found = (by_name[name] for name in _INDEX_NAMES if name in by_name)
        return next((path for path in found if self.is_lesson(path) and path.is_file()), None)

    def _locale_of(self, path: Path) -> str:
        return self._locales.of_file(path) if self._locales else ""

    def _in_this_language(self, children: list[Path]) -> list[Path]:
        if self._locales is None:
            return children
        wanted = (self._locales.current, self._locales.default, "")
        chosen: dict[Path, Path] = {}
        for locale in wanted:
            for child in children:
                if self._locale_of(child) == locale:
                    chosen.setdefault(self.known_as(child), child)
        self.translated |= chosen | {
            child: chosen[name] for child in children if (name := self.known_as(child)) in chosen
        }
        return list(chosen.values())


def _patterns(option: str, patterns: Sequence[str], top: Path) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(map(composed, patterns))
    except ValueError as error:
        message = f'"{option}" in mkdocs.yml is not valid ({error}); fix the pattern'
        raise Unreadable(Location(top), message, BAD_SETTING) from None


def pattern_for(path: Path, top: Path) -> str:
    """One that matches this file alone."""
    return "/" + re.sub(r"[][*?\\]", r"\\\g<0>", path.relative_to(top).as_posix())


def is_readme(path: Path) -> bool:
    return path.name.lower().startswith("readme.")


def how_to_include(path: Path, top: Path) -> str | None:
    """For a file that would be read if the author named it."""
    if path.suffix.lower() == NOTEBOOK_SUFFIX:
        return f"this notebook is not published as a lesson; to publish every notebook, {_add('*' + path.suffix)}"
    if title := readable_as(path):
        renaming = "" if path.name == MANIFEST else f", or rename it to {path.stem}.questions{path.suffix}"
        return (
            f"this looks like questions ({title}), and they are not published; to publish them, "
            f"{_add(pattern_for(path, top))}{renaming}"
        )
    return None


def _add(pattern: str) -> str:
    return f"add include: {json.dumps([pattern], ensure_ascii=False)} under coursebank in mkdocs.yml"


def composed(name: str | Path) -> str:
    """macOS stores an accent apart from its letter, and a keyboard types them as one."""
    return unicodedata.normalize("NFC", str(name))


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__pycache__")) or name.lower() in _WINDOWS_LITTER


def lessons_at(path: Path) -> Iterator[Path]:
    """Whatever could be a lesson, by its name: this file, or those anywhere below this folder."""
    if path.suffix.lower() in LESSON_SUFFIXES:
        yield path
    for folder, inner, names in os.walk(path) if path.name not in _TOOLS_FOLDERS else ():
        inner[:] = [name for name in inner if name not in _TOOLS_FOLDERS]
        yield from (Path(folder, name) for name in names if name.lower().endswith(LESSON_SUFFIXES))


def reordered(children: Sequence[Path], order: Sequence[Scalar], choice: FileChoice, problems: Problems) -> list[Path]:
    """Those that `order` names come first. A name may leave out its ending and its number."""
    if not order:
        return list(children)
    called: dict[str, list[Path]] = {}
    for child in children:
        known = choice.known_as(child)
        for name in {known.name, known.stem, without_number(known.name), without_number(known.stem)}:
            called.setdefault(composed(name).casefold(), []).append(child)
    first: list[Path] = []
    for typed in order:
        name = composed(typed).strip().removeprefix("./").rstrip("/").casefold()
        if name not in called:
            remedy = suggestion(name, called, "name one that is directly in it, or remove this line")
            message = f"this folder has no file or folder named {quoted(typed)}; {remedy}"
            problems.warning(typed.location, message, UNKNOWN_IN_ORDER)
        first += called.get(name, ())
    return list(dict.fromkeys([*first, *children]))
