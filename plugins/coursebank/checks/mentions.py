"""Finds the line of a value that was read without one."""

from pathlib import Path

from coursebank.model.problems import Source


def first_mention(text: str, path: Path, after: str = "") -> Source | None:
    try:
        content = path.read_text("utf-8", "replace")
    except OSError:
        return None
    place = content.find(text, max(content.find(after), 0))
    return Source(path, content.count("\n", 0, place) + 1) if place >= 0 else None
