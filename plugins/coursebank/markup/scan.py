"""Finds math, links and blanks in source text, passing over code."""

import html
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from coursebank.markup.fences import code_blocks
from coursebank.model.text import Format

# Every pattern stops at the next opener of its own kind, so that unclosed ones cost linear time.
_NO_BLANK_LINE = r"(?!\n[ \t]*\n)"
_DISPLAYS = r"(?:equation|(?:fl)?align|alignat|gather|multline|eqnarray|displaymath|subequations|split|CD)\*?"
_ENVIRONMENTS = rf"{_DISPLAYS}|aligned(?:at)?|gathered|array|(?:[pbBvV]|small)?matrix\*?|d?r?cases"
_IN_ENVIRONMENT = r"(?:(?!\\(?:begin|end)\{(?P=name)\})[^`])"
_MATH = (
    # With or without dollars, and with blank lines. It may hold others of its own name.
    rf"(?:(?P<marks>\$\$?)\s*+)?(?P<environment>\\begin\{{(?P<name>{_ENVIRONMENTS})\}}"
    rf"(?:{_IN_ENVIRONMENT}|\\begin\{{(?P=name)\}}{_IN_ENVIRONMENT}*+\\end\{{(?P=name)\}})*+\\end\{{(?P=name)\}})"
    r"(?(marks)\s*+(?P=marks))|"
    r"\$\$(?P<own_lines>\n(?:[^$\\]|\\.)++)(?<=\n)\$\$"
    rf"|\$\$(?P<dollars>(?:{_NO_BLANK_LINE}(?:[^$\\]|\\.|\$(?!\$)))++)\$\$"
    rf"|\\\[(?P<brackets>(?:{_NO_BLANK_LINE}(?:[^\\]|\\[^][]))++)\\\]"
    rf"|\\\((?P<parentheses>(?:{_NO_BLANK_LINE}(?:[^\\]|\\[^()]))++)\\\)"
    rf"|\$(?![\s$])(?P<dollar>(?:{_NO_BLANK_LINE}(?:[^$\\`]|\\.))++)(?<!\s)\$(?!\d)"
    r"|(?P<reference>\\eqref\{[^{}\n]*\})"
)
_BARE_DEFINITION = r"(?P<definition>^\\(?:(?:re)?newcommand|DeclareMathOperator|def)(?![A-Za-z])[^\n`$]*\}(?=[ \t]*$))"
_ANKI_LATEX = r"\[latex\](?P<latex>(?:(?!\[/?latex\]).)*+)\[/latex\]"
_BLANK = r"(?P<blank>\[\[(?:[^][\n]|\[[^][\n]*\])*+\]\])"
_SIGNS = r"(?P<escaped_dollar>\\\$)|(?P<money>\$)"
# Backslashes pair up outside a formula as they do inside one.
_NO_OPENER = r"\\(?<!\\\\)\\(?:\\\\)*+(?=[(\[])"
_RAW_CODE = (
    r"<(?P<element>code|pre|script|style)\b(?:(?!</?(?P=element)\b).)*+</(?P=element)>"
    r"|<!--(?:(?!<!--|-->).)*+-->"
)
_TAG = r"""(?P<tag></?[A-Za-z][\w-]*(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*+\s*/?>)"""
_INLINE_CODE = rf"(?P<ticks>`++)(?:{_NO_BLANK_LINE}(?:[^`]|(?!(?P=ticks)(?!`))`++))++(?P=ticks)|`+"
_LINK = (
    r"\]\([ \t]*(?P<inline_link><[^<>\n]*>|(?:[^()\s]|\([^()\n]*\)| +(?![\"') ]))++)"
    r"|^[ ]{0,3}\[(?!\^)[^][\n]+\]:[ \t]*(?P<defined_link><[^<>\n]*>|\S++)(?=[ \t]*(?:$|[\"'(]))"
)
_FLAGS = re.DOTALL | re.MULTILINE
_IN_HTML = "|".join([_RAW_CODE, _TAG, _MATH, _ANKI_LATEX, _BLANK, _SIGNS, _NO_OPENER])
_IN_MARKDOWN = (
    # Most characters begin none of these, and the first test finds that out soonest.
    r"(?=[][`<$\\]|^ )(?:"
    + "|".join([_INLINE_CODE, _RAW_CODE, _TAG, r"<https?:[^<>\s]*>", _MATH, _BLANK, _LINK, _SIGNS, r"\\[\\`]"])
    + f"|{_BARE_DEFINITION})"
)
_PATTERNS = {
    Format.MARKDOWN: _IN_MARKDOWN,
    Format.HTML: _IN_HTML,
    Format.MOODLE: _IN_HTML,
    Format.PLAIN: _BLANK,
}

_CURRENCY_PREFIX = re.compile(r"(?<!\w)(?:US|U\.S\.|CAD?|C|AUD?|A|NZ|HK|SG?|R|MX|NT|AR)$")
_AMOUNT_AHEAD = re.compile(r"\s\d")
_CLOSING_TAG = re.compile(r"</[A-Za-z]+>")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_BAR_OR_CODE = re.compile(r"(?<![^|\s])`(?![|`])[^`]++`|\\?\|")
_QUOTE_MARGIN = re.compile(r"[ \t]*(?:>[ \t]*)+")
_NEEDS_DISPLAY = re.compile(rf"\\begin\{{{_DISPLAYS}\}}")
_BRACED = r"\{(?:[^{}\\]|\\.|\{(?:[^{}\\]|\\.|\{[^{}]*+\})*+\})*+\}"
_BRACED_OR_DOLLAR = rf"{_BRACED}|\\.|(\$)"
_TEXT_COMMAND = rf"\\(?:[A-Za-z]++(?:{_BRACED})*+|['`^\"~](?:[A-Za-z]|{_BRACED})|[%&#_{{}}\\ ,])"
_ONLY_IN_MATH = r"(?<!\\)[\^_]|\\(?:[dt]?frac|sqrt|sum|int|math\w+|times|cdot|alpha|beta|pi)(?![A-Za-z])"
_ANY_DELIMITER = r"(?<!\\)\$|\\[(\[]|\\begin"

EQUATION_LABEL = re.compile(r"\\label\{([^{}]*)\}")

SpanKind = Literal["inline", "display", "dollar", "blank", "link", "tag", "recording"]


class Span(NamedTuple):
    kind: SpanKind
    start: int
    end: int
    # A formula's TeX, a blank's spellings, a link's destination or a whole HTML tag.
    content: str

    @property
    def is_formula(self) -> bool:
        return self.kind in ("inline", "display")


def scan(source: str, text_format: Format, blanks: bool = False) -> Iterator[Span]:
    """The spans of a text, in order. `[[...]]` is a blank only when `blanks` is set."""
    start = 0
    if text_format is Format.MARKDOWN:
        for block in code_blocks(source):
            yield from _scan_prose(source, start, block.start, text_format, blanks)
            start = block.end
    yield from _scan_prose(source, start, len(source), text_format, blanks)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """These are slow to compile, and few courses need them all."""
    return re.compile(pattern, _FLAGS)


def _scan_prose(source: str, position: int, end: int, text_format: Format, blanks: bool) -> Iterator[Span]:
    pattern = _compiled(_PATTERNS[text_format])
    while match := pattern.search(source, position, end):
        start, position = match.span()
        match match.lastgroup:
            case "dollar" if _is_money(match):
                position = start + 1
                yield Span("dollar", start, position, "$")
            case "brackets" if any(found[1] for found in _compiled(_BRACED_OR_DOLLAR).finditer(match["brackets"])):
                # Markdown's escaped brackets, round a formula.
                position = start + 2
            # A text of that one line is about LaTeX.
            case "definition" if "\n" in source and match[0].count("{") == match[0].count("}"):
                yield Span("inline", start, position, match[0])
            case "definition":
                position = start + 1
            case "latex":
                yield from _anki_latex(match, text_format, blanks)
            case "dollar" | "parentheses" | "dollars" | "own_lines" | "brackets" | "environment" as delimiter:
                if text_format is not Format.MARKDOWN and _CLOSING_TAG.search(match[delimiter]):
                    position = start + 1
                    continue
                is_inline = delimiter in ("dollar", "parentheses") or match["marks"] == "$"
                tex = _tex(match, delimiter, text_format)
                yield Span(
                    "inline" if is_inline and not _NEEDS_DISPLAY.search(tex) else "display", start, position, tex
                )
            case "reference":
                yield Span("inline", start, position, match[0])
            case "money" | "escaped_dollar":
                yield Span("dollar", start, position, "$")
            case "blank" if blanks:
                yield Span("blank", start, position, match[0][2:-2])
            case "blank":
                position = start + 1
            case "inline_link" | "defined_link" as link:
                yield Span("link", match.start(link), position, match[link].strip("<>"))
            case "tag":
                yield Span("tag", start, position, match[0])


def _anki_latex(match: re.Match[str], text_format: Format, blanks: bool) -> Iterator[Span]:
    """Anki's [latex] holds LaTeX's running text. Its words stay words, which wrap, and its marks show nothing."""
    source, (start, end) = match.string, match.span("latex")
    if _compiled(_ONLY_IN_MATH).search(match["latex"]) and not _compiled(_ANY_DELIMITER).search(match["latex"]):
        yield Span("inline", *match.span(), _tex(match, "latex", text_format))
        return
    inner = list(_scan_prose(source, start, end, text_format, blanks))
    for command in _compiled(_TEXT_COMMAND).finditer(source, start, end):
        tex = command[0] if command[0] == r"\\" else rf"\text{{{_tex(command, 0, text_format)}}}"
        inner.append(Span("inline", *command.span(), tex))
    yield Span("inline", match.start(), start, "")
    for span in sorted(inner, key=lambda span: span.start):
        if span.start >= start:
            start = span.end
            yield span
    yield Span("inline", end, match.end(), "")


def _is_money(match: re.Match[str]) -> bool:
    """Whether two dollars that pass Pandoc's rule for math are currency signs all the same."""
    source, between = match.string, match["dollar"]
    if between[0].isdigit():
        ends_open = between[-1] in '([{"“‘-–—/~' and between[-2:-1] not in ("^", "_", "\\")
        names_currency = _CURRENCY_PREFIX.search(between[-6:]) and _AMOUNT_AHEAD.match(source, match.end())
        return ends_open or bool(names_currency)
    follows_amount = source[match.start() - 1 : match.start()].isdigit()
    return follows_amount and between[0] in ",.;:)-–/" and between[-1].isdigit()


def _tex(match: re.Match[str], delimiter: str | int, text_format: Format) -> str:
    tex = match[delimiter]
    if text_format is not Format.MARKDOWN:
        return html.unescape(_LINE_BREAK.sub(" ", tex)).replace("\xa0", " ").strip()
    if "\n" in tex:
        line_start = match.string.rfind("\n", 0, match.start()) + 1
        if margin := _QUOTE_MARGIN.match(match.string, line_start):
            tex = tex.replace("\n" + margin[0].rstrip(), "\n")
    return tex if tex.endswith("\\ ") else tex.strip()


def blanks_in(source: str, text_format: Format) -> list[Span]:
    return [span for span in scan(source, text_format, blanks=True) if span.kind == "blank"]


def blank_spellings(content: str) -> list[str]:
    r"""A blank's spellings as written. `\|` is a bar, and so is one in code."""
    bars = [found.start() for found in _BAR_OR_CODE.finditer(content) if found[0] == "|"]
    bounds = pairwise([-1, *bars, len(content)])
    return [content[start + 1 : end].replace(r"\|", "|").strip() for start, end in bounds]
