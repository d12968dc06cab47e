"""What every page is made with, and what each asks the site to load."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from coursebank.course.keys import Identity
from coursebank.course.numbering import Place
from coursebank.model.course import Course, Kind, Lesson, Section
from coursebank.model.items import Item, Key, Note
from coursebank.render import assets
from coursebank.render.catalogue import Catalogue
from coursebank.render.page_text import Toolkit
from coursebank.render.templating import render
from coursebank.targets.downloads import Download


@dataclass(slots=True)
class Needs:
    parts: set[str] = field(default_factory=set)
    math: bool = False
    # Parts that have no script, or whose script the page fetches when it needs it.
    styles_only: set[str] = field(default_factory=set)

    def styles(self) -> list[str]:
        own = [assets.styles(part).uri for part in sorted(self.parts | self.styles_only)]
        return [assets.KATEX_STYLES] * self.math + own

    def scripts(self) -> list[str]:
        return [assets.script(part).uri for part in sorted(self.parts)]

    def files(self) -> Iterator[tuple[str, str | Path]]:
        yield from map(assets.script, sorted(self.parts))
        yield from map(assets.styles, sorted(self.parts | self.styles_only))
        if self.math:
            yield from assets.library_files("katex", scripts=bool(self.parts & {"explain", "formula"}))
        if "study" in self.parts:
            yield from assets.library_files("ts-fsrs")
        if "formula" in self.parts:
            yield from (*assets.library_files("mathlive"), *assets.library_files("compute-engine"))


@dataclass(frozen=True)
class Context:
    course: Course
    toolkit: Toolkit
    identities: Mapping[Key, Identity]
    downloads: Mapping[Lesson, list[Download]]
    titles: Mapping[Lesson, str]
    places: Mapping[Lesson, Place]
    site_id: str
    index_uri: str
    # What the pages made so far need, together.
    needed: Needs = field(default_factory=Needs)
    catalogue: Catalogue = field(default_factory=Catalogue)

    @cached_property
    def pages_by_id(self) -> dict[str, Lesson]:
        return {page.id: page for page in self.course.root.walk()}

    @cached_property
    def questions_by_name(self) -> dict[str, tuple[Item, Lesson]]:
        """By what a reference may call them, each with the first page that it stands on."""
        placed = [(question, page) for page in self.course.pages() for question in page.questions][::-1]
        return {pair[0].title: pair for pair in placed} | {pair[0].id: pair for pair in placed}

    def opening(self, needs: Needs, place: Place | None = None, presenter: str = "", toolbar: str = "") -> str:
        """The HTML that goes before a page's content."""
        self.needed.parts |= needs.parts
        self.needed.styles_only |= needs.styles_only
        self.needed.math |= needs.math
        values = {"site_id": self.site_id, "index_uri": self.index_uri, "place": place, "presenter": presenter}
        return str(render("page/opening", styles=needs.styles(), scripts=needs.scripts(), toolbar=toolbar, **values))


class Entry(NamedTuple):
    """A page in a list of pages."""

    title: str
    uri: str
    question_count: int
    card_count: int
    downloads: list[Download]
    children: list["Entry"]
    kind: Kind = Kind.LESSON


def entry(page: Lesson, context: Context) -> Entry:
    count = sum(not isinstance(question, Note) for question in page.all_questions())
    cards = sum(len(below.cards) for below in page.walk())
    children = [entry(child, context) for child in page.children] if isinstance(page, Section) else []
    return Entry(context.titles[page], page.uri, count, cards, context.downloads.get(page, []), children, page.kind)
