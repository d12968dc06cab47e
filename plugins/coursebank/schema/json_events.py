"""JSON as the events that a YAML parser would give. Python's own parser gives no positions."""

import json
import re
from collections.abc import Iterator

import yaml

from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.schema.codes import JSON_SYNTAX

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rf'{_STRING}|[][{{}}]|[^][{{}}\s,:"]++', re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[]}}])", re.DOTALL)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def json_events(text: str, start: Location) -> Iterator[yaml.Event]:
    """`null` is an empty text, which counts as no value. Raises Unreadable for text that is not JSON."""
    _refuse_invalid(text, start)
    line = position = 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", position, position := token.start())
        first, last = (yaml.Mark("", index, line, 0, None, 0) for index in token.span())
        match typed := token[0]:
            case "{":
                yield yaml.MappingStartEvent(None, None, True, first, last)
            case "[":
                yield yaml.SequenceStartEvent(None, None, True, first, last)
            case "}":
                yield yaml.MappingEndEvent(first, last)
            case "]":
                yield yaml.SequenceEndEvent(first, last)
            case _:
                style = '"' if typed.startswith('"') else None
                yield yaml.ScalarEvent(None, None, (True, True), _value(typed), first, last, style)


def _value(typed: str) -> str:
    if not typed.startswith('"'):
        return "" if typed == "null" else typed
    return _HALF_CHARACTER.sub("\ufffd", json.loads(typed, strict=False)) if "\\" in typed else typed[1:-1]


def _refuse_invalid(text: str, start: Location) -> None:
    """A comma after the last item is let through, since people leave one when they delete a line."""
    try:
        json.loads(_LAST_COMMA.sub(lambda found: found[1] or " ", text), strict=False, parse_int=str)
    except RecursionError:
        # The tree's own limit on nesting names the line.
        return
    except json.JSONDecodeError as error:
        if "escape" in error.msg:
            remedy = r"write each backslash twice, as in \\alpha"
        else:
            remedy = "check the commas, brackets and double quotes here; if it is YAML, rename it to end in .yml"
        raise Unreadable(
            start.down(error.lineno - 1), f"this is not valid JSON ({error.msg}); {remedy}", JSON_SYNTAX
        ) from None
