"""Tells whether an edit stays within its lesson, so that the preview need not assemble the course again."""

from collections.abc import Sequence
from operator import attrgetter, indexOf
from typing import Any, TypeVar

from coursebank.course.lesson import Use, WrittenLesson
from coursebank.model.items import Item

T = TypeVar("T", bound=Item)


def named_items(lesson: WrittenLesson) -> list[Item]:
    """Those that another file can refer to."""
    items = (item for item in lesson.placed if isinstance(item, Item))
    return [item for item in items if item.id or (item.text.imported and item.title)]


def shows_the_same(earlier: WrittenLesson, later: WrittenLesson) -> bool:
    """Whether the rest of the course sees no difference. Notebooks and MyST labels give it more to see."""
    has_more = any(lesson.notebook or lesson.files or lesson.labels is not None for lesson in (earlier, later))
    return not has_more and _outside(earlier) == _outside(later)


def _outside(lesson: WrittenLesson) -> object:
    used = [item.id for item in lesson.placed if isinstance(item, Use)]
    names = [(item.id, item.title, item.type, item.text.imported, item.lesson) for item in named_items(lesson)]
    return lesson.front_matter, lesson.title, lesson.claimed_ids, used, names


def spliced(items: tuple[T, ...], old: Sequence[Item], new: Sequence[Item], kind: Any) -> tuple[T, ...] | None:
    """With a lesson's new items of one kind in place of its old ones. None if no old one marks the place."""
    gone, come = ([item for item in each if isinstance(item, kind)] for each in (old, new))
    if not gone:
        return None if come else items
    start = indexOf(map(attrgetter("key"), items), gone[0].key)
    return items[:start] + tuple(come) + items[start + len(gone) :]
