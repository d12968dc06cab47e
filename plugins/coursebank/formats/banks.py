"""Picks the reader for a bank or deck by its file name and, where that leaves doubt, by its content."""

import re
from pathlib import Path

from coursebank.model.items import Bank
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.text_files import clean_text, read_text

BANK_SUFFIXES = (".gift", ".txt", ".xml", ".yml", ".yaml", ".json", ".csv", ".tsv")

_TYPES = "choice|multiple|true-false|numeric|short|cloze|match|order|explain"
# A program may write the keys in any order, and all on one line.
_JSON = (
    r'\A(?=(?s:.*?)"(?:questions|cards)"\s*+:\s*+\[\s*+\{)'
    rf'(?s:.*?)"(?:type"\s*+:\s*+"(?:{_TYPES}|formula|code|note)"|(?:front|cloze)"\s*+:)'
)
_JSON_QUESTIONS = re.compile(rf'{_JSON}|"(?:questions|cards)"\s*:\s*\[\s*\{{[^{{}}]*"(?:type|front|cloze)"')
# Loose on purpose: a bank with its first key mistyped should get an error, not be passed over.
_YAML_QUESTIONS = re.compile(
    r"""^[ \t{]*+["']?(?:questions|cards)["']?[ \t]*:(?!\s*+-[^:\n]*$)"""
    rf"|^[ \t-]*+type:[ \t]*(?:{_TYPES})\b"
    rf"|^[ \t-]*+(?:front|cloze):|\A(?=\s*+\{{){_JSON}",
    re.IGNORECASE | re.MULTILINE,
)
_XML_QUESTION = re.compile(r"<question\s[^<>]*\btype\s*=", re.IGNORECASE)
_XML_QUIZ = re.compile(r"<(?:quiz|questiontext)\b", re.IGNORECASE)
_AIKEN_QUESTION = re.compile(
    # A last option may wrap, or have an explanation below it. Then only a lone letter is sign enough.
    r"^[^\S\n]*+\(?[B-Z][.)].*+(?:\s*+ANSWERS?[ \t]*+:|(?:\n.*+){1,5}\nANSWER: *+[A-Z] *+$)",
    re.IGNORECASE | re.MULTILINE,
)
_ONLY_IN_GIFT = re.compile(r"^[ \t]*+(?:\$CATEGORY:|::.*::)", re.MULTILINE)
_OPENING_FENCE = re.compile(r"```\w*+ *+(?=\n)")
_SIGNS_OF_DATA = {".yml": _YAML_QUESTIONS, ".yaml": _YAML_QUESTIONS, ".json": _JSON_QUESTIONS}


def read_bank(path: Path, problems: Problems) -> Bank | None:
    """None if the file is not a bank. Raises Unreadable if it may be one, but cannot be read."""
    suffix = path.suffix.lower()
    if suffix not in BANK_SUFFIXES:
        return None
    # Readers are imported when they are needed, since loading them is a part of every build's time.
    from coursebank.formats.gift.reader import read_gift
    from coursebank.formats.gift.signs import is_gift
    from coursebank.formats.table.deck import is_deck, read_table_deck

    try:
        text = _unwrapped(read_text(path))
    except Unreadable:
        start = _start_of(path)
        # A data file may be in any encoding and of any size, but a bank must be saved again.
        if suffix == ".gift" or start is None:
            raise
        start = clean_text(start)
        if suffix == ".xml":
            is_bank = _is_moodle_xml(start)
        else:
            signs = (is_gift, _is_aiken, _YAML_QUESTIONS.search)
            is_bank = any(sign(start) for sign in signs) or is_deck(path.name, start)
        if is_bank:
            raise
        return None
    if suffix == ".xml" and _is_moodle_xml(text):
        from coursebank.formats.moodle_xml.reader import read_moodle_xml

        return read_moodle_xml(text, Location(path), problems)
    if suffix in (".csv", ".tsv", ".txt") and is_deck(path.name, text):
        return read_table_deck(text, Location(path), problems)
    if suffix == ".txt" and _is_aiken(text):
        from coursebank.formats.aiken.reader import read_aiken

        return read_aiken(text, Location(path), problems)
    if suffix == ".gift" or (suffix == ".txt" and is_gift(text)):
        return read_gift(text, Location(path), problems)
    if suffix in _SIGNS_OF_DATA and _SIGNS_OF_DATA[suffix].search(text):
        from coursebank.formats.yaml_bank.reader import read_yaml_bank

        return read_yaml_bank(text, Location(path), problems)
    return None


def _unwrapped(text: str) -> str:
    """Without the Markdown fence that comes along when a bank is copied from a chat. Lines keep their numbers."""
    opening = _OPENING_FENCE.match(text)
    if opening and (inside := text[opening.end() :].rstrip()).endswith("\n```"):
        return inside.removesuffix("```")
    return text


def _is_moodle_xml(text: str) -> bool:
    return bool(_XML_QUESTION.search(text) and _XML_QUIZ.search(text))


def _is_aiken(text: str) -> bool:
    return bool(_AIKEN_QUESTION.search(text)) and not _ONLY_IN_GIFT.search(text)


def _start_of(path: Path) -> str | None:
    """The ASCII characters among a file's first bytes."""
    try:
        with path.open("rb") as file:
            return file.read(2**16).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError:
        return None
