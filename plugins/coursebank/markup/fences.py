"""Finds the code blocks of a Markdown source. Markdown's own parser gives no positions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from coursebank.markup.splice import splice

_FENCE = re.compile(r"(?P<margin>[ \t>]*+(?:(?:[-*+]|\d+[.)]) +)?)(?P<marks>`{3,}+(?=[^`]*$)|~{3,})[ \t]*(?P<info>.*)")
# A list item, callout, tab, footnote or definition, whose indented content is not code.
_CONTAINER = re.compile(r"\s*(?:[-*+:]\s|\d+[.)]\s|!!!|\?\?\?|===|\[\^[^]]+\]:|<[a-z])")
_INDENTED_BLOCK = re.compile(r"\n[ \t]*\n(?: {4}|\t)")
_INDENT = 4

QUESTION_FENCES = ("question", "gift", "card")
DIVE_FENCES = ("predict", "experiment", "verdict", "gate", "takeaway")
OWN_FENCES = (*QUESTION_FENCES, *DIVE_FENCES)
HTML_COMMENT = re.compile(r"<!--(?<!`<!--)(?:(?!<!--|-->).)*+-->", re.DOTALL)


class CodeBlock(NamedTuple):
    start: int
    end: int
    language: str = ""
    margin: str = ""
    closed: bool = True
    fenced: bool = True
    # For a fence that is indented so far that what takes its place would be code: the margin of the text around it.
    prose_margin: str | None = None

    @property
    def later_margin(self) -> str:
        """Below its first line, spaces take the place of a list's marker."""
        return re.sub(r"[^\t>]", " ", self.margin)

    def without_margin(self, later_lines: Iterable[str]) -> list[str]:
        margin = self.later_margin
        return [line.removeprefix(margin if line.startswith(margin) else margin.rstrip()) for line in later_lines]


def code_blocks(source: str) -> Iterator[CodeBlock]:
    """Each outermost fenced block and each indented line of code, without its last line end."""
    may_be_indented = ("    " in source or "\t" in source) and _INDENTED_BLOCK.search(source)
    if not ("```" in source or "~~~" in source or may_be_indented):
        return
    opening: re.Match[str] | None = None
    prose_margin: str | None = None
    opened_at = end = prose_indent = 0
    code_may_start = follows_code = False
    for line in source.split("\n"):
        start, end = end, end + len(line) + 1
        fence = _FENCE.fullmatch(line)
        if opening:
            if fence and _closes(fence, opening):
                yield _fenced(opening, opened_at, end - 1, prose_margin, closed=True)
                opening = None
        # A fence within indented code is code. One that is merely indented is not, lest its answers be published.
        elif fence and not (follows_code and _indent(line) >= prose_indent + _INDENT):
            is_far_in = code_may_start and fence["margin"].isspace() and _indent(line) >= prose_indent + _INDENT
            prose_margin = " " * prose_indent if is_far_in else None
            opening, opened_at, code_may_start, follows_code = fence, start, False, False
            if _CONTAINER.match(line):
                prose_indent = _indent(line) + _INDENT
        elif not line.strip():
            code_may_start = True
        else:
            indent = _indent(line)
            if follows_code := code_may_start and indent >= prose_indent + _INDENT:
                yield CodeBlock(start, end - 1, fenced=False)
                continue
            if _CONTAINER.match(line):
                prose_indent = indent + _INDENT
            elif code_may_start:
                prose_indent = min(prose_indent, indent)
            code_may_start = False
    if opening:
        yield _fenced(opening, opened_at, len(source), prose_margin, closed=False)


def outermost(blocks: Iterable[CodeBlock]) -> Iterator[CodeBlock]:
    """In order, without those that start inside another."""
    end = 0
    for block in sorted(blocks, key=lambda block: block.start):
        if block.start >= end:
            end = block.end
            yield block


def _indent(line: str) -> int:
    expanded = line.expandtabs(_INDENT)
    return (len(expanded) - len(expanded.lstrip())) // _INDENT * _INDENT


def _closes(fence: re.Match[str], opening: re.Match[str]) -> bool:
    # A fence that is indented further is content, such as code in a question's YAML.
    leeway = 0 if _language(opening) in OWN_FENCES else 3
    is_level = len(fence["margin"]) <= len(opening["margin"]) + leeway
    return is_level and not fence["info"].strip() and fence["marks"].startswith(opening["marks"])


def _language(opening: re.Match[str]) -> str:
    return next(iter(opening["info"].strip("{ .}").split()), "").lower()


def _fenced(opening: re.Match[str], start: int, end: int, prose_margin: str | None, closed: bool) -> CodeBlock:
    return CodeBlock(start, end, _language(opening), opening["margin"], closed, prose_margin=prose_margin)


def blank_out(source: str, blocks: Iterable[CodeBlock], filler: str = " ") -> str:
    """The source with the same length and lines, but nothing in the blocks to be found by a search."""
    return splice(source, ((b.start, b.end, re.sub(r"[^\n]", filler, source[b.start : b.end])) for b in blocks))
