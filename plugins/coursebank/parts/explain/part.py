"""Its model and checks, its widget and its static form."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import escape

from coursebank.language import translatable
from coursebank.model.part import Part
from coursebank.model.text import Text
from coursebank.parts.question_type import QuestionType
from coursebank.parts.widget import Choosable, Drawing, Widget


@dataclass(frozen=True, kw_only=True)
class Explain(Part):
    type = "explain"
    rubric: tuple[Text, ...] = ()
    max_chars: int | None = None
    model_answer: Text | None = None
    # Private: no page or bundle of the site holds them.
    grader_notes: Text | None = None

    def answer_texts(self) -> Iterable[str]:
        return (point.value for point in self.rubric)


def _widget(part: Explain, page: Drawing) -> Widget:
    # A learner's own math is previewed in the page's fonts.
    page.text.has_math = True
    main = Choosable("main", escape(page.text.language.t("It makes the main points, and gets none wrong.")))
    rubric = page.choosables(part.rubric) or [main]
    return Widget({"rubric": [point.key for point in rubric]}, {"rubric": rubric}, {"solution": part.model_answer})


EXPLAIN = QuestionType(Explain, translatable("Explain"), _widget)
