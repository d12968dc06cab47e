"""Addresses, titles, letters and counts, as people read them."""

import re
import unicodedata
from string import ascii_uppercase

_NUMBER_PREFIX = re.compile(r"\d++(?:\.\d+)*+[-_. ]+(?=\S)")
_MAX_SLUG = 60


def without_number(name: str) -> str:
    prefix = _NUMBER_PREFIX.match(name)
    return name[prefix.end() :] if prefix else name


def slug(name: str) -> str:
    """Letters of any script, digits and underscores, joined by hyphens."""
    name = unicodedata.normalize("NFC", name).lower()
    kept = "".join(char if char == "_" or unicodedata.category(char)[0] in "LMN" else " " for char in name)
    return "-".join(kept.split())[:_MAX_SLUG].rstrip("-")


def title_from(name: str) -> str:
    words = re.sub(r"[-_]+", " ", without_number(name)).strip() or name
    return words[0].upper() + words[1:] if words else words


def natural_order(name: str) -> list[tuple[int, int, str]]:
    """Sorts 2 before 10."""
    parts = re.findall(r"([0-9]{1,18})|([^0-9]+)", name.lower())
    return [(0, int(number), "") if number else (1, 0, text) for number, text in parts]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def letter(index: int) -> str:
    """A to Z, and then AA."""
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]
