"""Its model and checks, its widget and its static form. It is marked as a match of pins with labels."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from coursebank.language import Language, translatable
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.model.text import Format, Text
from coursebank.parts.match.part import MATCH, Match, Pair
from coursebank.parts.question_type import QuestionType
from coursebank.parts.static import Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget

# Within this many percent of an edge, a pin lies on the other side of its point.
_NEAR_EDGE = 15


@dataclass(frozen=True, slots=True)
class Pin:
    text: Text
    # In percent of the image's width and height, from its top left.
    at: tuple[Decimal, Decimal]
    where: str = ""
    feedback: Text | None = None

    def place_in_words(self, language: Language) -> str:
        left, top = (language.percent(Decimal(round(each))) for each in self.at)
        return self.where or language.t("{left} from the left, {top} from the top", left=left, top=top)

    @property
    def style(self) -> str:
        """Its one sharp corner touches the point, so that it does not hide what is there."""
        x, y = self.at
        across = ("right", 100 - x) if x > 100 - _NEAR_EDGE else ("left", x)
        down = ("top", y) if y < _NEAR_EDGE else ("bottom", 100 - y)
        return f"{across[0]}:{across[1]:f}%;{down[0]}:{down[1]:f}%;border-{down[0]}-{across[0]}-radius:0"


@dataclass(frozen=True, kw_only=True)
class Label(Part):
    type = "label"
    shows_answers = True

    image: str
    alt: str
    labels: tuple[Pin, ...]
    distractors: tuple[Text, ...] = ()
    # Where `image` is written.
    location: Location | None = field(default=None, compare=False, repr=False)

    def answer_texts(self) -> Iterable[str]:
        return [text.value for text in (*(pin.text for pin in self.labels), *self.distractors)]

    @property
    def sole_answer(self) -> str:
        return self.image

    @property
    def has_feedback(self) -> bool:
        return any(pin.feedback for pin in self.labels)

    def picture(self, text: Text) -> Text:
        """The image, as if it were written in the question's `text`."""
        markup = f'<img src="{escape(self.image)}" alt="{escape(self.alt)}">'
        return Text(markup, Format.HTML, self.location or text.location, imported=text.imported)

    def as_match(self) -> Match:
        numbered = enumerate(self.labels, 1)
        pairs = (Pair(Text(str(number), Format.PLAIN, pin.text.location), pin.text) for number, pin in numbered)
        return Match(pairs=tuple(pairs), distractors=self.distractors)

    def fault(self, text: Text) -> str | None:
        if not self.labels or len(self.labels) + len(self.distractors) < 2:
            return "there are too few labels; give at least two labels, or a label and a distractor"
        if len({pin.at for pin in self.labels}) < len(self.labels):
            return 'two labels are at the same place, so one would hide the other; change the "at" of one'
        return None


class _Picture(NamedTuple):
    image: Markup
    # Such as its credit, which must not stretch the box that the pins are placed in.
    below: Markup


def _widget(part: Label, page: Drawing) -> Widget:
    body, language = MATCH.widget(part.as_match(), page), page.text.language
    rows = [
        row._replace(name=language.labelled(row.name, pin.place_in_words(language)))
        for row, pin in zip(body.values["rows"], part.labels, strict=True)
    ]
    picture = page.text.html(part.picture(page.question.text))
    feedback = {f"pin{number}": pin.feedback for number, pin in enumerate(part.labels, 1)}
    return body._replace(values={**body.values, "rows": rows, "picture": picture}, held_back=feedback)


def _static_form(part: Label, paper: Paper) -> StaticForm:
    image, start, rest = str(paper.html(part.picture(paper.question.text))).partition("<p><small>")
    image = image.replace("<img ", '<img style="display:block;width:100%;max-height:none" ', 1)
    form = MATCH.static_form(part.as_match(), paper)
    return form._replace(values={"picture": _Picture(Markup(image), Markup(start + rest))})


LABEL = QuestionType(Label, translatable("Labels"), _widget, _static_form)
