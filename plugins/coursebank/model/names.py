"""Addresses, titles, letters and counts, as people read them."""

import hashlib
import re
import unicodedata
from string import ascii_uppercase

_NUMBER_PREFIX = re.compile(r"\d++(?:\.\d+)*+[-_. ]+(?=\S)")
_DATE_PREFIX = re.compile(r"((?:19|20)\d\d(?:[-_.]\d\d){0,2})(?:[-_. ]+|$)")
_BANK_ENDING = re.compile(r"(?:\.(?:gift|cards|questions|aiken|moodle))?\.\w+$", re.IGNORECASE)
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
    """A file's or folder's name as a title. A date or a year stays, and a number that only orders it goes."""
    name = unicodedata.normalize("NFC", name)
    date = _DATE_PREFIX.match(name)
    rest = name[date.end() :] if date else without_number(name)
    # Whoever types spaces in a name means its hyphens.
    words = " ".join(re.sub("_" if " " in rest else "[-_]", " ", rest).split())
    if date:
        return f"{date[1]} {_capitalised(words)}".strip()
    return _capitalised(words or name)


def title_in_keys(name: str) -> str:
    """Stands for `title_from` in Anki's note identifiers. Learners hold those, so the result must never change."""
    return _capitalised(re.sub(r"[-_]+", " ", without_number(name)).strip() or name)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def bank_name(file_name: str) -> str:
    """Without its ending, and without the kind that may come before that, as in terms.cards.txt."""
    return _BANK_ENDING.sub("", file_name)


def natural_order(name: str) -> list[tuple[int, int, str]]:
    """Sorts 2 before 10."""
    parts = re.findall(r"([0-9]{1,18})|([^0-9]+)", name.lower())
    return [(0, int(number), "") if number else (1, 0, text) for number, text in parts]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def letter(index: int) -> str:
    """A to Z, and then AA."""
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def digest(text: str, length: int) -> str:
    """Learners' stored progress holds these, so the result for a text must never change."""
    return hashlib.sha256(" ".join(text.split()).encode("utf-8", "surrogatepass")).hexdigest()[:length]
