"""The bundles of the course, each section and each lesson."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from coursebank.formats.registry import writer_for
from coursebank.formats.writing.bundle import Writer, as_bytes
from coursebank.formats.writing.origin import Title, plain_title
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import t
from coursebank.model.course import Course, Lesson, Section, distinct
from coursebank.model.credit import Credit
from coursebank.model.items import Item
from coursebank.model.notes import with_notes

FOLDER = "downloads"


@dataclass(frozen=True, slots=True)
class Download:
    uri: str
    # As in the `downloads` option.
    format: str
    writer: Writer
    # What the writer was given.
    items: Sequence[Item]
    content: str | bytes
    question_count: int
    card_count: int
    lost: Counter[str]
    # Of the images and recordings that have their own.
    media_credits: Sequence[Credit]

    @property
    def format_name(self) -> str:
        return t(self.writer.name)

    @property
    def size(self) -> str:
        size = len(self.content if self.content.isascii() else as_bytes(self.content))
        if size >= 1e6:
            return t("{size} MB", size=Decimal(f"{size / 1e6:.1f}")).replace(" ", "\xa0")
        return t("{size} kB", size=max(1, round(size / 1e3))).replace(" ", "\xa0")


def credits_in(downloads: Sequence[Download]) -> list[Credit | None]:
    """None stands for work that has no credit."""
    credits = (item.credit for download in downloads for item in download.items)
    of_media = (credit for download in downloads for credit in download.media_credits)
    return list(dict.fromkeys([*credits, *of_media]))


def make_downloads(
    course: Course, titles: Mapping[Lesson, str], formats: Sequence[str], portable: PortableHtml
) -> dict[Lesson, list[Download]]:
    """Each page's downloads. A format with nothing to hold is not among them."""
    writers = {name: writer_for(name, portable) for name in ("gift", *formats)}
    offered, open_pages = course.offered(), set(course.open_pages())
    downloads: dict[Lesson, list[Download]] = {}
    for page in course.pages():
        if not (page in open_pages or page is course.root):
            continue
        questions, cards = ([item for item in items if item.key in offered] for items in _items_under(page, course))
        title = Title(titles[page], plain_title(page, portable).in_keys) if page.title.neutral else titles[page]
        for name in dict.fromkeys(formats) if isinstance(page, Section) else ["gift"]:
            writer = writers[name]
            if items := questions + cards * writer.holds_cards:
                bundle = writer.bundle(items, title)
                uri = f"{FOLDER}/{_name(page, course)}.{writer.extension}"
                counts = bundle.question_count, bundle.card_count
                media_credits = list(portable.media_credits(items))
                downloads.setdefault(page, []).append(
                    Download(uri, name, writer, items, bundle.content, *counts, bundle.lost, media_credits)
                )
    return downloads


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
