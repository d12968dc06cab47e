"""Tries a short question's own answers with the grader that learners will get."""

from functools import cache
from typing import Any

from coursebank.model.items import Question
from coursebank.model.names import digest
from coursebank.model.problems import quoted
from coursebank.parts.short.codes import HIDDEN_ANSWER
from coursebank.parts.short.part import Short
from coursebank.render.assets import engine_script
from coursebank.render.page_text import Toolkit


@cache
def _finder() -> tuple[str, str]:
    """The script and its digest."""
    script = engine_script("hidden-answers")
    return script, digest(script, 16)


def warn_of_hidden_answer(part: Short, question: Question, answer_key: dict[str, Any], toolkit: Toolkit) -> None:
    script, version = _finder()
    key = answer_key | {"answers": answer_key["answers"][: len(part.answers)]}
    found = toolkit.formulas.get(repr((version, key)), lambda: toolkit.engine.call(script, "findHiddenAnswer", key))
    if found:
        earlier, hidden = (part.answers[index].text for index in found)
        differs_in_case = not part.case_sensitive and earlier != hidden and earlier.casefold() == hidden.casefold()
        remedy = (
            'add "case_sensitive: true"' if differs_in_case and not question.text.imported else "put that one first"
        )
        message = f"the answer {quoted(earlier)} also accepts {quoted(hidden)}, which has a higher score; {remedy}"
        toolkit.problems.warning(question.location, message, HIDDEN_ANSWER)
