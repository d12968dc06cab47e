"""What one build of a preview hands to the next, so that an edit costs little more than what it changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class RebuildCache:
    """A file's content is kept by its path, and what is made of an item by the item's key."""

    def __init__(self) -> None:
        self._setting: object = None
        self._earlier: dict[Hashable, tuple[object, Any]] = {}
        self._now: dict[Hashable, tuple[object, Any]] = {}

    def begin(self, setting: object) -> None:
        """Starts a build. What the last one did not use is forgotten, and everything if the `setting` differs."""
        self._earlier, self._now = self._now if setting == self._setting else {}, {}
        self._setting = setting

    def get(self, key: Hashable, given: object, work: Callable[[], T], count_effects: Callable[[], int]) -> T:
        """The last build's result, if it had this key and was `given` the same.

        Work that raises the count of effects, by reporting a problem or following a link, is done every time.
        """
        kept = self._earlier.get(key)
        if kept is None or kept[0] != given:
            before = count_effects()
            kept = given, work()
            if count_effects() != before:
                return kept[1]
        self._now[key] = kept
        result: T = kept[1]
        return result
