"""Every type of question."""

from typing import Any

from coursebank.parts.choice.part import CHOICE, MULTIPLE, TRUE_FALSE
from coursebank.parts.cloze.part import CLOZE
from coursebank.parts.code.part import CODE
from coursebank.parts.explain.part import EXPLAIN
from coursebank.parts.formula.part import FORMULA
from coursebank.parts.label.part import LABEL
from coursebank.parts.match.part import MATCH
from coursebank.parts.numeric.part import NUMERIC
from coursebank.parts.order.part import ORDER
from coursebank.parts.parts.part import PARTS
from coursebank.parts.question_type import QuestionType
from coursebank.parts.short.part import SHORT

_ALL: tuple[QuestionType[Any], ...] = (
    CHOICE,
    MULTIPLE,
    TRUE_FALSE,
    NUMERIC,
    SHORT,
    CLOZE,
    MATCH,
    ORDER,
    EXPLAIN,
    FORMULA,
    CODE,
    LABEL,
    PARTS,
)
TYPES = {each.part.type: each for each in _ALL}
# What `type` may be in YAML.
TYPE_WORDS = (*TYPES, "note")
