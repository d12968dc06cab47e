"""The progress, downloads and credits pages."""

from collections import defaultdict
from dataclasses import dataclass, field

from coursebank.model.course import Lesson
from coursebank.model.credit import Credit
from coursebank.model.names import slug
from coursebank.site.context import Context, Needs, entry
from coursebank.site.page import SitePage
from coursebank.site.templating import render

PROGRESS_URI = "progress/index.md"
DOWNLOADS_URI = "downloads/index.md"
CREDITS_URI = "credits/index.md"


def progress_page(context: Context) -> SitePage:
    root = context.course.root
    lessons = [page for page in context.course.pages() if context.course.counts_as_lesson(page)]
    docs_entries = [entry(page, context) for page in context.course.docs_pages if page in lessons]
    listing = render(
        "progress/progress",
        entries=entry(root, context).children + docs_entries,
        lesson_count=len(lessons),
        first=next(iter(lessons), None),
        titles=context.titles,
        file_name=f"{slug(context.titles[root]) or 'course'}-progress.json",
    )
    page = SitePage(PROGRESS_URI, "Progress", opening=context.opening(Needs(parts={"progress"})))
    page.markdown = (
        f"# {page.title}\n\n{page.add_block(listing, 'Your lessons, XP and streak. Export, import, reset.')}\n"
    )
    return page


def downloads_page(context: Context) -> SitePage:
    course = context.course
    docs_pages = [entry(page, context) for page in course.docs_pages if page in context.downloads]
    listing = render("page/downloads", course=entry(course.root, context), docs_pages=docs_pages)
    page = SitePage(DOWNLOADS_URI, "Downloads", opening=context.opening(Needs()))
    page.markdown = f"# {page.title}\n\n{page.add_block(listing, 'Question bundles in GIFT format for Moodle.')}\n"
    return page


@dataclass(slots=True)
class _Covered:
    """The work that one credit covers."""

    # For each page, whether its text is covered, and how many of its questions.
    texts: set[Lesson] = field(default_factory=set)
    questions: dict[Lesson, int] = field(default_factory=lambda: defaultdict(int))
    files: list[str] = field(default_factory=list)


def credits_page(context: Context) -> SitePage:
    course = context.course
    covered: dict[Credit, _Covered] = defaultdict(_Covered)
    for lesson in course.root.walk():
        if lesson.credit and (lesson.body or lesson is course.root):
            work = covered[lesson.credit]
            if lesson.body:
                work.texts.add(lesson)
                work.questions[lesson] = 0
    for lesson in course.pages():
        for question in lesson.questions:
            if question.credit:
                covered[question.credit].questions[lesson] += 1
    for attachment in context.toolkit.links.linked.values():
        if attachment.credit:
            covered[attachment.credit].files.append(attachment.uri)
    page = SitePage(CREDITS_URI, "Credits", opening=context.opening(Needs()))
    words = " ".join(f"{credit.author} {credit.notice}" for credit in covered)
    listing = page.add_block(render("page/credits", covered=covered, titles=context.titles), words)
    page.markdown = f"# {page.title}\n\n{listing}\n"
    return page
