from pathlib import Path

import pytest

from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.scores import FULL
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Option, has_fixed_order


def choice(*options, explanation="Because."):
    source = Location(Path("bank"))
    text, explanation, *options = (Text(value, Format.MARKDOWN, source) for value in ("Which?", explanation, *options))
    return Question(
        location=source,
        text=text,
        explanation=explanation,
        part=Choice(options=tuple(Option(o, FULL) for o in options)),
    )


@pytest.mark.parametrize(
    ("question", "lettered"),
    [
        (choice("x", "All of the above"), False),
        (choice("x", "none of these."), False),
        (choice("x", "Both of the answers above"), False),
        (choice("x", "Todas las anteriores"), False),
        (choice("x", "Aucune des réponses précédentes"), False),
        (choice("x", "Alle Antworten sind richtig"), False),
        (choice("x", "Nenhuma das alternativas"), False),
        (choice("A. x", "B. y"), False),
        (choice("x", "y", explanation="The second option is the mean."), False),
        (choice("x", "Both A and C"), True),
        (choice("x", "both (a) and (b)"), True),
        (choice("x", "A and B only"), True),
        (choice("x", "y", explanation="**D** is correct."), True),
        (choice("x", "y", explanation="The answer is B."), True),
    ],
)
def test_wording_that_depends_on_the_order_fixes_it(question, lettered):
    assert (has_fixed_order(question), question.part.shows_letters(question)) == (True, lettered)


@pytest.mark.parametrize(
    "question",
    [
        choice("A score above the threshold", "All returns below zero are losses"),
        choice("Both a mean and a variance", "Both are features"),
        choice("A call option", "Vitamin C", explanation="An option a trader holds is a right."),
        choice("x", "y", explanation="A correct split follows time."),
    ],
)
def test_other_wording_is_shuffled(question):
    assert not has_fixed_order(question)
