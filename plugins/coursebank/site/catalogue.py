"""The questions and cards as the bank and review pages load them: one list, and their markup in small files."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from coursebank.model.course import Attachment, Lesson
from coursebank.model.questions import Match, Order, Question, WithOptions
from coursebank.site import assets
from coursebank.site.page import address_of, with_links
from coursebank.site.settings import Settings
from coursebank.text import fragments
from coursebank.text.credits import credit_html
from coursebank.text.tokens import ADDRESS_START

BODIES_PER_FILE = 25


def _words_of_options(item: Question) -> str:
    """For searching. The source text will do, and takes no rendering. An answer to type is not given away."""
    source = " ".join(item.answer_texts()) if isinstance(item, WithOptions | Match | Order) else ""
    if "data:" in source:
        source = re.sub(r"data:image/[^\s\"')]+", "", source)
    return fragments.words(source) if "</" in source or "&" in source else source


@dataclass(slots=True)
class Catalogue:
    """web/bank/catalogue.js describes what the browser gets."""

    _rows: dict[str, list[Any]] = field(default_factory=dict)
    _bodies: list[str] = field(default_factory=list)
    _credits: dict[str, int] = field(default_factory=dict)
    _options: list[str] = field(default_factory=list)

    types: set[str] = field(default_factory=set)
    # Each item's place in the list, by its id().
    places: dict[int, int] = field(default_factory=dict)

    def add(
        self, key: str, item: Question, lesson: Lesson, words: str, markup: str, files: Iterable[Attachment]
    ) -> None:
        """Takes the markup made for the item's page. One that stands on several is listed once, under them all.

        `files` are those that the page links to.
        """
        if row := self._rows.get(key):
            row[2].append(lesson.id)
            return
        # The markup leaves it to its page to show the page's own credit, and those of images.
        owed = [credit_html(item.credit)] if item.credit and item.credit == lesson.credit else []
        owed += (
            f"{html.escape(file.path.name)}: {credit_html(file.credit)}"
            for file in files
            if file.credit and file.credit != item.credit and address_of(file.uri) in markup
        )
        credit = self._credits.setdefault("; ".join(owed), len(self._credits)) if owed else -1
        self._rows[key] = [key, item.type, [lesson.id], words, item.tags, credit]
        self.places[id(item)] = len(self._bodies)
        self._bodies.append(markup)
        self._options.append(_words_of_options(item))
        self.types.add(item.type)

    def files(self, settings: Settings) -> Iterator[assets.Asset]:
        """The list comes last."""
        uris = []
        for start in range(0, len(self._bodies), BODIES_PER_FILE):
            bodies = self._bodies[start : start + BODIES_PER_FILE]
            # The browser puts the site's address where this mark stands.
            linked = [with_links(body, lambda uri: ADDRESS_START + settings.url_of(uri)) for body in bodies]
            uris.append((asset := assets.data_script("bodies/part", linked)).uri)
            yield asset
        scripts = {name: assets.script(part).uri for name in sorted(self.types) if (part := assets.PART_OF.get(name))}
        yield (options := assets.data_script("options", self._options))
        listing = {
            "rows": list(self._rows.values()),
            "files": uris,
            "perFile": BODIES_PER_FILE,
            "credits": list(self._credits),
            "scripts": scripts,
            "options": options.uri,
        }
        yield assets.data_script("catalogue", listing)
