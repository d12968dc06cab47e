"""Finds the lesson or question that an id names."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from coursebank.model.problems import quoted, suggestion

T = TypeVar("T")

# Each suggestion compares against every name, so a file full of wrong ids gets only so many.
_MAX_SUGGESTIONS = 30


class Index(Generic[T]):
    """Things by id, or by a second name where only one of them has it."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._by_id: dict[str, T] = {}
        self._by_name: dict[str, list[T]] = defaultdict(list)
        self._suggested = 0

    def add(self, item: T, item_id: str, other_names: Iterable[str] = ()) -> T:
        """Returns what has the id now, which is an earlier item if there was one."""
        for name in set(other_names) - {""}:
            self._by_name[name].append(item)
        return self._by_id.setdefault(item_id, item) if item_id else item

    def swap(self, old: T, new: T, names: Iterable[str]) -> None:
        for name in names:
            if self._by_id.get(name) is old:
                self._by_id[name] = new
            if name in self._by_name:
                self._by_name[name] = [new if item is old else item for item in self._by_name[name]]

    def find(self, name: str) -> T | None:
        if name in self._by_id:
            return self._by_id[name]
        named = self._by_name.get(name, [])
        return named[0] if len(named) == 1 else None

    def named(self, name: str) -> list[T]:
        return self._by_name.get(name, [])

    def all_called(self, name: str) -> list[T]:
        return [self._by_id[name]] if name in self._by_id else self.named(name)

    def why_not_found(self, name: str) -> str:
        if self._by_name.get(name):
            return f"{quoted(name)} names several {self._what}s; give the one that you mean an id, and use that"
        self._suggested += 1
        known = [*self._by_id, *self._by_name] if self._suggested <= _MAX_SUGGESTIONS else []
        remedy = suggestion(name, known, f"give a {self._what} that id, or remove the reference")
        return f"no {self._what} has the id {quoted(name)}; {remedy}"
