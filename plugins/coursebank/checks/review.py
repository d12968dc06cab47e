"""Gathers the work that `coursebank check` was asked about, and advises on it as a whole."""

from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from coursebank.checks.quality import check_lessons, check_questions
from coursebank.checks.terms import Work, check_terms
from coursebank.model.course import Course, Lesson
from coursebank.model.problems import Advice, Problems, Source
from coursebank.model.questions import Question


class Review:
    """Of one course. A file counts once, however many of the paths hold it."""

    def __init__(self, folder: Path, ignored: Collection[Advice]) -> None:
        self.checked: Counter[str] = Counter()
        self._folder = folder
        self._ignored = ignored
        self._files: set[Path] = set()
        self._items: list[Question] = []
        self._lessons: list[Lesson] = []
        self._works: list[Work] = []

    def add(self, course: Course, holds: Callable[[Source], bool], is_whole: bool) -> None:
        """`is_whole` says that every question of the course was read."""
        pages = list(course.root.walk())
        paths = {item.source.path for item in (*course.questions, *course.cards)}
        paths.update(course.other_files, (page.source.path for page in pages))
        files = {path for path in paths - self._files if holds(Source(path))}
        self._files |= files
        # The examples in a manual are not there to teach.
        taught = files - {page.source.path for page in course.docs_pages if not page.in_downloads}
        for noun, items in (("question", course.questions), ("card", course.cards)):
            self.checked[noun] += sum(item.source.path in files for item in items)
            own = [item for item in items if item.source.path in taught]
            self._items += own
            self._works += (Work(noun, item.source, item.credit) for item in own)
        pages = [page for page in pages if page.source.path in files]
        self._lessons += pages if is_whole else ()
        self._works += (Work("page", page.source, page.credit) for page in pages if page.body)
        attachments = (course.attachment(path) for path in course.other_files if path in files)
        self._works += (Work("file", Source(file.path), file.credit) for file in attachments if file)

    def advice(self) -> Problems:
        problems = Problems()
        problems.ignored.update(self._ignored)
        check_questions(self._items, problems)
        check_lessons(self._lessons, problems)
        check_terms(self._works, self._folder, problems)
        return problems
