"""What Moodle's two formats share: a file is a row of blocks, and both must fit Moodle's question types."""

import html
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.moodle.markers import REPEAT
from coursebank.formats.writing.bundle import (
    TYPE_LOST,
    VARIANTS_LOST,
    Bundle,
    as_separate_questions,
    count_asked,
    with_either_apostrophe,
    without_cards,
)
from coursebank.formats.writing.entry_line import with_entry
from coursebank.formats.writing.mathjax import for_mathjax
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.writing.separate import Divider, in_menu
from coursebank.language import translatable
from coursebank.model.items import Item, Key, Question, QuestionOrNote
from coursebank.model.moodle_weights import SAME_WEIGHT, moodle_weights, nearest_moodle_weight
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING, plain_number
from coursebank.model.text import GAP, Text
from coursebank.parts.choice.part import Choice, WithOptions
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.code.part import Code
from coursebank.parts.formula.part import Formula
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric, NumericAnswer
from coursebank.parts.order.part import Order
from coursebank.parts.short.part import Short, ShortAnswer

P = TypeVar("P", bound=Part)

_MAX_NAME = 255
_MAX_ID = 100
_MAX_PARTNER = 255
_LIKE_A_TAG = re.compile(r"<(?=[^\s<])")
_LIKE_HTML = re.compile(r"<\S|&#?\w+;|\\\(")
OTHER_UNITS_LOST = translatable("other units, so only the question's own is accepted")
_PAIRS_APART = translatable(
    "a match whose partners do not fit Moodle's menus, so each pair becomes a question of its own"
)


class NotWhole(Exception):
    """The format has no faithful form for the question, so it goes out as several. The message is the loss."""


class Piece(NamedTuple):
    """A question as written: one text, or several where its variants or parts are separate questions."""

    texts: list[str]
    lost: list[str]


class Block(NamedTuple):
    """A stretch of a file. Without some questions' blocks, and the categories left empty, it is still valid."""

    text: str
    question: Item | None = None
    is_category: bool = False


class MoodleWriter(ABC):
    """Writes each question once, however many bundles hold it."""

    def __init__(self, portable: PortableHtml) -> None:
        self._portable = portable
        self._pieces: dict[Key, Piece] = {}

    @abstractmethod
    def blocks(self, questions: Sequence[Item]) -> Iterator[Block]:
        """The whole file."""

    @abstractmethod
    def _write(self, question: QuestionOrNote, lost: set[str]) -> str: ...

    @abstractmethod
    def _category(self, path: str) -> str: ...

    def bundle(self, items: Sequence[Item], title: str) -> Bundle:
        questions = without_cards(items)
        pieces = [self.piece(question) for question in questions]
        content = "".join([block.text for block in self.blocks(questions)])
        losses = [(question, piece.lost) for question, piece in zip(questions, pieces, strict=True) if piece.lost]
        return Bundle(content, count_asked(questions), losses)

    def piece(self, question: Item) -> Piece:
        assert isinstance(question, QuestionOrNote)
        if known := self._pieces.get(question.key):
            return known
        key = (type(self), question.key)
        piece = self._portable.fragments.reused(key, question, lambda: self._new_piece(question))
        self._pieces[question.key] = piece
        return piece

    def _new_piece(self, question: QuestionOrNote) -> Piece:
        lost = {VARIANTS_LOST} if question.variation else set()
        variants = as_separate_questions(question, self._portable.language)
        return Piece([text for variant in variants for text in self._texts(variant, lost)], sorted(lost))

    def _texts(self, question: QuestionOrNote, lost: set[str]) -> list[str]:
        own: set[str] = set()
        try:
            text = self._write(question, own)
        except NotWhole as reason:
            assert isinstance(question, Question)
            lost.add(str(reason))
            separate = Divider(question, self._portable, lost).questions()
            return [text for each in separate for text in self._texts(each, lost)]
        lost |= own
        return [text]

    def _in_categories(self, questions: Sequence[Item]) -> Iterator[Block]:
        category: tuple[str, ...] = ()
        # Nothing ends a category, so the questions that have none must come first.
        for question in sorted(questions, key=lambda question: bool(question.category)):
            for text in self.piece(question).texts:
                if question.category != category:
                    category = question.category
                    yield Block(self._category(_category_path(category)), is_category=True)
                yield Block(text, question)


def _category_path(category: tuple[str, ...]) -> str:
    def part(name: str) -> str:
        # Moodle skips a part called "top", and trims each, so a space keeps a slash from joining the next.
        name = "Top" if name == "top" else name.replace("/", "//")
        return " " * name.startswith("/") + name + " " * name.endswith("/")

    return "$course$/top/" + "/".join(map(part, category))


def as_name(title: str) -> str:
    """Moodle strips anything like a tag from a name."""
    return _LIKE_A_TAG.sub("< ", title) if "<" in title else title


def _listing(code: str) -> str:
    return code and f"<pre><code>{html.escape(code.rstrip(), quote=False)}</code></pre>"


class Static(NamedTuple):
    """A part that the format does not carry, as an essay: what joins its text, and what joins its feedback."""

    asked: str
    answer: str


class QuestionWriter(Generic[P]):
    """Writes one question, and adds to `lost` what cannot be carried. `P` is the parts that the format carries."""

    def __init__(self, question: QuestionOrNote, portable: PortableHtml, lost: set[str]) -> None:
        self._question = question
        self._portable = portable
        self._lost = lost
        # None for a note.
        self._part = (self._carried(question.part) or self._static()) if isinstance(question, Question) else None
        if len(question.title) > _MAX_NAME:
            lost.add(translatable("titles past {count} characters", count=_MAX_NAME))
        if question.tags and re.search("[<>`]", "".join(question.tags)):
            lost.add(translatable("tags with <, > or a backtick"))

    @abstractmethod
    def _carried(self, part: Part) -> P | None: ...

    def _static(self) -> Static:
        from coursebank.formats.writing.layout import Layout

        self._lost.add(TYPE_LOST)
        finish, question = partial(for_mathjax, lost=self._lost), self._question
        layout = Layout(
            question, self._portable, self._lost, seed=question.text.value, finish=finish, gap=lambda *_: GAP
        )
        return Static(str(layout.optional("asked") + layout.optional("givens")), str(layout.answer()))

    def _html(self, text: Text | None, inline: bool = True) -> str:
        if not text:
            return ""
        markup = self._portable.html(text, self._question.credit, self._lost, inline)
        return for_mathjax(markup, self._lost) if "\\" in markup else markup

    def _id(self) -> str:
        if len(self._question.id) > _MAX_ID:
            self._lost.add(translatable("ids past {count} characters", count=_MAX_ID))
            return ""
        return self._question.id

    def _stem(self, marked: bool = False) -> str:
        question, part = self._question, self._part
        stem = self._portable.html(question.text, question.credit, self._lost, False, question.has_blanks)
        stem = for_mathjax(stem, self._lost)
        if isinstance(part, Numeric):
            # Moodle puts its text box in the first gap.
            # Only Moodle XML, which is marked, can ask for the unit.
            unit = part.given_unit if marked else part.unit
            return with_entry(stem, self._html(part.label), html.escape(unit), marked)
        if isinstance(part, Static):
            return stem + part.asked
        return stem + _listing(part.starter) if isinstance(part, Code) else stem

    def _explanation(self) -> str:
        """It opens with the answer of a question that Moodle cannot mark."""
        part, answer = self._part, ""
        if isinstance(part, Formula):
            self._lost.add(translatable("formulas, so they become essays"))
            answer = f"<p>{self._html(part.answer_as_math)}</p>"
        elif isinstance(part, Code):
            self._lost.add(translatable("code that runs, so those questions become essays"))
            answer = _listing(part.solution)
        elif isinstance(part, Static):
            answer = part.answer
        return answer + self._html(self._question.explanation, inline=False)

    def _credit(self) -> str:
        return credit_paragraph(self._question.credit, self._portable.language) if self._question.credit else ""

    def _steps(self, part: Order) -> list[str]:
        steps: dict[str, None] = {}
        for place, step in enumerate(map(self._html, part.steps), 1):
            if step in steps:
                self._lost.add(translatable("repeated steps, so swapping two that look alike loses marks"))
            steps[step + REPEAT.format(place) * (step in steps)] = None
        return list(steps)

    def _option_weights(self, part: WithOptions) -> list[str]:
        weights = [option.weight for option in part.options]
        if isinstance(part, Choice):
            return ["100" if weight == FULL else self._weight(weight) if weight else "0" for weight in weights]
        return list(map(self._listed, weights, moodle_weights(weights)))

    def _weight(self, weight: Decimal) -> str:
        """Of an answer that marks the question alone. One that came from Moodle keeps the penalty that it had there."""
        if weight < 0 and not self._question.text.imported:
            self._lost.add(translatable("negative weights outside a multiple, so they become 0"))
            weight = NOTHING
        return self._listed(weight, nearest_moodle_weight(weight))

    def _listed(self, weight: Decimal, listed: Decimal) -> str:
        if abs(listed - weight) >= SAME_WEIGHT:
            self._lost.add(translatable("every weight, so some are rounded to Moodle's list"))
        return plain_number(listed)

    def _margin(self, answer: NumericAnswer) -> str:
        if answer.tolerance.percent:
            self._lost.add(translatable("relative tolerances, so they become absolute"))
        return plain_number(answer.margin)

    def _as_typed(self, spellings: list[str]) -> list[str]:
        """A question that came from Moodle goes back with the answers that it had there."""
        return spellings if self._question.text.imported else with_either_apostrophe(spellings)

    def _spellings_in(self, part: Cloze, offset: int) -> list[str]:
        return self._as_typed(part.keys(offset, self._portable.fragments))

    def _patterns(self, part: Short, answers: Sequence[ShortAnswer]) -> list[tuple[ShortAnswer, str]]:
        own = [part.pattern(answer) for answer in answers]
        listed = set(own)
        return [
            (answer, form)
            for answer, pattern in zip(answers, own, strict=True)
            for form in self._as_typed([pattern])
            if form == pattern or form not in listed
        ]

    def _pairs(self, part: Match) -> list[tuple[str, str]]:
        """Each item as HTML, and its partner without tags. A distractor has an empty item."""
        pairs = [(self._html(pair.left), pair.right) for pair in part.pairs]
        pairs += [("", distractor) for distractor in part.distractors]
        partners = {right.value: self._portable.words(right, self._lost) for _, right in pairs}
        if not all(partners.values()) or len(set(partners.values())) < len(partners):
            raise NotWhole(_PAIRS_APART)
        # Moodle cuts tags out of a partner, and shows the rest as HTML. Our reader takes all as HTML, or none.
        if any(map(_LIKE_HTML.search, partners.values())):
            partners = {
                right.value: for_mathjax(in_menu(self._portable.words_and_math(right)), self._lost)
                for _, right in pairs
            }
        if any(len(partner) > _MAX_PARTNER for partner in partners.values()):
            raise NotWhole(_PAIRS_APART)
        return [(left, partners[right.value]) for left, right in pairs]
