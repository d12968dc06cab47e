"""The bundles of the course, each section and each lesson."""

import html
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from typing import TYPE_CHECKING
from urllib.parse import quote

from coursebank.formats.registry import DOWNLOADS
from coursebank.formats.writing.bundle import Bundle, Writer, as_bytes
from coursebank.formats.writing.origin import Title, plain_title
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import Language
from coursebank.markup.links import Target
from coursebank.model.course import Course, Lesson, Section, distinct
from coursebank.model.credit import Credit
from coursebank.model.items import Item
from coursebank.model.notes import with_notes
from coursebank.render.context import Context

if TYPE_CHECKING:
    from coursebank.targets.standalone.lessons import Articles

FOLDER = "downloads"


@dataclass(frozen=True)
class Download:
    """It is written when its content, or a fact about that, is first asked for."""

    uri: str
    # As in the `downloads` option.
    format: str
    writer: Writer
    items: Sequence[Item]
    title: str
    portable: PortableHtml
    language: Language
    # Those that it holds whole, with their text.
    lessons: Sequence[Lesson] = ()

    @cached_property
    def bundle(self) -> Bundle:
        return self.writer.bundle(self.items, self.title)

    @cached_property
    def lost(self) -> Counter[str]:
        return self.bundle.lost

    @cached_property
    def media_credits(self) -> list[Credit]:
        """Of the images and recordings that have their own. Writing the bundle finds them."""
        return list(self.portable.media_credits(self.items)) if self.bundle.content else []

    @property
    def format_name(self) -> str:
        return self.language.t(DOWNLOADS[self.format].title)

    @property
    def embedding(self) -> str:
        """The line that shows it inside another page."""
        url = self.portable.site_address(Target(self.uri)) or f"https://YOUR-SITE/{quote(self.uri)}"
        looks = 'width="100%" height="640" style="border:0" allow="fullscreen"'
        return f'<iframe src="{html.escape(url)}" title="{html.escape(self.title)}" {looks}></iframe>'

    @property
    def size(self) -> str:
        content = self.bundle.content
        size = len(content if content.isascii() else as_bytes(content))
        if size >= 1e6:
            return self.language.t("{size} MB", size=Decimal(f"{size / 1e6:.1f}")).replace(" ", "\xa0")
        return self.language.t("{size} kB", size=max(1, round(size / 1e3))).replace(" ", "\xa0")


def credits_in(downloads: Sequence[Download]) -> list[Credit | None]:
    """None means work that has no credit."""
    credits = (item.credit for download in downloads for item in download.items)
    of_media = (credit for download in downloads for credit in download.media_credits)
    of_text = (lesson.credit for download in downloads for lesson in download.lessons if lesson.body)
    return list(dict.fromkeys([*credits, *of_text, *of_media]))


class Downloads:
    def __init__(self, context: Context) -> None:
        course, toolkit = context.course, context.toolkit
        self._context = context
        portable = self._portable = PortableHtml(toolkit.fragments, toolkit.links, toolkit.settings.full_url)
        self._writer = cache(lambda name: DOWNLOADS[name].writer(portable))
        self._offered, self._open_pages = course.offered(), {course.root, *course.open_pages()}
        self._by_page: dict[Lesson, list[Download]] = {}

    def __iter__(self) -> Iterator[Download]:
        return (download for page in self._context.course.pages() for download in self.of(page))

    def of(self, page: Lesson) -> list[Download]:
        """A format with nothing to hold is not among them."""
        if page not in self._by_page:
            self._by_page[page] = list(self._listed(page)) if page in self._open_pages else []
        return self._by_page[page]

    def _listed(self, page: Lesson) -> Iterator[Download]:
        context, portable = self._context, self._portable
        course, title = context.course, context.titles[page]
        questions, cards = (
            [item for item in items if item.key in self._offered] for items in _items_under(page, course)
        )
        if (plain := plain_title(page, portable)) != plain.in_keys:
            title = Title(title, plain.in_keys)
        names = list(dict.fromkeys(context.toolkit.settings.downloads))
        if not isinstance(page, Section):
            names = ["gift", *(name for name in names if DOWNLOADS[name].holds_lessons)]
        for name in names:
            items = questions + cards * DOWNLOADS[name].holds_cards
            uri = f"{FOLDER}/{_name(page, course)}.{DOWNLOADS[name].extension}"
            if not DOWNLOADS[name].holds_lessons:
                if items:
                    yield Download(uri, name, self._writer(name), items, title, portable, context.language)
            elif lessons := self._lessons_in(name, page):
                from coursebank.targets.standalone.writers import LessonsWriter

                writer = LessonsWriter(name, lessons, self._articles)
                yield Download(uri, name, writer, items, title, portable, context.language, lessons)

    def _lessons_in(self, name: str, page: Lesson) -> list[Lesson]:
        """A web page holds one lesson. An offline copy is these pages already, and would grow manyfold with them."""
        course = self._context.course
        if self._context.toolkit.settings.offline:
            return []
        pages = [page] if name == "html" else course.pages() if page is course.root else page.walk()
        return [each for each in pages if each in self._open_pages and course.counts_as_lesson(each)]

    @cached_property
    def _articles(self) -> "Articles":
        from coursebank.targets.standalone.lessons import Articles

        return Articles(self._context)


def _items_under(page: Lesson, course: Course) -> tuple[Sequence[Item], Sequence[Item]]:
    if page is course.root:
        return with_notes(course.questions, course.notes), course.cards
    return with_notes(page.all_questions(), course.notes), distinct(
        [card for below in page.walk() for card in below.cards]
    )


def _name(page: Lesson, course: Course) -> str:
    if page is course.root:
        return "course"
    return f"{page.path}/index".lstrip("/") if page.path in ("", "course") else page.path
