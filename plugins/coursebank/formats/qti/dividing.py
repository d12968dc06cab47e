"""A question that Canvas would mark wrongly as one, as several that it marks rightly."""

from collections.abc import Iterator
from typing import NamedTuple

from coursebank.formats.qti.marking import blanks_type
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.writing.separate import Divider
from coursebank.language import translatable
from coursebank.model.items import Note, Question, QuestionOrNote
from coursebank.model.text import Text
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.parts.part import Parts


class Piece(NamedTuple):
    question: QuestionOrNote
    # The texts of the questions that it was part of, if no note above it has them.
    opening: tuple[Text, ...] = ()


def must_be_divided(question: QuestionOrNote) -> bool:
    part = question.part if isinstance(question, Question) else None
    return isinstance(part, Parts) or (isinstance(part, Cloze) and not blanks_type(part))


def pieces_of(whole: Piece, portable: PortableHtml, lost: set[str], stand_alone: bool) -> Iterator[Piece]:
    """Canvas deals each group's variant separately, so the pieces of a variant must `stand_alone`."""
    question, opening = whole
    assert isinstance(question, Question)
    divided = Divider(question, portable, lost).questions()
    if len(divided) > 1:
        lost.add(translatable("several blanks or parts, so each becomes a question of its own"))
    for each in divided:
        if stand_alone and isinstance(each, Note):
            opening = (*opening, each.text)
        elif must_be_divided(each):
            yield from pieces_of(Piece(each, opening), portable, lost, stand_alone)
        else:
            yield Piece(each, opening)
