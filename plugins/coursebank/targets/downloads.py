"""The bundles of the course, each section and each lesson."""

import html
import posixpath
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from coursebank.formats.registry import DOWNLOADS
from coursebank.formats.writing.bundle import Bundle, Writer, count_asked
from coursebank.language import Language
from coursebank.markup.links import Target
from coursebank.model.course import Course, Lesson, Section, distinct
from coursebank.model.credit import Credit
from coursebank.model.items import Item
from coursebank.model.notes import with_notes
from coursebank.render.context import Context
from coursebank.targets.pieces.sharing import Sharing
from coursebank.targets.pieces.written import Written

if TYPE_CHECKING:
    from coursebank.targets.standalone.lessons import Articles

FOLDER = "downloads"
# Each Moodle site sets its own limit, and this is among the lower ones.
USUAL_UPLOAD_BYTES = 20_000_000
_FOR_MOODLE = ("gift", "moodle-xml", "scorm")
# A piece ends in .bin, and an outline or a copy for file:// adds an ending to its file's.
_ENDINGS = tuple(
    f".{ending}{added}"
    for ending in ("bin", *(each.extension for each in DOWNLOADS.values()))
    for added in ("", ".js", ".outline.js")
)


def has_bundle_ending(uri: str) -> bool:
    return uri.endswith(_ENDINGS)


@dataclass(frozen=True)
class Download:
    """It is written when its content, or a fact about that, is first asked for."""

    uri: str
    # As in the `downloads` option.
    format: str
    writer: Writer
    items: Sequence[Item]
    title: str
    sharing: Sharing
    language: Language
    # Whether it is one lesson's, and not a section's.
    is_of_lesson: bool
    # The same format for each page just below.
    parts: Callable[[], list["Download"]]
    # Those that it holds whole, with their text.
    lessons: Sequence[Lesson] = ()

    @cached_property
    def written(self) -> Written:
        # Links to these are the likeliest to be kept: in a course's notes, or in a frame.
        is_favoured = self.is_of_lesson and self.format in ("gift", "html")
        is_heavy = partial(self.sharing.scales.is_heavy, is_favoured=is_favoured) if self._needs_weighing else None
        return Written(self.writer.bundle(self.items, self.title), self.sharing.store, is_heavy)

    @cached_property
    def _needs_weighing(self) -> bool:
        return self.sharing.scales.needs_weighing(self.items)

    @property
    def bundle(self) -> Bundle:
        """Without its content."""
        return self.written.bundle

    @property
    def is_heavy(self) -> bool:
        """If so, the site has its outline in its place, and the browser joins it."""
        return self._needs_weighing and self.written.is_heavy

    @property
    def outline_uri(self) -> str:
        return f"{self.uri}.outline.js"

    @property
    def file_name(self) -> str:
        return posixpath.basename(self.uri)

    @property
    def upload_limit(self) -> int | None:
        return USUAL_UPLOAD_BYTES if self.format in _FOR_MOODLE else None

    @property
    def is_too_large(self) -> bool:
        return self.upload_limit is not None and self.written.size > self.upload_limit

    def smaller_parts(self) -> list["Download"]:
        """A lone section is no smaller, so its own parts take its place."""
        parts = self.parts()
        return (parts[0].smaller_parts() if len(parts) == 1 else []) or parts

    def count_outside(self, parts: Sequence["Download"]) -> int:
        """Such as the questions of a section's own introduction."""
        inside = {item.key for part in parts for item in part.items}
        return count_asked(item for item in self.items if item.key not in inside)

    @cached_property
    def lost(self) -> Counter[str]:
        return self.bundle.lost

    @cached_property
    def media_credits(self) -> list[Credit]:
        """Of the images and recordings that have their own. Writing the bundle finds them."""
        return list(self.sharing.portable.media_credits(self.items)) if self.written.size else []

    @property
    def format_name(self) -> str:
        return self.language.t(DOWNLOADS[self.format].title)

    @property
    def embedding(self) -> str:
        """The line that shows it inside another page."""
        url = self.sharing.portable.site_address(Target(self.uri)) or f"https://YOUR-SITE/{quote(self.uri)}"
        looks = 'width="100%" height="640" style="border:0" allow="fullscreen"'
        return f'<iframe src="{html.escape(url)}" title="{html.escape(self.title)}" {looks}></iframe>'

    @property
    def size(self) -> str:
        size = self.written.size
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
        course = context.course
        self._context = context
        sharing = self._sharing = Sharing(context)
        self.store = sharing.store
        self._writer = cache(lambda name: DOWNLOADS[name].writer(sharing.portable))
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
        context, sharing = self._context, self._sharing
        course, title = context.course, sharing.title_of(page)
        questions, cards = (
            [item for item in items if item.key in self._offered] for items in _items_under(page, course)
        )
        is_lesson = not isinstance(page, Section)
        has_cards = any(card.key in self._offered for card in page.cards)
        for name in dict.fromkeys(["gift"] * is_lesson + [*context.toolkit.settings.downloads] + ["anki"] * has_cards):
            rest = title, sharing, context.language, is_lesson, partial(self._below, page, name)
            items = questions + cards * DOWNLOADS[name].holds_cards
            uri = f"{FOLDER}/{_name(page, course)}.{DOWNLOADS[name].extension}"
            if not DOWNLOADS[name].holds_lessons:
                if items:
                    yield Download(uri, name, self._writer(name), items, *rest)
            elif lessons := self._lessons_in(name, page):
                from coursebank.targets.standalone.writers import LessonsWriter

                writer = LessonsWriter(name, lessons, self._articles)
                yield Download(uri, name, writer, items, *rest, lessons)

    def _below(self, page: Lesson, name: str) -> list[Download]:
        course = self._context.course
        children = (*page.children, *course.docs_pages * (page is course.root)) if isinstance(page, Section) else ()
        return [download for child in children for download in self.of(child) if download.format == name]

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
