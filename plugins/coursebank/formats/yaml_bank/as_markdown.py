"""Imported text as Markdown, for a bank that will be edited. A text changes only if it then renders the same."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from coursebank.formats.model_values import field_names
from coursebank.markup.fragments import Fragment, FragmentRenderer
from coursebank.markup.markdown import Extensions
from coursebank.markup.pasted import may_be_pasted
from coursebank.markup.scan import Span
from coursebank.markup.shortcut import Shortcut
from coursebank.markup.tokens import TOKEN, number_of
from coursebank.model.items import Item
from coursebank.model.part import Part
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text

T = TypeVar("T")

# The bank's site is not known, so the text must also be safe from the usual extensions.
_USUAL = Extensions([f"pymdownx.{name}" for name in ("caret", "tilde", "mark", "keys", "critic")])
_BLOCKS = "p|ul|ol|li|br|div|table|h[1-6]"
_NEEDLESS = re.compile(r' (?:dir="ltr"|style="(?:text-align: ?left;?)?"|class="img-(?:fluid|responsive)[^"]*")')
# What editors leave in HTML that makes no difference to the reader, and what takes its place.
_NOISE = [
    (re.compile(pattern, re.DOTALL), plain)
    for pattern, plain in (
        (r'<(?:p|span|li|ul|ol|img)\b(?:[^<>"]|"[^"]*")*+>', lambda tag: _NEEDLESS.sub("", tag[0])),
        (r"<span>([^<]*+(?:<(?!/?span\b)[^<]*+)*+)</span>", r"\1"),
        (r"<(/?)b>", r"<\1strong>"),
        (r"<(/?)i>", r"<\1em>"),
        (r'<img src="([^"]*)" alt="([^"]*)">', r'<img alt="\2" src="\1">'),
        (r"&nbsp;", "\xa0"),
        (r"(<pre\b(?:(?!</pre>).)*+)|[ \t\n]+", lambda found: found[1] or " "),
        (r"( ?)(</(?:strong|em)>)", r"\2\1"),
        (r"(<(?:strong|em)>) ", r" \1"),
        (rf" ?(</?(?:{_BLOCKS})>) ?", r"\1"),
        (r"(?:<br>|[ \xa0])++(</p>|</li>|$)|((?:<br>|[ \xa0])++)", lambda found: found[2] or found[1]),
        (r"<p></p>", ""),
        (r"^<p>((?:(?!</p>).)*+)</p>$", r"\1"),
    )
]
_PART = re.compile(
    r'<code>(?P<code>[^<`]+)</code>|<img alt="(?P<alt>[^"]*)" src="(?P<src>[^"]*)">'
    r'|<a href="(?P<href>[^"]*)">(?P<label>[^<]*)</a>|(?P<tag><(?:[^<>"]|"[^"]*")*+>)|[^<]+'
)
_MARKS = {
    **dict.fromkeys(("<p>", "</p>", "<ul>", "</ul>", "<ol>", "</ol>"), "\n\n"),
    **{"<strong>": "**", "</strong>": "**", "<em>": "*", "</em>": "*", "<br>": "<br>\n", "</li>": "\n"},
}
# These read as well inside Markdown as they did in HTML.
_INLINE_TAG = re.compile(r"</?(?:sub|sup|u|s|del|ins|kbd|small|span|img|a|code)\b")
# Text that is the same in every format. Where it starts as a numbered list does, it is not.
_ONLY_WORDS = re.compile(r"(?!\d+[.)](?!\d))-?\w[a-z ,.?!;:%/'’()\-\w]*+(?<! )")
_MARK_OF_TAG = [("<strong>", "</strong>", "**"), ("<em>", "</em>", "*"), ("<code>", "</code>", "`")]
_PARAGRAPH = re.compile(rf"<p(?:{_NEEDLESS.pattern})*>(.*)</p>")
_MARKDOWN_SIGN = re.compile(r"[\\`*\[\]$^~]|(?<!\w)_|_(?!\w)|^[-+#]|(?<=^\d)\.|(?<=^\d\d)\.")
_MAY_HOLD_TEXT = (Text, tuple, Part)


class MarkdownRewriter:
    def __init__(self) -> None:
        self._renderer = FragmentRenderer(_USUAL, Problems())
        self._shortcut = Shortcut(_USUAL.names, _USUAL.configs)

    def question(self, question: Item) -> Item:
        return self._rewritten(question) if question.text.imported else question

    def _rewritten(self, value: T, blanks: bool = False) -> T:
        new: Any = value
        if isinstance(value, Text):
            new = self._text(value, blanks)
        elif isinstance(value, tuple):
            new = tuple(map(self._rewritten, value))
            # A list of texts has one format.
            new = value if new and isinstance(new[0], Text) and len({text.format for text in new}) > 1 else new
        elif names := field_names(new.__class__):
            blanks = isinstance(value, Item) and value.has_blanks
            changes = {}
            for name in names:
                if (part := getattr(value, name)) and isinstance(part, _MAY_HOLD_TEXT):
                    changes[name] = self._rewritten(part, blanks and name == "text")
            new = replace(new, **changes)
        result: T = new
        return result

    def _text(self, text: Text, blanks: bool) -> Text:
        # A bank's own Markdown may include files, which imported text must never come to do.
        if text.format is Format.MARKDOWN or "--8<--" in html.unescape(text.value):
            return text
        if simple := self._simple_line(text):
            return Text(simple, Format.MARKDOWN, text.location)
        reports = self._renderer.problems.reports
        wanted = _as_seen(fragment := self._renderer.render(text, blanks=blanks))
        # What cannot be shown stays in the text, for its author to fix.
        if reports != self._renderer.problems.reports:
            return text
        for source in _candidates(text, wanted[0], fragment.spans):
            candidate = Text(source, Format.MARKDOWN, text.location)
            # Only a single line reads differently as an option than as a question's text.
            places = (False,) if "\n" in source else (True, False)
            renderings = (self._renderer.render(candidate, inline, blanks) for inline in places)
            if candidate.value and all(_as_seen(rendering) == wanted for rendering in renderings):
                return candidate
        return text

    def _simple_line(self, text: Text) -> str | None:
        """Spares the parsers a line of words with, at most, emphasis, code or Markdown's marks for them."""
        source = line = text.value
        if "<" in line:
            if text.format is Format.PLAIN:
                return None
            if found := _PARAGRAPH.fullmatch(line):
                source = line = found[1].removesuffix("<br>")
            for opening, closing, mark in _MARK_OF_TAG:
                if opening in source:
                    source = source.replace(opening, mark).replace(closing, mark)
        words = source.replace("*", "").replace("`", "")
        if "_" in words or "  " in words or not _ONLY_WORDS.fullmatch(words):
            return None
        if words == source or (shown := self._shortcut.html(source, inline=False)) == line:
            return source
        # Marks that were only text would become markup.
        return source.replace("*", r"\*").replace("`", r"\`") if shown and source == line else None


def _candidates(text: Text, markup: str, spans: tuple[Span, ...]) -> Iterator[str]:
    """The plainest first. The last is for a table, say, which Markdown can hold as the HTML that it is."""
    if not _would_lose_source(text):
        yield _markdown(markup, spans, is_escaped=False)
        yield _markdown(markup, spans, is_escaped=True)
    yield text.value


def _would_lose_source(text: Text) -> bool:
    if text.format is Format.PLAIN or not may_be_pasted(text.value):
        return False
    from coursebank.markup.pasted.clean import is_best_as_written

    return is_best_as_written(text.value)


def _as_seen(fragment: Fragment) -> tuple[str, list[tuple[str, str]]]:
    markup = fragment.html
    for pattern, plain in _NOISE if "<" in markup or "&" in markup else ():
        markup = pattern.sub(plain, markup)
    return markup.strip(), [(span.kind, span.content) for span in fragment.spans]


def _markdown(markup: str, spans: tuple[Span, ...], is_escaped: bool) -> str:
    """Empty if the HTML is more than simple."""
    written, bullet = [], "- "
    for part in _PART.finditer(markup):
        if tag := part["tag"]:
            bullet = {"<ul>": "- ", "<ol>": "1. "}.get(tag, bullet)
            if tag != "<li>" and tag not in _MARKS and not _INLINE_TAG.match(tag):
                return ""
            written.append(bullet if tag == "<li>" else _MARKS.get(tag, tag))
        elif part["code"]:
            written.append(f"`{html.unescape(part['code'])}`")
        elif part["src"]:
            written.append(f"![{_words(part['alt'], is_escaped)}]({html.unescape(part['src'])})")
        elif part["href"]:
            written.append(f"[{_words(part['label'], is_escaped)}]({html.unescape(part['href'])})")
        else:
            written.append(_words(part[0], is_escaped))
    source = re.sub(r"\n{3,}", "\n\n", "".join(written)).strip()
    return TOKEN.sub(lambda found: _span(spans[number_of(found)], is_escaped), source)


def _words(escaped: str, is_escaped: bool) -> str:
    if not is_escaped:
        return escaped if re.search("&lt;[A-Za-z/]", escaped) else html.unescape(escaped)
    # Behind a backslash, a bracket would open a formula, and only an extension knows ^ and ~.
    return _MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};" if sign[0] in "[]^~" else f"\\{sign[0]}", escaped)


def _span(span: Span, is_escaped: bool) -> str:
    if span.kind == "blank":
        return f"[[{span.content}]]"
    if span.kind == "display":
        return f"$${span.content}$$"
    return rf"\({span.content}\)" if is_escaped else f"${span.content}$"
