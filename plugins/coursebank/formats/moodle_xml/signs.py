"""Tells Moodle XML from other XML."""

import re

from coursebank.text_files import SourceFile

_XML_QUESTION = re.compile(r"<question\s[^<>]*\btype\s*=", re.IGNORECASE)
_XML_QUIZ = re.compile(r"<(?:quiz|questiontext)\b", re.IGNORECASE)


def recognises(file: SourceFile) -> bool:
    return bool(_XML_QUESTION.search(file.sample) and _XML_QUIZ.search(file.sample))
