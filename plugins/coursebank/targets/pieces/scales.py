"""Which bundles are heavy. Each is weighed without the others, since a preview makes only what it is asked for."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from coursebank.markup.media.kinds import MEDIA_TYPES
from coursebank.model.course import Course
from coursebank.model.items import Item
from coursebank.render.settings import Settings
from coursebank.targets.pieces.outlines import Copy

# Bytes of images and recordings. docs/manual/downloads.md gives these figures.
ALWAYS_LIGHT = 50_000
HEAVY = 2_000_000
LARGE_COURSE = 5_000_000

_MEDIA = re.compile(rf"base64,|(?:{'|'.join(map(re.escape, MEDIA_TYPES))})\b", re.IGNORECASE)


class Scales:
    def __init__(self, course: Course, settings: Settings) -> None:
        self._course = course
        self._settings = settings

    def needs_weighing(self, items: Iterable[Item]) -> bool:
        """Most courses have too few images, so their pages can link to a bundle before it is written."""
        return self._course_media > HEAVY or any(
            _MEDIA.search(str(item.variation.written)) for item in items if item.variation
        )

    def is_heavy(self, copies: Sequence[Copy], is_favoured: bool) -> bool:
        """A favoured bundle stays a file in a large course too, unless it repeats its images."""
        weight = sum(copy.size for copy in copies)
        if not ALWAYS_LIGHT < weight <= HEAVY:
            return weight > HEAVY
        repeats = weight / sum(dict(copies).values())
        return not (is_favoured and repeats <= 2) and self._course_media * repeats > LARGE_COURSE

    @cached_property
    def _course_media(self) -> int:
        """Banks and notebooks count whole, since they may have images inside."""
        course = self._course
        docs = self._settings.docs.values() if any(page.items for page in course.docs_pages) else ()
        media = (path for path in (*course.other_files, *docs) if path and path.suffix.lower() in MEDIA_TYPES)
        sources = {item.location.path for item in course.questions + course.cards}
        sources.update(page.location.path for page in course.root.walk())
        holders = (path for path in sources if path.suffix.lower() != ".md")
        return sum(path.stat().st_size for path in {*media, *holders} if path.is_file())
