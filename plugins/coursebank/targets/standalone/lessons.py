"""A lesson as HTML, with no builder and no theme."""

import html
import posixpath
import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from coursebank.formats.writing.bundle import Bundle, count_asked
from coursebank.language import translatable
from coursebank.markup.links import Target
from coursebank.markup.markdown import page_html
from coursebank.model.course import Lesson, distinct
from coursebank.model.items import Card, Key
from coursebank.model.names import digest
from coursebank.render.context import Context
from coursebank.render.lessons import PageBuilder
from coursebank.render.page import ADDRESS, RenderedPage, address_of, with_links
from coursebank.targets.codes import UNRENDERED_PAGE
from coursebank.targets.course_index import CourseIndex
from coursebank.targets.standalone.choosing import without_withheld
from coursebank.targets.static_html import with_addresses

MAX_FILE_BYTES = 10 * 2**20
_LINK = re.compile(rf' (href|src|poster)="{ADDRESS.pattern}([^"]*)"')
_FILE_LOST = translatable("files over 10 MB, which need site_url in mkdocs.yml")


class File(NamedTuple):
    uri: str
    content: bytes


@dataclass(frozen=True)
class Article:
    lesson: Lesson
    page: RenderedPage
    # It still has a placeholder for each URL.
    markup: str


class Articles(CourseIndex):
    """Renders each lesson once, for all the files that hold it."""

    def __init__(self, context: Context) -> None:
        # A context of its own, since it gives titles to lessons that the course does not have.
        self.context = copy(context)
        self.context.titles, self.context.identities = dict(context.titles), context.identities
        super().__init__(self.context)
        self.settings = context.toolkit.settings
        self._made: dict[Lesson, Article] = {}

    @cached_property
    def _offered(self) -> set[Key]:
        return self.context.course.offered()

    def of(self, lesson: Lesson) -> Article:
        if lesson not in self._made:
            self._made[lesson] = self._rendered(lesson)
        return self._made[lesson]

    def _rendered(self, whole: Lesson) -> Article:
        context, extensions = self.context, self.settings.extensions
        lesson = without_withheld(whole, self._offered)
        context.titles.setdefault(lesson, context.titles.get(whole, whole.title.value))
        page = PageBuilder(lesson, context).course_page()

        # Headings get their anchors from toc, which every site has.
        rendered = page_html(page.markdown, replace(extensions, names=[*extensions.names, "toc"]))
        if not rendered:
            message = "a Markdown extension fails on this page; run mkdocs build to see why"
            context.toolkit.problems.error(lesson.location, message, UNRENDERED_PAGE)
        searched = page.for_search(with_addresses(rendered, page.uri))
        return Article(lesson, page, page.complete(searched, address_of, lambda insert: insert.html))

    def linked(
        self, article: Article, file_url: Callable[[File], str], page_url: Callable[[str], str | None], lost: set[str]
    ) -> str:
        """Its markup with URLs. A page that `page_url` does not know is linked on the site, if that has a URL."""
        attachments = {file.uri: file.content or file.path for file in article.page.attachments}

        def attributes(link: re.Match[str]) -> str:
            name, uri, suffix = link[1], unquote(link[2]), html.unescape(link[3])
            fragment = "".join(suffix.partition("#")[1:])
            source = attachments.get(uri) or (None if uri.endswith(".md") else self.settings.docs.get(uri))
            if source and (content := _small_enough(source)) is not None:
                saved_as = f' download="{html.escape(posixpath.basename(uri))}"' * (name == "href")
                return f' {name}="{html.escape(file_url(File(uri, content)) + fragment)}"{saved_as}'
            if uri == article.page.uri:
                return f' {name}="{html.escape(fragment or "#")}"'
            own = page_url(uri)
            url = own + fragment if own else self.settings.full_url(Target(uri, suffix))
            if source and not url:
                lost.add(_FILE_LOST)
            return f' {name}="{html.escape(url)}"' if url else ""

        return with_links(_LINK.sub(attributes, article.markup), lambda uri: self.settings.full_url(Target(uri)) or "")

    def index_of(self, articles: Sequence[Article], page_url: Callable[[str], str | None]) -> dict[str, Any]:
        """The course index of a course that has only these pages."""
        index: dict[str, Any] = {"pages": [], "questions": {}, "cards": {}}
        uris = {article.page.uri for article in articles}
        for article in articles:
            lesson = article.lesson
            piece, below = self._piece(lesson), sum(page.uri in uris for page in lesson.walk()) - 1
            index["pages"] += ({**page, "below": below, "url": page_url(lesson.uri) or ""} for page in piece.pages)
            index["questions"] |= piece.questions
            index["cards"] |= piece.cards
        return index

    def name_of(self, article: Article) -> str:
        """By which a browser tells its stored progress from that of other files."""
        return digest(f"{self.settings.site_name} {article.lesson.id} {article.page.title}", 10)


def _small_enough(source: Path | bytes) -> bytes | None:
    if isinstance(source, bytes):
        return source
    if source.stat().st_size > MAX_FILE_BYTES:
        return None
    content = source.read_bytes()
    # Git may give a text file other line ends in each checkout.
    return content.replace(b"\r\n", b"\n") if source.suffix == ".svg" and b"\0" not in content else content


def as_bundle(content: str | bytes, articles: Sequence[Article], lost: set[str]) -> Bundle:
    items = distinct([item for article in articles for item in article.lesson.items])
    cards = sum(isinstance(item, Card) for item in items)
    return Bundle(content, count_asked(items), [(item, lost) for item in items[:1]], cards)
