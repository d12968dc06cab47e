"""A Markdown page: its front matter, its text, and the questions in it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coursebank.codes import OVER_LIMIT
from coursebank.course.choice import NOTEBOOK_SUFFIX
from coursebank.course.codes import BAD_BLOCK, UNCLOSED_BLOCK
from coursebank.formats.front_matter import split_front_matter
from coursebank.formats.myst.hidden import HiddenContent
from coursebank.formats.myst.signs import Dialect, dialect_of
from coursebank.formats.quiz.reader import read_quiz, report_old_quizzes
from coursebank.language import Language
from coursebank.markup.fences import (
    DIVE_FENCES,
    HTML_COMMENT,
    QUESTION_FENCES,
    CodeBlock,
    blank_out,
    code_blocks,
    outermost,
)
from coursebank.markup.splice import splice
from coursebank.model.course import SLOT, Kind
from coursebank.model.credit import Credit
from coursebank.model.dives import Block
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.model.text import Format, Text
from coursebank.schema.limits import refuse_long
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence, read_yaml, value_of
from coursebank.text_files import read_text

if TYPE_CHECKING:
    from coursebank.formats.myst.references import Label
    from coursebank.formats.notebook.reader import NotebookLesson

_OPENS_WITH_KEY = re.compile(r"\s*+---\s++[\w-]+[ \t]*:")
_QUIZ_TAG = re.compile(r"<(?:quiz(?:\s[^<>]*)?>|(/)quiz\s*>(?!`))", re.IGNORECASE)
_MARGIN = re.compile(r"[ \t>]*+(?:(?:[-*+]|\d+[.)]) +)?")
_MAX_MARGIN = 200
MAX_DIVE_BLOCKS = 500
_HEADING = re.compile(r"^#{1,6}[ \t]*(?P<marked>[^#\s].*)|^(?P<ruled>\S.*)\n=+[ \t]*$", re.MULTILINE)
_HEADING_END = re.compile(r"(?: #+| \{[:#. ][^{}]*\})$")
_OPENS_QUESTION = re.compile(r"<\??quiz\b|(?:```|~~~)[ \t{.]*(?:question|gift|card|experiment|gate)", re.IGNORECASE)
_USE_LINE = re.compile(r"""^[ \t>]*+(\{? *+["']?use["']? *+:\s*+.*)""", re.IGNORECASE | re.MULTILINE)
_NEAR_MISSES = ("questions", "qestion", "quesiton", "questoin", "quiz", "cards", "flashcard")


class Use(NamedTuple):
    """Places a question that is defined elsewhere."""

    id: str
    location: Location


class _Fence(NamedTuple):
    """YAML that is parsed, and has yet to be read as a question, a card or a block."""

    name: str
    node: Node
    start: Location


@dataclass(slots=True)
class WrittenLesson:
    """A lesson as its own file has it, before references to other files are resolved."""

    body: Text
    # The name that its URL is made from, such as index.md for a README.
    known_as: Path
    front_matter: str = ""
    # One for each slot in the body.
    placed: list[Item | Use | Block] = field(default_factory=list)
    id: str = ""
    title: Text | None = None
    kind: Kind = Kind.LESSON
    requires: list[Use] = field(default_factory=list)
    presenter: str = ""
    credit: Credit | None = None
    draft: bool = False
    # The ids after each `use:` that is not published, since it is in a draft or a comment.
    claimed_ids: tuple[str, ...] = ()
    in_downloads: bool = True
    # For an index, the names in its folder that come first.
    order: list[Scalar] = field(default_factory=list)
    notebook: "NotebookLesson | None" = None
    # The images that it holds, by name.
    files: dict[str, bytes] = field(default_factory=dict)
    # None unless it may have MyST's cross-references.
    labels: "dict[str, Label] | None" = None


def read_lesson(
    text: str,
    path: Path,
    problems: Problems,
    language: Language,
    in_docs: bool = False,
    is_left_out: bool = False,
    beside_readme: bool = False,
) -> WrittenLesson:
    """A lesson `beside_readme` is in a folder whose page is a README, and so was written for GitHub."""
    notebook = None
    if path.suffix.lower() == NOTEBOOK_SUFFIX:
        from coursebank.formats.notebook.reader import read_notebook

        notebook = read_notebook(text, Location(path), problems)
        front, body = notebook.front_matter, notebook.markdown
    else:
        front, body = split_front_matter(text, Location(path))
    if front is None and _OPENS_WITH_KEY.match(body.value) and not in_docs and not notebook:
        raise Unreadable(Location(path), 'the front matter is never closed; end it with a line "---"', UNCLOSED_BLOCK)
    lesson = WrittenLesson(body, path, notebook=notebook)
    has_questions = not in_docs or bool(_OPENS_QUESTION.search(text))
    if front and has_questions:
        lesson.front_matter = front.value
        _read_front_matter(lesson, front.location, problems, in_docs)
    if lesson.draft or is_left_out:
        lesson.claimed_ids = tuple(_ids_used_in(body.value, body.location))
    elif has_questions:
        if not (notebook or in_docs):
            hidden = HiddenContent()
            lesson.body = replace(body, value=hidden.removed_from(body.value, body.location))
            hidden.finish(problems)
        dialect = Dialect.JUPYTER if notebook else None if in_docs else dialect_of(lesson.body.value, beside_readme)
        # Rewriting drops removed cells and unknown blocks.
        is_rewritten = dialect or lesson.body.value != body.value
        unpublished = body.value if is_rewritten else "\n".join(HTML_COMMENT.findall(body.value))
        lesson.claimed_ids = tuple(_ids_used_in(unpublished, body.location))
        if dialect:
            from coursebank.course.dialects import rewrite

            rewrite(lesson, dialect, language, problems)
        _take_questions(lesson, problems, language, in_docs)
    lesson.title = lesson.title or first_heading(lesson.body)
    if lesson.title:
        refuse_long("this title", [lesson.title.value], lesson.title.location)
    return lesson


def ids_used_by(path: Path) -> list[str]:
    """Of a page that is not published, and so is read for nothing else."""
    with suppress(Unreadable):
        text = read_text(path)
        if path.suffix.lower() == NOTEBOOK_SUFFIX and _OPENS_QUESTION.search(text):
            from coursebank.formats.notebook.reader import read_notebook

            text = read_notebook(text, Location(path), Problems()).markdown.value
        return list(_ids_used_in(text, Location(path)))
    return []


def _ids_used_in(text: str, location: Location) -> Iterator[str]:
    """Line by line, since a draft may be half written, and one open fence must not publish what follows it."""
    for line in _USE_LINE.finditer(text):
        with suppress(Unreadable):
            node = read_yaml(line[1].removesuffix("-->"), location, Problems())
            if isinstance(node, Mapping) and isinstance(used := value_of(node, "use"), Scalar):
                yield used.strip()


def _read_front_matter(lesson: WrittenLesson, start: Location, problems: Problems, in_docs: bool) -> None:
    # Imported here because pydantic is slow to load, and many courses never need it.
    from coursebank.course.page_schema import DocsFrontMatter, FrontMatter
    from coursebank.schema.base import is_draft, validate

    try:
        node = read_yaml(lesson.front_matter, start, problems)
    except Unreadable as reason:
        problems.refuse(reason)
        return
    if not isinstance(node, Mapping):
        return
    lesson.draft = is_draft(node) and not in_docs
    # Other tools use the key for a page's own rank, which is no list.
    if isinstance(order := value_of(node, "order"), Sequence):
        lesson.order = [name for name in order if isinstance(name, Scalar)]
    if lesson.draft:
        lesson.id = str(value_of(node, "id") or "")
    front = None if lesson.draft else validate(DocsFrontMatter if in_docs else FrontMatter, node, problems)
    if isinstance(front, FrontMatter | DocsFrontMatter):
        lesson.credit = front.credit.to_model() if front.credit else None
        lesson.in_downloads = front.downloads
        if front.title:
            lesson.title = Text(" ".join(front.title.split()), Format.MARKDOWN, start)
    if isinstance(front, FrontMatter):
        lesson.id, lesson.kind, lesson.presenter = front.id, front.kind, front.presenter
        lesson.requires = [Use(name, (value_of(node, "requires") or node).location) for name in front.requires]


def first_heading(body: Text) -> Text | None:
    prose = blank_out(body.value, code_blocks(body.value))
    heading = _HEADING.search(prose)
    if heading is None:
        return None
    wording = _HEADING_END.sub("", (heading["marked"] or heading["ruled"]).strip()).strip()
    return Text(wording, Format.MARKDOWN, body.location_at(heading.start()))


def _blocks(body: Text, problems: Problems) -> Iterator[CodeBlock]:
    """Fenced blocks, `<quiz>` blocks and comments, in order. A quiz may hold fences of its own."""
    source = body.value
    code = [block for block in code_blocks(source) if block.fenced]
    prose = blank_out(source, code)
    comments = [CodeBlock(*found.span(), "<!--") for found in HTML_COMMENT.finditer(prose)]
    prose = blank_out(prose, comments)
    report_old_quizzes(prose, body, problems)
    quizzes: list[CodeBlock] = []
    never_closed = "this <quiz> is never closed; end it with </quiz>"
    opening: re.Match[str] | None = None
    for tag in _QUIZ_TAG.finditer(prose):
        if not tag[1]:
            # It opens a quiz only at the start of a line.
            line_start = prose.rfind("\n", max(tag.start() - _MAX_MARGIN, 0), tag.start()) + 1
            if margin := _MARGIN.fullmatch(prose, line_start, tag.start()):
                if opening:
                    problems.error(body.location_at(opening.start()), never_closed, UNCLOSED_BLOCK)
                opening = margin
        elif opening:
            quizzes.append(CodeBlock(opening.start(), tag.end(), "<quiz>", opening[0]))
            opening = None
        else:
            message = "this </quiz> has no opening tag; put <quiz> at the start of a line above it"
            problems.error(body.location_at(tag.start()), message, UNCLOSED_BLOCK)
    if opening:
        problems.error(body.location_at(opening.start()), never_closed, UNCLOSED_BLOCK)
    return outermost(code + quizzes + comments)


def _take_questions(lesson: WrittenLesson, problems: Problems, language: Language, in_docs: bool) -> None:
    """Replace each question with a slot, keeping every other line at its number."""
    body = lesson.body
    taken: list[tuple[CodeBlock, _Fence | list[Item]]] = []
    ours = (*QUESTION_FENCES, "<quiz>", *(() if in_docs else DIVE_FENCES))
    for block in _blocks(body, problems):
        typed = body.value[block.start : block.end]
        if block.language in _NEAR_MISSES:
            message = (
                f"a {block.language} block would be shown as code, answers and all; name it question, gift or card"
            )
            problems.error(body.location_at(block.start), message, BAD_BLOCK)
        if block.language not in (*ours, "<!--") and _swallows_question(block, typed):
            message = "this code block is never closed, so it includes a question below; close it"
            problems.error(body.location_at(block.start), message, UNCLOSED_BLOCK)
        # A question that was commented out must not reach the page's source, with its answers.
        is_hidden = block.language == "<!--" and _OPENS_QUESTION.search(typed)
        if block.language not in ours and not is_hidden:
            continue
        start = body.location_at(block.start)
        try:
            taken.append((block, [] if is_hidden else _read_block(block, typed, start, problems, language)))
        except Unreadable as reason:
            problems.refuse(reason)
            taken.append((block, []))
    _refuse_too_much([content for _, content in taken if isinstance(content, _Fence)])
    edits = []
    for block, content in taken:
        found = _read_fence(content, problems, language) if isinstance(content, _Fence) else content
        lesson.placed += found
        padding = ("\n" + block.later_margin.rstrip()) * body.value.count("\n", block.start, block.end)
        margin = block.margin if block.prose_margin is None else block.prose_margin
        edits.append((block.start, block.end, margin + SLOT * len(found) + padding))
    lesson.body = replace(body, value=splice(body.value, edits))


def _refuse_too_much(fences: list[_Fence]) -> None:
    if not fences:
        return
    from coursebank.schema.variants import refuse_overgrown

    refuse_overgrown(fence.node for fence in fences)
    if excess := [fence for fence in fences if fence.name in DIVE_FENCES][MAX_DIVE_BLOCKS:]:
        raise Unreadable(
            excess[0].start, f"this lesson has over {MAX_DIVE_BLOCKS} deep-dive blocks; split it", OVER_LIMIT
        )


def _swallows_question(block: CodeBlock, typed: str) -> bool:
    """A question that is shown as code stands in a longer fence than its own."""
    if not block.closed:
        return bool(_OPENS_QUESTION.search(typed))
    marks = re.match(r"[`~]+", typed[len(block.margin) :])
    return bool(marks and re.search(rf"\n{re.escape(block.margin + marks[0])}(?:question|gift|card)\b", typed))


def _read_block(
    block: CodeBlock, typed: str, start: Location, problems: Problems, language: Language
) -> _Fence | list[Item]:
    if not block.closed:
        raise Unreadable(
            start,
            f"this {block.language} block is never closed; end it with the same backticks or tildes that open it",
            UNCLOSED_BLOCK,
        )
    lines = typed.split("\n")
    if block.margin:
        lines = [lines[0][len(block.margin) :], *block.without_margin(lines[1:])]
    if block.language == "<quiz>":
        return [read_quiz("\n".join(lines).partition(">")[2].rpartition("<")[0], start)]
    content = "\n".join(lines[1:-1]) + "\n"
    if block.language == "gift":
        from coursebank.formats.gift.reader import read_gift

        return list(read_gift(content, start.down(1), problems, language).questions)
    node = read_yaml(content, start.down(1), problems)
    if node is None:
        raise Unreadable(start, f"this {block.language} block is empty; fill it in, or remove it", BAD_BLOCK)
    return _Fence(block.language, node, start)


def _read_fence(fence: _Fence, problems: Problems, language: Language) -> list[Item | Use | Block]:
    from coursebank.formats.yaml_bank.card import read_card
    from coursebank.formats.yaml_bank.question import read_question

    name, node, start = fence.name, fence.node, fence.start
    if name in DIVE_FENCES:
        from coursebank.course.dive_schema import read_block

        # One that is faulty keeps its place, as a bare Block, so that references to it are not reported as well.
        try:
            block = read_block(name, node, problems)
        except Unreadable as reason:
            problems.refuse(reason)
            block = None
        return [block or Block(location=start, lines={})]
    if isinstance(node, Mapping) and (used := value_of(node, "use")) is not None:
        if len(node) > 1 or not isinstance(used, Scalar):
            problems.error(
                node.location, '"use" takes one id and no other keys; change the question in its bank', BAD_BLOCK
            )
            return []
        return [Use(used.strip(), used.location)]
    question = read_card(node, problems) if name == "card" else read_question(node, problems, language)
    return [question] if question else []
