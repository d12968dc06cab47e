"""Assembles a Course: resolves references between files, files the banks, and fixes the result."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from coursebank.codes import REPEATED_ID, UNKNOWN_REFERENCE
from coursebank.course.assign_pages import Filing, share_credit
from coursebank.course.choice import LESSON_SUFFIXES, FileChoice, is_readme, lessons_at
from coursebank.course.codes import BAD_GATE, DUPLICATE_ID
from coursebank.course.folder import ContentFolder
from coursebank.course.lesson import Use, ids_used_by
from coursebank.course.outline import (
    Page,
    assign_urls,
    drop_empty,
    first_free,
    lesson_page,
    outline,
    path_of_uri,
    written_path,
)
from coursebank.course.references import Index
from coursebank.language import Language
from coursebank.model.course import SLOT, Attachment, Course, Lesson, Section
from coursebank.model.dives import Block, Gate
from coursebank.model.items import Bank, Card, Item, Key, Note, QuestionOrNote
from coursebank.model.notes import as_published, needed_notes
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.rebuild_cache import RebuildCache


def read_course(
    folder: Path,
    problems: Problems,
    choice: FileChoice | None = None,
    docs: Mapping[str, Path | None] | None = None,
    only: Path | None = None,
    screen: Callable[[Bank], Bank] = lambda bank: bank,
    language: Language | None = None,
    rebuilds: RebuildCache | None = None,
    docs_dir: Path | None = None,
) -> Course:
    """`docs` holds the site's other files by their place in it; its Markdown pages are read for questions.

    With `only`, that one file is read, and its references to other files are taken on trust.
    Each bank passes through `screen` before its questions are placed.
    """
    choice = choice or FileChoice(folder)
    content = ContentFolder(folder, choice, only, problems, screen, language or Language(), rebuilds)
    if any(lesson.labels is not None for lesson in content.lessons):
        from coursebank.course.dialects import resolve_references

        resolve_references(content.lessons, problems)
    in_docs = set(lessons_at(docs_dir) if docs_dir and not only else ())
    unpublished = [path for path in in_docs - set((docs or {}).values()) if not path.is_relative_to(folder)]
    return _Assembly(content, docs or {}, only is not None, problems).course(unpublished + content.unread_lessons)


class _Assembly:
    def __init__(
        self, content: ContentFolder, docs: Mapping[str, Path | None], is_alone: bool, problems: Problems
    ) -> None:
        self._content = content
        self._docs = docs
        self._is_alone = is_alone
        self._problems = problems
        self._root = outline(content.top, content.path)
        self._docs_pages = dict(self._read_docs())
        self._lessons: Index[Page] = Index("lesson")
        self._questions: Index[Item] = Index("question")
        self._draft_pages: set[Page] = set()
        self._written_ids: set[str] = set()
        self._banks: list[Sequence[Item]] = []
        # The final form of each question as it was read, and the questions that `use` places.
        self._final: dict[Key, Item] = {}
        self._placed: set[Key] = set()
        # Those that an unpublished `use` names.
        self._claimed: set[Key] = set()
        self._frozen: dict[Page, Lesson] = {}

    def course(self, unpublished: Sequence[Path]) -> Course:
        content, root = self._content, self._root
        self._index_lessons()
        written = self._index_questions()
        pages = [*root.walk(), *self._docs_pages.values()]
        self._placed = {found.key for page in pages for use in _uses(page) if (found := self._questions.find(use.id))}
        lessons = (*content.drafts, *(page.written for page in pages if page.written))
        names = {name for lesson in lessons for name in lesson.claimed_ids}
        names.update(*map(ids_used_by, unpublished))
        self._claimed = {question.key for name in names for question in self._questions.all_called(name)}
        unfiled = self._placed | self._notes_of_withheld(written)
        filing = Filing(
            self._lesson_of, lambda question: question.key in unfiled or self._is_withheld(question), content.choice
        )
        filing.file_banks(root)
        drop_empty(root)
        share_credit(root)
        taken = assign_urls(root, self._docs, self._problems)
        filing.sort_categories(root)
        for page in root.walk():
            if page.is_made:
                page.id = page.id or page.path
                self._lessons.add(page, page.id, [page.name])
        # The course's name is in Anki's note identifiers, and a README's heading is seldom meant as that name.
        if content.title or not root.written or is_readme(root.location.path):
            root.title = Text(content.title, Format.PLAIN, root.location)
        # The course's front page is the site's, unless the docs folder has one.
        root_uri = f"{first_free('course', taken.__contains__)}/index.md" if "" in taken else "index.md"
        section, docs_pages = self._freeze_all(root_uri)
        uris = {page.path: page.uri for page in section.walk()}
        page_uris = {path: uris[page.path] for path, page in filing.first_pages.items()}
        for page in root.walk():
            if not page.is_made:
                page_uris[page.location.path] = uris[page.path]
                if page.is_folder and page.written:
                    page_uris[page.location.path.parent] = uris[page.path]
        page_uris |= {name: page_uris[file] for name, file in content.choice.translated.items() if file in page_uris}
        items = [self._final[item.key] for item in written if item.key in self._final]
        self._course = Course(
            folder=content.path,
            root=section,
            description=content.description,
            levels=content.levels,
            macros=content.macros,
            docs_pages=docs_pages,
            questions=tuple(item for item in items if isinstance(item, QuestionOrNote)),
            cards=tuple(item for item in items if isinstance(item, Card)),
            notes=as_published(needed_notes(self._banks, map(self._slotted, pages)), self._final),
            page_uris=page_uris,
            attachment=cache(_Attachments(content, self._docs)),
            other_files=tuple(content.other_files),
            with_edit=self._with_edit,
        )
        return self._course

    def _freeze_all(self, root_uri: str) -> tuple[Section, tuple[Lesson, ...]]:
        top = (self._content.title,) if self._content.title else ()
        section = self._freeze(self._root, top, root_uri)
        assert isinstance(section, Section)
        docs_pages = self._docs_pages.items()
        return section, tuple(self._freeze(page, (*top, _plain(page.title)), uri) for uri, page in docs_pages)

    @cached_property
    def _trails(self) -> dict[Path, tuple[Page, ...]]:
        """By its file, each written page after the sections that hold it."""
        trails: list[tuple[Page, ...]] = [(page,) for page in (self._root, *self._docs_pages.values())]
        for trail in trails:
            trails += ((*trail, child) for child in trail[-1].children)
        return {trail[-1].location.path: trail for trail in trails if trail[-1].written}

    def _with_edit(self, path: Path, problems: Problems) -> Course | None:
        """Freezes one page again, with the sections above it. After None, the course must be read afresh."""
        from coursebank.course.edits import named_items, shows_the_same, spliced

        trail = self._trails.get(path)
        if not (trail and (earlier := (page := trail[-1]).written)):
            return None
        try:
            lesson = self._content.read_again(path, earlier, problems)
        except Unreadable:
            return None
        old, new = ([item for item in each.placed if isinstance(item, Item)] for each in (earlier, lesson))
        is_shared = any(item.key in self._placed or item.key in self._claimed for item in old)
        has_notes = any(isinstance(item, Note) for item in (*self._slotted(page), *new))
        if is_shared or has_notes or not shows_the_same(earlier, lesson):
            return None
        for was, now in zip(named_items(earlier), named_items(lesson), strict=True):
            self._questions.swap(was, now, (was.id, was.title))
        for item in old:
            del self._final[item.key]
        for stale in trail:
            del self._frozen[stale]
        page.written, self._problems, course = lesson, problems, self._course
        root, docs_pages = self._freeze_all(course.root.uri)
        final = [self._final[item.key] for item in new]
        questions = spliced(course.questions, old, final, QuestionOrNote)
        cards = spliced(course.cards, old, final, Card)
        if questions is None or cards is None:
            return None
        self._course = replace(course, root=root, docs_pages=docs_pages, questions=questions, cards=cards)
        return self._course

    def _read_docs(self) -> Iterator[tuple[str, Page]]:
        for uri, path in self._docs.items():
            if path and uri.endswith(".md"):
                try:
                    lesson = self._content.read_docs_page(path)
                except Unreadable as reason:
                    self._problems.refuse(reason)
                    continue
                yield uri, lesson_page(lesson, path.stem, path_of_uri(uri))

    def _index_lessons(self) -> None:
        for page in self._root.walk():
            earlier = self._lessons.add(page, page.id, [page.id.rpartition("/")[2], page.path])
            if earlier is not page and earlier.path != page.path:
                self._problems.error(
                    page.location,
                    f"the id {quoted(page.id)} is also used at {earlier.location}; change one",
                    REPEATED_ID,
                )
        for draft in self._content.drafts:
            file = draft.known_as
            page = lesson_page(draft, file.stem, written_path(file, self._content.path))
            self._draft_pages.add(page)
            self._lessons.add(page, page.id, [page.id.rpartition("/")[2]])

    def _index_questions(self) -> list[Item]:
        """Every question that is not a draft, in the order written."""
        written = [question for page in (self._root, *self._docs_pages.values()) for question in self._written(page)]
        # Moodle lets ids repeat across categories, so an imported one gives way.
        for question in sorted(written, key=lambda question: question.text.imported):
            earlier = self._questions.add(question, question.id, [question.title] if question.text.imported else [])
            if earlier is not question:
                message = f"the id {quoted(question.id)} is also used at {earlier.location}"
                if question.text.imported:
                    self._problems.advice(
                        question.location, f"{message}, so it is dropped here; change one", DUPLICATE_ID
                    )
                else:
                    self._problems.error(question.location, f"{message}; change one", REPEATED_ID)
        return written

    def _written(self, page: Page) -> Iterator[Item]:
        if page.written:
            yield from (item for item in page.written.placed if isinstance(item, Item))
        for entry in page.entries:
            if isinstance(entry, Bank):
                self._written_ids.update(entry.written_ids)
                self._banks.append(entry.questions)
                yield from entry.questions
            else:
                yield from self._written(entry)

    def _slotted(self, page: Page) -> list[Item]:
        placed = page.written.placed if page.written else ()
        slots = (self._questions.find(item.id) if isinstance(item, Use) else item for item in placed)
        return [item for item in slots if isinstance(item, Item)]

    def _lesson_of(self, question: Item) -> Page | None:
        if not question.lesson:
            return None
        if found := self._lessons.find(question.lesson):
            return found
        # Of several lessons with that name, the one beside the bank is meant; failing that, a draft is safest.
        named = self._lessons.named(question.lesson)
        beside = [page for page in named if page.location.path.parent == question.location.path.parent]
        found = next(iter(beside or [page for page in named if page in self._draft_pages]), None)
        if named and not found:
            self._problems.error(question.location, self._lessons.why_not_found(question.lesson), UNKNOWN_REFERENCE)
        return found

    def _is_withheld(self, question: Item) -> bool:
        if lesson := self._lesson_of(question):
            return lesson in self._draft_pages
        return question.key in self._claimed and question.key not in self._placed and self._is_in_bank(question)

    def _notes_of_withheld(self, written: list[Item]) -> set[Key]:
        """A passage whose questions are all held back is as private as they are."""
        needed = needed_notes(self._banks, [])
        served: dict[bool, set[Key]] = {True: set(), False: set()}
        for question in written if needed else ():
            if notes := needed.get(question.key):
                served[self._is_withheld(question)].update(note.key for note in notes)
        return served[True] - served[False]

    @staticmethod
    def _is_in_bank(question: Item) -> bool:
        return question.location.path.suffix.lower() not in LESSON_SUFFIXES

    def _finish(self, question: Item, category: tuple[str, ...]) -> Item:
        if question.key not in self._final:
            changes: dict[str, Any] = {}
            if category and not question.category and not self._is_alone and not isinstance(question, Card):
                changes["category"] = category
            if question.id and self._questions.find(question.id) is not question:
                changes["id"] = ""
            is_reference = question.lesson and not question.lesson_title
            if is_reference and (
                lesson := self._lesson_of(question)
                or self._find(self._lessons, Use(question.lesson, question.location))
            ):
                changes["lesson_title"] = _plain(lesson.title)
            self._final[question.key] = replace(question, **changes) if changes else question
        return self._final[question.key]

    def _find(self, index: Index[Any], reference: Use) -> Any:
        found = index.find(reference.id)
        if found is None and not self._is_alone and reference.id not in self._written_ids:
            self._problems.error(reference.location, index.why_not_found(reference.id), UNKNOWN_REFERENCE)
        return found

    def _link(self, block: Block, slots: list[Any]) -> Block | None:
        from coursebank.course.dive_schema import link_block

        on_page = [item for item in slots if isinstance(item, Block)]
        try:
            block = link_block(block, on_page)
        except Unreadable as reason:
            if Block not in map(type, on_page):
                self._problems.refuse(reason)
            return None
        if isinstance(block, Gate):
            found = [self._find(self._questions, Use(name, block.lines["needs"])) for name in block.needs]
            for name, question in zip(block.needs, found, strict=True):
                is_withheld = name in self._written_ids if question is None else self._is_withheld(question)
                if is_withheld or isinstance(question, Note | Card):
                    message = f"nobody can meet this gate, since {quoted(name)} is a draft, a note or a card; remove it"
                    self._problems.error(block.lines["needs"], message, BAD_GATE)
            return block
        return None if type(block) is Block else block

    def _freeze(self, page: Page, category: tuple[str, ...], uri: str = "") -> Lesson:
        if page not in self._frozen:
            self._frozen[page] = self._as_lesson(page, category, uri)
        return self._frozen[page]

    def _as_lesson(self, page: Page, category: tuple[str, ...], uri: str) -> Lesson:
        written = page.written
        fields: dict[str, Any] = {}
        placed: list[Item] = []
        if written:
            slots = [self._find(self._questions, item) if isinstance(item, Use) else item for item in written.placed]
            slots = [self._link(item, slots) if isinstance(item, Block) else item for item in slots]
            placed = [question for question in slots if isinstance(question, Item)]
            kept = enumerate(filter(None, slots))
            filled = iter(slots)
            body = re.sub(SLOT, lambda _: SLOT if next(filled) else "", written.body.value)
            required = (self._find(self._lessons, reference) for reference in written.requires)
            fields = {
                "body": replace(written.body, value=body),
                "blocks": {number: block for number, block in kept if isinstance(block, Block)},
                "front_matter": written.front_matter,
                "kind": written.kind,
                "presenter": written.presenter,
                "in_downloads": written.in_downloads,
                "requires": tuple(lesson.id for lesson in required if lesson and lesson not in self._draft_pages),
            }
        # A bank at the top, with no category, goes wherever the teacher imports it.
        own_category = () if page.is_made and "/" not in page.path and len(category) == 1 else category
        fields |= {
            "id": page.id,
            "title": page.title,
            "path": page.path,
            "location": page.location,
            "credit": page.credit,
            "items": tuple(self._finish(question, own_category) for question in (*placed, *page.filed)),
        }
        if not (page.is_folder or page.children):
            return Lesson(uri=uri or f"{page.path}.md", **fields)
        children = tuple(self._freeze(child, (*category, _plain(child.title))) for child in page.children)
        return Section(uri=uri or f"{page.path}/index.md", children=children, **fields)


def _uses(page: Page) -> list[Use]:
    return [item for item in page.written.placed if isinstance(item, Use)] if page.written else []


def _plain(title: Text) -> str:
    """A title as a category's name, which can hold no markup."""
    if title.format is Format.PLAIN:
        return title.value
    return re.sub(r"`|\*\*|\*(?=\w)(?<!\w\*)|(?<=\w)\*(?!\w)", "", title.value)


class _Attachments:
    """Gives each linked file its URL: its section's, and its own name unless that is taken."""

    def __init__(self, content: ContentFolder, docs_uris: Collection[str]) -> None:
        self._content = content
        self._taken = {uri.lower() for uri in docs_uris}

    def __call__(self, path: Path) -> Attachment | None:
        content, known_as = self._content, self._content.choice.known_as
        path = content.choice.translated.get(path, path)
        made = content.made_files.get(path)
        if not (made or content.may_publish(path)):
            return None
        page = known_as(path.parent) if made else path.parent / "index.md"
        stem = posixpath.join(written_path(page, content.path), known_as(path).stem)
        # MkDocs writes the pages themselves as .html, and would take other Markdown for a page.
        suffix = (
            path.suffix if path.suffix.lower() not in (".html", ".mdown", ".mkd", ".mkdn") else f"{path.suffix}.htm"
        )
        uri = first_free(stem, lambda name: f"{name}{suffix}".lower() in self._taken) + suffix
        self._taken.add(uri.lower())
        return Attachment(path, uri, None if made else content.credit_of(path), made)
