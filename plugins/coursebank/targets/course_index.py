"""What the browser needs to know of the whole course, to total progress and to follow edited questions."""

from typing import Any

from coursebank.course.keys import takeaway_traits
from coursebank.model.course import Kind
from coursebank.model.dives import Gate
from coursebank.model.items import Note
from coursebank.model.scores import json_number
from coursebank.render.context import Context


def course_index(context: Context) -> dict[str, Any]:
    """web/core/course.js describes the result."""
    course, identities = context.course, context.identities
    pages = [*course.root.walk(), *filter(course.counts_as_lesson, course.docs_pages)]
    questions = {}
    for question in course.questions:
        identity = identities[question.key]
        points = json_number(question.points)
        questions[identity.key] = [points] if identity.traits == identity.key else [points, identity.traits]
    return {
        "pages": [
            {
                "id": page.id,
                "traits": context.traits_of(page),
                "title": context.titles[page],
                "url": context.toolkit.settings.url_of(page.uri),
                "below": (len(pages) if page is course.root else sum(1 for _ in page.walk())) - 1,
                "isLesson": course.counts_as_lesson(page),
                "keys": [identities[q.key].key for q in page.questions if not isinstance(q, Note)],
                **({"isOptional": True} if page.kind is Kind.DEEP_DIVE else {}),
                **({"hasGate": True} if any(isinstance(block, Gate) for block in page.blocks.values()) else {}),
                **({"takeaways": takeaway_traits(page)} if page.blocks else {}),
            }
            for page in pages
        ],
        "questions": questions,
        "cards": {identities[card.key].key: identities[card.key].traits for card in course.cards},
    }
