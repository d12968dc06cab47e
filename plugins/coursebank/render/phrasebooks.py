"""Translates the scripts' messages during the build, so that a learner downloads one language."""

import json
import re
from collections.abc import Iterator

from coursebank.language import Language

_STRING = r'"(?:[^"\\]|\\.)*"'
_TABLE = re.compile(rf"phrasebook\(\{{(?:{_STRING}|\{{(?:{_STRING}|[^{{}}])*+\}}|[^{{}}])*+\}}")
_MESSAGE = re.compile(rf"\{{\s*one:\s*({_STRING}),\s*other:\s*({_STRING}),?\s*\}}|({_STRING})")


def _english(message: re.Match[str]) -> tuple[str, str]:
    return json.loads(message[2] or message[3]), json.loads(message[1] or '""')


def messages_in(script: str) -> Iterator[tuple[str, str]]:
    """Each with its form for a count of one, if it has any."""
    return (_english(message) for table in _TABLE.findall(script) for message in _MESSAGE.finditer(table))


def translated(script: str, language: Language) -> str:
    if language == Language():
        return script

    def in_language(message: re.Match[str]) -> str:
        forms = language.forms(*_english(message))
        return json.dumps(forms if len(forms) > 1 else forms["other"])

    script = script.replace('const LANGUAGE = "en";', f"const LANGUAGE = {json.dumps(language.tag)};")
    return _TABLE.sub(lambda table: _MESSAGE.sub(in_language, table[0]), script)
