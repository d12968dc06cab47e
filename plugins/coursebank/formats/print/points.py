"""A lab's tasks are often worth ten questions each. On paper, that would leave the others no weight."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from statistics import median_low

from coursebank.formats.writing.bundle import AnyItem
from coursebank.model.course import Course, Kind
from coursebank.model.items import Item, Key, Question
from coursebank.parts.parts.part import Parts


def lab_scales(items: Sequence[Item], course: Course) -> dict[Key, Decimal]:
    """For each task that needs it, the factor that makes its lab's usual task worth as much as a usual question."""
    points = {item.key: item.points for item in items if isinstance(item, Question) and item.points}
    labs = [[item.key for item in page.items if item.key in points] for page in course.pages() if page.kind is Kind.LAB]
    others = points.keys() - {task for lab in labs for task in lab}
    if not others:
        return {}
    usual = median_low(points[key] for key in others)
    scales = ((lab, usual / median_low(points[task] for task in lab)) for lab in labs if lab)
    return {task: scale for lab, scale in scales if scale < 1 for task in lab}


def scaled(item: AnyItem, scale: Decimal | None) -> AnyItem:
    """To the nearest half point, and never to nothing."""
    if not (scale and isinstance(item, Question) and item.points):
        return item
    if isinstance(item.part, Parts):
        return replace(item, part=replace(item.part, parts=tuple(scaled(part, scale) for part in item.part.parts)))
    return replace(item, points=max(Decimal(1), (item.points * scale * 2).to_integral(ROUND_HALF_UP)) / 2)
