"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable
from dataclasses import dataclass

from coursebank.language import translatable
from coursebank.model.names import letter
from coursebank.model.part import Part
from coursebank.model.text import Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Entry, Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget


@dataclass(frozen=True, slots=True)
class Pair:
    left: Text
    right: Text


@dataclass(frozen=True, kw_only=True)
class Match(Part):
    type = "match"
    shows_answers = True

    pairs: tuple[Pair, ...]
    distractors: tuple[Text, ...] = ()

    def answer_texts(self) -> Iterable[str]:
        return (f"{pair.left.value} -> {pair.right.value}" for pair in self.pairs)

    @property
    def partners(self) -> dict[str, Text]:
        """What there is to pick from, by its wording. Items that share a partner get one entry for it."""
        return {text.value: text for text in (*(pair.right for pair in self.pairs), *self.distractors)}

    def fault(self, text: Text) -> str | None:
        has_choice = self.pairs and len(self.pairs) + len(self.distractors) > 1
        return None if has_choice else "there are too few pairs; give at least two pairs"


def _widget(part: Match, page: Drawing) -> Widget:
    rows, texts = page.choosables([pair.left for pair in part.pairs], named=True), part.partners
    by_wording = dict(zip(texts, page.choosables(list(texts.values()), named=True), strict=True))
    partners = page.out_of_order(list(by_wording.values()))
    pairs = {row.key: by_wording[pair.right.value].key for row, pair in zip(rows, part.pairs, strict=True)}
    # A menu holds only a short line of plain text, so anything more is listed beside it, by letter.
    is_listed = not all(map(page.text.is_only_words, texts.values())) or any(len(p.name) > 40 for p in partners)
    letters = [letter(index) for index in range(len(partners))] if is_listed else []
    return Widget({"pairs": pairs}, {"rows": rows, "partners": partners, "letters": letters})


def _static_form(part: Match, paper: Paper) -> StaticForm:
    partners = part.partners
    letters = {value: letter(index) for index, value in enumerate(paper.out_of_order(list(partners), str))}
    options = [Entry(paper.html(partners[value]), mark) for value, mark in letters.items()]
    return StaticForm(options, [Entry(paper.html(pair.left), letters[pair.right.value]) for pair in part.pairs])


MATCH = QuestionType(Match, translatable("Match"), _widget, _static_form)
