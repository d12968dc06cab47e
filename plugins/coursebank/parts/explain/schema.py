"""Its keys in YAML."""

from typing import Annotated, ClassVar

from pydantic import Field

from coursebank.model.text import Format
from coursebank.parts.explain.part import Explain
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Prose, Several


class ExplainSchema(PartSchema):
    described: ClassVar = {
        "rubric": "The points that a good answer makes, for learners to mark themselves by.",
        "max_chars": "The most characters that an answer may have.",
        "model_answer": "Shown once the learner has written an answer.",
        "grader_notes": "For whoever marks the answer in Moodle. They are never published on the site.",
    }

    rubric: Several[Prose] = Field(default_factory=list)
    max_chars: Annotated[int, Field(gt=0)] | None = None
    model_answer: Prose | None = None
    grader_notes: Prose | None = None

    def to_part(self, text_format: Format) -> Explain:
        return Explain(
            rubric=self.each("rubric", text_format),
            max_chars=self.max_chars,
            model_answer=self.optional("model_answer", text_format),
            grader_notes=self.optional("grader_notes", text_format),
        )
