"""Tells typed questions from other text and from handouts."""

import re
from contextlib import suppress

from coursebank.formats.aiken import signs as aiken_signs
from coursebank.formats.gift import signs as gift_signs
from coursebank.formats.typed.labels import ANSWER_WORD, QUESTION_WORD
from coursebank.language import Language
from coursebank.model.problems import Problems, Severity, Unreadable
from coursebank.text_files import SourceFile

_FIRST_OPTIONS = re.compile(
    r"(?<!\S)[*(\[]{0,4}a(?:[.):\]]| \)).{0,600}?(?<!\S)[*(\[]{0,4}b(?:[.):\]]| \))"
    r"|^\W{0,20}\[[*x]\]",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_STARRED = re.compile(r"^[ \t]*+\*\(?[a-h][.)][ \t][^*\n]++$", re.IGNORECASE | re.MULTILINE)
_ANY_KEY = re.compile(
    rf"^[ \t*]*+{ANSWER_WORD}\**+ ?:|^[ \t#*]*+answer key|\?\**+\s++(?:[-*=•] |___|\W{{0,4}}a ?[-–\t])",
    re.IGNORECASE | re.MULTILINE,
)
_MANY_LETTERS = re.compile(r"^answer ?: ?((?:[a-z], ?){2,25}[a-z])$", re.IGNORECASE | re.MULTILINE)
_ANY_QUESTION = re.compile(
    rf"^[ \t#*(]*+(?:{QUESTION_WORD}(?:\.? ?#?\d| ?:)|\d+ ?[-–.):])", re.IGNORECASE | re.MULTILINE
)


def recognises(file: SourceFile) -> bool:
    if file.suffix == ".docx":
        return _word_has_questions(file)
    if not _has_questions(file.sample):
        return False
    # Aiken has no way to ask for an order.
    if any(
        (letters := re.findall("[a-z]", key.lower())) != sorted(letters) for key in _MANY_LETTERS.findall(file.sample)
    ):
        return not gift_signs.recognises(file)
    return _reads_better_than_as_aiken(file) if aiken_signs.recognises(file) else not gift_signs.recognises(file)


def _reads_better_than_as_aiken(file: SourceFile) -> bool:
    """A list headed "Answers:" looks like Aiken too. A file with no fault as Aiken stays Aiken."""
    from coursebank.formats.aiken.reader import read as read_aiken
    from coursebank.formats.typed.reader import read as read_typed

    as_aiken, as_typed = Problems(), Problems()
    with suppress(Unreadable):
        read_aiken(file, as_aiken, Language())
        if errors := as_aiken.count(Severity.ERROR):
            read_typed(file, as_typed, Language())
            return as_typed.count(Severity.ERROR) < errors
    return False


def _word_has_questions(file: SourceFile) -> bool:
    """A syllabus has numbered lists too, but few of their items have options."""
    from coursebank.formats.typed.blocks import TypedQuestion
    from coursebank.formats.typed.layout import Layout
    from coursebank.formats.typed.word import word_lines

    blocks = Layout(word_lines(file.start, Problems()), Problems()).blocks
    items = [block for block in blocks if isinstance(block, TypedQuestion)]
    is_keyed = any(item.answers or any(option.is_ticked for option in item.options) for item in items)
    return is_keyed or sum(len(item.options) > 1 for item in items) * 3 > len(items)


def _has_questions(text: str) -> bool:
    start = text[:100_000]
    if _STARRED.search(start):
        return True
    return bool(_ANY_QUESTION.search(start) and (_FIRST_OPTIONS.search(start) or _ANY_KEY.search(start)))
