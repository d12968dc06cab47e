"""Tells Aiken from other text."""

import re

from coursebank.text_files import SourceFile

_AIKEN_QUESTION = re.compile(
    # A last option may wrap, or have an explanation below it. Then only a lone letter is sign enough.
    r"^[^\S\n]*+\(?[B-Z][.)].*+(?:\s*+ANSWERS?[ \t]*+:|(?:\n.*+){1,5}\nANSWER: *+[A-Z] *+$)",
    re.IGNORECASE | re.MULTILINE,
)
_ONLY_IN_GIFT = re.compile(r"^[ \t]*+(?:\$CATEGORY:|::.*::)", re.MULTILINE)


def recognises(file: SourceFile) -> bool:
    return bool(_AIKEN_QUESTION.search(file.sample)) and not _ONLY_IN_GIFT.search(file.sample)
