"""The course as it is on disk now, with as little as possible read again."""

import posixpath
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from pathlib import Path

from coursebank.checks.answers import check_answers
from coursebank.course.outline import written_path
from coursebank.model.course import Course, Section
from coursebank.model.problems import Problem, Problems, Severity
from coursebank.project import load_course
from coursebank.rebuild_cache import RebuildCache
from coursebank.render.settings import Settings
from coursebank.targets.site import Site


class LiveCourse:
    """`finish` turns the course as it was read into the one that is published."""

    def __init__(
        self, settings: Settings, finish: Callable[[Course], Course], earlier: "LiveCourse | None" = None
    ) -> None:
        self.settings = settings
        self._finish = finish
        self._rebuilds: RebuildCache = earlier._rebuilds if earlier else RebuildCache()
        self._rebuilds.begin(settings.for_questions())
        problems = Problems()
        self._course = load_course(settings, problems, rebuilds=self._rebuilds)
        self._read_errors = _errors(problems)
        # Those that only making other pages would show.
        self._other_errors: list[Problem] = []
        self.site = Site(finish(self._course), settings, Problems(), self._rebuilds)
        if earlier:
            self.site.context.take_identities(earlier.site.context)
            earlier.close()

    def read_again(self) -> "LiveCourse":
        return LiveCourse(self.settings, self._finish, self)

    def take_edit(self, path: Path) -> bool:
        """False if the edit may reach beyond one lesson. The course must then be read again."""
        # An error that comes of two files together is found only when the course is assembled.
        if any(error.location.path == path for error in self._read_errors):
            return False
        problems = Problems()
        if (course := self._course.with_edit(path, problems)) is None:
            return False
        edited = (page for page in course.pages() if page.location.path == path)
        check_answers(next(edited).items, problems)
        self._course = course
        self._read_errors += _errors(problems)
        self._other_errors = [error for error in self._other_errors if error.location.path != path]
        self.site = self.site.with_edit(self._finish(course), Problems())
        return True

    @property
    def errors(self) -> list[Problem]:
        """Those that are known so far."""
        return _errors(Problems([*self._read_errors, *self._other_errors, *self.site.context.toolkit.problems]))

    def learn(self, errors: Iterable[Problem]) -> None:
        """From a whole build of the same files."""
        self._other_errors = list(errors)

    @property
    def outline(self) -> list[object]:
        """All that the site's navigation takes from the course."""
        titles = self.site.context.titles
        return [
            (page.uri, titles[page], page.front_matter, isinstance(page, Section) and len(page.children))
            for page in self.site.course.root.walk()
        ]

    @cached_property
    def namesakes(self) -> Collection[Path]:
        """Files that would have one URL. They are numbered as pages link to them, so only a whole build knows how."""
        course = self._course
        url_of = cache(lambda folder: written_path(folder / "index.md", course.folder))
        wanted = {path: posixpath.join(url_of(path.parent), path.name.lower()) for path in course.other_files}
        counts = Counter(wanted.values())
        stems = tuple(posixpath.splitext(uri)[0] for uri, count in counts.items() if count > 1)
        return {path for path, uri in wanted.items() if uri.startswith(stems)}

    def close(self) -> None:
        """The whole build saves the caches, which drop whatever their last user did not need."""
        self.site.context.toolkit.engine.close()


def _errors(problems: Problems) -> list[Problem]:
    return [problem for problem in problems if problem.severity is Severity.ERROR]
