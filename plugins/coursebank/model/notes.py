"""Which notes a question needs, such as the passage that it is about, so that they go wherever it goes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from coursebank.model.items import Card, Item, Key, Note

# By the key of each question that needs any.
NeededNotes = Mapping[Key, tuple[Item, ...]]


def needed_notes(banks: Iterable[Sequence[Item]], lessons: Iterable[Sequence[Item]]) -> NeededNotes:
    """A note, or several in a row, serves the questions after it up to the next note.

    In a bank it also ends with its category or lesson. Notes in a question's own file come before those of a lesson
    that uses it.
    """
    needed: dict[Key, tuple[Item, ...]] = {}
    for files, is_bank in ((banks, True), (lessons, False)):
        for question, notes in (pair for items in files for pair in _notes_above(items, is_bank)):
            if question.key not in needed or notes[0].location.path == question.location.path:
                needed[question.key] = notes
    return needed


def _notes_above(written: Iterable[Item], is_bank: bool) -> Iterator[tuple[Item, tuple[Item, ...]]]:
    notes: list[Item] = []
    served: tuple[Item, ...] = ()
    previous: Item | None = None
    for item in written:
        if isinstance(item, Card):
            continue
        if notes and ((served and isinstance(item, Note)) or (is_bank and previous and _is_apart(previous, item))):
            notes, served = [], ()
        if isinstance(item, Note):
            notes.append(item)
        elif notes:
            yield item, (served := served or tuple(notes))
        previous = item


def _is_apart(previous: Item, item: Item) -> bool:
    # A note that names no category or lesson takes those of what follows it.
    return any(
        before != after and (before or not isinstance(previous, Note))
        for before, after in ((previous.category, item.category), (previous.lesson, item.lesson))
    )


def as_published(needed: NeededNotes, final: Mapping[Key, Item]) -> NeededNotes:
    """In terms of each item's final form. What has none is held back."""
    runs = {(notes[0].key, notes[-1].key): notes for notes in needed.values()}
    kept = {ends: tuple(final[note.key] for note in notes if note.key in final) for ends, notes in runs.items()}
    return {key: run for key, notes in needed.items() if key in final and (run := kept[notes[0].key, notes[-1].key])}


def with_notes(items: Sequence[Item], needed: NeededNotes) -> list[Item]:
    """The items and the notes that they need, each once. A note's questions come right after it."""
    served: dict[Key, list[Item]] = defaultdict(list)
    for item in items if needed else ():
        if notes := needed.get(item.key):
            served[notes[0].key].append(item)
    ordered: dict[Key, Item] = {}
    for item in items:
        for question in served.pop(needed.get(item.key, (item,))[0].key, ()):
            ordered |= {member.key: member for member in (*needed[question.key], question)}
        ordered[item.key] = item
    return list(ordered.values())
