"""Tells a bank or deck from other YAML and JSON."""

import re

from coursebank.parts.registry import TYPES
from coursebank.text_files import SourceFile

_TYPES = "|".join(TYPES)
# Other YAML often has these as types.
_TELLING_TYPES = "|".join(name for name in TYPES if name not in ("formula", "code"))
# A program may write the keys in any order, and all on one line.
_JSON = (
    r'\A(?=(?s:.*?)"(?:questions|cards)"\s*+:\s*+\[\s*+\{)'
    rf'(?s:.*?)"(?:type"\s*+:\s*+"(?:{_TYPES}|note)"|(?:front|cloze)"\s*+:)'
)
_JSON_QUESTIONS = re.compile(rf'{_JSON}|"(?:questions|cards)"\s*:\s*\[\s*\{{[^{{}}]*"(?:type|front|cloze)"')
# Loose on purpose: a bank with its first key mistyped should get an error, not be passed over.
_YAML_QUESTIONS = re.compile(
    r"""^[ \t{]*+["']?(?:questions|cards)["']?[ \t]*:(?!\s*+-[^:\n]*$)"""
    rf"|^[ \t-]*+type:[ \t]*(?:{_TELLING_TYPES})\b"
    rf"|^[ \t-]*+(?:front|cloze):|\A(?=\s*+\{{){_JSON}",
    re.IGNORECASE | re.MULTILINE,
)


def recognises(file: SourceFile) -> bool:
    return bool((_JSON_QUESTIONS if file.suffix == ".json" else _YAML_QUESTIONS).search(file.sample))
