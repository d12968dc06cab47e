"""A question's text, in any format, as safe HTML with tokens where its math and blanks stand."""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from coursebank.codes import OVER_LIMIT
from coursebank.language import Language
from coursebank.markup.codes import BAD_MARKDOWN, BLOCKED_EMBED, PASTED_HTML
from coursebank.markup.dom import BLOCKS, parse
from coursebank.markup.markdown import Extensions, MarkdownConverter
from coursebank.markup.pasted import MAX_DEPTH, Loss, NestedTooDeeply, may_be_pasted
from coursebank.markup.sanitise import EMBED, repeats_too_much, sanitise, with_words_escaped
from coursebank.markup.scan import Span, scan
from coursebank.markup.shortcut import simple_html, without_simple_tags
from coursebank.markup.splice import splice
from coursebank.markup.tokens import DOLLAR, token
from coursebank.model.problems import Problems, quoted
from coursebank.model.text import Format, Text
from coursebank.rebuild_cache import RebuildCache

T = TypeVar("T")

MAX_TAGS = 20_000

_LONE_TAG = re.compile(r"</?[A-Za-z]\w*\s*/?>|<!--[^<>]*-->")
_MAY_BE_TEX = re.compile(r"\\[^*`_]")
_BLOCK_TAGS = "p|div|ul|ol|li|table|thead|tbody|tr|td|th|h[1-6]|blockquote|br|hr|dl|dt|dd"
_PRE_OR_BREAK = re.compile(
    rf"(<pre\b(?:(?!</?pre\b).)*+(?:</pre>)?\n?|</?(?:{_BLOCK_TAGS})\b[^<>]*>\n*|<[A-Za-z][^<>]*>"
    rf"|\n(?=</?(?:pre|{_BLOCK_TAGS})\b))|\n",
    re.DOTALL | re.IGNORECASE,
)
_SCRIPT_SIGNS = "0123456789+-−=()"
_RAISED, _LOWERED = (str.maketrans(_SCRIPT_SIGNS, signs) for signs in ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"))
_ORDINAL_OR_SIGN = re.compile(r"st|nd|rd|th|e|er|re|ème|[ºª]|\W+")
_SEPARATES_WORDS = ",".join((*BLOCKS, "br", "img"))


class Fragment(NamedTuple):
    html: str
    # Token n in the HTML stands for spans[n].
    spans: tuple[Span, ...] = ()
    # Whether it links to a file or an equation, takes a file in, or has a problem.
    reaches_out: bool = False


class FragmentRenderer:
    """Renders each distinct text once, for the pages and the downloads together."""

    def __init__(
        self,
        extensions: Extensions,
        problems: Problems,
        language: Language | None = None,
        rebuilds: RebuildCache | None = None,
    ) -> None:
        self.language = language or Language()
        self._rebuilds = rebuilds
        self._reaches = 0
        # What is made of an item depends on its macros too.
        self.macros_version = 0
        self._markdown = MarkdownConverter(extensions)
        self.problems = problems
        # By the way that it is rendered, and then by the text.
        self._rendered: defaultdict[tuple[Format, bool, bool, bool], dict[str, Fragment]] = defaultdict(dict)

    def render(self, text: Text, inline: bool = True, blanks: bool = False) -> Fragment:
        """A text of one paragraph comes without its `<p>`."""
        rendered = self._rendered[text.format, text.imported, inline, blanks]
        if (fragment := rendered.get(text.value)) is None:
            source, spans = _set_aside(text, blanks) if _may_have_spans(text.value) else (text.value, ())
            reports = self.problems.reports
            markup = self._to_html(source, text, inline)
            has_problem = reports != self.problems.reports
            fragment = Fragment(markup, spans, has_problem or _reaches_out(text.value, markup))
            # The same text in another place has its problems there too.
            if not has_problem:
                rendered[text.value] = fragment
        self._reaches += fragment.reaches_out
        return fragment

    def is_harmless(self, text: Text | None, inline: bool = True) -> bool:
        """Whether it is a simple line with no math, and so can have no problem. It takes less than rendering does."""
        if text is None:
            return True
        source = text.value
        if _may_have_spans(source) or len(source) > MAX_TAGS:
            return False
        if text.format is Format.MARKDOWN:
            return self._markdown.shortcut.takes(source, inline)
        return simple_html(source) is not None

    def reused(self, key: Hashable, given: object, work: Callable[[], T]) -> T:
        """What the last build made of an item, unless the item changed or one of its texts reaches out."""
        if self._rebuilds is None:
            return work()
        return self._rebuilds.get(
            key, (given, self.macros_version), work, lambda: self._reaches + self.problems.reports
        )

    def _to_html(self, source: str, text: Text, inline: bool) -> str:
        if text.format is Format.MARKDOWN:
            if (simple := self._markdown.shortcut.html(source, inline)) is not None:
                return simple.replace(DOLLAR, "$")
            source = self._convert(source, text, inline)
        elif text.format is Format.PLAIN:
            return _keep_spacing(html.escape(source, quote=False))
        elif text.format is Format.MOODLE and "\n" in source:
            source = _PRE_OR_BREAK.sub(lambda match: match[1] or "<br>", source)
        source = source.replace(DOLLAR, "$")
        if "<" not in source and "&" not in source and (source.isascii() or not may_be_pasted(source)):
            return source.replace(">", "&gt;")
        if source.count("<") <= MAX_TAGS and (simple := simple_html(source)):
            return simple
        if source.count("<") > MAX_TAGS:
            self.problems.error(text.location, f"this text has over {MAX_TAGS:,} HTML tags; shorten it", OVER_LIMIT)
            return ""
        if repeats_too_much(source):
            self.problems.error(
                text.location, "this text leaves too many tags such as <b> or <font> open; close them", OVER_LIMIT
            )
            return ""
        if embed := EMBED.search(source):
            message = f"<{embed[1]}> is not shown in questions, since it can run scripts; link to it instead"
            self.problems.advice(text.location, message, BLOCKED_EMBED)
        if text.format is not Format.HTML and _LONE_TAG.fullmatch(text.value):
            # An option such as <br> is about that tag.
            return html.escape(text.value, quote=False)
        source = with_words_escaped(source, expects_html=text.format is Format.HTML)
        if may_be_pasted(source):
            from coursebank.markup.pasted.clean import rewritten

            try:
                source, losses = rewritten(source)
            except (NestedTooDeeply, RecursionError):
                self.problems.error(
                    text.location, f"this text nests tags or styles over {MAX_DEPTH} deep; close them", OVER_LIMIT
                )
                return ""
            self._report(losses, text)
        clean = sanitise(source).strip()
        is_one_paragraph = clean.startswith("<p>") and clean.find("</p>") == len(clean) - len("</p>")
        return clean.removeprefix("<p>").removesuffix("</p>") if is_one_paragraph else clean

    def _report(self, losses: list[Loss], text: Text) -> None:
        written = text.value.lower()
        for clue, message in dict.fromkeys(losses):
            self.problems.warning(text.location_at(max(0, written.find(clue.lower()))), message, PASTED_HTML)

    def _convert(self, source: str, text: Text, inline: bool) -> str:
        if sum(map(source.count, "[\\`*_<")) > MAX_TAGS:
            self.problems.error(
                text.location, f"this text has over {MAX_TAGS:,} Markdown symbols; shorten it", OVER_LIMIT
            )
            return ""
        try:
            return self._markdown.convert(source, inline, text.imported)
        # An extension may raise anything: a missing snippet, say, or text nested too deeply.
        except Exception as error:
            message = f"Markdown cannot read this text, and says {quoted(str(error))}; fix or simplify it"
            self.problems.error(text.location, message, BAD_MARKDOWN)
            return ""


def _reaches_out(source: str, markup: str) -> bool:
    has_link = "=" in markup and any(map(markup.__contains__, ("href=", "src=", "poster=")))
    return has_link or "--8<--" in source or ("{" in source and ("ref{" in source or "label{" in source))


def _may_have_spans(source: str) -> bool:
    return "$" in source or "[[" in source or ("\\" in source and _MAY_BE_TEX.search(source) is not None)


def _set_aside(text: Text, blanks: bool) -> tuple[str, tuple[Span, ...]]:
    source = text.value
    spans: list[Span] = []
    edits = []
    for span in scan(source, text.format, blanks):
        if span.kind == "dollar":
            edits.append((span.start, span.end, DOLLAR))
        elif span.kind not in ("link", "tag"):
            edits.append((span.start, span.end, token(len(spans))))
            spans.append(span)
    return splice(source, edits), tuple(spans)


def _keep_spacing(escaped: str) -> str:
    return escaped.replace("  ", "&nbsp; ").replace("\n", "<br>")


def words(markup: str, keeps_scripts: bool = False) -> str:
    """What sanitised HTML says, as plain text. An image says its description. Without `keeps_scripts`, x² is x2."""
    if "<" not in (bare := without_simple_tags(markup)):
        return " ".join(html.unescape(bare).split())
    root = parse(markup)
    for element in root.css(_SEPARATES_WORDS):
        if element.tag != "img":
            element.insert_before(" ")
            element.insert_after(" ")
        elif "alt" in element.attrs:
            element.insert_before(f" {element.attrs['alt'] or ''} ")
    for script in reversed(root.css("sup, sub") if keeps_scripts else []):
        script.replace_with(_on_one_line(script.text(), script.tag == "sup"))
    return " ".join(root.text().split())


def _on_one_line(script: str, is_raised: bool) -> str:
    """Raised or lowered text in Unicode's own characters, or else after ^ or _."""
    core = script.strip()
    if set(core) <= set(_SCRIPT_SIGNS):
        return script.translate(_RAISED if is_raised else _LOWERED)
    if _ORDINAL_OR_SIGN.fullmatch(core) and is_raised:
        return script
    return script.replace(core, ("^" if is_raised else "_") + (core if core.isalnum() else f"({core})"))
