"""Which lessons, and how much of each, may leave the site."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

from coursebank.model.course import SLOT, Lesson
from coursebank.model.dives import Block
from coursebank.model.items import Item, Key
from coursebank.model.location import Location
from coursebank.model.text import Format, Text
from coursebank.render.context import Context
from coursebank.render.lessons import as_markdown


def without_withheld(lesson: Lesson, offered: Collection[Key]) -> Lesson:
    """A lesson may show a question that was written in a page with `downloads: false`."""
    kept = tuple(item for item in lesson.items if item.key in offered)
    if len(kept) == len(lesson.items):
        return lesson
    if lesson.body is None:
        return replace(lesson, items=kept)
    items, numbers = iter(lesson.items), count()
    blocks: dict[int, Block] = {}
    text, *after_slots = lesson.body.value.split(SLOT)
    pieces = [text]
    for slot, piece in enumerate(after_slots):
        if slot in lesson.blocks:
            blocks[next(numbers)] = lesson.blocks[slot]
            pieces.append(SLOT)
        elif next(items).key in offered:
            next(numbers)
            pieces.append(SLOT)
        pieces.append(piece)
    return replace(lesson, items=kept, blocks=blocks, body=replace(lesson.body, value="".join(pieces)))


def bank_as_lesson(items: Sequence[Item], title: str, location: Location, context: Context) -> Lesson:
    """A bank that the site spreads over several pages, under a heading for each."""
    page_of = {item.key: page for page in reversed(list(context.course.pages())) for item in page.items}
    by_page: dict[Lesson, list[Item]] = {}
    for item in items:
        by_page.setdefault(page_of[item.key], []).append(item)
    body = "".join(
        f"## {as_markdown(context.titles[page])}\n\n" * (len(by_page) > 1) + f"{SLOT * len(own)}\n\n"
        for page, own in by_page.items()
    )
    credits = {item.credit for item in items}
    name = location.path.name
    return Lesson(
        id=name,
        title=Text(title, Format.PLAIN, location),
        path=name,
        uri=f"{name}.md",
        location=location,
        body=Text(body, Format.MARKDOWN, location),
        items=tuple(item for own in by_page.values() for item in own),
        credit=credits.pop() if len(credits) == 1 else None,
    )
