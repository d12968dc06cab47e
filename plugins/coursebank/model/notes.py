"""Which notes a question needs, such as the passage that it is about, so that they go wherever it goes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from coursebank.model.questions import Card, Note, Question

# By the id() of each question that needs any.
NeededNotes = Mapping[int, tuple[Question, ...]]


def needed_notes(banks: Iterable[Sequence[Question]], lessons: Iterable[Sequence[Question]]) -> NeededNotes:
    """A note, or several in a row, serves the questions after it up to the next note.

    In a bank it also ends with its category or lesson. Notes in a question's own file come before those of a lesson
    that uses it.
    """
    needed: dict[int, tuple[Question, ...]] = {}
    for files, is_bank in ((banks, True), (lessons, False)):
        for question, notes in (pair for items in files for pair in _notes_above(items, is_bank)):
            if id(question) not in needed or notes[0].source.path == question.source.path:
                needed[id(question)] = notes
    return needed


def _notes_above(written: Iterable[Question], is_bank: bool) -> Iterator[tuple[Question, tuple[Question, ...]]]:
    notes: list[Question] = []
    served: tuple[Question, ...] = ()
    previous: Question | None = None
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


def _is_apart(previous: Question, item: Question) -> bool:
    # A note that names no category or lesson takes those of what follows it.
    return any(
        before != after and (before or not isinstance(previous, Note))
        for before, after in ((previous.category, item.category), (previous.lesson, item.lesson))
    )


def as_published(needed: NeededNotes, final: Mapping[int, Question]) -> NeededNotes:
    """In terms of each item's final form, which is given by its id(). What has none is held back."""
    runs = {id(notes): notes for notes in needed.values()}
    kept = {name: tuple(final[id(note)] for note in notes if id(note) in final) for name, notes in runs.items()}
    return {id(final[name]): kept[id(notes)] for name, notes in needed.items() if name in final and kept[id(notes)]}


def with_notes(items: Sequence[Question], needed: NeededNotes) -> list[Question]:
    """The items and the notes that they need, each once. A note's questions come right after it."""
    served: dict[int, list[Question]] = defaultdict(list)
    for item in items if needed else ():
        if notes := needed.get(id(item)):
            served[id(notes[0])].append(item)
    ordered: dict[int, Question] = {}
    for item in items:
        for question in served.pop(id(needed.get(id(item), (item,))[0]), ()):
            ordered |= {id(member): member for member in (*needed[id(question)], question)}
        ordered[id(item)] = item
    return list(ordered.values())
