"""A limit on what is written once and then copied to many questions: a credit, a category, tags or a title."""

from collections.abc import Iterable

from coursebank.codes import OVER_LIMIT
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

MAX_LABEL_CHARS = 10_000


def refuse_long(what: str, parts: Iterable[str], location: Location) -> None:
    if sum(map(len, parts)) > MAX_LABEL_CHARS:
        raise Unreadable(location, f"there are over {MAX_LABEL_CHARS:,} characters in {what}; use fewer", OVER_LIMIT)
