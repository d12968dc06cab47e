"""Divides a GIFT file into categories, comments and questions."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

from coursebank.formats.gift.codes import GIFT_AMBIGUOUS, GIFT_BRACES
from coursebank.formats.gift.comments import MOODLES_OWN
from coursebank.formats.gift.passage import SPACE, Lines, Passage
from coursebank.formats.moodle.embedded import EMBEDDED
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable

_ANSWERS_START = re.compile(r"\{\s*(?:[=~#]|>\s*\d|(?:T|F|(?i:true|false))\s*[#}]|\})")

_CATEGORY = re.compile(r"\$CATEGORY\s*:", re.IGNORECASE)
_BRACE = re.compile("[{}]")
_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_TITLED_LINE = re.compile(r"\n(?=::[^\n]*::)")
_ORDER_START = re.compile(r"\{\s*>\s*\d")
_LINE_END = re.compile(r"[^\w\n{]*\n")

Numbered = tuple[int, str]


@dataclass(slots=True)
class Block:
    """A question, or comments that stand alone."""

    comments: list[Numbered]
    category: str | None = None
    category_line: int = 0
    whole: Passage | None = None
    title: Passage | None = None
    before: Passage | None = None
    answers: Passage | None = None
    after: Passage | None = None
    # The start and end, in `whole.lines`, of each answer that is embedded as in a Moodle cloze.
    gaps: list[tuple[int, int]] = field(default_factory=list)


@dataclass(slots=True)
class _Paragraph:
    numbered: list[Numbered] = field(default_factory=list)
    comments: list[Numbered] = field(default_factory=list)
    category: str | None = None
    category_line: int = 0

    def lines(self, start: Location) -> Lines:
        """Moodle puts a comment above each question that it exports. A block in a lesson is its author's own."""
        is_exported = start.line == 1 and any(MOODLES_OWN.match(comment) for _, comment in self.comments)
        return Lines(start.exported(is_exported), self.numbered)


def read_blocks(text: str, start: Location, problems: Problems) -> Iterator[Block]:
    for paragraph, lines in _mend_breaks(_paragraphs(text, start.line), start):
        if lines is None:
            yield Block(paragraph.comments, paragraph.category, paragraph.category_line)
            continue
        try:
            yield from _questions(lines.whole(), paragraph.comments)
        except Unreadable as reason:
            problems.leave_out(reason)


def _paragraphs(text: str, first_line: int) -> Iterator[_Paragraph]:
    current = _Paragraph()
    for number, typed in enumerate(text.split("\n"), first_line):
        # A byte-order mark is left in the middle when files are joined.
        line = typed.lstrip("\ufeff").strip(SPACE)
        if line.startswith("//"):
            current.comments.append((number, line[2:].strip()))
        elif category := _CATEGORY.match(line):
            yield current
            yield _Paragraph(category=line[category.end() :], category_line=number)
            current = _Paragraph()
        elif not line or (line.isspace() and _is_between_questions(current)):
            yield current
            current = _Paragraph()
        else:
            current.numbered.append((number, line))
    yield current


def _is_between_questions(paragraph: _Paragraph) -> bool:
    return not paragraph.numbered or paragraph.numbered[-1][1].endswith("}")


def _mend_breaks(paragraphs: Iterator[_Paragraph], start: Location) -> Iterator[tuple[_Paragraph, Lines | None]]:
    """Join the paragraphs of a question that has blank lines before or among its answers."""
    held: list[tuple[_Paragraph, Lines]] = []
    is_open = has_answers = False

    def release() -> Iterator[tuple[_Paragraph, Lines]]:
        if len(held) == 1:
            yield held[0]
        elif held:
            joined = _Paragraph(
                [line for paragraph, _ in held for line in paragraph.numbered],
                [comment for paragraph, _ in held for comment in paragraph.comments],
            )
            yield joined, joined.lines(start)
        held.clear()

    for paragraph in paragraphs:
        if not paragraph.numbered:
            if paragraph.category is not None or (paragraph.comments and not is_open):
                yield from release()
                is_open = False
                yield paragraph, None
            continue
        lines = paragraph.lines(start)
        syntax = lines.syntax
        continues_answers = is_open and "{" not in syntax and not syntax.startswith("::")
        is_only_answers = not has_answers and syntax.startswith("{") and _is_only_answers(syntax)
        follows_title = len(held) == 1 and _TITLE.fullmatch(held[0][1].syntax) and not syntax.startswith("::")
        if not (continues_answers or is_only_answers or follows_title):
            yield from release()
            is_open = has_answers = False
        held.append((paragraph, lines))
        if "{" in syntax or "}" in syntax:
            is_open, has_answers = syntax.rfind("{") > syntax.rfind("}"), True
    yield from release()


def _is_only_answers(syntax: str) -> bool:
    return syntax.find("}") in (-1, len(syntax) - 1)


def _questions(rest: Passage, comments: list[Numbered]) -> Iterator[Block]:
    """Usually one. More, where the blank line between two questions was forgotten."""
    remaining = comments[::-1]
    titled = [found.start() for found in _TITLED_LINE.finditer(rest.lines.syntax)] + [rest.end]
    while rest:
        block = _first_question(rest, titled)
        assert block.whole is not None
        rest = Passage(rest.lines, block.whole.end + 1, rest.end)
        last_line = block.whole.lines.location(block.whole.end - 1).line
        while remaining and (not rest or remaining[-1][0] < last_line):
            block.comments.append(remaining.pop())
        yield block


def _first_question(rest: Passage, titled: list[int]) -> Block:
    """`titled` holds the line end before each title, and then the end of the passage."""
    lines, syntax = rest.lines, rest.lines.syntax
    title = _TITLE.match(syntax, rest.start)
    start = title.end() if title else rest.start
    end = titled[bisect_left(titled, start)]
    block = Block([], title=Passage(lines, *title.span(1)) if title else None)
    block.gaps = _embedded_gaps(lines, start, end)
    braces = None if block.gaps else _answer_braces(lines, start, end)
    if braces is None:
        block.whole, block.before = Passage(lines, rest.start, end), Passage(lines, start, end)
        return block
    opening, closing = braces
    line_end = _LINE_END.match(syntax, closing + 1, end)
    if line_end and (syntax[end - 1] == "}" or _ANSWERS_START.search(syntax, closing, end)):
        end = line_end.end() - 1
    elif more := _ANSWERS_START.search(syntax, closing, end):
        raise Unreadable(
            lines.location(more.start()),
            "a GIFT question has one set of answers, and this is a second; "
            r"put a blank line before the next question, or write \{ and \} for braces that are text",
            GIFT_BRACES,
        )
    block.whole = Passage(lines, rest.start, end)
    block.before = Passage(lines, start, opening)
    block.answers = Passage(lines, opening + 1, closing).strip()
    block.after = Passage(lines, closing + 1, end)
    return block


def _embedded_gaps(lines: Lines, start: int, end: int) -> list[tuple[int, int]]:
    # An escaped brace starts none.
    gaps = [
        found.span() for found in EMBEDDED.finditer(lines.typed, start, end) if not _is_escaped(lines, found.start())
    ]
    bounds = [start, *(bound for gap in gaps for bound in gap), end]
    for between in zip(bounds[::2], bounds[1::2], strict=True) if gaps else ():
        if answers := _ANSWERS_START.search(lines.syntax, *between):
            message = "this question has both embedded answers and GIFT's own; write all as {1:SHORTANSWER:=answer}"
            raise Unreadable(lines.location(answers.start()), message, GIFT_BRACES)
    return gaps


def _is_escaped(lines: Lines, offset: int) -> bool:
    return lines.syntax[offset] != "{" and lines.typed[offset - 1] == "\\"


def _answer_braces(lines: Lines, start: int, end: int) -> tuple[int, int] | None:
    """The first pair of braces, unless those hold mere text and a later pair holds the answers."""
    syntax = lines.syntax
    first = _BRACE.search(syntax, start, end)
    if not first:
        return None
    if first[0] == "}":
        message = r"this } has no opening brace; open the answers with {, or write \} for a brace that is text"
        raise Unreadable(lines.location(first.start()), message, GIFT_BRACES)
    opening = first.start()
    closing = _closing_brace(lines, opening, end)
    is_empty_set = closing == opening + 1 and not _LINE_END.match(syntax, closing + 1)
    may_be_text = is_empty_set or not _ANSWERS_START.match(syntax, opening)
    if may_be_text and (later := _ANSWERS_START.search(syntax, closing, end)):
        if syntax.startswith("\n", closing + 1) and later.start() > closing + 2:
            raise Unreadable(
                lines.location(opening),
                "these braces could be an answer or text; "
                r"put a blank line after them if they end a question, or else write \{ and \}",
                GIFT_AMBIGUOUS,
            )
        return later.start(), _closing_brace(lines, later.start(), end)
    return opening, closing


def _closing_brace(lines: Lines, opening: int, end: int) -> int:
    syntax = lines.syntax
    first_closing = syntax.find("}", opening, end)
    if first_closing < 0:
        message = r"this { is never closed; end the answers with }, or write \{ for a brace that is text"
        raise Unreadable(lines.location(opening), message, GIFT_BRACES)
    if syntax.find("{", opening + 1, first_closing) < 0 or _ORDER_START.match(syntax, opening):
        return first_closing
    depth = 0
    for brace in _BRACE.finditer(syntax, opening, end):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    message = r"these answers contain a second {; close them with }, or write \{ for a brace that is text"
    raise Unreadable(lines.location(opening), message, GIFT_BRACES)
