"""A lesson's, a section's or a docs page's Markdown, with its math, questions and furniture."""

import posixpath
import re
from collections.abc import Sequence
from itertools import islice
from urllib.parse import quote

from coursebank.markup.fences import blank_out, code_blocks
from coursebank.markup.followable import unfollowable
from coursebank.markup.links import is_relative, rewrite_tag
from coursebank.markup.markdown import page_html
from coursebank.markup.media.diagrams import DIAGRAM
from coursebank.markup.media.players import with_recordings
from coursebank.markup.scan import Span, scan
from coursebank.markup.splice import splice
from coursebank.markup.tokens import DOLLAR
from coursebank.model.course import SLOT, Kind, Lesson, Section
from coursebank.model.text import Text
from coursebank.render.assets import entries_for
from coursebank.render.context import Context
from coursebank.render.page import Insert, RenderedPage
from coursebank.render.page_text import PageText, equation_anchor
from coursebank.render.page_widgets import WidgetPlacer
from coursebank.render.quiz_comments import fill_quiz_comments

_SLOTS = re.compile(rf"^([ \t>]*+)({SLOT}(?:(?:\n++\1)?{SLOT})*)(.*)$(?:\n(?=\n))*|{SLOT}", re.MULTILINE)
_OUTLINE_LINE = re.compile(r"^<!--\s*coursebank (outline|overview)\s*-->[ \t]*$", re.MULTILINE)
_TOP_HEADING = re.compile(r"^(?:#(?!#)|=+[ \t]*$|<h1)", re.MULTILINE)


def as_markdown(words: str) -> str:
    """Plain words, safe from Markdown and all its extensions."""
    return re.sub(r"[^\w\s,?]|_", lambda char: char[0] if ord(char[0]) > 127 else f"&#{ord(char[0])};", words)


class PageBuilder:
    """Makes one page. `downloads` are offered at its foot."""

    def __init__(self, lesson: Lesson, context: Context, downloads: Sequence[object] = ()) -> None:
        self._downloads = downloads
        self._lesson = lesson
        self._context = context
        self._text = PageText(context.toolkit)
        self._page = RenderedPage(
            lesson.uri, context.language, context.titles[lesson], front_matter=lesson.front_matter
        )
        self._page.needs.widgets = entries_for(word for item in lesson.items for word in item.types)
        self._widgets = WidgetPlacer(lesson, context, self._text, self._page).tokens()
        self._has_outline = False

    def course_page(self) -> RenderedPage:
        lesson, page = self._lesson, self._page
        body = self._body(lesson.body, math=True, links=True) if lesson.body else ""
        if lesson.body is None or not _TOP_HEADING.search(blank_out(body, code_blocks(body))):
            body = f"# {self._heading()}\n\n{body}"
        if lesson.body is None and lesson is self._context.course.root:
            body += as_markdown(self._context.course.description)
        if lesson.blocks or lesson.requires or lesson.kind is Kind.DEEP_DIVE:
            body = self._with_notice(body)
        if '"cb-output' in body:
            page.needs.styles_only.add("notebook")
        blocks = [body, "".join(self._widgets)]
        if isinstance(lesson, Section) and not self._has_outline:
            blocks.append(self._outline(lesson))
        page.has_figures = True
        page.source = lesson.location.path if lesson.body or not lesson.location.path.is_dir() else None
        return self._finish(blocks)

    def docs_page(self, math: bool) -> RenderedPage | None:
        """None if the page needs nothing of ours. The builder sees to its links."""
        assert self._lesson.body
        body = self._body(self._lesson.body, math, links=False)
        return self._finish([body], is_docs_page=True) if self._page.inserts else None

    def _heading(self) -> str:
        title, words = self._lesson.title, self._page.title
        if not self._text.is_only_words(title):
            return self._page.add(Insert(self._text.html(title), words), words)
        return as_markdown(words)

    def _finish(self, blocks: list[str], is_docs_page: bool = False) -> RenderedPage:
        lesson, page, context = self._lesson, self._page, self._context
        is_lesson = context.course.counts_as_lesson(lesson)
        credit = lesson.credit if lesson.items or not is_docs_page else None
        figures = [file for file in self._text.attachments if file.credit not in (None, credit)]
        file = lesson.location.path
        if notebook := None if is_docs_page else context.course.attachment(file / file.name):
            self._text.attachments[notebook] = None
        if self._downloads or credit or figures or is_lesson or notebook:
            ending = {"lesson": lesson, "traits": context.traits_of(lesson)} if is_lesson else {"lesson": None}
            offers = {"downloads": self._downloads, "notebook": notebook}
            footer = context.render("page/footer", credit=credit, figures=figures, **offers, **ending)
            # Last, which is where the site looks for a heavy download.
            blocks.append(page.add_block(footer))
        page.markdown = "\n\n".join(blocks) + "\n"
        toolbar = ""
        if lesson.kind is Kind.SLIDES:
            self._page.needs.widgets.add("slides")
            toolbar = context.render("slides/slides")
        if any(DIAGRAM in insert.html for insert in page.inserts):
            page.needs.widgets.add("diagram")
        page.needs.math, page.attachments = self._text.has_math, self._text.attachments
        page.opening = str(
            context.render(
                "page/opening", toolbar=toolbar, place=context.places.get(lesson), presenter=lesson.presenter
            )
        )
        return page

    def _with_notice(self, body: str) -> str:
        """Below the title goes what kind of lesson it is, and which lessons lead to it."""
        lesson, context = self._lesson, self._context
        self._page.needs.widgets.add("dive")
        notice = context.render(
            "dive/notice",
            lesson=lesson,
            traits=context.traits_of(lesson),
            is_dive=lesson.kind is Kind.DEEP_DIVE,
            required=[context.pages_by_id[name] for name in lesson.requires],
            titles=context.titles,
        )
        title = _TOP_HEADING.search(blank_out(body, code_blocks(body)))
        end = f"{body}\n".index("\n", title.end()) if title else 0
        return f"{body[:end]}\n\n{self._page.add_block(notice)}\n{body[end:]}"

    def _body(self, body: Text, math: bool, links: bool) -> str:
        spans = list(scan(body.value, body.format))
        for span in spans:
            self._text.number_equation(span, body)
        self._page.anchors.update(map(equation_anchor, self._text.equation_numbers))
        ours = [span for span in spans if (links if span.kind in ("link", "tag") else math)]
        unseen = unfollowable(body.value, spans, self._trial_html) if links else set()
        ours = with_recordings(body.value, [span for span in ours if span not in unseen])
        edits = ((span.start, span.end, self._replacement(span, body)) for span in ours)
        markdown = splice(body.value, edits)
        markdown = _SLOTS.sub(self._fill_slots, markdown)
        if "<!--" not in markdown:
            return markdown
        markdown = fill_quiz_comments(markdown, self._lesson, self._page, self._context)
        section = self._lesson if isinstance(self._lesson, Section) else self._context.course.root
        makers = {"outline": self._outline, "overview": self._overview}
        markers = _OUTLINE_LINE.finditer(blank_out(markdown, code_blocks(markdown)))
        return splice(markdown, ((*marker.span(), f"\n{makers[marker[1]](section)}\n") for marker in markers))

    def _trial_html(self, source: str) -> str:
        return page_html(source, self._context.toolkit.settings.extensions)

    def _fill_slots(self, line: re.Match[str]) -> str:
        """A run of questions becomes a paragraph of its own, inside whatever holds its lines."""
        margin, slots, rest = line.groups()
        if slots is None:
            # It follows a list item's mark, and stays on that line.
            return next(self._widgets)
        paragraphs = filter(None, ["".join(islice(self._widgets, slots.count(SLOT))), rest.strip()])
        return "".join(f"{margin.rstrip()}\n{margin}{paragraph}\n" for paragraph in paragraphs) + margin.rstrip()

    def _replacement(self, span: Span, body: Text) -> str:
        typed = body.value[span.start : span.end]
        match span.kind:
            case "dollar":
                return DOLLAR
            case "recording":
                recording = Text(span.content, body.format, body.location_at(span.start))
                return self._page.add(Insert(self._text.html(recording), self._text.words(recording)))
            case "tag":
                return rewrite_tag(typed, lambda _, url: self._text.address(url, body, span.start))
            case "link" if not is_relative(span.content):
                return typed
            case "link":
                target = self._text.resolve(span.content, body, span.start)
                if target is None:
                    return "#"
                start = posixpath.dirname(self._page.uri)
                return quote(posixpath.relpath(f"/{target.uri}", f"/{start}")) + target.suffix
        typeset = self._text.formula(span, body)
        return typeset.html and self._page.add(Insert(typeset.html, typeset.words), span.content)

    def _overview(self, section: Section) -> str:
        self._has_outline = True
        self._page.needs.widgets.add("progress")
        context = self._context
        first = next(filter(context.course.counts_as_lesson, section.walk()), None)
        entries = context.entry(section).children
        return self._page.add_block(
            context.render("progress/overview", entries=entries, first=first and context.entry(first))
        )

    def _outline(self, section: Section) -> str:
        self._has_outline = True
        self._page.needs.styles_only.add("outline")
        context, course = self._context, self._context.course
        # Only a course with no content folder is empty, and its questions are then in the docs folder.
        pages = section.children or filter(course.counts_as_lesson, course.docs_pages if section is course.root else ())
        return self._page.add_block(context.render("outline/outline", entries=list(map(context.entry, pages))))
