"""Finds the line of a value that was read without one."""

import re
from pathlib import Path

from coursebank.model.location import Location


def first_mention(value: str, path: Path, after: str) -> Location | None:
    """`after` is a pattern for what leads up to the value."""
    try:
        content = path.read_text("utf-8", "replace")
    except OSError:
        return None
    found = re.search(rf"(?is:{after}){re.escape(value)}(?![\w/-])", content)
    return Location(path, content.count("\n", 0, found.end()) + 1) if found else None
