"""Picks the reader for a bank or deck by its file name and, where that leaves doubt, by its content."""

import re
from pathlib import Path

from coursebank.model.problems import Problems, Source, Unreadable
from coursebank.model.questions import Bank
from coursebank.readers.files import clean_text, read_text

BANK_SUFFIXES = (".gift", ".txt", ".yml", ".yaml", ".json", ".csv", ".tsv")

# Loose on purpose: a bank with its first key mistyped should get an error, not be passed over.
_YAML_QUESTIONS = re.compile(
    r"""^[ \t{]*+["']?(?:questions|cards)["']?[ \t]*:(?!\s*+-[^:\n]*$)"""
    r"|^[ \t-]*+type:[ \t]*(?:choice|multiple|true-false|numeric|short|cloze|match|order|explain)\b"
    r"|^[ \t-]*+(?:front|cloze):",
    re.IGNORECASE | re.MULTILINE,
)
_JSON_QUESTIONS = re.compile(r'"(?:questions|cards)"\s*:\s*\[\s*\{[^{}]*"(?:type|front|cloze)"')
_SIGNS_OF_DATA = {".yml": _YAML_QUESTIONS, ".yaml": _YAML_QUESTIONS, ".json": _JSON_QUESTIONS}


def read_bank(path: Path, problems: Problems) -> Bank | None:
    """None if the file is not a bank. Raises Unreadable if it may be one, but cannot be read."""
    suffix = path.suffix.lower()
    if suffix not in BANK_SUFFIXES:
        return None
    # Readers are imported when they are needed, since loading them is a part of every build's time.
    from coursebank.readers.gift import holds_questions, read_gift
    from coursebank.readers.table_deck import is_deck, read_table_deck

    try:
        text = read_text(path)
    except Unreadable:
        start = _start_of(path)
        # A data file may be in any encoding and of any size, but a bank must be saved again.
        if suffix == ".gift" or start is None:
            raise
        if holds_questions(start) or _YAML_QUESTIONS.search(start) or is_deck(path.name, clean_text(start)):
            raise
        return None
    if suffix in (".csv", ".tsv", ".txt") and is_deck(path.name, text):
        return read_table_deck(text, Source(path), problems)
    if suffix == ".gift" or (suffix == ".txt" and holds_questions(text)):
        return read_gift(text, Source(path), problems)
    if suffix in _SIGNS_OF_DATA and _SIGNS_OF_DATA[suffix].search(text):
        from coursebank.readers.yaml_bank import read_yaml_bank

        return read_yaml_bank(text, Source(path), problems)
    return None


def _start_of(path: Path) -> str | None:
    """The ASCII characters among a file's first bytes."""
    try:
        with path.open("rb") as file:
            return file.read(2**16).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError:
        return None
