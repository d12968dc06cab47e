"""Finds or changes every value of one kind in an item, however deep it lies.

Fields that equality passes over, such as an item's variants, are passed over here too.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

from coursebank.model.text import Text

T = TypeVar("T")
V = TypeVar("V")


@cache
def field_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.compare] if is_dataclass(kind) else []


def texts_in(holder: object) -> Iterator[Text]:
    waiting: list[Any] = [holder]
    while waiting:
        value = waiting.pop()
        if type(value) is Text:
            yield value
        elif isinstance(value, (tuple, list)):
            waiting += reversed(value)
        elif names := field_names(value.__class__):
            waiting += [held for name in reversed(names) if (held := getattr(value, name))]


def with_values(holder: T, kind: type[V], change: Callable[[V], V]) -> T:
    """A copy in which `change` has been applied to each."""
    new: Any = holder
    if type(new) is kind:
        new = change(new)
    elif isinstance(new, tuple):
        new = tuple(with_values(value, kind, change) for value in new)
    elif names := field_names(new.__class__):
        new = replace(new, **{name: with_values(getattr(new, name), kind, change) for name in names})
    return cast(T, new)
