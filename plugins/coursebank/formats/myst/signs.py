"""Tells which Markdown a lesson is written in. Every lesson comes here, so it imports none of the rewriting."""

import re
from enum import Enum, auto

from coursebank.markup.fences import OWN_FENCES, blank_out, code_blocks

ROLE = r"(?<!\\)\{(?P<role>[A-Za-z][\w:+-]{0,40}+)\}(?P<role_ticks>`++)(?P<content>[^`]{1,1000}+)(?P=role_ticks)"
CODE_SPAN = r"(?P<ticks>`++)(?:[^`\n]|\n(?![ \t]*+\n)|(?!(?P=ticks)(?!`))`++){1,5000}+(?P=ticks)|`++"
ALERT = r"\[!(?P<alert>(?i:note|tip|important|warning|caution))\](?P<fold>[-+]?)"
QUARTO_DIV = r"\{ *+[.#]|callout-\w"
TARGET = r"\((?P<target>[^()\n]{1,200}+)\)=[ \t]*+$"

_MYST_FENCE = re.compile(r"\{(?!(?:" + "|".join(OWN_FENCES) + r")\})[A-Za-z][\w:+-]*+\}")
_MYST_IN_PROSE = re.compile(rf"^[ \t]*+(?::{{3,}}+[ \t]*+\{{[A-Za-z]|{TARGET})", re.MULTILINE)
_ALERT_OR_DIV = re.compile(rf"^[ \t]*+(?:>[ \t>]*+{ALERT}|:{{3,}}+[ \t]*+(?:{QUARTO_DIV}))", re.MULTILINE)
_ROLE_OR_CODE = re.compile(rf"{ROLE}|{CODE_SPAN}")
_SIGNS = (")=", "[!", "```math", ":::")
_MAY_HAVE_SIGN = re.compile(r"[`~:][ \t]*+\{[A-Za-z]|\}`")


class Dialect(Enum):
    GITHUB = auto()
    MYST = auto()
    JUPYTER = auto()


def dialect_of(body: str, beside_readme: bool) -> Dialect | None:
    """None for MkDocs's own."""
    if not (any(sign in body for sign in _SIGNS) or ("{" in body and _MAY_HAVE_SIGN.search(body))):
        return Dialect.GITHUB if beside_readme else None
    blocks = list(code_blocks(body))
    prose = blank_out(body, blocks)
    infos = [
        body[block.start : block.end].removeprefix(block.margin).lstrip("`~ \t") for block in blocks if block.fenced
    ]
    has_role = any(found["role"] for found in _ROLE_OR_CODE.finditer(prose))
    if has_role or any(map(_MYST_FENCE.match, infos)) or _MYST_IN_PROSE.search(prose):
        return Dialect.MYST
    is_github = beside_readme or _ALERT_OR_DIV.search(prose) or any(block.language == "math" for block in blocks)
    return Dialect.GITHUB if is_github else None
