"""What one build under `mkdocs serve` hands to the next, so that an edit costs little more than what it changed.

Only work that depends on nothing but its key is handed on. Work that reports a problem is done again, and so
is work that has said, by `reach_out`, that it depends on something else.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import Any, TypeVar

from coursebank.model.problems import Problems

T = TypeVar("T")


class Recall:
    def __init__(self) -> None:
        self._setting: object = None
        self._earlier: dict[Hashable, tuple[object, Any]] = {}
        self._now: dict[Hashable, tuple[object, Any]] = {}
        self.reaches = 0

    def begin(self, setting: object) -> None:
        """Starts a build. What the last one did not use is forgotten, and everything if the `setting` differs."""
        self._earlier, self._now = self._now if setting == self._setting else {}, {}
        self._setting = setting

    def get(self, key: Hashable, given: object, problems: Problems, work: Callable[[], T]) -> T:
        kept = self._earlier.get(key)
        if kept is None or kept[0] != given:
            before = self.reaches, problems.reports
            kept = given, work()
            if before != (self.reaches, problems.reports):
                return kept[1]
        self._now[key] = kept
        result: T = kept[1]
        return result


RECALL: ContextVar[Recall | None] = ContextVar("recall", default=None)


def recalled(key: Hashable, given: object, problems: Problems, work: Callable[[], T]) -> T:
    """The last build's result, if it had this key and was `given` the same."""
    recall = RECALL.get()
    return recall.get(key, given, problems, work) if recall else work()


def reach_out() -> None:
    """Says that the work in hand depends on other files, or on the page around it."""
    if recall := RECALL.get():
        recall.reaches += 1
