"""The whole jobs that the plugin and the command share."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from coursebank import garbage
from coursebank.checks.answers import check_answers
from coursebank.checks.exported import without_faulty_items
from coursebank.checks.find_line import first_mention
from coursebank.codes import BAD_SETTING
from coursebank.course.assembly import read_course
from coursebank.course.choice import MANIFEST, FileChoice, pattern_for
from coursebank.known_codes import advice_named
from coursebank.model.course import Course, course_file_in
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.rebuild_cache import RebuildCache
from coursebank.render.settings import Settings
from coursebank.wording import report_wording

_CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")


class Selection(NamedTuple):
    """A file or folder, and the course that gives it its credit and resolves its references."""

    settings: Settings
    path: Path
    # Whether the file belongs to no course.
    is_alone: bool = False

    def holds(self, location: Location) -> bool:
        return location.path == self.path or location.path.is_relative_to(self.path)

    def other_locales(self) -> list[str]:
        """The site's other languages, if the selection holds all of their content too."""
        locales, root = self.settings.locales, self.settings.content_root
        if not (locales and root and root.is_relative_to(self.path)):
            return []
        return [locale for locale in locales.every if locale != locales.current]

    def own(self, problems: Problems) -> Problems:
        """Those in the selection, and those in the files that it takes its settings and credit from."""
        above = set(self.path.parents)
        return Problems(
            problem
            for problem in problems
            if self.holds(problem.location)
            or problem.location.path == self.settings.config_file
            or (
                problem.location.path.parent in above
                and problem.location.path.stem.lower() in ("course", "index", "readme")
            )
        )


# Most of what a reader makes is gone by its end, and need never be searched.
@garbage.not_collecting()
def load_course(
    settings: Settings, problems: Problems, only: Path | None = None, rebuilds: RebuildCache | None = None
) -> Course:
    ignore_advice(settings, problems)
    report_wording(settings.language, settings.config_file, problems)
    screen = partial(without_faulty_items, extensions=settings.extensions, problems=problems)
    choice = FileChoice(settings.content_dir, settings.include, settings.exclude, settings.locales)
    course = read_course(
        settings.content_dir,
        problems,
        choice,
        settings.docs,
        only,
        screen,
        settings.language,
        rebuilds,
        settings.docs_dir,
    )
    check_answers((*course.questions, *course.cards), problems)
    return course


def ignore_advice(settings: Settings, problems: Problems) -> None:
    for name in settings.ignore_advice:
        try:
            problems.ignored.add(advice_named(name))
        except ValueError as error:
            config = settings.config_file
            problems.error(
                first_mention(name, config, after="ignore_advice.*?") or Location(config), str(error), BAD_SETTING
            )


def select(path: Path, read_settings: Callable[[Path, str | None], Settings], locale: str | None = None) -> Selection:
    """Finds the course that a path lies in: a site's content folder, or a folder with a course.yml."""
    folders = [path, *path.parents] if path.is_dir() else list(path.parents)
    for folder in folders:
        if config := find_config(folder):
            settings = read_settings(config, locale)
            if not locale and (own := _locale_of(path, settings)):
                settings = read_settings(config, own)
            in_docs = settings.docs_dir and path.is_relative_to(settings.docs_dir) and path.suffix in (".md", "")
            if path in (folder, settings.content_root) or in_docs or path.is_relative_to(settings.content_dir):
                return Selection(_including(path, settings), path)
            break
    # Outside a site, an unzipped package is read as its zip would be.
    path = path / MANIFEST if path.is_dir() and (path / MANIFEST).is_file() else path
    top = next((folder for folder in folders if course_file_in(folder)), None)
    settings = _including(path, Settings(content_dir=top or folders[0]))
    return Selection(settings, path, is_alone=not top and not path.is_dir())


def _locale_of(path: Path, settings: Settings) -> str | None:
    """The language that a path's folder or name gives it, in a site that has several."""
    if settings.locales is None:
        return None
    tops = (top for top in (settings.content_root, settings.docs_dir) if top)
    folders = {top / locale: locale for top in tops for locale in settings.locales.every}
    return next(filter(None, map(folders.get, (path, *path.parents))), settings.locales.of_file(path))


def _including(path: Path, settings: Settings) -> Settings:
    """A file or unzipped package that is given to a command is read, whatever its kind."""
    path = path / MANIFEST if path.is_dir() else path
    if not (path.is_file() and path.is_relative_to(settings.content_dir)):
        return settings
    return replace(settings, include=[*settings.include, pattern_for(path, settings.content_dir)])


def find_config(folder: Path) -> Path | None:
    return next((path for name in _CONFIG_NAMES if (path := folder / name).is_file()), None)


def absolute(path: Path) -> Path:
    """Without "..", and with symbolic links left as they are."""
    return Path(os.path.normpath(path.absolute()))
