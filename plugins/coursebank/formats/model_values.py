"""Finds or changes every value of one kind in an item, however deep it lies.

Fields that equality passes over, such as an item's variants, are passed over here too.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from coursebank.model.text import Text

T = TypeVar("T")
V = TypeVar("V")


def _values_of(holder: Any) -> dict[str, Any]:
    return {field.name: getattr(holder, field.name) for field in fields(holder) if field.compare}


def texts_in(holder: object) -> Iterator[Text]:
    if isinstance(holder, Text):
        yield holder
    elif is_dataclass(holder):
        yield from texts_in(list(_values_of(holder).values()))
    elif isinstance(holder, tuple | list):
        for value in holder:
            yield from texts_in(value)


def with_values(holder: T, kind: type[V], change: Callable[[V], V]) -> T:
    """A copy in which `change` has been applied to each."""
    new: Any = holder
    if type(new) is kind:
        new = change(new)
    elif isinstance(new, tuple):
        new = tuple(with_values(value, kind, change) for value in new)
    elif is_dataclass(new) and not isinstance(new, type):
        new = replace(new, **{name: with_values(value, kind, change) for name, value in _values_of(new).items()})
    return cast(T, new)
