"""A page's questions, cards and deep-dive blocks as widgets, in their order and with the panels that go round them."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten

from markupsafe import Markup

from coursebank.model.course import Kind, Lesson
from coursebank.model.items import Card, Item, Key, Note, Question
from coursebank.render.card import card_html
from coursebank.render.context import Context
from coursebank.render.page import RenderedItem, RenderedPage
from coursebank.render.page_text import PageText
from coursebank.render.question import Placement, widget_html


class WidgetPlacer:
    def __init__(self, lesson: Lesson, context: Context, text: PageText, page: RenderedPage) -> None:
        self._lesson = lesson
        self._context = context
        self._text = text
        self._page = page

    def _placements(self) -> Iterator[Placement]:
        lesson = self._lesson
        anchors: Counter[str] = Counter()
        number = 0
        for question in lesson.items:
            identity = self._context.identities[question.key]
            anchors[identity.anchor] += 1
            anchor = identity.anchor + (f"--{anchors[identity.anchor]}" if anchors[identity.anchor] > 1 else "")
            number += isinstance(question, Question)
            yield Placement(question, identity, anchor, number, lesson.kind is Kind.LAB, lesson.credit)

    def tokens(self) -> Iterator[str]:
        """The token for each slot, and then for the items that follow the body."""
        lesson, widgets = self._lesson, self._make_widgets()
        if not lesson.blocks:
            yield from widgets
            return
        from coursebank.render.dives import DiveWidgets

        dive = DiveWidgets(lesson, self._context, self._text)
        for number in range(len(lesson.items) + len(lesson.blocks)):
            yield self._page.add(dive.insert(lesson.blocks[number])) if number in lesson.blocks else next(widgets)

    def _make_widgets(self) -> Iterator[str]:
        """The token of each question in turn. Made lazily, since a question may refer to an equation."""
        placements = list(self._placements())
        tasks = [placed for placed in placements if placed.is_task and isinstance(placed.question, Question)]
        cards = [placed for placed in placements if isinstance(placed.question, Card)]
        shown = {item.key for item in self._lesson.items if isinstance(item, Note)}
        for placed in placements:
            notes = [self._widget(note)[0] for note in self._missing_notes(placed, shown)]
            markup, words = self._widget(placed)
            if notes:
                markup = Markup().join([*notes, markup])
            if cards and placed is cards[0]:
                markup = self._text.render("study/deck", count=len(cards)) + markup
            if tasks and placed is tasks[0]:
                markup = self._lab_panel(tasks) + markup
            if tasks and placed is tasks[-1]:
                markup += self._text.render("lab/ending", tasks=tasks)
            yield self._page.add_block(markup, words)

    def _missing_notes(self, placed: Placement, shown: set[Key]) -> Iterator[Placement]:
        """A question that was written in another file brings that file's notes, once for the page."""
        question = placed.question
        for note in self._context.course.notes.get(question.key, ()):
            if note.key not in shown and note.location.path == question.location.path:
                shown.add(note.key)
                identity = self._context.identities[note.key]
                yield placed._replace(question=note, identity=identity, anchor=identity.anchor)

    def _widget(self, placed: Placement) -> tuple[Markup, str]:
        """Its markup and its words, which also go to the bank and review."""
        item = placed.question
        self._page.anchors.add(placed.anchor)
        markup = card_html(item, placed, self._text) if isinstance(item, Card) else widget_html(placed, self._text)
        toolkit = self._text.toolkit
        if toolkit.only_checks:
            return markup, ""
        words = toolkit.fragments.reused(("words", item.key), item, lambda: self._searchable(item))
        self._page.items.append(RenderedItem(item, markup, words))
        return markup, words

    def _lab_panel(self, tasks: list[Placement]) -> Markup:
        self._page.needs.widgets |= {"lab", "hand-in"}
        self._page.anchors.add("lab")

        def title_of(question: Item) -> str:
            has_own = question.title and not question.text.imported
            return question.title if has_own else shorten(self._searchable(question), 70, placeholder=" …")

        return self._text.render(
            "lab/lab", tasks=[{**task._asdict(), "title": title_of(task.question)} for task in tasks]
        )

    def _searchable(self, question: Item) -> str:
        asked = (each for each in question.with_inner() if each.text.value)
        return " ".join(self._text.words(each.text, isinstance(each, Card), each.has_blanks) for each in asked)
