"""The letters of an answer line."""

import re

_LETTERS = re.compile(r"\(?([A-Z])[.)]?|([A-Z](?:\s*(?:[,;&]|\sAND\s)\s*[A-Z])+)\.?")


def letters_named(answer: str) -> set[str]:
    """From `B` or `A, C`, in capitals. Empty for anything else."""
    letters = _LETTERS.fullmatch(answer.upper())
    return set(re.findall(r"\b[A-Z]\b", letters[0])) if letters else set()
