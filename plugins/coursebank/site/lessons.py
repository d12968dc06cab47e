"""A lesson's, a section's or a docs page's Markdown, with its math, questions and furniture."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from coursebank.model.course import SLOT, Course, Lesson, Section
from coursebank.model.questions import Cloze, Note, Question
from coursebank.model.text import Text
from coursebank.site import assets
from coursebank.site.downloads import Download
from coursebank.site.identity import Identity
from coursebank.site.page import Insert, SitePage
from coursebank.site.page_text import PageText, Toolkit, equation_anchor
from coursebank.site.templating import render
from coursebank.site.widgets import Widget
from coursebank.text.fences import blank_out, code_blocks
from coursebank.text.links import is_relative
from coursebank.text.scan import Span, scan
from coursebank.text.splice import splice
from coursebank.text.tokens import DOLLAR

_SLOTS = re.compile(rf"^([ \t>]*)({SLOT}(?:(?:\n+\1)?{SLOT})*)(.*)$(?:\n(?=\n))*", re.MULTILINE)
_OUTLINE_LINE = re.compile(r"^<!--\s*coursebank outline\s*-->[ \t]*$", re.MULTILINE)
_TOP_HEADING = re.compile(r"^(?:#(?!#)|=+[ \t]*$|<h1)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Context:
    """What every page is made with."""

    course: Course
    toolkit: Toolkit
    identities: Mapping[int, Identity]
    downloads: Mapping[Lesson, list[Download]]
    titles: Mapping[Lesson, str]
    site_id: str
    keys_uri: str


def as_markdown(words: str) -> str:
    """Plain words, safe from Markdown and all its extensions."""
    return re.sub(r"[^\w\s,?]|_", lambda char: char[0] if ord(char[0]) > 127 else f"&#{ord(char[0])};", words)


class PageBuilder:
    def __init__(self, lesson: Lesson, context: Context) -> None:
        self._lesson = lesson
        self._context = context
        self._text = PageText(context.toolkit)
        self._page = SitePage(lesson.uri, context.titles[lesson], front_matter=lesson.front_matter)
        self._widgets = self._make_widgets()
        self._has_outline = False

    @property
    def has_math(self) -> bool:
        return self._text.has_math

    def course_page(self) -> SitePage:
        lesson, page = self._lesson, self._page
        body = self._body(lesson.body, math=True, links=True) if lesson.body else ""
        if lesson.body is None or not _TOP_HEADING.search(blank_out(body, code_blocks(body))):
            body = f"# {self._heading()}\n\n{body}"
        if lesson.body is None and lesson is self._context.course.root:
            body += as_markdown(self._context.course.description)
        blocks = [body, "".join(self._widgets)]
        if isinstance(lesson, Section) and not self._has_outline:
            blocks.append(self._outline(lesson))
        page.source = lesson.source.path if lesson.body or not lesson.source.path.is_dir() else None
        return self._finish(blocks)

    def docs_page(self, math: bool) -> SitePage | None:
        """None if the page needs nothing of ours. The builder sees to its links."""
        assert self._lesson.body
        body = self._body(self._lesson.body, math, links=False)
        return self._finish([body]) if self._page.inserts else None

    def _heading(self) -> str:
        title, words = self._lesson.title, self._page.title
        if "<" in (markup := self._text.html(title)):
            return self._page.add(Insert(markup, words), words)
        return as_markdown(words)

    def _finish(self, blocks: list[str]) -> SitePage:
        lesson, page, context = self._lesson, self._page, self._context
        downloads = context.downloads.get(lesson, [])
        is_own = lesson not in context.course.docs_pages or bool(lesson.questions)
        credit = lesson.credit if is_own else None
        figures = [file for file in self._text.attachments if file.credit not in (None, credit)]
        if downloads or credit or figures:
            footer = render("page/footer", downloads=downloads, credit=credit, figures=figures)
            blocks.append(page.add_block(footer))
        page.markdown = "\n\n".join(blocks) + "\n"
        page.opening = page_opening(context, self._text.has_math)
        return page

    def _make_widgets(self) -> Iterator[str]:
        """The token of each question in turn. Made lazily, since a question may refer to an equation."""
        lesson, page = self._lesson, self._page
        anchors: Counter[str] = Counter()
        number = 0
        for question in lesson.questions:
            identity = self._context.identities[id(question)]
            anchors[identity.anchor] += 1
            anchor = identity.anchor + (f"--{anchors[identity.anchor]}" if anchors[identity.anchor] > 1 else "")
            number += not isinstance(question, Note)
            page.anchors.add(anchor)
            markup = Widget(question, identity, anchor, self._text).html(number, lesson.credit)
            yield page.add_block(markup, self._searchable(question))

    def _searchable(self, question: Question) -> str:
        return self._text.words(question.text, inline=False, blanks=isinstance(question, Cloze))

    def _body(self, body: Text, math: bool, links: bool) -> str:
        spans = list(scan(body.value, body.format))
        for span in spans:
            self._text.number_equation(span, body)
        self._page.anchors.update(map(equation_anchor, self._text.equation_numbers))
        ours = [span for span in spans if (links if span.kind in ("link", "tag") else math)]
        markdown = splice(body.value, ((span.start, span.end, self._replacement(span, body)) for span in ours))
        markdown = _SLOTS.sub(self._fill_slots, markdown)
        if marker := _OUTLINE_LINE.search(blank_out(markdown, code_blocks(markdown))):
            lesson = self._lesson
            outline = self._outline(lesson if isinstance(lesson, Section) else self._context.course.root)
            markdown = f"{markdown[: marker.start()]}\n{outline}\n{markdown[marker.end() :]}"
        return markdown

    def _fill_slots(self, line: re.Match[str]) -> str:
        """A run of questions becomes a paragraph of its own, inside whatever holds its lines."""
        margin, slots, rest = line.groups()
        paragraphs = ["".join(next(self._widgets) for _ in range(slots.count(SLOT)))] + [rest.strip()] * bool(
            rest.strip()
        )
        return "".join(f"{margin.rstrip()}\n{margin}{paragraph}\n" for paragraph in paragraphs) + margin.rstrip()

    def _replacement(self, span: Span, body: Text) -> str:
        typed = body.value[span.start : span.end]
        match span.kind:
            case "dollar":
                return DOLLAR
            case "tag":
                return self._text.with_addresses(typed, body, span.start)
            case "link" if not is_relative(span.content):
                return typed
            case "link":
                target = self._text.resolve(span.content, body, span.start)
                if target is None:
                    return "#"
                start = posixpath.dirname(self._page.uri)
                return quote(posixpath.relpath(f"/{target.uri}", f"/{start}")) + target.suffix
        typeset = self._text.formula(span, body)
        return self._page.add(Insert(typeset.html, typeset.words), span.content)

    def _outline(self, section: Section) -> str:
        self._has_outline = True
        return self._page.add_block(render("page/outline", entries=_entries(section, self._context)))


@dataclass(frozen=True, slots=True)
class Entry:
    """A page in a list of pages."""

    title: str
    uri: str
    question_count: int
    downloads: list[Download]
    children: list["Entry"]


def entry(page: Lesson, context: Context) -> Entry:
    count = sum(not isinstance(question, Note) for question in page.all_questions())
    return Entry(context.titles[page], page.uri, count, context.downloads.get(page, []), _entries(page, context))


def _entries(page: Lesson, context: Context) -> list[Entry]:
    return [entry(child, context) for child in page.children] if isinstance(page, Section) else []


def page_opening(context: Context, has_math: bool) -> str:
    styles = assets.KATEX_STYLES if has_math else ""
    return str(render("page/opening", site_id=context.site_id, keys_uri=context.keys_uri, math_styles=styles))
