"""The pages that follow the course: bank, review, progress, downloads and credits; and the teacher's page."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from coursebank.course.outline import first_free, path_of_uri
from coursebank.formats.registry import DOWNLOADS
from coursebank.language import translatable
from coursebank.model.course import Course, Kind, Lesson, Section
from coursebank.model.credit import Credit
from coursebank.model.items import Card, Note
from coursebank.model.names import slug
from coursebank.parts.registry import TYPES
from coursebank.render.assets import entries_for
from coursebank.render.context import Context
from coursebank.render.lessons import as_markdown
from coursebank.render.needs import Needs
from coursebank.render.page import RenderedPage
from coursebank.render.settings import Settings
from coursebank.targets import SITE_PAGE_URIS
from coursebank.targets.downloads import Download, credits_in
from coursebank.targets.saved_site import MANIFEST, WORKER

if TYPE_CHECKING:
    from coursebank.targets.site import Site


class _Body(NamedTuple):
    needs: Needs
    html: str
    # What search may know of it.
    words: str


class SitePage(NamedTuple):
    title: str
    body: Callable[["Site"], _Body]

    def make(self, uri: str, site: "Site") -> RenderedPage:
        body, language = self.body(site), site.context.language
        page = RenderedPage(uri, language, language.t(self.title), needs=body.needs)
        page.markdown = f"# {as_markdown(page.title)}\n\n{page.add_block(body.html, body.words)}\n"
        return page


def _for_any_item(site: "Site", *widgets: str) -> Needs:
    math = any(page.needs.math for page in site.lesson_pages.values())
    diagrams = {"diagram" for page in site.lesson_pages.values() if "diagram" in page.needs.widgets}
    return Needs({*widgets, *diagrams}, math, entries_for(site.catalogue.types_at_any_depth))


def _bank(site: "Site") -> _Body:
    context = site.context
    lessons = [lesson for lesson in _lessons(context) if lesson.questions]
    questions = [question for lesson in lessons for question in lesson.questions]
    markup = context.render(
        "bank/bank",
        catalogue_uri=site.catalogue.uri,
        basket=site.basket,
        sections=[page for page in context.places if isinstance(page, Section) and page.all_questions()],
        lessons=lessons,
        titles=context.titles,
        places=context.places,
        types={name: each.title for name, each in TYPES.items() if name in site.catalogue.types},
        tags=sorted({tag for question in questions for tag in question.tags}, key=lambda tag: (tag.casefold(), tag)),
    )
    return _Body(
        _for_any_item(site, "bank", "hand-in"),
        markup,
        context.language.t("Browse every question, or take a practice exam."),
    )


def _review(site: "Site") -> _Body:
    context = site.context
    markup = context.render("study/review", catalogue_uri=site.catalogue.uri, has_cards="card" in site.catalogue.types)
    return _Body(
        _for_any_item(site, "study"),
        markup,
        context.language.t("Spaced repetition of cards, and of questions that you missed."),
    )


def _lessons(context: Context) -> list[Lesson]:
    return [page for page in context.course.pages() if context.course.counts_as_lesson(page)]


def _file_stem(context: Context) -> str:
    return slug(context.titles[context.course.root]) or "course"


def _progress(site: "Site") -> _Body:
    context = site.context
    root = context.course.root
    lessons = _lessons(context)
    docs_entries = [context.entry(page) for page in context.course.docs_pages if page in lessons]
    markup = context.render(
        "progress/progress",
        entries=context.entry(root).children + docs_entries,
        lesson_count=sum(lesson.kind is not Kind.DEEP_DIVE for lesson in lessons),
        first=next(iter(lessons), None),
        titles=context.titles,
        file_name=f"{_file_stem(context)}-progress.json",
        class_uri=_class_uri(site.course, site.settings),
    )
    markup += context.render("saving/saving", worker=site.settings.is_savable and WORKER, manifest=MANIFEST)
    words = context.language.t("Your lessons, XP and streak. Export, import, reset.")
    return _Body(Needs({"progress", "hand-in", "saving"}), markup, words)


def _class(site: "Site") -> _Body:
    context = site.context
    markup = context.render("class/class", catalogue_uri=site.catalogue.uri, file_stem=_file_stem(context))
    words = context.language.t("For teachers: a gradebook from the homework that learners hand in.")
    return _Body(_for_any_item(site, "class"), markup, words)


def _class_uri(course: Course, settings: Settings) -> str:
    """An author's own page keeps its URL, and ours takes the next that is free."""
    uris = (*settings.docs, *(page.uri for page in course.root.walk()))
    taken = {path_of_uri(uri).lower() for uri in uris if uri.lower().startswith("progress/")}
    return f"{first_free('progress/class', taken.__contains__)}/index.md"


class _Bundles(NamedTuple):
    title: str
    uri: str
    downloads: list[Download]
    children: list["_Bundles"]


def _bundles(page: Lesson, site: "Site", others: Iterable[Lesson] = ()) -> _Bundles:
    below = (_bundles(child, site) for child in (*(page.children if isinstance(page, Section) else ()), *others))
    children = [child for child in below if child.downloads or child.children]
    return _Bundles(site.context.titles[page], page.uri, site.downloads.of(page), children)


def _downloads(site: "Site") -> _Body:
    context = site.context
    root = _bundles(context.course.root, site, context.course.docs_pages)
    downloads = list(site.downloads)
    offered = {download.format for download in downloads}
    markup = context.render(
        "downloads/downloads",
        course=root,
        parts=root.children,
        format_names=[name for name in DOWNLOADS if name in offered],
        credits_in=credits_in,
        credit_numbers={credit: number for number, credit in enumerate(filter(None, credits_in(downloads)), 1)},
        has_basket=bool(site.basket),
    )
    return _Body(
        Needs(styles_only={"downloads"}),
        markup,
        context.language.t("Question bundles for teachers, and how to import them."),
    )


@dataclass(slots=True)
class _Covered:
    """The work that one credit covers."""

    # For each page: its text, and how many of its questions and cards.
    pages: dict[Lesson, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    files: list[str] = field(default_factory=list)


def _credits(site: "Site") -> _Body:
    context = site.context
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
    for attachment in site.attachments:
        if attachment.credit:
            covered[attachment.credit].files.append(attachment.uri)
    words = " ".join(f"{credit.author} {credit.notice}" for credit in covered)
    markup = context.render("credits/credits", covered=covered, titles=context.titles)
    return _Body(Needs(styles_only={"credits"}), markup, words)


_IN_ORDER = (
    SitePage(translatable("Question bank"), _bank),
    SitePage(translatable("Review"), _review),
    SitePage(translatable("Progress"), _progress),
    SitePage(translatable("Downloads"), _downloads),
    SitePage(translatable("Credits"), _credits),
)
SITE_PAGES = dict(zip(SITE_PAGE_URIS, _IN_ORDER, strict=True))


def own_pages(course: Course, settings: Settings) -> dict[str, SitePage]:
    """Those of the navigation, and the teacher's page, which learners do not need there."""
    return {**SITE_PAGES, _class_uri(course, settings): SitePage(translatable("Class results"), _class)}
