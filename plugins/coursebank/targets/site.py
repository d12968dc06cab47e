"""Makes everything that coursebank adds to a site."""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from coursebank.cache import Cache
from coursebank.course.keys import digest, identify
from coursebank.course.numbering import find_places
from coursebank.formats.writing.portable import PortableHtml
from coursebank.markup.engine import Engine
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.katex import Katex
from coursebank.markup.links import Links
from coursebank.model.course import Course, Lesson, Section
from coursebank.model.dives import Experiment
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.render import assets
from coursebank.render.context import Context
from coursebank.render.formulas import formula_memo
from coursebank.render.lessons import PageBuilder
from coursebank.render.page import SitePage
from coursebank.render.page_text import PageText, Toolkit
from coursebank.render.settings import Settings
from coursebank.render.templating import Templates
from coursebank.targets.basket import make_basket
from coursebank.targets.codes import UNUSED_FILE
from coursebank.targets.course_index import course_index
from coursebank.targets.downloads import make_downloads
from coursebank.targets.listings import (
    LISTING_URIS,
    bank_page,
    credits_page,
    downloads_page,
    progress_page,
    review_page,
)


@dataclass(frozen=True, slots=True)
class NavItem:
    page: SitePage
    # None for a lesson.
    children: "list[NavItem] | None" = None


@dataclass(slots=True)
class Site:
    course: NavItem
    # The pages that follow the course in the navigation.
    listings: list[SitePage]
    pages: dict[str, SitePage]
    # New content for those pages of the docs folder that have questions or math.
    docs_pages: dict[str, SitePage]
    files: dict[str, str | bytes | Path] = field(default_factory=dict)


def _links(course: Course, settings: Settings, problems: Problems) -> Links:
    return Links(course, settings.docs_dir, [*settings.docs, *LISTING_URIS], problems)


def make_portable(course: Course, settings: Settings, problems: Problems) -> PortableHtml:
    """For writing a download without building the site."""
    fragments = FragmentRenderer(settings.extensions, problems, settings.language)
    return PortableHtml(fragments, _links(course, settings, problems), settings.full_url, is_published=False)


def build_site(course: Course, settings: Settings, problems: Problems) -> Site:
    cache = Cache(settings.cache_dir)
    fragments = FragmentRenderer(settings.extensions, problems, settings.language)
    with closing(Engine()) as engine:
        katex = Katex(engine, cache)
        links, formulas = _links(course, settings, problems), formula_memo(cache)
        toolkit = Toolkit(
            fragments, engine, katex, formulas, links, problems, settings, Templates(settings.language, cache)
        )
        site = _build(course, settings, toolkit)
    cache.save_memos()
    return site


def _build(course: Course, settings: Settings, toolkit: Toolkit) -> Site:
    identities = identify((*course.questions, *course.cards))
    titles = _titles(course, settings, toolkit)
    index = assets.data_script("course", course_index(course, identities, titles, settings))
    portable = PortableHtml(toolkit.fragments, toolkit.links, settings.full_url)
    context = Context(
        course,
        toolkit,
        identities,
        make_downloads(course, titles, settings.downloads, portable),
        titles,
        find_places(course),
        site_id=digest(settings.site_url or settings.site_name, 8),
        index_uri=index.uri,
    )
    pages = {lesson.uri: PageBuilder(lesson, context).course_page() for lesson in course.root.walk()}
    docs_pages = {
        lesson.uri: page
        for lesson in course.docs_pages
        if (page := PageBuilder(lesson, context).docs_page(math=not settings.extensions.has_own_math))
    }
    catalogue = list(context.catalogue.files(settings))
    basket = make_basket(context)
    listings = [
        bank_page(context, catalogue[-1].uri, basket),
        review_page(context, catalogue[-1].uri),
        progress_page(context),
        downloads_page(context, basket),
        credits_page(context),
    ]
    _report_taken(listings, settings, toolkit.problems)
    site = Site(_nav(course.root, pages), listings, pages | {page.uri: page for page in listings}, docs_pages)
    site.files |= [assets.script(), assets.styles(), index, *catalogue, *context.needed.files()]
    site.files |= {attachment.uri: path for path, attachment in toolkit.links.linked.items()}
    bundles = {download.uri: download.content for page in context.downloads.values() for download in page}
    site.files |= [*bundles.items(), *([basket.script] if basket else [])]
    if "code" in context.needed.parts:
        from coursebank.render.python_runtime import runtime_files

        try:
            site.files |= runtime_files(settings)
        except Unreadable as reason:
            toolkit.problems.refuse(reason)
    if settings.offline:
        site.files |= assets.library_files("iframe-worker")
    if settings.offline or not settings.directory_urls:
        site.files |= (assets.offline_copy(uri, content) for uri, content in bundles.items())
    _report_unused(course, toolkit)
    return site


def _report_unused(course: Course, toolkit: Toolkit) -> None:
    """A file beside an experiment may be its data."""
    blocks = (block for page in course.root.walk() for block in page.blocks.values())
    with_experiments = {block.file.parent for block in blocks if isinstance(block, Experiment)}
    for path in course.other_files:
        if path not in toolkit.links.linked and path.suffix != ".py" and with_experiments.isdisjoint(path.parents):
            message = "left out, since it is no lesson or bank and nothing links to it; link to it, or exclude it"
            if path.suffix.lower() == ".txt":
                message += "; if it holds GIFT questions, rename it to end in .gift"
            toolkit.problems.advice(Location(path), message, UNUSED_FILE)


def _titles(course: Course, settings: Settings, toolkit: Toolkit) -> dict[Lesson, str]:
    text = PageText(toolkit)
    titles = {page: text.words(page.title) for page in course.root.walk()}
    titles[course.root] = titles[course.root] or settings.site_name or "Course"
    # A docs page is the site's own, so its title is not ours to typeset or to find fault with.
    return titles | {page: page.title.value for page in course.docs_pages}


def _report_taken(listings: list[SitePage], settings: Settings, problems: Problems) -> None:
    for page in listings:
        name = page.uri.partition("/")[0]
        for uri in (page.uri, f"{name}.md", f"{name}/README.md"):
            if path := settings.docs.get(uri):
                problems.error(Location(path), f"coursebank makes its own page at {name}/; rename this one")


def _nav(lesson: Lesson, pages: dict[str, SitePage]) -> NavItem:
    if isinstance(lesson, Section):
        return NavItem(pages[lesson.uri], [_nav(child, pages) for child in lesson.children])
    return NavItem(pages[lesson.uri])
