"""A question's text as HTML that stands alone in another system: images and sound embedded, math as TeX."""

import copy
import html
import mimetypes
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Self

from markupsafe import Markup

from coursebank.formats.credits import credit_html
from coursebank.language import translatable
from coursebank.markup.dom import sub_in_text
from coursebank.markup.fragments import Fragment, FragmentRenderer, words
from coursebank.markup.links import Links, Target, rewrite_links
from coursebank.markup.media.kinds import MEDIA_TYPES, PLAYERS, data_url
from coursebank.markup.media.players import Captions, with_players
from coursebank.markup.scan import EQUATION_LABEL, Span, scan
from coursebank.markup.splice import splice
from coursebank.markup.tex.tokens import BadFormula
from coursebank.markup.tokens import TOKEN, fill, number_of
from coursebank.model.credit import Credit
from coursebank.model.items import Item
from coursebank.model.text import GAP, Format, Text

if TYPE_CHECKING:
    from coursebank.markup.katex import Katex
    from coursebank.markup.tex.scopes import Scopes

MAX_EMBEDDED_BYTES = 10 * 2**20

_DELIMITER = re.compile(r"\\(?=[(\[$]|eqref|begin\{)|\$")
_MAY_MISLEAD = re.compile(r"\\(?:[(\[$]|eqref|begin\{)|\$\$|\$[^\s$][^$]*+(?<!\s)\$(?!\d)")
_REFERENCE = re.compile(r"\\(?:eq)?ref\{(?:eq:)?([^{}|]*)\}")


class Shared(Protocol):
    """What the many bundles of a site have in common."""

    @property
    def course_title(self) -> str: ...

    @property
    def katex(self) -> "Katex": ...

    def stand_in(self, content: bytes, source: Path) -> bytes:
        """For an image or a recording, which is put in once the bundle is written."""

    def in_full(self, markup: str) -> str: ...


class PortableHtml:
    """`site_address` gives a target's full URL, or None where the site's own is not known."""

    def __init__(
        self,
        fragments: FragmentRenderer,
        links: Links,
        site_address: Callable[[Target], str | None],
        is_published: bool = True,
        shared: Shared | None = None,
    ) -> None:
        self.shared = shared
        # Whether what is written goes on the site, where learners can fetch it too.
        self.is_published = is_published
        # By file and text, the credits of the images and recordings that have their own.
        self._media_credits: dict[Path, dict[str, list[Credit]]] = {}
        self.fragments = fragments
        self.language = fragments.language
        self.links = links
        self.problems = fragments.problems
        self.site_address = site_address
        self._embedded = lru_cache(maxsize=None if shared else 64)(partial(_data_uri, shared=shared))
        # What one writer asks for, the next will too: each text's HTML, and what was lost of it.
        self._written: dict[tuple[Fragment, Path, Credit | None], tuple[str, set[str]]] = {}
        self._plays = True

    def for_paper(self) -> Self:
        """One that leaves each recording as its URL."""
        silent = copy.copy(self)
        silent._plays, silent._written = False, {}
        return silent

    @cached_property
    def _macros(self) -> "Scopes":
        from coursebank.markup.tex.scopes import Scopes

        return Scopes(self.links.course, self.problems)

    def _render(self, text: Text, inline: bool = True, blanks: bool = False) -> Fragment:
        """With formulas that need none of our macros."""
        fragment = self.fragments.render(text, inline, blanks)
        if not fragment.spans:
            return fragment
        return fragment._replace(spans=tuple(self._standard(span, text) for span in fragment.spans))

    def _standard(self, span: Span, text: Text) -> Span:
        try:
            return span if span.kind == "blank" else span._replace(content=self._macros.standard(span, text))
        except BadFormula:
            return span

    def html(self, text: Text, credit: Credit | None, lost: set[str], inline: bool = True, blanks: bool = False) -> str:
        """Adds to `lost` what could not be carried. An image whose credit is not `credit` gets its own."""
        markup, spans, _ = self.fragments.render(text, inline, blanks)
        if not (spans or "=" in markup or "$" in markup or "\\" in markup):
            return markup
        fragment = self._render(text, inline, blanks)
        key = (fragment, text.location.path, credit)
        if (written := self._written.get(key)) is None:
            own_losses: set[str] = set()
            written = self._written[key] = self._standing_alone(fragment, text, credit, own_losses, _as_gap), own_losses
        lost |= written[1]
        return written[0]

    def html_with_blanks(
        self, text: Text, credit: Credit | None, lost: set[str], as_blank: Callable[[Span], str]
    ) -> str:
        """A cloze's text, with each blank as `as_blank` writes it."""
        return self._standing_alone(self._render(text, False, True), text, credit, lost, as_blank)

    def in_full(self, markup: str) -> str:
        """For a writer that must look into an image, which on a site is otherwise only a stand-in."""
        return self.shared.in_full(markup) if self.shared else markup

    def words(self, text: Text, lost: set[str], keeps_scripts: bool = True) -> str:
        """For a place that holds no markup."""
        # Identifiers are made from the form without scripts, and must not follow the macros.
        fragment = self._render(text) if keeps_scripts else self.fragments.render(text)
        if fragment.spans or "<" in fragment.html:
            lost.add(translatable("math or markup in a match's partners"))
        return _in_words(fragment, keeps_scripts)

    def words_and_math(self, text: Text) -> list[str]:
        """As `words`, in pieces: each odd one is a formula."""
        fragment = self._render(text)
        pieces = TOKEN.split(words(fragment.html, keeps_scripts=True))
        pieces[1::2] = (_as_tex(fragment.spans[number_of(found)]) for found in TOKEN.finditer(words(fragment.html)))
        return pieces

    def summary(self, stem: Text, blanks: bool) -> str:
        """A question's text on one line, to name it by."""
        return _in_words(self._render(stem, False, blanks))

    def media_credits(self, questions: Iterable[Item]) -> Iterator[Credit]:
        """Of the images and recordings in these questions, once they have been written."""
        for question in questions if self._media_credits else ():
            if by_text := self._media_credits.get(question.location.path):
                for text in _texts_in(question.variants()):
                    yield from by_text.get(text.value, ())

    def _standing_alone(
        self, fragment: Fragment, text: Text, credit: Credit | None, lost: set[str], as_blank: Callable[[Span], str]
    ) -> str:
        markup, spans = _keep_literal(fragment.html), fragment.spans
        if "href=" in markup or "src=" in markup:
            markup = self._with_addresses(markup, text, credit, lost)
        if not spans:
            return markup
        if any(_REFERENCE.search(span.content) for span in spans):
            lost.add(translatable("links to a lesson's equations"))
        return fill(
            markup,
            lambda n: as_blank(spans[n]) if spans[n].kind == "blank" else html.escape(_as_tex(spans[n]), quote=False),
            lambda n: html.escape(spans[n].content),
        )

    def _with_addresses(self, markup: str, text: Text, credit: Credit | None, lost: set[str]) -> str:
        # Each has a line in the text.
        other_credits: dict[Credit, str] = {}

        def address(attribute: str, url: str) -> str | None:
            target = self.links.resolve(url, text)
            if target is None:
                return None
            data = self._packed(target) if attribute == "src" else None
            if (full := data or self.site_address(target)) is None:
                lost.add(translatable("links into this site, which need site_url in mkdocs.yml"))
            elif attribute != "href" and (file := target.attachment) and file.credit and file.credit != credit:
                words = Markup(credit_html(file.credit, self.language))
                line = (
                    self.language.t_html("Image: {credit}", credit=words)
                    if data and data.startswith("data:image")
                    else self.language.labelled(file.path.name, words)
                )
                other_credits.setdefault(file.credit, line)
            return full

        def captions(url: str) -> Captions | None:
            return (found := self.links.captions_for(url, text)) and Captions(found[0])

        markup = rewrite_links(with_players(markup, captions, self.language.tag) if self._plays else markup, address)
        if other_credits:
            self._media_credits.setdefault(text.location.path, {}).setdefault(text.value, []).extend(other_credits)
        return markup + "".join(f"<p><small>{line}</small></p>" for line in other_credits.values())

    def _packed(self, target: Target) -> str | None:
        """A video would be in many bundles, so it is packed only if it has no URL."""
        player = target.file and PLAYERS.get(target.file.suffix.lower())
        if not target.file or (player and not self._plays) or (player == "video" and self.site_address(target)):
            return None
        return self._embedded(target.file)


def formulas_in(markup: str) -> Iterator[Span]:
    """Of portable HTML."""
    return (span for span in scan(markup, Format.HTML) if markup.startswith((r"\(", r"\["), span.start))


def with_math(markup: str, write: Callable[[Span], str]) -> str:
    """Rewrites each formula of portable HTML."""
    if "\\" not in markup:
        return markup
    return splice(markup, ((span.start, span.end, write(span)) for span in formulas_in(markup)))


def _texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif is_dataclass(value):
        yield from _texts_in([getattr(value, field.name) for field in fields(value) if field.compare])
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _texts_in(part)


def _as_gap(_: Span) -> str:
    return GAP


def _in_words(fragment: Fragment, keeps_scripts: bool = True) -> str:
    said = words(fragment.html, keeps_scripts)
    return TOKEN.sub(lambda found: _as_tex(fragment.spans[number_of(found)]), said) if fragment.spans else said


def _data_uri(path: Path, shared: Shared | None) -> str | None:
    kind = MEDIA_TYPES.get(path.suffix.lower()) or _other_image_type(path)
    if not kind or not path.is_file() or path.stat().st_size > MAX_EMBEDDED_BYTES:
        return None
    content = path.read_bytes()
    # Git may give a text file other line ends in each checkout. In UTF-16, those bytes could be a letter.
    if kind in ("image/svg+xml", "text/vtt") and b"\0" not in content:
        content = content.replace(b"\r\n", b"\n")
    return data_url(kind, shared.stand_in(content, path) if shared else content)


def _other_image_type(path: Path) -> str | None:
    kind = mimetypes.guess_type(path)[0]
    return kind if kind and kind.startswith("image/") else None


def _as_tex(span: Span) -> str:
    if span.kind == "blank":
        return GAP
    if not span.content:
        return ""
    tex = EQUATION_LABEL.sub("", span.content).replace("\n", " ")
    tex = _REFERENCE.sub(r"(\\text{\1})", tex)
    tex = tex if tex.endswith("\\ ") else tex.strip()
    return rf"\[{tex}\]" if span.kind == "display" else rf"\({tex}\)"


def _keep_literal(markup: str) -> str:
    """Dollars and backslashes that are text must not be read as math by Moodle, or by our own reader."""
    if ("$" not in markup and "\\" not in markup) or not _MAY_MISLEAD.search(markup):
        return markup
    # Neither reader looks for a delimiter across the edge of an element.
    return sub_in_text(markup, _DELIMITER, lambda found: f"<span>{found[0]}</span>", outside="code, pre")
