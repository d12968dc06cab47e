"""The questions and cards as the bank and review pages load them: one list, and their markup in small files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from coursebank.model.course import Lesson
from coursebank.model.credit import Credit
from coursebank.model.questions import Question
from coursebank.site import assets
from coursebank.site.page import with_links
from coursebank.site.settings import Settings
from coursebank.text.credits import credit_html

BODIES_PER_FILE = 25


@dataclass(slots=True)
class Catalogue:
    """web/bank/catalogue.js describes what the browser gets."""

    _rows: dict[str, list[Any]] = field(default_factory=dict)
    _bodies: list[str] = field(default_factory=list)
    _credits: dict[Credit, int] = field(default_factory=dict)

    types: set[str] = field(default_factory=set)

    def add(self, key: str, item: Question, lesson: Lesson, words: str, markup: str) -> None:
        """Takes the markup made for the item's page. One that stands on several is listed once, under them all."""
        if row := self._rows.get(key):
            row[2].append(lesson.id)
            return
        # Where the credit is the page's, the markup has left it to the page to show.
        is_missing = item.credit and item.credit == lesson.credit
        credit = self._credits.setdefault(item.credit, len(self._credits)) if item.credit and is_missing else -1
        self._rows[key] = [key, item.type, [lesson.id], words, item.tags, credit]
        self._bodies.append(markup)
        self.types.add(item.type)

    def files(self, settings: Settings) -> Iterator[assets.Asset]:
        """The list comes last."""
        uris = []
        for start in range(0, len(self._bodies), BODIES_PER_FILE):
            bodies = self._bodies[start : start + BODIES_PER_FILE]
            # The browser puts the site's address where this mark stands.
            linked = [with_links(body, lambda uri: "\ufdd5" + settings.url_of(uri)) for body in bodies]
            uris.append((asset := assets.data_script("bodies/part", linked)).uri)
            yield asset
        scripts = {name: assets.script(part).uri for name in sorted(self.types) if (part := assets.PART_OF.get(name))}
        listing = {
            "rows": list(self._rows.values()),
            "files": uris,
            "perFile": BODIES_PER_FILE,
            "credits": [credit_html(credit) for credit in self._credits],
            "scripts": scripts,
        }
        yield assets.data_script("catalogue", listing)
