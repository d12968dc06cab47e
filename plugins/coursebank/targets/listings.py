"""The pages that follow the course: bank, review, progress, downloads and credits."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from coursebank.formats.registry import DOWNLOAD_FORMATS
from coursebank.language import t
from coursebank.model.course import Kind, Lesson, Section
from coursebank.model.credit import Credit
from coursebank.model.items import Card, Note
from coursebank.model.names import slug
from coursebank.render.assets import PART_OF
from coursebank.render.context import Context, Entry, Needs, entry
from coursebank.render.lessons import as_markdown
from coursebank.render.page import SitePage
from coursebank.render.question import TYPE_NAMES
from coursebank.render.templating import render
from coursebank.targets.basket import Basket
from coursebank.targets.downloads import credits_in

BANK_URI = "bank/index.md"
REVIEW_URI = "review/index.md"
PROGRESS_URI = "progress/index.md"
DOWNLOADS_URI = "downloads/index.md"
CREDITS_URI = "credits/index.md"
LISTING_URIS = (BANK_URI, REVIEW_URI, PROGRESS_URI, DOWNLOADS_URI, CREDITS_URI)


def _page(uri: str, title: str, opening: str, listing: str, words: str) -> SitePage:
    page = SitePage(uri, title, opening=opening)
    page.markdown = f"# {as_markdown(title)}\n\n{page.add_block(listing, words)}\n"
    return page


def _opening_for_any_item(context: Context, part: str) -> str:
    parts = {PART_OF[name] for name in context.catalogue.types if name in PART_OF}
    return context.opening(Needs(parts={part}, math=context.needed.math, styles_only=parts))


def bank_page(context: Context, catalogue_uri: str, basket: Basket | None) -> SitePage:
    lessons = [lesson for lesson in _lessons(context) if lesson.questions]
    questions = [question for lesson in lessons for question in lesson.questions]
    listing = render(
        "bank/bank",
        catalogue_uri=catalogue_uri,
        basket=basket,
        sections=[page for page in context.places if isinstance(page, Section) and page.all_questions()],
        lessons=lessons,
        titles=context.titles,
        places=context.places,
        types={name: label for name, label in TYPE_NAMES.items() if name in context.catalogue.types},
        tags=sorted({tag for question in questions for tag in question.tags}, key=lambda tag: (tag.casefold(), tag)),
    )
    opening = _opening_for_any_item(context, "bank")
    return _page(BANK_URI, t("Question bank"), opening, listing, t("Browse every question, or take a practice exam."))


def review_page(context: Context, catalogue_uri: str) -> SitePage:
    listing = render("study/review", catalogue_uri=catalogue_uri, has_cards="card" in context.catalogue.types)
    opening = _opening_for_any_item(context, "study")
    return _page(
        REVIEW_URI, t("Review"), opening, listing, t("Spaced repetition of cards, and of questions that you missed.")
    )


def _lessons(context: Context) -> list[Lesson]:
    return [page for page in context.course.pages() if context.course.counts_as_lesson(page)]


def progress_page(context: Context) -> SitePage:
    root = context.course.root
    lessons = _lessons(context)
    docs_entries = [entry(page, context) for page in context.course.docs_pages if page in lessons]
    listing = render(
        "progress/progress",
        entries=entry(root, context).children + docs_entries,
        lesson_count=sum(lesson.kind is not Kind.DEEP_DIVE for lesson in lessons),
        first=next(iter(lessons), None),
        titles=context.titles,
        file_name=f"{slug(context.titles[root]) or 'course'}-progress.json",
    )
    opening = context.opening(Needs(parts={"progress"}))
    return _page(
        PROGRESS_URI, t("Progress"), opening, listing, t("Your lessons, XP and streak. Export, import, reset.")
    )


def _with_downloads(entries: list[Entry]) -> list[Entry]:
    pruned = (page._replace(children=_with_downloads(page.children)) for page in entries)
    return [page for page in pruned if page.downloads or page.children]


def downloads_page(context: Context, basket: Basket | None) -> SitePage:
    course = context.course
    root = entry(course.root, context)
    downloads = [download for of_page in context.downloads.values() for download in of_page]
    offered = {download.format for download in downloads}
    listing = render(
        "downloads/downloads",
        course=root,
        parts=_with_downloads([*root.children, *(entry(page, context) for page in course.docs_pages)]),
        format_names=[name for name in DOWNLOAD_FORMATS if name in offered],
        credits_in=credits_in,
        credit_numbers={credit: number for number, credit in enumerate(filter(None, credits_in(downloads)), 1)},
        has_basket=bool(basket),
    )
    opening = context.opening(Needs(styles_only={"downloads"}))
    return _page(
        DOWNLOADS_URI, t("Downloads"), opening, listing, t("Question bundles for teachers, and how to import them.")
    )


@dataclass(slots=True)
class _Covered:
    """The work that one credit covers."""

    # For each page: its text, and how many of its questions and cards.
    pages: dict[Lesson, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    files: list[str] = field(default_factory=list)


def credits_page(context: Context) -> SitePage:
    course = context.course
    covered: dict[Credit, _Covered] = defaultdict(_Covered)
    for lesson in course.root.walk():
        if lesson.credit and (lesson.body or lesson is course.root):
            work = covered[lesson.credit]
            if lesson.body:
                work.pages[lesson]["text"] = 1
    for lesson in course.pages():
        for item in lesson.items:
            if item.credit:
                what = "card" if isinstance(item, Card) else "text" if isinstance(item, Note) else "question"
                covered[item.credit].pages[lesson][what] += 1
    for attachment in context.toolkit.links.linked.values():
        if attachment.credit:
            covered[attachment.credit].files.append(attachment.uri)
    words = " ".join(f"{credit.author} {credit.notice}" for credit in covered)
    listing = render("credits/credits", covered=covered, titles=context.titles)
    return _page(CREDITS_URI, t("Credits"), context.opening(Needs(styles_only={"credits"})), listing, words)
