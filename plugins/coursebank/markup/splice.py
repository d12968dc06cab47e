"""Replacing stretches of a text, in time that grows with its length alone."""

from collections.abc import Iterable

Edit = tuple[int, int, str]


def splice(source: str, edits: Iterable[Edit]) -> str:
    """Each edit is a start, an end and what to put between them. They come in order, and do not overlap."""
    pieces: list[str] = []
    position = 0
    for start, end, replacement in edits:
        pieces += source[position:start], replacement
        position = end
    # With `+`, a source that is Markup would escape all that comes before its end.
    return "".join([*pieces, source[position:]])
