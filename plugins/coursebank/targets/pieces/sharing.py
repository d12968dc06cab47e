"""What a site lends to the writers of its bundles."""

from functools import cached_property
from pathlib import Path

from coursebank.formats.writing.origin import Title, plain_title
from coursebank.formats.writing.portable import PortableHtml
from coursebank.markup.katex import Katex
from coursebank.model.course import Lesson
from coursebank.render.context import Context
from coursebank.targets.pieces.outlines import outline_of
from coursebank.targets.pieces.scales import Scales
from coursebank.targets.pieces.store import Store


class Sharing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.store = Store()
        toolkit = context.toolkit
        self.scales = Scales(context.course, toolkit.settings)
        self.portable = PortableHtml(toolkit.fragments, toolkit.links, toolkit.settings.full_url, shared=self)

    def title_of(self, page: Lesson) -> str:
        title, plain = self._context.titles[page], plain_title(page, self.portable)
        return Title(title, plain.in_keys) if plain != plain.in_keys else title

    @cached_property
    def course_title(self) -> str:
        return self.title_of(self._context.course.root)

    @property
    def katex(self) -> Katex:
        return self._context.toolkit.katex

    def stand_in(self, content: bytes, source: Path) -> bytes:
        return self.store.stand_in(content, source)

    def in_full(self, markup: str) -> str:
        return str(outline_of(markup, self.store).filled())
