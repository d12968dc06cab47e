"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from coursebank.language import translatable
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.scan import Span, blank_spellings, blanks_in
from coursebank.model.part import Part
from coursebank.model.text import Blank, Text
from coursebank.parts.cloze.keys import blank_keys
from coursebank.parts.question_type import QuestionType
from coursebank.parts.short.part import Short, ShortAnswer
from coursebank.parts.widget import Drawing, Widget


class Gap(NamedTuple):
    blank: Blank
    part: Short


def find_blanks(text: Text) -> tuple[Blank, ...]:
    spans = blanks_in(text.value, text.format)
    return tuple(Blank(span.start, span.end, span.content, blank_spellings(span.content)) for span in spans)


@dataclass(frozen=True, kw_only=True)
class Cloze(Part):
    """Its blanks are written in its question's text, as `[[answer|other spelling]]`."""

    type = "cloze"
    has_blanks = True

    case_sensitive: bool = False
    # The text that they were found in, and each gap by its offset there.
    found_in: Text | None = field(default=None, compare=False, repr=False)
    gaps: Mapping[int, Gap] = field(default_factory=dict, compare=False, repr=False)

    def in_text(self, text: Text) -> Self:
        def gap(blank: Blank) -> Gap:
            answers = tuple(map(ShortAnswer, blank.spellings))
            return Gap(blank, Short(answers=answers, case_sensitive=self.case_sensitive))

        if text is self.found_in:
            return self
        return replace(self, found_in=text, gaps={blank.start: gap(blank) for blank in find_blanks(text)})

    def answer_texts(self) -> Iterable[str]:
        """They are in the text."""
        return ()

    @property
    def blanks(self) -> Sequence[Blank]:
        return [gap.blank for gap in self.gaps.values()]

    def keys(self, offset: int, fragments: FragmentRenderer) -> list[str]:
        """What the gap at this offset accepts."""
        assert self.found_in
        gap = self.gaps[offset]
        return blank_keys(gap.part, gap.blank, self.found_in, fragments)

    def fault(self, text: Text) -> str | None:
        return fault_in_blanks(self.blanks)


def fault_in_blanks(blanks: Sequence[Blank]) -> str | None:
    if not blanks:
        return "this cloze has no blank; write the answer as [[answer]], outside code and math"
    if not all(all(blank.spellings) for blank in blanks):
        return "a blank has an empty spelling; write it as [[answer]] or [[answer|other spelling]]"
    return None


def _widget(part: Cloze, page: Drawing) -> Widget:
    blanks: list[list[str]] = []

    def as_field(span: Span) -> str:
        keys = part.keys(span.start, page.text.toolkit.fragments)
        # Stored progress may hold a spelling with its markup, as the right answer.
        blanks.append(list(dict.fromkeys([*keys, *part.gaps[span.start].blank.spellings])))
        # Every blank is as wide as its answer needs, in steps too coarse to give the length away.
        size = max(10, -(-max(map(len, keys)) // 10) * 10)
        return page.text.render("parts/cloze/blank", number=len(blanks), size=size)

    stem = page.text.html(page.question.text, inline=False, blank=as_field)
    return Widget({"blanks": blanks, "caseSensitive": part.case_sensitive}, stem=stem)


CLOZE = QuestionType(Cloze, translatable("Blanks"), _widget)
