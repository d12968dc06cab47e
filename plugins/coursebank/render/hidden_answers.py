"""Tries a short question's own answers with the grader that learners will get."""

from functools import cache
from itertools import pairwise
from typing import Any

from coursebank.course.keys import digest
from coursebank.model.problems import quoted
from coursebank.model.questions import Short
from coursebank.render.assets import engine_script
from coursebank.render.page_text import Toolkit


@cache
def _finder() -> tuple[str, str]:
    """The script and its digest."""
    script = engine_script("hidden-answers")
    return script, digest(script, 16)


def warn_of_hidden_answer(question: Short, answer_key: dict[str, Any], toolkit: Toolkit) -> None:
    # With the best first, as most are written, none can be hidden and the engine need not start.
    if all(earlier.weight >= later.weight for earlier, later in pairwise(question.answers)):
        return
    script, version = _finder()
    key = answer_key | {"answers": answer_key["answers"][: len(question.answers)]}
    found = toolkit.formulas.get(repr((version, key)), lambda: toolkit.engine.call(script, "findHiddenAnswer", key))
    if found:
        earlier, hidden = (question.answers[index].text for index in found)
        differs_in_case = not question.case_sensitive and earlier != hidden and earlier.casefold() == hidden.casefold()
        remedy = (
            'add "case_sensitive: true"' if differs_in_case and not question.text.imported else "put that one first"
        )
        message = f"the answer {quoted(earlier)} also accepts {quoted(hidden)}, which has a higher score; {remedy}"
        toolkit.problems.warning(question.location, message)
