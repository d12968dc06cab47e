"""What a page needs to know of the rest of its course. Making a page changes none of it."""

from functools import cached_property
from typing import NamedTuple

from coursebank.course.keys import Identity, identify, lesson_traits
from coursebank.course.numbering import Place, find_places
from coursebank.model.course import Course, Kind, Lesson, Section
from coursebank.model.items import Item, Key, Question
from coursebank.render.page_text import PageText, Toolkit


class Entry(NamedTuple):
    """A page in a list of pages."""

    title: str
    uri: str
    question_count: int
    card_count: int
    children: list["Entry"]
    kind: Kind
    # Such as "1.3". The course itself and the docs folder's pages have none.
    number: str


class Context:
    def __init__(self, course: Course, toolkit: Toolkit) -> None:
        self.course = course
        self.toolkit = toolkit
        self.language = toolkit.settings.language
        self.render = toolkit.templates.render
        self._traits: dict[Lesson, str] = {}

    def take_identities(self, earlier: "Context") -> bool:
        """From before an edit. Returns whether each item that was not edited has kept its own."""
        from coursebank.course.edits.identities import identify_again

        self.identities, has_spread = identify_again(self._items, earlier._items, earlier.identities)
        return not has_spread

    def take_outline(self, earlier: "Context") -> None:
        """From before an edit that left every page its title and its place."""
        pages = list(self.course.pages())
        self.titles = dict(zip(pages, earlier.titles.values(), strict=True))
        self.places = dict(zip(pages[1:], earlier.places.values(), strict=False))

    @cached_property
    def _items(self) -> tuple[Item, ...]:
        return self.course.questions + self.course.cards

    @cached_property
    def identities(self) -> dict[Key, Identity]:
        return identify(self._items)

    @cached_property
    def titles(self) -> dict[Lesson, str]:
        root, text = self.course.root, PageText(self.toolkit)
        titles = {page: text.words(page.title) for page in root.walk()}
        titles[root] = titles[root] or self.toolkit.settings.site_name or "Course"
        # A docs page is the site's own, so its title is not ours to typeset or to check.
        return titles | {page: page.title.value for page in self.course.docs_pages}

    @cached_property
    def places(self) -> dict[Lesson, Place]:
        return find_places(self.course, self.titles, self.language)

    @cached_property
    def pages_by_id(self) -> dict[str, Lesson]:
        return {page.id: page for page in self.course.root.walk()}

    @cached_property
    def questions_by_name(self) -> dict[str, tuple[Item, Lesson]]:
        """By what a reference may call them, each with the first page that it appears on."""
        placed = [(question, page) for page in self.course.pages() for question in page.questions][::-1]
        return {pair[0].title: pair for pair in placed} | {pair[0].id: pair for pair in placed}

    def traits_of(self, page: Lesson) -> str:
        if page not in self._traits:
            given = page.id, page.title, page.body, [item.key for item in page.items]
            self._traits[page] = self.toolkit.fragments.reused(("traits", page.uri), given, lambda: lesson_traits(page))
        return self._traits[page]

    def entry(self, page: Lesson) -> Entry:
        count = sum(isinstance(item, Question) for item in page.all_questions())
        cards = sum(len(below.cards) for below in page.walk())
        children = list(map(self.entry, page.children)) if isinstance(page, Section) else []
        number = self.places[page].number if page in self.places else ""
        return Entry(self.titles[page], page.uri, count, cards, children, page.kind, number)
