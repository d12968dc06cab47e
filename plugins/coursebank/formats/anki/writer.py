"""An Anki package of cards and questions, whose notes a later import updates."""

import itertools
import json
import re
import sqlite3
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import genanki

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.writing.bundle import VARIANTS_LOST, Bundle, as_separate_questions, count_asked, kept_private
from coursebank.formats.writing.layout import CONTROL_CHARACTER, Layout, in_language
from coursebank.formats.writing.mathjax import for_mathjax
from coursebank.formats.writing.media import as_file, extract_images, zipped
from coursebank.formats.writing.origin import Origin, fingerprint
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.writing.templates import macros, styles
from coursebank.language import translatable
from coursebank.markup.dom import as_entity, edited
from coursebank.markup.tokens import HOLD, HOLD_END, HOLD_MIDDLE, HOLD_OTHER
from coursebank.model.items import Card, Item, Key, Question

if TYPE_CHECKING:
    from coursebank.markup.dom import Element

# These stand for a cloze's braces until the text round them has been escaped.
_OPEN, _HINT, _CLOSE = HOLD, HOLD_MIDDLE, HOLD_END
# And this for the bracket that opens a sound.
_SOUND = HOLD_OTHER
# The first character of whatever Anki would act on: a cloze, its hint, a sound, speech, LaTeX or a typing box.
_COMMAND = re.compile(
    rf"\{{(?=\{{c[\d,]+::)|\}}(?=[}}{_CLOSE}])|:(?=[:{_HINT}])"
    r"|\[(?=sound:|/?anki:|/?latex\]|/?\$\$?\]|\[type:)",
    re.IGNORECASE,
)
_BACK = '{{#Back}}<hr id="answer"><div dir="auto">{{Back}}</div>{{/Back}}{{Credit}}'


def _note_type(number: int, name: str, front: str, kind: int) -> genanki.Model:
    """Anki updates a note only while its type keeps this number and these fields."""
    front = f'<div dir="auto">{front}</div>'
    return genanki.Model(
        number,
        name,
        fields=[{"name": field} for field in ("Front", "Back", "Credit")],
        templates=[{"name": "Card", "qfmt": front, "afmt": front + _BACK}],
        css=styles("formats/anki/anki.css"),
        model_type=kind,
    )


class _Written(NamedTuple):
    # Of each variant's note, by its identifier.
    fields: dict[str, list[str]]
    media: dict[str, bytes]
    lost: set[str]


class AnkiWriter:
    """Writes each item once, however many bundles hold it. Its first bundle bears the course's name."""

    def __init__(self, portable: PortableHtml) -> None:
        self._portable = portable
        self._origin: Origin | None = None
        self._written: dict[tuple[Key, ...], _Written] = {}
        self._plain = _note_type(1830217741, "coursebank", "{{Front}}", genanki.Model.FRONT_BACK)
        self._cloze = _note_type(1830217742, "coursebank cloze", "{{cloze:Front}}", genanki.Model.CLOZE)

    def bundle(self, items: Sequence[Item], title: str) -> Bundle:
        origin = self._origin = self._origin or Origin(self._portable, title)
        decks: dict[str, list[genanki.Note]] = {}
        images: dict[str, bytes] = {}
        losses = []
        given = {item.key for item in items}
        for position, item in enumerate(items):
            deck = decks.setdefault("::".join(map(_deck_name, origin.place(item))), [])
            # A card is studied alone, so it needs its own copy of a passage.
            notes = [note for note in self._portable.links.course.notes.get(item.key, ()) if note.key in given]
            key = (item.key, *(note.key for note in notes))
            written = self._written[key] = self._written.get(key) or self._write(item, notes, origin)
            tags = ["_".join(tag.split()) for tag in item.tags]
            note_type = self._cloze if item.has_blanks else self._plain
            for guid, fields in written.fields.items():
                deck.append(genanki.Note(note_type, fields, tags=tags, guid=guid, due=position))
            images |= written.media
            losses.append((item, written.lost))
        files = {
            "collection.anki2": self._collection(decks, origin.last_changed),
            "media": json.dumps(dict(enumerate(images))).encode(),
            **{str(number): content for number, content in enumerate(images.values())},
        }
        cards = sum(isinstance(item, Card) for item in items)
        return Bundle(zipped(files), count_asked(items), losses, cards)

    def _write(self, item: Item, notes: Sequence[Item], origin: Origin) -> _Written:
        written = _Written({}, {}, set(_not_carried(item)))
        # A name from Moodle may give the answer away, and that of a variant does.
        heading = "" if item.text.imported or item.variation else item.title
        for number, variant in enumerate(as_separate_questions(item, self._portable.language)):
            key = fingerprint(origin.key(item), number)
            fields = self._fields(variant, notes, heading, key, written.lost)
            written.fields[key] = [_for_anki(_with_sounds(field, written.media)) for field in fields]
        return written

    def _fields(self, item: Item, notes: Sequence[Item], heading: str, key: str, lost: set[str]) -> list[str]:
        finish = partial(for_mathjax, lost=lost)

        def gap(number: int, answer: str) -> str:
            hint = item.blank_hint(number - 1) if isinstance(item, Card) else None
            shown = _HINT + finish(self._portable.html(hint, item.credit, lost, True)) if hint else ""
            return f"{_OPEN}{answer}{shown}{_CLOSE}"

        layout = Layout(item, self._portable, lost, seed=key, finish=finish, gap=gap)
        language = self._portable.language
        sides = macros("formats/anki/anki.html", language)
        credits = dict.fromkeys(part.credit for part in (item, *notes))
        credit = "".join(credit_paragraph(credit, language) for credit in credits if credit)
        passages = [Layout(note, self._portable, lost, seed=key, finish=finish, gap=gap).stem for note in notes]
        fields = (str(sides.front(layout, heading, passages)).strip(), str(sides.back(layout)).strip(), credit)
        return [in_language(field, language) for field in fields]

    def _collection(self, decks: dict[str, list[genanki.Note]], changed: int) -> bytes:
        """Anki replaces a note only by one that was changed later."""
        numbers = {name: 2**40 + int(fingerprint(name)[:10], 16) for name in decks}
        ids = itertools.count(changed * 1000)
        # The notes are written apart from their decks, since genanki rewrites the list of all decks for each one.
        default_deck = genanki.Deck(1, "Default")
        default_deck.add_model(self._plain)
        default_deck.add_model(self._cloze)
        with closing(sqlite3.connect(":memory:")) as database, warnings.catch_warnings():
            # Its check of HTML takes a tag with a line break in it for a fault.
            warnings.filterwarnings("ignore", module="genanki")
            cursor = database.cursor()
            genanki.Package(default_deck).write_to_db(cursor, changed, ids)
            for name, notes in decks.items():
                for note in notes:
                    note.write_to_db(cursor, changed, numbers[name], ids)
            listed = [default_deck, *(genanki.Deck(number, name) for name, number in numbers.items())]
            cursor.execute("UPDATE col SET decks = ?", [json.dumps({deck.deck_id: deck.to_json() for deck in listed})])
            database.commit()
            return database.serialize()


def _deck_name(title: str) -> str:
    """Two colons would begin a subdeck."""
    return re.sub(":+", ":", CONTROL_CHARACTER.sub("", title)).strip(": ") or "…"


def _with_sounds(field: str, media: dict[str, bytes]) -> str:
    """Moves what is embedded into `media`. Anki plays a recording of its own by a tag of its own."""

    def as_tag(player: "Element") -> None:
        source = player.css_first("[src^='data:audio'], [src^='data:video']")
        if source and (name := as_file(source.attrs["src"] or "", media)):
            player.replace_with(f"{_SOUND}sound:{name}]")

    has_player = "<audio" in field or "<video" in field
    return extract_images(edited(field, "audio, video", as_tag) if has_player else field, "", media)


def _for_anki(field: str) -> str:
    escaped = _COMMAND.sub(as_entity, CONTROL_CHARACTER.sub("", field))
    # A card's blanks are hidden together, as on the site, since one may give another away.
    return escaped.replace(_OPEN, "{{c1::").replace(_HINT, "::").replace(_CLOSE, "}}").replace(_SOUND, "[")


def _not_carried(item: Item) -> Iterator[str]:
    yield from kept_private(item)
    if isinstance(item, Question) and item.points != 1:
        yield translatable("points")
    if item.variation:
        yield VARIANTS_LOST
