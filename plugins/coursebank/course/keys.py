"""How a question is recognised from one build to the next, so that learners keep their marks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from coursebank.markup.splice import splice
from coursebank.model.course import SLOT, Lesson
from coursebank.model.dives import Takeaway
from coursebank.model.items import Card, Item, Key, Question
from coursebank.model.names import digest, slug

# An edit seldom changes more than this many parts of a question or a lesson at once.
_MAX_SIGNS = 3
_HEADING = re.compile(r"^(?:#.*|.++\n=+$)", re.MULTILINE)


class Identity(NamedTuple):
    # Names the question in the progress record.
    key: str
    # When an edit changes the key, the browser finds the earlier record by these. See web/core/traits.js.
    traits: str
    anchor: str


def identify(questions: Sequence[Item]) -> dict[Key, Identity]:
    """Each question's identity."""
    names = Counter(slug(question.title) for question in questions)
    ids = {question.id for question in questions}
    traits = {question.key: _traits(question) for question in questions}
    twins = Counter(traits[question.key] for question in questions if not question.id)
    sharers = Counter(own.partition(".")[2] for own in traits.values())
    telling = _telling_answers(questions, traits)
    used: Counter[str] = Counter()
    identities = {}
    for question in questions:
        key = own = traits[question.key]
        if twins[own] > 1:
            # Twins are told apart by what they mark right and where they stand, and only then by their order.
            key += "." + digest(f"{_sole_answer(question)} {question.title} {question.location.path.name}", 4)
            used[key] += 1
            key += f".{used[key]}" if used[key] > 1 else ""
        name = slug(question.title)
        has_own_name = bool(name) and names[name] == 1 and name not in ids
        anchor = "-".join(question.id.split()) or (name if has_own_name else key.replace(".", ""))
        more = ["+".join([*([digest(name, 8)] if has_own_name else []), *telling.get(question.key, ())])]
        if sharers[own.partition(".")[2]] > 1 or not _has_telling_answers(question):
            more += (digest(half, 4) for half in _halves(_wording(question)))
        all_traits = ".".join([own, *more]).rstrip(".")
        anchor = f"c-{anchor}" if isinstance(question, Card) else f"q-{anchor}"
        identities[question.key] = Identity(f"#{question.id}" if question.id else key, all_traits, anchor)
    return identities


def _telling_answers(questions: Sequence[Item], traits: Mapping[Key, str]) -> dict[Key, list[str]]:
    """For questions that share a text, such as "Which is true?", digests of the answers that each has alone."""
    texts = {number: own.partition(".")[0] for number, own in traits.items()}
    counts = Counter(texts.values())
    signs = {
        question.key: {digest(f"{texts[question.key]} {answer}", 8) for answer in _answers(question)}
        for question in questions
        if counts[texts[question.key]] > 1
    }
    holders = Counter(sign for own in signs.values() for sign in own)
    return {number: sorted(sign for sign in own if holders[sign] == 1)[:_MAX_SIGNS] for number, own in signs.items()}


def _sole_answer(question: Item) -> str:
    return question.part.sole_answer if isinstance(question, Question) else ""


def _halves(text: str) -> tuple[str, str]:
    """One typo leaves one of them as it was."""
    words = text.split()
    if len(words) < 2:
        return text[:3], text[-3:]
    return " ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :])


def _wording(question: Item) -> str:
    question = question.original or question
    if question.variation:
        written = question.variation.written
        return " ".join(str(each["text"]) for each in (written, *written.get("parts", ())))
    own = splice(question.text.value, ((blank.start, blank.end, "[[]]") for blank in question.blanks))
    return " ".join([own, *filter(None, map(_wording, question.inner))])


def _answers(question: Item) -> list[str]:
    question = question.original or question
    return [*question.answer_texts(), *(blank.content for blank in question.blanks)]


def _has_telling_answers(question: Item) -> bool:
    """Any new question might have the answer 4, or the options yes and no."""
    answers = _answers(question)
    return isinstance(question, Card) or len(answers) > 2 or sum(map(len, answers)) > 20


def _traits(question: Item) -> str:
    if question.variation:
        # Its variants may come and go, but it is the same question.
        written = question.variation.written
        answers = str([written.get(name) for name in ("answer", "answers", "options", "pairs", "steps")])
        answers += "".join(str(written[name]) for name in ("gaps", "parts") if name in written)
    else:
        answers = " | ".join([question.type, *sorted(_answers(question))])
    return f"{digest(_wording(question), 8)}.{digest(answers, 8)}"


def takeaway_traits(lesson: Lesson) -> dict[str, str]:
    """By key, for each takeaway in turn. One whose text was edited is known by its place in its lesson."""
    traits: dict[str, str] = {}
    for number, block in enumerate(block for block in lesson.blocks.values() if isinstance(block, Takeaway)):
        text = digest(block.text.value, 8)
        key = f"{lesson.id}:{block.id or text}"
        traits[f"{key}.{number}" if key in traits else key] = f"{text}.{digest(f'{lesson.id} {number}', 8)}"
    return traits


def lesson_traits(lesson: Lesson) -> str:
    """Digests of its title, its text, its longest paragraphs and its first items. Any one identifies it."""
    body = lesson.body.value if lesson.body else ""
    paragraphs = sorted(map(str.strip, _HEADING.sub("", body).replace(SLOT, "").split("\n\n")), key=len, reverse=True)
    parts = [*filter(None, paragraphs[:_MAX_SIGNS]), *map(_traits, lesson.items[:_MAX_SIGNS])]
    own = "+".join(digest(f"part {part}", 8) for part in parts)
    return f"{digest(lesson.title.value, 8)}.{digest(body if lesson.body else lesson.id, 8)}.{own}".rstrip(".")
