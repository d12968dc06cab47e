"""The questions and cards as the bank and review pages load them: one list, and their markup in small files."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from coursebank.formats.credits import credit_html
from coursebank.markup import fragments
from coursebank.markup.tokens import ADDRESS_START
from coursebank.model.course import Attachment, Lesson
from coursebank.model.items import Item, Key, Note
from coursebank.render import assets
from coursebank.render.page import address_of, with_links
from coursebank.render.settings import Settings

BODIES_PER_FILE = 25


def _more_words(item: Item) -> str:
    """For searching. The source text will do, and takes no rendering. An answer to type is not given away."""
    source = " ".join(item.shown_answers())
    if "data:" in source:
        source = re.sub(r"data:image/[^\s\"')]+", "", source)
    words = fragments.words(source) if "</" in source or "&" in source else source
    return f"{item.title} {words}".strip()


def _credits_owed(item: Item, lesson: Lesson, markup: str, files: Iterable[Attachment]) -> str:
    """An item's markup leaves it to its page to show the page's own credit, and those of images."""
    owed = [credit_html(item.credit)] if item.credit and item.credit == lesson.credit else []
    owed += (
        f"{html.escape(file.path.name)}: {credit_html(file.credit)}"
        for file in files
        if file.credit and file.credit != item.credit and address_of(file.uri) in markup
    )
    return "; ".join(owed)


@dataclass(slots=True)
class Catalogue:
    """web/bank/catalogue.js describes what the browser gets."""

    _rows: dict[str, list[Any]] = field(default_factory=dict)
    _bodies: list[str] = field(default_factory=list)
    _credits: dict[str, int] = field(default_factory=dict)
    _options: list[str] = field(default_factory=list)
    # The notes that each row needs, by its place.
    _needed: dict[int, Sequence[Item]] = field(default_factory=dict)
    # The markup and the words of each note.
    _notes: dict[Key, tuple[str, str]] = field(default_factory=dict)

    types: set[str] = field(default_factory=set)
    # Each item's place in the list.
    places: dict[Key, int] = field(default_factory=dict)

    def add(self, key: str, item: Item, lesson: Lesson, words: str, markup: str, files: Iterable[Attachment]) -> None:
        """Takes the markup made for the item's page. One that stands on several is listed once, under them all.

        `files` are those that the page links to.
        """
        if isinstance(item, Note):
            owed = _credits_owed(item, lesson, markup, files)
            markup = str(markup) + (owed and f'<p class="cb-credit">{owed}</p>')
            self._notes.setdefault(item.key, (markup, f"{item.title} {words}"))
            return
        if row := self._rows.get(key):
            row[2].append(lesson.id)
            return
        owed = _credits_owed(item, lesson, markup, files)
        credit = self._credits.setdefault(owed, len(self._credits)) if owed else -1
        self._rows[key] = [key, item.type, [lesson.id], words, item.tags, credit]
        self.places[item.key] = len(self._bodies)
        self._bodies.append(markup)
        self._options.append(_more_words(item))
        self.types.add(item.type)

    def tie(self, question: Item, notes: Sequence[Item]) -> None:
        """Has the notes shown wherever the question is."""
        self._needed[self.places[question.key]] = notes

    def files(self, settings: Settings) -> Iterator[assets.Asset]:
        """The list comes last."""
        rows = list(self._rows.values())
        # A note's place follows those of all the rows.
        note_places: dict[Key, int] = {}
        for place, needed in self._needed.items():
            if notes := [note.key for note in needed if note.key in self._notes]:
                rows[place] = [
                    *rows[place],
                    [note_places.setdefault(note, len(rows) + len(note_places)) for note in notes],
                ]
        every_body = self._bodies + [self._notes[note][0] for note in note_places]
        uris = []
        for start in range(0, len(every_body), BODIES_PER_FILE):
            bodies = every_body[start : start + BODIES_PER_FILE]
            # The browser puts the site's address where this mark stands.
            linked = [with_links(body, lambda uri: ADDRESS_START + settings.url_of(uri)) for body in bodies]
            uris.append((asset := assets.data_script("bodies/part", linked)).uri)
            yield asset
        scripts = {name: assets.script(part).uri for name in sorted(self.types) if (part := assets.PART_OF.get(name))}
        yield (options := assets.data_script("options", self._options + [self._notes[note][1] for note in note_places]))
        listing = {
            "rows": rows,
            "files": uris,
            "perFile": BODIES_PER_FILE,
            "credits": list(self._credits),
            "scripts": scripts,
            "options": options.uri,
        }
        yield assets.data_script("catalogue", listing)
