"""Brings questions' identities up to date after an edit, at a cost that follows the edit and not the course."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

from coursebank.course.keys import Identity, identify
from coursebank.model.items import Item, Key
from coursebank.model.names import slug

_slug = lru_cache(maxsize=50_000)(slug)


class Identified(NamedTuple):
    identities: dict[Key, Identity]
    # Whether an item that was not edited has another identity now, as when it gains a twin.
    has_spread: bool


def identify_again(items: Sequence[Item], earlier: Sequence[Item], known: Mapping[Key, Identity]) -> Identified:
    """Gives what `identify(items)` would. `known` is what it gave for `earlier`."""
    identities = dict(known)

    def unchanged(old: Sequence[Item], new: Sequence[Item]) -> int:
        """How many come before the first change."""
        for place in compress(count(), map(is_not, old, new)):
            if not _is_same(old[place], new[place]):
                return place
            identities[new[place].key] = identities.pop(old[place].key)
        return min(len(old), len(new))

    start = unchanged(earlier, items)
    end = unchanged(earlier[start:][::-1], items[start:][::-1])
    gone, come = earlier[start : len(earlier) - end], items[start : len(items) - end]
    if not (gone or come):
        return Identified(identities, False)
    if len(come) > len(items) / 3:
        return Identified(identify(items), True)
    signs = set(_signs(gone, known))
    for item in gone:
        del identities[item.key]
    alone = identify(come)
    identities |= alone
    # An identity depends only on the items that share a sign with it.
    touched = _sharing(signs.union(_signs(come, alone)), items, identities)
    if len(touched) == len(come):
        return Identified(identities, False)
    fresh = identify(_sharing(set(_signs(touched, identities)), items, identities))
    has_spread = any(item.key not in alone and identities[item.key] != fresh[item.key] for item in touched)
    return Identified(identities | {item.key: fresh[item.key] for item in touched}, has_spread)


def _is_same(old: Item, new: Item) -> bool:
    if old.key is new.key:
        return old.id == new.id
    is_equal = (old, old.original, old.location.path) == (new, new.original, new.location.path)
    # Equality passes over variables, and over how a number is written.
    return is_equal and identify([old])[old.key] == identify([new])[new.key]


def _signs(items: Iterable[Item], identities: Mapping[Key, Identity]) -> Iterator[str]:
    """The digests of their texts and of their answers, and their names."""
    for item in items:
        yield from identities[item.key].traits.split(".")[:2]
        yield from filter(None, (item.id, _slug(item.title)))


def _sharing(signs: set[str], items: Iterable[Item], identities: Mapping[Key, Identity]) -> list[Item]:
    return [
        item
        for item in items
        if (traits := identities[item.key].traits)[:8] in signs
        or traits[9:17] in signs
        or item.id in signs
        or (item.title and _slug(item.title) in signs)
    ]
