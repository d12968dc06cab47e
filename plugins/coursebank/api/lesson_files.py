"""Writes the lessons of a file or folder as working pages."""

from contextlib import closing
from dataclasses import replace

from coursebank.api.codes import NOTHING_TO_CONVERT
from coursebank.formats.codes import LOST_IN_FORMAT
from coursebank.formats.registry import FileFormat
from coursebank.formats.writing.bundle import as_bytes
from coursebank.model.course import Course, Lesson
from coursebank.model.location import Location
from coursebank.model.names import bank_name, title_from
from coursebank.model.problems import Problems, Severity
from coursebank.project import Selection
from coursebank.render.context import Context
from coursebank.render.page_text import Toolkit
from coursebank.targets import SITE_PAGE_URIS
from coursebank.targets.standalone.choosing import bank_as_lesson
from coursebank.targets.standalone.lessons import Articles
from coursebank.targets.standalone.writers import LessonsWriter


def lessons_converted(selection: Selection, course: Course, to: FileFormat, problems: Problems) -> bytes:
    settings, place = selection.settings, Location(selection.path)
    if not (settings.site_url or settings.python_runtime.startswith(("https://", "http://"))):
        # A site's own copy of Python is out of reach without its URL, and the page says where Python comes from.
        settings = replace(settings, python_runtime="")
    with closing(Toolkit(course, settings, problems, SITE_PAGE_URIS)) as toolkit:
        context = Context(course, toolkit)
        title, lessons = _chosen(selection, context, is_one_page=to.name == "html")
        withheld = _count_withheld(selection, course)
        if not lessons:
            if not selection.own(problems).count(Severity.ERROR):
                message = (
                    '"downloads: false" leaves out all of this; remove it to convert this'
                    if withheld
                    else "no lessons or questions were found; name a lesson, a bank or a content folder"
                )
                problems.error(place, message, NOTHING_TO_CONVERT)
            return b""
        if withheld:
            message = f'"downloads: false" leaves out {withheld} of its pages and items; remove it to convert those too'
            problems.advice(place, message, LOST_IN_FORMAT)
        bundle = LessonsWriter(to.name, lessons, Articles(context)).bundle([], title)
    for what in bundle.lost:
        problems.advice(place, f"{to.name} cannot carry {what}", LOST_IN_FORMAT)
    return as_bytes(bundle.content)


def _count_withheld(selection: Selection, course: Course) -> int:
    offered, open_pages = course.offered(), set(course.open_pages())
    pages = [page for page in course.pages() if selection.holds(page.location)]
    written = (item for item in (*course.questions, *course.cards) if selection.holds(item.location))
    items = {item.key for item in (*written, *(item for page in pages for item in page.items))}
    return len(items - offered) + sum(page not in open_pages for page in pages)


def _chosen(selection: Selection, context: Context, is_one_page: bool) -> tuple[str, list[Lesson]]:
    """A title, and the pages. One file with several lessons also has the sections that list them."""
    course, path = context.course, selection.path
    held = [page for page in course.open_pages() if selection.holds(page.location)]
    lessons = [page for page in held if course.counts_as_lesson(page)]
    if path.is_dir():
        top = held[0] if held else course.root
        if is_one_page and len(lessons) > 1:
            lessons = [page for page in held if page in lessons or page not in course.docs_pages]
        return context.titles[lessons[0] if len(lessons) == 1 else top], lessons
    if written := [page for page in held if page.body]:
        return context.titles[written[0]], written
    offered = course.offered()
    items = [item for item in (*course.questions, *course.cards) if item.key in offered]
    items = [item for item in items if selection.holds(item.location)]
    tops = [page for page in held[:1] if set(held) <= set(page.walk())]
    title = context.titles[tops[0]] if tops else title_from(bank_name(path.name))
    is_whole = {item.key for item in items} <= {item.key for page in lessons for item in page.items}
    if not items or (is_whole and (len(lessons) == 1 or not is_one_page)):
        return title, lessons
    return title, [bank_as_lesson(items, title, Location(path), context)]
