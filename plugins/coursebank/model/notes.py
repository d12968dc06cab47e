"""Which notes a question needs, such as the passage that it is about, so that they go wherever it goes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from coursebank.model.questions import Card, Note, Question

# By the id() of each question that needs any.
NeededNotes = Mapping[int, tuple[Question, ...]]


def notes_above(written: Iterable[Question]) -> Iterator[tuple[Question, tuple[Question, ...]]]:
    """Each question of one file that needs notes, with those notes.

    A note, or several in a row, serves the questions after it, up to the next note or a change of category or lesson.
    """
    notes: list[Question] = []
    served: tuple[Question, ...] = ()
    previous: Question | None = None
    for item in written:
        if isinstance(item, Card):
            continue
        if previous and (_is_apart(previous, item) or (served and isinstance(item, Note))):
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
