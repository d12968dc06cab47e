"""A stretch of a GIFT file, in which the marks that are syntax can be told from those that are text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from coursebank.formats.moodle.multilang import MLANG_MARK
from coursebank.markup.splice import splice
from coursebank.markup.tokens import HOLD, HOLD_END
from coursebank.model.location import Location
from coursebank.model.text import Format, Text
from coursebank.schema.tex_escapes import N_COMMAND

SPACE = " \t\n\v"

# In a passage's `syntax`, these cover an escape's backslash and a mark that is only text.
_ESCAPE, _LITERAL = HOLD, HOLD_END
_ESCAPED = re.compile(r"\\[\\:#={}~n]")
_MARKS = re.compile(r"[#={}~]")
_MATH = re.compile(
    r"\\{1,2}\((?:(?!\\[()]).)++\\\)|\\{1,2}\[(?:(?!\\\]|\\\[(?![\d.]+[a-z]{2}\])).)++\\\]"
    r"|\$\$[^$]++\$\$|(?<!\d)\$(?![\s$])[^$\n]++(?<!\s)\$(?!\d)",
    re.DOTALL,
)
# What shows that a would-be formula runs across answers, or has the answers inside it.
_ANSWER_SYNTAX = re.compile(
    rf"#|::|\s->\s|\s~|\n=|\{{\s*[=~]|(?<![\w}}^])\{{(?:T|F|TRUE|FALSE)\}}|[=~][{_ESCAPE}{_LITERAL}\\$]+[])]?$"
)
_TAG_WITH_ATTRIBUTES = re.compile(
    rf"""<[A-Za-z]\w*(?:\s+[\w-]+(?:=|{_ESCAPE}{_LITERAL})(?:"[^"<>]*"|'[^'<>]*'))++\s*/?>"""
)
_ENTITY = re.compile(r"&#(?:\d{2,6}|x[0-9A-Fa-f]{2,5});")
_N_COMMAND = re.compile(rf"(?<!\\)\\{N_COMMAND}")
_FORMATS = {each.value: each for each in Format}
_FORMAT = re.compile(rf"\[({'|'.join(_FORMATS)})\]", re.IGNORECASE | re.ASCII)


class Lines:
    """Consecutive lines of a file, less comments, with their numbers."""

    def __init__(self, file: Location, numbered: Sequence[tuple[int, str]]) -> None:
        self._locations = [Location(file.path, number, file.is_exported) for number, _ in numbered]
        self._ends = list(accumulate([len(line) + 1 for _, line in numbered[:-1]]))
        self.typed = "\n".join([line for _, line in numbered])
        self.syntax = syntax_of(self.typed)

    def location(self, offset: int) -> Location:
        return self._locations[bisect_right(self._ends, offset)]

    def whole(self) -> "Passage":
        return Passage(self, 0, len(self.typed))


def syntax_of(typed: str) -> str:
    """The text at the same length, with every mark that is not GIFT syntax covered."""
    syntax = _ESCAPED.sub(_ESCAPE + _LITERAL, typed) if "\\" in typed else typed
    if "\\" in typed or "$" in typed:
        syntax = _cover_math(typed, syntax)
    if "mlang" in typed:
        syntax = MLANG_MARK.sub(_cover_marks, syntax)
    if "<" in typed and ('"' in typed or "'" in typed):
        syntax = _TAG_WITH_ATTRIBUTES.sub(_cover_marks, syntax)
    return _ENTITY.sub(_cover_marks, syntax) if "&#" in syntax else syntax


def _cover_marks(match: re.Match[str]) -> str:
    return _MARKS.sub(_LITERAL, match[0])


def _cover_math(typed: str, syntax: str) -> str:
    """Authors often leave TeX unescaped. Moodle then takes its braces for answers and `\\neq` for a new line."""
    if not ("$" in typed or "\\(" in typed or "\\[" in typed):
        return syntax
    edits, search_from = [], 0
    while formula := _MATH.search(typed, search_from):
        start, end = formula.span()
        covered = syntax[start:end]
        if _ANSWER_SYNTAX.search(covered) or not _is_balanced(covered):
            search_from = start + 2
            continue
        if "{" in covered and not formula[0].startswith("\\\\"):
            # Nothing here was escaped for GIFT, so `\\` and `\{` are TeX's own.
            covered = formula[0]
        else:
            kept = list(covered)
            for command in _N_COMMAND.finditer(formula[0]):
                kept[command.start()] = _LITERAL
            covered = "".join(kept)
        edits.append((start, end, _MARKS.sub(_LITERAL, covered)))
        search_from = end
    return splice(syntax, edits)


def _is_balanced(syntax: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", syntax):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return depth == 0


@dataclass(slots=True)
class Passage:
    lines: Lines
    start: int
    end: int

    @property
    def syntax(self) -> str:
        return self.lines.syntax[self.start : self.end]

    @property
    def typed(self) -> str:
        return self.lines.typed[self.start : self.end]

    @property
    def location(self) -> Location:
        return self.lines.location(self.start)

    def __bool__(self) -> bool:
        return self.end > self.start

    def cut(self, start: int, end: int | None = None) -> "Passage":
        return Passage(self.lines, self.start + start, self.end if end is None else self.start + end)

    def strip(self) -> "Passage":
        typed = self.lines.typed[self.start : self.end]
        if (bare := typed.strip(SPACE)) is typed:
            return self
        start = self.end - len(typed.lstrip(SPACE))
        return Passage(self.lines, start, start + len(bare))

    def split(self, mark: str) -> tuple["Passage", "Passage"]:
        """What stands before and after the first `mark`. Without one, the second is empty."""
        at = self.lines.syntax.find(mark, self.start, self.end)
        if at < 0:
            return self, Passage(self.lines, self.end, self.end)
        return Passage(self.lines, self.start, at), Passage(self.lines, at + len(mark), self.end)

    def unescaped(self) -> str:
        typed = self.lines.typed[self.start : self.end]
        if "\\" not in typed:
            return typed
        syntax = self.syntax
        places = (found.start() for found in re.finditer(f"{_ESCAPE}.", syntax))
        return splice(typed, ((at, at + 2, typed[at + 1].replace("n", "\n")) for at in places))

    def take_format(self, inherited: Format) -> tuple[Format, "Passage"]:
        passage = self.strip()
        if marked := _FORMAT.match(self.lines.typed, passage.start, passage.end):
            return _FORMATS[marked[1].lower()], Passage(self.lines, marked.end(), passage.end).strip()
        return inherited, passage

    def as_text(self, value: str, text_format: Format) -> Text:
        return Text(value, text_format, self.lines.location(self.start), self.typed if "\n" in value else None, True)

    def text(self, inherited: Format) -> Text | None:
        """The passage as text, in its own format if it names one. None if it is empty."""
        if self.end <= self.start:
            return None
        text_format, passage = self.take_format(inherited)
        value = passage.unescaped().strip(SPACE)
        return passage.as_text(value, text_format) if value else None
