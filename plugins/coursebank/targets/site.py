"""Everything that coursebank adds to a site: its pages, assets and downloads."""

from contextlib import closing
from functools import cached_property, partial, reduce
from operator import or_

from coursebank.codes import URL_TAKEN
from coursebank.formats.registry import DOWNLOADS
from coursebank.formats.unread import foreign_form
from coursebank.markup.tex.progress import with_progress
from coursebank.model.course import Attachment, Course, Lesson
from coursebank.model.dives import Experiment
from coursebank.model.location import Location
from coursebank.model.names import digest
from coursebank.model.problems import Problems, Unreadable
from coursebank.rebuild_cache import RebuildCache
from coursebank.render import assets
from coursebank.render.context import Context
from coursebank.render.lessons import PageBuilder
from coursebank.render.needs import Needs
from coursebank.render.page import RenderedPage
from coursebank.render.page_text import Toolkit
from coursebank.render.settings import Settings
from coursebank.targets.basket import Basket, make_basket
from coursebank.targets.catalogue import Catalogue
from coursebank.targets.codes import UNUSED_FILE
from coursebank.targets.course_index import CourseIndex
from coursebank.targets.downloads import Download, Downloads
from coursebank.targets.listing import Content, Listing
from coursebank.targets.pieces.publishing import piece_files
from coursebank.targets.site_pages import SITE_PAGES, own_pages


class Site:
    """Makes nothing until it is asked, and each page once. The order of asking changes no page. Close it when done."""

    def __init__(
        self,
        course: Course,
        settings: Settings,
        problems: Problems,
        rebuilds: RebuildCache | None = None,
        toolkit: Toolkit | None = None,
        only_checks: bool = False,
    ) -> None:
        self.course = course
        self.settings = settings
        self.own_pages = own_pages(course, settings)
        toolkit = toolkit or Toolkit(course, settings, problems, self.own_pages, rebuilds, only_checks)
        self.context = Context(course, toolkit)
        self.close = self.context.toolkit.close
        self.downloads = Downloads(self.context)
        self.index = CourseIndex(self.context)
        self._lessons = {page.uri: page for page in (*course.docs_pages, *course.root.walk())}
        self._docs_pages = set(course.docs_pages)
        # By lesson and not by URL, so that of two lessons with one URL, each is checked.
        self._made: dict[Lesson, RenderedPage | None] = {}
        self._made_own: dict[str, RenderedPage] = {}

    def with_edit(self, course: Course, problems: Problems) -> "Site":
        """For what `Course.with_edit` gave. It takes over from this one, which must not be used again."""
        toolkit = self.context.toolkit
        toolkit.move_to(course, problems)
        site = Site(course, self.settings, problems, toolkit=toolkit)
        site.context.take_outline(self.context)
        if site.context.take_identities(self.context):
            site.index.take_pieces(self.index)
        return site

    @property
    def pages(self) -> Listing[RenderedPage]:
        """Those that it adds to the docs folder's."""
        uris = (*(page.uri for page in self.course.root.walk()), *self.own_pages)
        return Listing({uri: partial(self._added_page, uri) for uri in uris})

    def page(self, uri: str) -> RenderedPage | None:
        """Also the new content of a page of the docs folder, if that has questions or math."""
        if uri not in self.own_pages:
            return self._lesson_page(self._lessons[uri]) if uri in self._lessons else None
        if uri not in self._made_own:
            self._made_own[uri] = self.own_pages[uri].make(uri, self)
            _add_joining(self._made_own[uri])
        return self._made_own[uri]

    def _added_page(self, uri: str) -> RenderedPage:
        page = self.page(uri)
        assert page
        return page

    def _lesson_page(self, lesson: Lesson) -> RenderedPage | None:
        if lesson not in self._made:
            downloads = [] if self.context.toolkit.only_checks else self.downloads.of(lesson)
            builder = PageBuilder(lesson, self.context, downloads)
            math = not self.settings.extensions.has_own_math
            self._made[lesson] = builder.docs_page(math) if lesson in self._docs_pages else builder.course_page()
            _add_joining(self._made[lesson])
        return self._made[lesson]

    def head(self, needs: Needs) -> str:
        """The HTML that loads what a page needs, and ties it to the site's stored progress."""
        site_id = digest(self.settings.site_url or self.settings.site_name, 8)
        loaded = {"styles": needs.styles(), "scripts": needs.scripts(self.settings.language)}
        return f"{self.context.render('page/head', site_id=site_id, index_uri=self.index.uri, **loaded)}\n"

    @cached_property
    def download_files(self) -> Listing[Content]:
        """Every bundle as a whole file. Which of them are published that way is known once they are written."""
        return self._as_files(list(self.downloads))

    def _as_files(self, downloads: list[Download]) -> Listing[Content]:
        makers = {download.uri: partial(_content_of, download) for download in downloads}
        if self.settings.opens_from_disk:
            makers |= {f"{download.uri}.js": partial(_offline_copy_of, download) for download in downloads}
        return Listing(makers)

    # What follows needs every lesson to be rendered.

    @cached_property
    def lesson_pages(self) -> dict[Lesson, RenderedPage]:
        lessons = with_progress(list(self.course.pages()), self.context.toolkit.katex)
        return {lesson: page for lesson in lessons if (page := self._lesson_page(lesson))}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.lesson_pages, self.context)

    @cached_property
    def basket(self) -> Basket | None:
        return make_basket(self.course, self.downloads.of(self.course.root), self.catalogue.places)

    @cached_property
    def attachments(self) -> list[Attachment]:
        """The content folder's files that are published, since a page links to them."""
        return list(dict.fromkeys(file for page in self.lesson_pages.values() for file in page.attachments))

    def python_files(self) -> list[tuple[str, Content]]:
        if any("code" in page.needs.widgets for page in self.lesson_pages.values()):
            from coursebank.render.python_runtime import runtime_files

            try:
                return list(runtime_files(self.settings))
            except Unreadable as reason:
                self.context.toolkit.problems.refuse(reason)
        return []

    @cached_property
    def files(self) -> Listing[Content]:
        """All but the pages."""
        settings = self.settings
        needs = reduce(or_, (page.needs for page in (*self.lesson_pages.values(), *self.pages.values())))
        files: list[tuple[str, Content]] = [self.index.script, *self.catalogue.files, *needs.files(settings.language)]
        files += ((file.uri, file.content or file.path) for file in self.attachments)
        files += [self.basket.script] if self.basket else []
        files += assets.library_files("iframe-worker") if settings.offline else ()
        files += self.python_files()
        light = [download for download in self.downloads if not download.is_heavy]
        heavy = [download for download in self.downloads if download.is_heavy]
        pieces = piece_files(heavy, self.downloads.store, self.attachments, settings)
        return Listing.of(files) | self._as_files(light) | pieces


def _add_joining(page: RenderedPage | None) -> None:
    """Downloads are offered in a page's last block."""
    if page and page.inserts and ' data-outline="' in page.inserts[-1].html:
        page.needs.widgets.add("joining")


def _content_of(download: Download) -> Content:
    return download.written.content() if download.written.is_heavy else download.written.published.read()


def _offline_copy_of(download: Download) -> Content:
    return assets.offline_copy(download.uri, download.written.content())[1]


def build_site(course: Course, settings: Settings, problems: Problems, rebuilds: RebuildCache | None = None) -> Site:
    """Makes every page and download, and so finds every problem."""
    with closing(Site(course, settings, problems, rebuilds)) as site:
        # Listing the files makes the pages, and the downloads page needs the size of each download.
        len(site.files)
    _report_taken(settings, problems)
    _report_unused(course, site.context.toolkit)
    return site


def check_site(course: Course, settings: Settings, problems: Problems) -> None:
    """Finds what `build_site` finds. A bundle of questions has no problem that their pages lack, so none is made."""
    if any(DOWNLOADS[name].holds_lessons for name in settings.downloads):
        build_site(course, settings, problems)
        return
    with closing(Site(course, settings, problems, only_checks=True)) as site:
        # It makes every lesson's page, to see whether one has code.
        site.python_files()
    _report_taken(settings, problems)
    _report_unused(course, site.context.toolkit)


def _report_unused(course: Course, toolkit: Toolkit) -> None:
    """A file beside an experiment may be its data."""
    blocks = (block for page in course.root.walk() for block in page.blocks.values())
    with_experiments = {block.file.parent for block in blocks if isinstance(block, Experiment)}
    linked = {file.path for file in toolkit.links.linked.values()}
    for path in course.other_files:
        if path not in linked and path.suffix != ".py" and with_experiments.isdisjoint(path.parents):
            message = "left out, since it is not a lesson or bank and nothing links to it; link to it, or exclude it"
            if form := foreign_form(path):
                message = f"left out, since {form}, or else exclude it"
            elif path.suffix.lower() == ".txt":
                message += "; if it holds GIFT questions, rename it to end in .gift"
            toolkit.problems.advice(Location(path), message, UNUSED_FILE)


def _report_taken(settings: Settings, problems: Problems) -> None:
    for uri in SITE_PAGES:
        name = uri.partition("/")[0]
        for path in filter(None, map(settings.docs.get, (uri, f"{name}.md", f"{name}/README.md"))):
            problems.error(Location(path), f"coursebank makes its own page at {name}/; rename this one", URL_TAKEN)
