"""Reads a file or folder with the course, and the site, that it lies in."""

from pathlib import Path

from coursebank.codes import MISSING_FILE
from coursebank.model.course import Course
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.project import Selection, absolute, load_course, select
from coursebank.render.settings import Settings


def site_settings(config: Path, locale: str | None = None) -> Settings:
    from coursebank.plugin.config_file import read_settings

    return read_settings(config, locale)


def load(path: Path, problems: Problems, locale: str | None = None) -> tuple[Selection, Course]:
    path = absolute(path)
    if not path.exists():
        raise Unreadable(Location(path), "there is no such file or folder; check the name", MISSING_FILE)
    selection = select(path, site_settings, locale)
    return selection, load_course(selection.settings, problems, selection.path if selection.is_alone else None)
