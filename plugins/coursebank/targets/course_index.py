"""What the browser needs to know of the whole course, to total progress and to follow edited questions."""

import hashlib
import json
from functools import cached_property
from typing import Any, NamedTuple

from coursebank.course.keys import takeaway_traits
from coursebank.model.course import Kind, Lesson
from coursebank.model.dives import Gate
from coursebank.model.items import Note, QuestionOrNote
from coursebank.model.scores import json_number
from coursebank.render import assets
from coursebank.render.context import Context


class _Piece(NamedTuple):
    """One page's share."""

    pages: list[dict[str, Any]]
    questions: dict[str, list[Any]]
    cards: dict[str, str]
    digest: bytes


class CourseIndex:
    """web/core/course.js describes it. Every page holds its name, which is made from pieces that outlive an edit."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._earlier: dict[Lesson, _Piece] = {}

    def take_pieces(self, earlier: "CourseIndex") -> None:
        self._earlier = dict(earlier._pieces)
        # It counts the lessons of the docs folder too.
        self._earlier.pop(self._context.course.root, None)

    @cached_property
    def uri(self) -> str:
        digests = b"".join(piece.digest for piece in self._pieces.values())
        return f"{assets.FOLDER}/course.{hashlib.sha256(digests).hexdigest()[:10]}.js"

    @property
    def script(self) -> assets.Asset:
        pieces = self._pieces.values()
        value = {
            "pages": [page for piece in pieces for page in piece.pages],
            "questions": {key: facts for piece in pieces for key, facts in piece.questions.items()},
            "cards": {key: traits for piece in pieces for key, traits in piece.cards.items()},
        }
        return assets.data_script("course", value)._replace(uri=self.uri)

    @cached_property
    def _pieces(self) -> dict[Lesson, _Piece]:
        return {page: self._earlier.get(page) or self._piece(page) for page in self._context.course.pages()}

    def _piece(self, page: Lesson) -> _Piece:
        course, identities = self._context.course, self._context.identities
        pages = [self._entry(page)] if course.counts_as_lesson(page) or page not in course.docs_pages else []
        questions, cards = {}, {}
        for item in page.items:
            identity = identities[item.key]
            if isinstance(item, QuestionOrNote):
                points = json_number(item.points)
                questions[identity.key] = [points] if identity.traits == identity.key else [points, identity.traits]
            else:
                cards[identity.key] = identity.traits
        return _Piece(pages, questions, cards, hashlib.sha256(json.dumps([pages, questions, cards]).encode()).digest())

    def _entry(self, page: Lesson) -> dict[str, Any]:
        context, course = self._context, self._context.course
        in_docs = sum(map(course.counts_as_lesson, course.docs_pages)) if page is course.root else 0
        return {
            "id": page.id,
            "traits": context.traits_of(page),
            "title": context.titles[page],
            "url": context.toolkit.settings.url_of(page.uri),
            "below": sum(1 for _ in page.walk()) - 1 + in_docs,
            "isLesson": course.counts_as_lesson(page),
            "keys": [context.identities[q.key].key for q in page.questions if not isinstance(q, Note)],
            **({"isOptional": True} if page.kind is Kind.DEEP_DIVE else {}),
            **({"hasGate": True} if any(isinstance(block, Gate) for block in page.blocks.values()) else {}),
            **({"takeaways": takeaway_traits(page)} if page.blocks else {}),
        }
