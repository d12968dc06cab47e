"""The downloads page and the credits page."""

from collections import defaultdict
from dataclasses import dataclass, field

from coursebank.model.course import Lesson
from coursebank.model.credit import Credit
from coursebank.site.lessons import Context, entry, page_opening
from coursebank.site.page import SitePage
from coursebank.site.templating import render

DOWNLOADS_URI = "downloads/index.md"
CREDITS_URI = "credits/index.md"


def downloads_page(context: Context) -> SitePage:
    course = context.course
    docs_pages = [entry(page, context) for page in course.docs_pages if page in context.downloads]
    listing = render("page/downloads", course=entry(course.root, context), docs_pages=docs_pages)
    page = SitePage(DOWNLOADS_URI, "Downloads", opening=page_opening(context, has_math=False))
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
    page = SitePage(CREDITS_URI, "Credits")
    words = " ".join(f"{credit.author} {credit.notice}" for credit in covered)
    listing = page.add_block(render("page/credits", covered=covered, titles=context.titles), words)
    page.markdown = f"# {page.title}\n\n{listing}\n"
    return page
