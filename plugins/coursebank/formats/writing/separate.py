"""A question that a format cannot hold whole, as a description and one question for each part, blank, pin or pair."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count

from coursebank.formats.writing.pictures import with_pins
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import translatable
from coursebank.markup.tokens import HOLD
from coursebank.model.items import Note, Question, QuestionOrNote
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import GAP, Format, Text
from coursebank.parts.choice.part import Choice, Option
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.parts.part import lettered
from coursebank.parts.short.part import Short, ShortAnswer

# How much of its sentence a blank's question repeats, on each side.
_AROUND = 200
_NUMBERED = re.compile(rf"\((\d+)\)\s{GAP}")
_SENTENCE_END = re.compile(r"[.?!](?:\s)|[。？！]")


def in_menu(pieces: Sequence[str]) -> str:
    """Words, with a formula in each odd place, as HTML. Only the formulas are left to look like math."""
    escaped = [html.escape(piece, quote=False) for piece in pieces]
    escaped[::2] = (words.replace("$", "&#36;").replace("\\", "&#92;") for words in escaped[::2])
    return "".join(escaped)


class Divider:
    """Adds to `lost` what the separate questions cannot carry."""

    def __init__(self, whole: Question, portable: PortableHtml, lost: set[str]) -> None:
        self._whole = whole
        self._portable = portable
        self._lost = lost

    def questions(self) -> list[QuestionOrNote]:
        whole = self._whole
        text = whole.text
        if isinstance(whole.part, Cloze):
            if len(whole.part.gaps) == 1:
                return [self.lone_blank(whole.part)]
            text, asked = self._blanks(whole.part)
        elif isinstance(whole.part, Match):
            pairs = whole.part.pairs
            partners = [*(pair.right for pair in pairs), *whole.part.distractors]
            asked = [self._pick(pair.left, pair.right, partners, len(pairs)) for pair in pairs]
        elif isinstance(whole.part, Label):
            text, asked = self._pins(whole.part)
        else:
            asked = [self._lettered(index, part) for index, part in enumerate(whole.inner)]
        if whole.if_right or whole.if_wrong:
            self._lost.add(translatable("feedback on the whole answer (if_right, if_wrong)"))
        # It may give every answer away, so it comes last.
        asked[-1:] = (
            replace(last, explanation=self._joined(last.explanation, whole.explanation)) for last in asked[-1:]
        )
        marks = (lettered(index)[1:-1] if whole.type == "parts" else str(index + 1) for index in count())
        filing = {name: getattr(whole, name) for name in ("location", "tags", "category", "credit")}
        filing |= {"lesson": whole.lesson, "lesson_title": whole.lesson_title}
        name = whole.title or whole.id
        return [
            Note(id=whole.id, title=name, text=text, **filing),
            *(
                replace(
                    question,
                    id=whole.id and f"{whole.id}-{mark}",
                    title=name and f"{name} ({mark})",
                    hints=question.hints + whole.hints,
                    **filing,
                )
                for mark, question in zip(marks, asked, strict=False)
            ),
        ]

    def _as_text(self, markup: str) -> Text:
        return Text(markup, Format.HTML, self._whole.text.location, imported=self._whole.text.imported)

    def _html(self, text: Text) -> str:
        return self._portable.html(text, self._whole.credit, self._lost, inline=False)

    def _joined(self, first: Text | None, second: Text | None) -> Text | None:
        return self._as_text(self._html(first) + self._html(second)) if first and second else first or second

    def _asking(self, text: Text, part: Part, share: Decimal) -> Question:
        return Question(location=text.location, text=text, part=part, points=round(self._whole.points * share, 7))

    def _pick(self, text: Text, right: Text, among: Sequence[Text], questions: int) -> Question:
        options = {each.value: Option(each, FULL if each.value == right.value else NOTHING) for each in among}
        return self._asking(text, Choice(options=tuple(options.values())), 1 / Decimal(questions))

    def _pins(self, label: Label) -> tuple[Text, list[Question]]:
        whole, pins = self._whole, label.labels
        names = [*(pin.text for pin in pins), *label.distractors]
        places = (f"({number}) {pin.place_in_words(self._portable.language)}" for number, pin in enumerate(pins, 1))
        picture = self._portable.in_full(self._html(label.picture(whole.text)))
        return self._as_text(self._html(whole.text) + with_pins(label, picture)), [
            replace(self._pick(self._as_text(in_menu([place])), pin.text, names, len(pins)), explanation=pin.feedback)
            for place, pin in zip(places, pins, strict=True)
        ]

    def _lettered(self, index: int, part: Question) -> Question:
        text = part.text
        if text.format is Format.MARKDOWN and not text.value[:1].isalpha():
            return replace(part, text=replace(text, value=f"{lettered(index)}\n\n{text.value}", typed=None))
        start = len("<p>") * (text.format is not Format.PLAIN and text.value.startswith("<p>"))
        value = f"{text.value[:start]}{lettered(index)} {text.value[start:]}"
        return replace(part, text=replace(text, value=value, typed=None))

    def _part_at(self, cloze: Cloze, offset: int) -> Part:
        if (gap := cloze.gaps[offset]).named:
            return gap.part
        answers = tuple(map(ShortAnswer, cloze.keys(offset, self._portable.fragments)))
        return Short(answers=answers, case_sensitive=cloze.case_sensitive)

    def lone_blank(self, cloze: Cloze) -> Question:
        whole = self._whole
        markup = self._portable.html(whole.text, whole.credit, self._lost, inline=False, blanks=True)
        return replace(whole, text=self._as_text(markup), part=self._part_at(cloze, next(iter(cloze.gaps))))

    def _blanks(self, cloze: Cloze) -> tuple[Text, list[Question]]:
        whole, numbers = self._whole, {offset: number for number, offset in enumerate(cloze.gaps, 1)}
        numbered = self._as_text(
            self._portable.html_with_blanks(
                whole.text, whole.credit, self._lost, lambda blank: f"({numbers[blank.start]})&nbsp;{GAP}"
            )
        )
        sentences = dict(self._sentences(numbered))
        total = sum(gap.points for gap in cloze.gaps.values()) or 1
        return numbered, [
            self._asking(
                self._as_text(sentences.get(number, f"({number}) {GAP}")),
                self._part_at(cloze, offset),
                cloze.gaps[offset].points / total,
            )
            for offset, number in numbers.items()
        ]

    def _sentences(self, numbered: Text) -> Iterator[tuple[int, str]]:
        """By its number, the words round each blank, so that its question makes sense alone."""
        pieces = self._portable.words_and_math(numbered)
        said, formulas = HOLD.join(pieces[::2]), pieces[1::2]
        for blank in _NUMBERED.finditer(said):
            before, after = said[max(blank.start() - _AROUND, 0) : blank.start()], said[blank.end() :][:_AROUND]
            *earlier, before = _SENTENCE_END.split(before)
            cut_start = not earlier and blank.start() > _AROUND
            before = before.split(" ", 1)[-1] if cut_start else before
            end = _SENTENCE_END.search(after)
            cut_end = not end and blank.end() + _AROUND < len(said)
            after = after[: end.end()] if end else after.rsplit(" ", 1)[0] if cut_end else after
            first = said.count(HOLD, 0, blank.start() - len(before))
            # Moodle puts its text box in the first gap, so no other is left.
            before, after = (re.sub(f"{GAP}_*", "…", side) for side in (before, after))
            words = f"{'… ' * cut_start}{before}{blank[0]}{after.rstrip()}{' …' * cut_end}".split(HOLD)
            mixed = [
                piece
                for pair in zip(words, [*formulas[first : first + len(words) - 1], ""], strict=True)
                for piece in pair
            ]
            yield int(blank[1]), in_menu(mixed)
