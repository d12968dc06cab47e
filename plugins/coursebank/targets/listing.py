"""What a target is: a list of files, each of which is made when it is asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
# A Path is a file to copy.
Content = str | bytes | Path


class Listing(Mapping[str, T]):
    """By place in the target. Going through the places makes nothing, and the listing keeps nothing that it made."""

    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        self._makers = dict(makers)

    @classmethod
    def of(cls, made: Iterable[tuple[str, T]]) -> "Listing[T]":
        """For files that exist already, such as those whose names depend on their content."""
        ready = dict(made)
        return cls({uri: partial(ready.__getitem__, uri) for uri in ready})

    def __or__(self, other: "Listing[T]") -> "Listing[T]":
        return Listing(self._makers | other._makers)

    def __getitem__(self, uri: str) -> T:
        return self._makers[uri]()

    def __contains__(self, uri: object) -> bool:
        return uri in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)
