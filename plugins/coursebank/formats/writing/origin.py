"""What ties a bundle's questions to their course, so that another system knows them when it meets them again."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from mimetypes import guess_type
from urllib.parse import urlsplit

from coursebank.formats.writing.portable import PortableHtml
from coursebank.markup.links import Target
from coursebank.model.course import Lesson, Section, course_file_in
from coursebank.model.items import Item, Key

# The initials of fewer words than this would fit too many other questions.
_TELLING = 5
_NUMBER_OR_INITIAL = re.compile(r"(\d+)|([^\W\d_])(?:[^\W\d_]|['’])*")
_LOCAL_HOSTS = (None, "localhost", "127.0.0.1")


def fingerprint(*parts: object) -> str:
    """Learners' collections and teachers' courses hold these, so the result must never change."""
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:24]


class Title(str):
    """A title as it is shown. One that is made from a file's name, or has a power, has another form in identifiers."""

    in_keys: str

    def __new__(cls, shown: str, in_keys: str) -> "Title":
        title = super().__new__(cls, shown)
        title.in_keys = in_keys
        return title


def plain_title(page: Lesson, portable: PortableHtml) -> Title:
    """For a name, where nothing is typeset."""
    in_keys = replace(page.title, value=page.title.neutral or page.title.value)
    forms = (portable.words(page.title, set()), portable.words(in_keys, set(), keeps_scripts=False))
    return Title(*(re.sub(r"\\[()]", "", form) for form in forms))


class Origin:
    """The whole course, of which a bundle may hold a part."""

    def __init__(self, portable: PortableHtml, name: str) -> None:
        self.name = portable.shared.course_title if portable.shared else name
        self._portable = portable
        self._course = portable.links.course
        self._address = portable.site_address(Target("index.md")) or ""

    def key(self, item: Item) -> str:
        """The same in every bundle of this course, and in no other course's."""
        return fingerprint(self._mark, self._signs[item.key])

    def place(self, item: Item) -> tuple[str, ...]:
        """The course's name, and the titles of the sections and the lesson where the item first stands."""
        return self._places.get(item.key, (self.name,))

    @cached_property
    def last_changed(self) -> int:
        """When a source was last saved, in seconds. The time of the build would change the bytes for nothing."""
        if (fixed := os.environ.get("SOURCE_DATE_EPOCH", "")).isdecimal():
            return int(fixed)
        course = self._course
        images = (path for path in course.other_files if (guess_type(path)[0] or "").startswith("image/"))
        texts = {item.location.path for item in (*course.questions, *course.cards)}
        paths = (*texts, *(page.location.path for page in course.pages()), *images, course_file_in(course.folder))
        return int(max(path.stat().st_mtime for path in paths if path and path.is_file()))

    @cached_property
    def _mark(self) -> str:
        name = self.name.in_keys if isinstance(self.name, Title) else self.name
        if urlsplit(self._address).hostname not in _LOCAL_HOSTS:
            return fingerprint(name, self._address.removesuffix("index.html"))
        credit = self._course.root.credit
        return fingerprint(name, *((credit.author, credit.source) if credit else ()))

    @cached_property
    def _signs(self) -> dict[Key, str]:
        """For each item, the first of its signs that no other has."""
        signs = {item.key: list(_signs_of(item)) for item in (*self._course.questions, *self._course.cards)}
        sharers = Counter(sign for own in signs.values() for sign in set(own))
        copies: Counter[str] = Counter()
        chosen = {}
        for item, own in signs.items():
            sign = next((sign for sign in own if sharers[sign] == 1), own[-1])
            chosen[item] = f"{sign} {copies[sign]}"
            copies[sign] += 1
        return chosen

    @cached_property
    def _places(self) -> dict[Key, tuple[str, ...]]:
        places: dict[Key, tuple[str, ...]] = {}

        def enter(page: Lesson, place: tuple[str, ...]) -> None:
            for item in page.items:
                places.setdefault(item.key, place)
            for child in page.children if isinstance(page, Section) else ():
                enter(child, below(place, child))

        def below(place: tuple[str, ...], page: Lesson) -> tuple[str, ...]:
            title = plain_title(page, self._portable)
            return place if title in ("", place[-1]) else (*place, title)

        enter(self._course.root, (self.name,))
        for page in self._course.docs_pages:
            enter(page, below((self.name,), page))
        return places


def _signs_of(item: Item) -> Iterator[str]:
    """From the sign that outlives the most edits to the most exact.

    Unlike the site, another system keeps one name for an item and no record of its old wording. So the name is made
    of what a fixed typo leaves as it was: the numbers, and the first letter of each word.
    """
    item = replace(item.original, id=item.id) if item.original else item
    # Anki cannot turn a note with blanks into one without.
    kind = "blanks" if item.has_blanks else "plain"
    if item.id:
        yield f"{kind} id {item.id}"
    text = str(item.variation.written["text"]) if item.variation else item.text.value
    answers = "" if item.variation else " ".join(sorted(item.answer_texts(), key=str.casefold))
    for wording in (text, f"{text} {answers}"):
        initials = [number or letter for number, letter in _NUMBER_OR_INITIAL.findall(wording.casefold())]
        if len(initials) >= _TELLING:
            yield f"{kind} {item.type} initials {' '.join(initials)}"
    for wording in (text, f"{text} {answers}", f"{text} {answers} {item.title} {item.location.path.name}"):
        yield f"{kind} {item.type} words {' '.join(wording.split())}"
