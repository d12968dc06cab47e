"""Where each page is in the course: "1.3", "Module 1 of 4 · Topic 3 of 5" or "Waves · Lesson 3 of 5"."""

from collections.abc import Mapping
from typing import NamedTuple

from coursebank.language import Language
from coursebank.model.course import Course, Lesson, Section


class Place(NamedTuple):
    number: str
    steps: tuple[str, ...]


def find_places(course: Course, titles: Mapping[Lesson, str], language: Language) -> dict[Lesson, Place]:
    places: dict[Lesson, Place] = {}

    def visit(section: Section, above: Place) -> None:
        depth = len(above.steps)
        for position, page in enumerate(section.children, 1):
            unnamed = language.t("Section") if isinstance(page, Section) else language.t("Lesson")
            level = course.levels[depth] if depth < len(course.levels) else unnamed
            step = language.t("{level} {number} of {count}", level=level, number=position, count=len(section.children))
            places[page] = Place(f"{above.number}.{position}".lstrip("."), (*above.steps, step))
            if isinstance(page, Section):
                # "Section 1 of 2" says nothing to the pages below it, where the author has not named the level.
                named = step if depth < len(course.levels) else titles[page]
                visit(page, Place(places[page].number, (*above.steps, named)))

    visit(course.root, Place("", ()))
    return places
