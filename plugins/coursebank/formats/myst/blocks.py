"""CommonMark's blocks, laid out as Python-Markdown needs them: four spaces for each level, and a blank line between.

A CommonMark parser would not do, since question fences, `<quiz>`, math and `!!!` callouts must pass through unchanged.
"""

import re
from collections.abc import Sequence

from coursebank.codes import OVER_LIMIT
from coursebank.formats.myst import codes
from coursebank.formats.myst.directives import Directive, Directives, code_block, formula
from coursebank.formats.myst.inline import Inline
from coursebank.formats.myst.lines import INDENT, Line, joined, made_at, prefixed, trimmed
from coursebank.formats.myst.quarto import OPENS_DIV, as_directive
from coursebank.formats.myst.signs import ALERT, TARGET, Dialect
from coursebank.language import Language
from coursebank.markup.fences import OWN_FENCES
from coursebank.model.problems import Problems, Unreadable

MAX_DEPTH = 30

_FENCE = re.compile(r"[ \t]*+(?P<marks>`{3,}+(?=[^`]*+$)|~{3,}+|:{3,}+)[ \t]*+(?P<info>.*)")
_DIRECTIVE = re.compile(r"\{(?P<name>[A-Za-z][\w:+-]*+)\}[ \t]*+(?P<argument>.*)")
_RULE = re.compile(r" {0,3}([-*_])(?:[ \t]*+\1){2,}+[ \t]*+$")
_ITEM = re.compile(r" {0,3}(?P<marker>[-*+]|\d{1,9}[.)])(?: {1,4}(?! )|[ \t]|$)")
_QUOTE = re.compile(r" {0,3}> ?")
_HEADING = re.compile(r" {0,3}#{1,6}(?:[ \t]++(?P<words>.*)|$)")
_UNDERLINE = re.compile(r" {0,3}(?:=++|-++)[ \t]*+$")
_CALLOUT = re.compile(r" {0,3}(?:!!!|\?\?\?\+?|===[+!]{0,2}) ++\S")
_TABLE_RULE = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[ \t|:-]++$")
_ALERT = re.compile(rf"[ \t]*+{ALERT}[ \t]*+(?P<title>.*)")
_TARGET = re.compile(rf" {{0,3}}{TARGET}")
_MYST_COMMENT = re.compile(r" {0,3}(?:%|\+\+\+)")
_REMOVED_CELL = re.compile(r' {0,3}\+\+\+.*"remove[-_](?:cell|input)"')
_NEXT_CELL = re.compile(r" {0,3}(?:\+\+\+ *+(?:\{|$)|[`:~]{3,}+ *+\{(?:code|raw)-cell\})")
_ONLY_COLONS = re.compile(r" {0,3}:{3,}+[ \t]*+")
_RAW = re.compile(r" {0,3}<(?:(?P<comment>!--)|(?P<element>quiz|pre|script|style)\b)", re.IGNORECASE)
_HTML_BOX = re.compile(r"<(details|div|center|section|aside)\b(?![^<>]*markdown=)[^<>]*+(?=>)", re.IGNORECASE)
_ENVIRONMENT = re.compile(r"[ \t]*+\\begin(\{[A-Za-z]{1,30}\*?\})")
_CODE_OR_ESCAPE = re.compile(r"`[^`]*+`|\\.")
_QUESTION_KEY = re.compile(r"^[ -]*+(?:type|answer|options):", re.MULTILINE)


class Translator:
    """Rewrites one lesson. A notebook gives it one cell after another."""

    def __init__(self, dialect: Dialect, language: Language, problems: Problems) -> None:
        self.dialect = dialect
        self.problems = problems
        self.inline = Inline(dialect, problems)
        self.directives = Directives(self.blocks, self.inline, language, problems)
        self.depth = 0
        # Kept between cells, since an {exercise-start} may span several.
        self._top = _Output()

    def add(self, lines: Sequence[Line]) -> None:
        _Blocks(self, lines, self._top).read()
        self._top.add([line.with_text(self.inline.closing_tags()) for line in lines[-1:]])

    def add_as_is(self, lines: Sequence[Line]) -> None:
        self._top.add(lines)

    def finish(self) -> list[Line]:
        return self._top.finish(self.problems)

    def blocks(self, lines: Sequence[Line], in_item: bool = False) -> list[Line]:
        """The content of a list item, quotation or callout."""
        if lines and self.depth >= MAX_DEPTH:
            message = f"lists, quotations and blocks are nested more than {MAX_DEPTH} deep here; flatten them"
            raise Unreadable(lines[0].location, message, OVER_LIMIT)
        self.depth += 1
        output = _Output(in_item)
        _Blocks(self, lines, output).read()
        self.depth -= 1
        return output.finish(self.problems)


class _Output:
    def __init__(self, in_item: bool = False) -> None:
        self.lines: list[Line] = []
        # The first lines of the blocks such as {exercise-start} that have not met their end.
        self.open: list[Line] = []
        self._in_item = in_item
        self._count = 0

    def add(self, block: Sequence[Line], tight: bool = False) -> None:
        if not (block := trimmed(block)):
            return
        if self.lines and not tight:
            self.lines.append(block[0].with_text(""))
        self.lines += prefixed(INDENT * min(len(self.open), MAX_DEPTH), block)
        self._count += 1

    @property
    def holds_only_item_text(self) -> bool:
        return self._in_item and self._count == 1

    def finish(self, problems: Problems) -> list[Line]:
        for line in self.open:
            message = 'this block is never closed; close it with its "-end" block'
            problems.warning(line.location, message, codes.UNCLOSED_BLOCK)
        return self.lines


class _Blocks:
    def __init__(self, translator: Translator, lines: Sequence[Line], output: _Output) -> None:
        self._translator = translator
        self._lines = lines
        self._output = output
        self._at = 0
        # What no later line holds, so that many unclosed openings do not each search to the end.
        self._absent: set[str] = set()
        self._last_item_end = -1
        self._last_item_is_tight = False

    def read(self) -> None:
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if line.is_blank or self._is_comment(line):
                self._at += 1
                if _REMOVED_CELL.match(line.text):
                    self._skip_cell()
            elif line.indent >= 4:
                self._indented()
            elif fence := self._fence_at(self._at):
                self._fenced(fence)
            elif _RULE.match(line.text):
                self._output.add([self._take(1)[0].with_text(line.text.strip())])
            elif item := _ITEM.match(line.text):
                self._item(item)
            elif _QUOTE.match(line.text):
                self._quotation()
            elif _CALLOUT.match(line.text):
                self._callout()
            elif target := _TARGET.match(line.text):
                self._output.add(self._translator.directives.target(target["target"], *self._take(1)))
            elif heading := _HEADING.match(line.text):
                self._heading(heading["words"] or "", self._take(1))
            elif raw := _RAW.match(line.text):
                self._raw(raw)
            else:
                self._paragraph()

    def _take(self, count: int) -> list[Line]:
        self._at += count
        return list(self._lines[self._at - count : self._at])

    def _skip_cell(self) -> None:
        while self._at < len(self._lines) and not _NEXT_CELL.match(self._lines[self._at].text):
            self._at += 1

    def _is_comment(self, line: Line) -> bool:
        # The end of a block that an earlier cell opened.
        if self._translator.dialect is Dialect.JUPYTER:
            return bool(_ONLY_COLONS.fullmatch(line.text))
        return self._translator.dialect is Dialect.MYST and bool(_MYST_COMMENT.match(line.text))

    def _fence_at(self, number: int) -> re.Match[str] | None:
        fence = _FENCE.fullmatch(self._lines[number].text)
        if fence and fence["marks"][0] == ":":
            # Colons with no braces are mkdocstrings's.
            return fence if _DIRECTIVE.match(fence["info"]) or OPENS_DIV.match(fence["info"]) else None
        return fence

    def _starts_block(self, number: int) -> bool:
        """Whether this line ends a paragraph that is above it."""
        line = self._lines[number]
        if line.is_blank or self._fence_at(number) or self._is_comment(line):
            return True
        if item := _ITEM.match(line.text):
            return item["marker"] in ("-", "*", "+", "1.", "1)") and item.end() < len(line.text)
        return any(start.match(line.text) for start in (_RULE, _QUOTE, _HEADING, _CALLOUT, _TARGET, _RAW))

    def _next_holding(self, closer: str, start: int) -> int | None:
        if closer not in self._absent:
            for number in range(start, len(self._lines)):
                if closer in self._lines[number].text.lower():
                    return number
            self._absent.add(closer)
        return None

    def _end_of_line(self, number: int) -> int:
        """The line after this one, or after the formula that it opens, whose lines may look like any block."""
        text = self._lines[number].text
        closer = None
        if "$$" in text and _CODE_OR_ESCAPE.sub("", text).count("$$") % 2:
            closer = "$$"
        elif (environment := _ENVIRONMENT.match(text)) and rf"\end{environment[1]}" not in text:
            closer = rf"\end{environment[1]}".lower()
        last = self._next_holding(closer, number + 1) if closer else None
        if last is None or any(map(self._fence_at, range(number + 1, last))):
            return number + 1
        return last + 1

    def _indented_lines(self) -> list[Line]:
        end = self._at
        while end < len(self._lines) and (self._lines[end].is_blank or self._lines[end].indent >= 4):
            end += 1
        return self._take(end - self._at)

    def _indented(self) -> None:
        lines = self._indented_lines()
        if self._translator.dialect is not Dialect.JUPYTER:
            # It may as well belong to a footnote or a definition.
            self._output.add(lines)
        elif any(_FENCE.fullmatch(line.text) for line in lines[:1]):
            self._output.add(self._translator.blocks([line.dedented(4) for line in lines]))
        else:
            self._output.add(code_block([line.dedented(4) for line in trimmed(lines)], ""))

    def _callout(self) -> None:
        title = self._translator.inline.lines(self._take(1))
        content = self._translator.blocks([line.dedented(4) for line in self._indented_lines()])
        self._output.add([*title, *prefixed(INDENT, content)])

    def _heading(self, words: str, lines: list[Line]) -> None:
        self._translator.directives.heading(words, lines[0])
        self._output.add(self._translator.inline.lines(lines))

    def _raw(self, opening: re.Match[str]) -> None:
        last = self._next_holding("-->" if opening["comment"] else f"</{opening['element'].lower()}", self._at)
        lines = self._take(1 if last is None else last + 1 - self._at)
        is_quiz = (opening["element"] or "").lower() == "quiz"
        self._output.add(lines if is_quiz else self._translator.inline.html(lines))

    def _paragraph(self) -> None:
        lines, end = self._lines, self._end_of_line(self._at)
        if end < len(lines) and end == self._at + 1 and _UNDERLINE.match(lines[end].text):
            self._heading(lines[self._at].text, self._take(2))
            return
        while end < len(lines) and not self._starts_block(end):
            if end + 1 < len(lines) and "|" in lines[end].text and _TABLE_RULE.match(lines[end + 1].text):
                break
            end = self._end_of_line(end)
        paragraph = self._translator.inline.lines([line for line in self._take(end - self._at) if not line.is_blank])
        box = _HTML_BOX.match(paragraph[0].text)
        if box and f"</{box[1].lower()}" not in joined(paragraph).lower():
            paragraph[0] = paragraph[0].with_text(f'{box[0]} markdown="1"{paragraph[0].text[box.end() :]}')
        self._output.add(paragraph)

    def _quotation(self) -> None:
        content: list[Line] = []
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if mark := _QUOTE.match(line.text):
                content.append(line.with_text(line.text[mark.end() :]))
            elif content[-1].is_blank or self._starts_block(self._at):
                break
            else:
                content.append(line)
            self._at += 1
        if alert := _ALERT.match(content[0].text):
            options = {"class": "dropdown"} if alert["fold"] == "-" else {}
            directive = Directive(alert["alert"].lower(), alert["title"], options, content[1:], content[0])
            self._output.add(self._translator.directives.rewritten(directive))
        else:
            self._output.add(prefixed("> ", self._translator.blocks(content)))

    def _item(self, item: re.Match[str]) -> None:
        lines, start = self._lines, self._at
        first, width = lines[start], max(item.end(), item.end("marker") + 1)
        content = [first.with_text(first.text[item.end() :])]
        end = self._end_of_line(start)
        content += (line.dedented(width) for line in lines[start + 1 : end])
        while end < len(lines):
            line = lines[end]
            is_inside = line.is_blank or line.indent >= min(width, first.indent + 2)
            if not is_inside and (content[-1].is_blank or _ITEM.match(line.text) or self._starts_block(end)):
                break
            after = end + 1 if is_inside else self._end_of_line(end)
            content += (line.dedented(width) for line in lines[end:after])
            end = after
        self._at = end
        block = self._translator.blocks(content, in_item=True) or [first.with_text("")]
        follows_directly = start > 0 and not lines[start - 1].is_blank
        is_next_item = self._last_item_end == start
        tight = follows_directly and (self._last_item_is_tight if is_next_item else self._output.holds_only_item_text)
        marker = item["marker"].replace(")", ".")
        self._output.add([block[0].with_text(f"{marker} {block[0].text}"), *prefixed(INDENT, block[1:])], tight)
        self._last_item_end, self._last_item_is_tight = end, not any(line.is_blank for line in block)

    def _closing_line(self, opening: re.Match[str], is_ours: bool, may_nest: bool) -> int | None:
        """Authors nest blocks in fences of one length, and miscount colons. Neither should garble the page."""
        marks, indent = opening["marks"], self._lines[self._at].indent
        inner = 0
        for number in range(self._at + 1, len(self._lines)):
            fence = _FENCE.fullmatch(self._lines[number].text)
            if not fence or not fence["marks"].startswith(":" if marks[0] == ":" else marks):
                continue
            if fence["info"].strip():
                inner += may_nest
            elif inner:
                inner -= 1
            elif marks[0] == ":" or self._lines[number].indent <= indent + (0 if is_ours else 3):
                return number
        return None

    def _fenced(self, opening: re.Match[str]) -> None:
        translator, first = self._translator, self._lines[self._at]
        language = next(iter(opening["info"].strip("{ .}").lower().split()), "")
        is_div = opening["marks"][0] == ":" and bool(OPENS_DIV.match(opening["info"]))
        is_ours = language in OWN_FENCES and not is_div
        named = None if is_ours else _DIRECTIVE.fullmatch(opening["info"])
        may_nest = is_div or bool(named and translator.directives.holds_blocks(named["name"]))
        last = self._closing_line(opening, is_ours, may_nest)
        typed = self._take((len(self._lines) if last is None else last + 1) - self._at)
        typed = [line.dedented(first.indent) for line in typed]
        content = typed[1:] if last is None else typed[1:-1]
        # The end of a cell, list item or callout closes a fence in it.
        is_closed = last is not None or translator.dialect is Dialect.JUPYTER or (translator.depth > 0 and not named)
        if named and not (language == "questions" and _QUESTION_KEY.search(joined(content))):
            if not is_closed:
                message = f"this {{{named['name']}}} block is never closed; end it with {opening['marks']}"
                translator.problems.warning(first.location, message, codes.UNCLOSED_BLOCK)
            self._directive(Directive.read(named["name"], named["argument"], content, first))
        elif is_div:
            self._directive(as_directive(opening["info"], content, first))
        elif language == "math" and is_closed:
            self._output.add(formula(content))
        else:
            marks = opening["marks"].replace(":", "`")
            info = translator.inline.fence_info(opening["info"], language)
            closing = made_at(typed[-1].location, marks) if is_closed else []
            self._output.add([first.with_text(marks + info), *content, *closing])

    def _directive(self, directive: Directive) -> None:
        name, _, part = directive.name.rpartition("-")
        if part == "end" and self._output.open:
            self._output.open.pop()
        elif part == "end":
            message = f"this {{{directive.name}}} has no start; add a {{{name}-start}} above it, or remove it"
            self._translator.problems.warning(directive.line.location, message, codes.UNCLOSED_BLOCK)
        elif part == "start" and self._translator.directives.is_callout(name):
            self._output.add(self._translator.directives.rewritten(directive._replace(name=name), is_open=True))
            self._output.open.append(directive.line)
        else:
            self._output.add(self._translator.directives.rewritten(directive))
