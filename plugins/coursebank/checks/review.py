"""Gathers the work that `coursebank check` was asked about, and advises on it as a whole."""

from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from coursebank.checks.licences import Work, check_terms
from coursebank.checks.quality import check_lessons, check_questions
from coursebank.model.course import Course, Lesson
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.problems import Advice, Problems


class Review:
    """Of one course. A file counts once, however many of the paths hold it."""

    def __init__(self, folder: Path, ignored: Collection[Advice]) -> None:
        self.checked: Counter[str] = Counter()
        self._folder = folder
        self._ignored = ignored
        self._files: set[Path] = set()
        self._items: list[Item] = []
        self._lessons: list[Lesson] = []
        self._works: list[Work] = []

    def add(self, course: Course, holds: Callable[[Location], bool], is_whole: bool) -> None:
        """`is_whole` says that every question of the course was read."""
        pages = list(course.root.walk())
        paths = {item.location.path for item in (*course.questions, *course.cards)}
        paths.update(course.other_files, (page.location.path for page in pages))
        files = {path for path in paths - self._files if holds(Location(path))}
        self._files |= files
        # The examples in a manual are not there to teach.
        taught = files - {page.location.path for page in course.docs_pages if not page.in_downloads}
        for noun, items in (("question", course.questions), ("card", course.cards)):
            self.checked[noun] += sum(item.location.path in files for item in items)
            own = [item for item in items if item.location.path in taught]
            self._items += own
            self._works += (Work(noun, item.location, item.credit) for item in own)
        pages = [page for page in pages if page.location.path in files]
        self._lessons += pages if is_whole else ()
        self._works += (Work("page", page.location, page.credit) for page in pages if page.body)
        attachments = (course.attachment(path) for path in course.other_files if path in files)
        self._works += (Work("file", Location(file.path), file.credit) for file in attachments if file)

    def advice(self) -> Problems:
        problems = Problems()
        problems.ignored.update(self._ignored)
        check_questions(self._items, problems)
        check_lessons(self._lessons, problems)
        check_terms(self._works, self._folder, problems)
        return problems
