"""Plain data as YAML in block style, for people to edit.

PyYAML's emitter takes several times as long as reading a whole bank does, and its C twin cannot indent a list.
"""

import re
from functools import lru_cache
from itertools import repeat
from typing import Any

from pydantic_core import to_json
from yaml.resolver import Resolver

_UNSEEN = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(f"[{_UNSEEN}]")
_STARTS_AS_SYNTAX = re.compile(r"""[][{}#,&*!|>'"%@` ]|[-?:](?: |\Z)|---|\.\.\.|\Z""")
# The reader takes \f and \b for TeX that has lost its backslash, so they are written as numbers.
_TO_ESCAPE = re.compile(rf"\\[\\bf]|[{_UNSEEN}]")
_ESCAPES = {"\\\\": "\\\\", r"\b": r"\u0008", r"\f": r"\u000c"}
_MISTAKEN_FOR_TEX = re.compile(r"\\\\|\\[nt](?=[a-z])")


def as_json(data: object, indent: int | None = None) -> str:
    """JSON that is also YAML, as which it is read back."""
    # With an indent, the standard library encodes in Python, which is slow.
    text = to_json(data, indent=indent).decode()
    return _TO_ESCAPE.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}", text)


def as_yaml(data: dict[str, Any] | list[Any], margin: str = "") -> str:
    lines: list[str] = []
    _add_lines(lines, data, margin, margin)
    return "".join(lines)


def _add_lines(lines: list[str], data: dict[str, Any] | list[Any], first_margin: str, margin: str) -> None:
    """`first_margin` may hold the dash of the list that the data is an item of."""
    inner = margin + "  "
    labels, values = (map(_label, data), data.values()) if isinstance(data, dict) else (repeat("-"), data)
    for label, value in zip(labels, values, strict=False):
        start, first_margin = first_margin + label, margin
        if isinstance(value, str):
            text = _block(value, inner) if "\n" in value else _one_line(value)
            lines.append(f"{start} {text}\n")
        elif not (value and isinstance(value, dict | list)):
            lines.append(f"{start} {_literal(value)}\n")
        elif label == "-":
            _add_lines(lines, value, f"{start} ", inner)
        else:
            lines.append(f"{start}\n")
            _add_lines(lines, value, inner, inner)


def _literal(value: object) -> str:
    text = repr(value).lower()
    # To YAML 1.1, an exponent makes a number only after a decimal point.
    return text.replace("e", ".0e") if isinstance(value, float) and "." not in text else text


@lru_cache(maxsize=256)
def _label(key: str) -> str:
    return f"{_one_line(key)}:"


def _one_line(text: str) -> str:
    if not text.isprintable() and ("\t" in text or "\n" in text or _NEEDS_ESCAPES.search(text)):
        return _MISTAKEN_FOR_TEX.sub(_without_letter, as_json(text))
    # Other programs take No, 1.10 and 12:30 for something other than text.
    other_types = Resolver.yaml_implicit_resolvers.get(text[:1])
    has_syntax = _STARTS_AS_SYNTAX.match(text) or ": " in text or " #" in text or text.endswith((":", " "))
    if has_syntax or (other_types and any(pattern.match(text) for _, pattern in other_types)):
        return "'" + text.replace("'", "''") + "'"
    return text


def _without_letter(escape: re.Match[str]) -> str:
    return {r"\n": r"\x0a", r"\t": r"\x09"}.get(escape[0], escape[0])


def _block(text: str, margin: str) -> str:
    if _NEEDS_ESCAPES.search(text) or not text.strip() or text.endswith("\n\n"):
        return _one_line(text)
    header = "|" + "2" * text[0].isspace() + "-" * (text[-1] != "\n")
    return "\n".join([header, *(line and margin + line for line in text.removesuffix("\n").split("\n"))])
