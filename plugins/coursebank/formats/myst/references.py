"""MyST's cross-references. They are resolved last, since a label may be in any lesson."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from coursebank.formats.myst import codes
from coursebank.formats.myst.signs import CODE_SPAN, ROLE
from coursebank.markup.fences import blank_out, code_blocks
from coursebank.markup.splice import splice
from coursebank.model.names import slug
from coursebank.model.problems import Problems, quoted
from coursebank.model.text import Text

REFERENCE_ROLES = ("ref", "numref", "eq", "prf:ref", "doc")

_REFERENCE = re.compile(rf"{ROLE}|{CODE_SPAN}|(?<!!)\[(?P<words>[^][\n]*+)\]\(#?(?P<label>[\w:.-]++)\)")
_EXPLICIT = re.compile(r"([^<>]*+)<([^<>]++)>")


class Label(NamedTuple):
    # What a reference to it says, in Markdown.
    words: str
    number: str = ""
    is_equation: bool = False


def label_key(name: str) -> str:
    return name.strip().casefold()


def anchor_of(name: str) -> str:
    """The prefix keeps it apart from a heading's own anchor."""
    return f"ref-{slug(name)}"


def words_and_target(content: str) -> tuple[str, str]:
    """A role holds `target`, or `words <target>`."""
    explicit = _EXPLICIT.fullmatch(content.strip())
    return (explicit[1].strip(), explicit[2].strip()) if explicit else ("", content.strip())


class References:
    def __init__(
        self, labels: Mapping[Path, Mapping[str, Label]], titles: Mapping[Path, str], problems: Problems
    ) -> None:
        """Both are by file, for the lessons that are published."""
        self._labels = labels
        self._files = {key: file for file, its in labels.items() for key in its}
        self._documents = {file.with_suffix(""): (file, title) for file, title in titles.items()}
        self._problems = problems

    def resolved(self, body: Text) -> Text:
        prose = blank_out(body.value, code_blocks(body.value))
        edits = ((*found.span(), self._replacement(found, body)) for found in _REFERENCE.finditer(prose))
        return replace(body, value=splice(body.value, edits))

    def _replacement(self, found: re.Match[str], body: Text) -> str:
        here, typed = body.location.path, body.value[found.start() : found.end()]
        if found["label"]:
            return self._link(found["words"], found["label"], here) or typed
        if (role := (found["role"] or "").lower()) not in REFERENCE_ROLES:
            return typed
        words, target = words_and_target(found["content"])
        if role == "doc":
            file, title = self._documents.get(Path(os.path.normpath(here.parent / target)), (None, ""))
            link = file and f"[{words or title}]({_url(file, here)})"
        elif role == "eq" and rf"\label{{{target}}}" in body.value:
            link = rf"\eqref{{{target}}}"
        else:
            link = self._link(words, target, here)
        if not link:
            message = f"no published lesson has the label {quoted(target)}, so this is not a link; correct or remove it"
            self._problems.warning(body.location_at(found.start()), message, codes.UNKNOWN_LABEL)
        return link or (words.replace("%s", "?") or target)

    def _link(self, words: str, target: str, here: Path) -> str | None:
        key = label_key(target)
        file = here if key in self._labels.get(here, ()) else self._files.get(key)
        if file is None:
            return None
        label = self._labels[file][key]
        if label.is_equation and file == here and not words:
            return rf"\eqref{{{label.words}}}"
        words = words.replace("%s", label.number).replace("{number}", label.number) or label.words
        page = "" if file == here else _url(file, here)
        return f"[{words}]({page}#{'' if label.is_equation else anchor_of(target)})"


def _url(file: Path, here: Path) -> str:
    return quote(Path(os.path.relpath(file, here.parent)).as_posix())
