"""The lines of a text file. Only unmistakable Markdown counts, so that 2*3*4 and <b> stay as they were typed."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from coursebank.formats.typed.codes import TYPED_LAYOUT
from coursebank.formats.typed.lines import BOLD, OBJECT, Line, Style, line_of
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable

_STRONG = re.compile(r"(?<![\w)])\*\*(?![\s*])(?P<strong>(?:[^*]|\*(?!\*))++)(?<!\s)\*\*(?![\d(])")
_INLINE = re.compile(
    r"(?P<math>\$\$[^$]++\$\$|\$(?![\s$\d])[^$]++(?<!\s)\$|\\\((?:[^\\]|\\[^()])++\\\))"
    r"|`(?P<code>[^`]++)`"
    r"|!\[(?P<alt>[^][]*+)\]\((?P<image>[^()]++)\)"
    r"|\[(?P<label>[^][]++)\]\((?P<url>https?://[^()\s]++)\)"
    rf"|{_STRONG.pattern}"
    r"|(?<![^\s(\"“])\*(?!\(?[A-Za-z][.)])(?P<em>[^\W\d_][^*]*+)(?<!\s)\*(?![\w(*])"
)
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_FENCE = re.compile(r"[ \t]*+(```+|~~~+)[\w+-]* *")


def text_lines(text: str, start: Location) -> list[Line]:
    lines: list[Line] = []
    follows_blank = False
    # A byte-order mark is left in the middle when files are joined.
    typed_lines = [line.lstrip("\ufeff").rstrip() for line in text.split("\n")]
    # A fence that nothing closes must not swallow the questions below it.
    last_seen = {line.strip(): number for number, line in enumerate(typed_lines)}
    numbered = enumerate(typed_lines)
    for number, typed in numbered:
        location = start.down(number)
        if typed == "COMMENT":
            if last_seen.get("END_COMMENT", 0) < number:
                raise Unreadable(location, "this comment has no end; add the line END_COMMENT", TYPED_LAYOUT)
            _lines_until("END_COMMENT", numbered)
        elif (fence := _FENCE.fullmatch(typed)) and last_seen.get(fence[1], 0) > number:
            margin = typed[: fence.start(1)]
            code = "\n".join(line.removeprefix(margin) for line in _lines_until(fence[1], numbered))
            lines.append(line_of(location, [(OBJECT, (f"<pre><code>{html.escape(code, quote=False)}</code></pre>",))]))
        elif typed:
            # Below a question, # starts a comment in its code more often than a heading.
            heading = _HEADING.match(typed) if follows_blank or not lines else None
            line = line_of(location, _runs(typed[heading.end() if heading else 0 :], ()))
            lines.append(replace(line, is_heading=bool(heading), follows_blank=follows_blank))
        follows_blank = not typed
    return lines


def with_typed_bold(line: Line) -> Line:
    """Questions that were pasted into Word from Markdown keep its stars."""
    text, styles, end = "", list[Style](), 0
    for found in _STRONG.finditer(line.text):
        before, bold = line[end : found.start()], line[found.start(BOLD) : found.end(BOLD)]
        text, end = text + before.text + bold.text, found.end()
        styles += [*before.styles, *(style if BOLD in style else (BOLD, *style) for style in bold.styles)]
    return replace(line, text=text + line.text[end:], styles=(*styles, *line.styles[end:])) if end else line


def _lines_until(end: str, numbered: Iterator[tuple[int, str]]) -> list[str]:
    return list(takewhile(lambda line: line.strip() != end, (line for _, line in numbered)))


def _runs(typed: str, style: Style) -> Iterator[tuple[str, Style]]:
    end = 0
    for found in _INLINE.finditer(typed):
        yield typed[end : found.start()], style
        end = found.end()
        match found.lastgroup:
            case "strong":
                yield from _runs(found[BOLD], (*style, BOLD))
            case "code" | "em" as tag:
                yield found[tag], (*style, tag)
            case "url":
                yield found["label"], (*style, f'a href="{html.escape(found["url"])}"')
            case "image":
                yield OBJECT, (*style, f'<img src="{html.escape(found["image"])}" alt="{html.escape(found["alt"])}">')
            case _:
                yield found[0], style
    yield typed[end:], style
