"""The questions and cards as the bank and review pages load them: one list, and their markup in small files."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import Any

from coursebank.formats.credits import credit_html
from coursebank.language import Language
from coursebank.markup import fragments
from coursebank.markup.tokens import ADDRESS_START
from coursebank.model.course import Lesson
from coursebank.model.items import Item, Key, Note
from coursebank.model.notes import NeededNotes
from coursebank.render import assets
from coursebank.render.context import Context
from coursebank.render.page import RenderedItem, RenderedPage, address_of, with_links
from coursebank.render.settings import Settings

BODIES_PER_FILE = 25


def _more_words(item: Item) -> str:
    """For searching. The source text will do, and takes no rendering. An answer to type is not given away."""
    source = " ".join(item.shown_answers())
    if "data:" in source:
        source = re.sub(r"data:image/[^\s\"')]+", "", source)
    words = fragments.words(source) if "</" in source or "&" in source else source
    return f"{item.title} {words}".strip()


def _credits_owed(shown: RenderedItem, lesson: Lesson, page: RenderedPage, language: Language) -> str:
    """An item's markup leaves it to its page to show the page's own credit, and those of images."""
    credit = shown.item.credit
    owed = [credit_html(credit, language)] if credit and credit == lesson.credit else []
    owed += (
        f"{html.escape(file.path.name)}: {credit_html(file.credit, language)}"
        for file in page.attachments
        if file.credit and file.credit != credit and address_of(file.uri) in shown.html
    )
    return "; ".join(owed)


class Catalogue:
    """web/bank/catalogue.js describes what the browser gets. An item on several pages is listed once."""

    def __init__(self, pages: Mapping[Lesson, RenderedPage], context: Context) -> None:
        self._rows: dict[Key, list[Any]] = {}
        self._items: list[RenderedItem] = []
        self._notes: dict[Key, RenderedItem] = {}
        self._credits: dict[str, int] = {}
        for lesson, page in pages.items():
            for shown in page.items if context.course.counts_as_lesson(lesson) else ():
                owed = _credits_owed(shown, lesson, page, context.toolkit.settings.language)
                self._add(shown, context.identities[shown.item.key].key, lesson, owed)
        # Each item's place in the list.
        self.places = {key: place for place, key in enumerate(self._rows)}
        self.types = {shown.item.type for shown in self._items}
        self.types_at_any_depth = {word for shown in self._items for word in shown.item.types}
        self.files = list(self._files(context.course.notes, context.toolkit.settings))
        self.uri = self.files[-1].uri

    def _add(self, shown: RenderedItem, stored_key: str, lesson: Lesson, owed: str) -> None:
        item = shown.item
        if isinstance(item, Note):
            markup = str(shown.html) + (owed and f'<p class="cb-credit">{owed}</p>')
            self._notes.setdefault(item.key, RenderedItem(item, markup, f"{item.title} {shown.words}"))
        elif row := self._rows.get(item.key):
            row[2].append(lesson.id)
        else:
            credit = self._credits.setdefault(owed, len(self._credits)) if owed else -1
            types = " ".join([item.type, *sorted(item.types - {item.type})])
            self._rows[item.key] = [stored_key, types, [lesson.id], shown.words, item.tags, credit]
            self._items.append(shown)

    def _files(self, needed: NeededNotes, settings: Settings) -> Iterator[assets.Asset]:
        """The list comes last."""
        # A note's place follows those of all the rows.
        note_places: dict[Key, int] = {}
        for key, row in self._rows.items() if needed else ():
            if keys := [note.key for note in needed.get(key, ()) if note.key in self._notes]:
                row.append([note_places.setdefault(note, len(self._rows) + len(note_places)) for note in keys])
        notes = [self._notes[note] for note in note_places]
        bodies, uris = [shown.html for shown in (*self._items, *notes)], []
        for start in range(0, len(bodies), BODIES_PER_FILE):
            # The browser puts the site's URL in place of this mark.
            linked = [
                with_links(body, lambda uri: ADDRESS_START + settings.url_of(uri))
                for body in bodies[start : start + BODIES_PER_FILE]
            ]
            uris.append((asset := assets.data_script("bodies/part", linked)).uri)
            yield asset
        words = [*(_more_words(shown.item) for shown in self._items), *(note.words for note in notes)]
        yield (options := assets.data_script("options", words))
        scripts = {
            kind: assets.script(name, settings.language).uri
            for kind in sorted(self.types_at_any_depth)
            for name in assets.entries_for([kind])
        }
        listing = {
            "rows": list(self._rows.values()),
            "files": uris,
            "perFile": BODIES_PER_FILE,
            "credits": list(self._credits),
            "scripts": scripts,
            "options": options.uri,
        }
        yield assets.data_script("catalogue", listing)
