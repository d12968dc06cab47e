"""Reads a lesson's tables, and checks the slips and the code that its questions hold."""

import pytest
from givens import course, numbers_in


def row(passage, label):
    """The numbers in the one table row that starts with this cell."""
    [line] = [line.strip() for line in passage.text.splitlines() if line.strip().startswith(f"| {label} |")]
    return numbers_in(line.removeprefix(f"| {label} |"))


def check_row(passage, label, results):
    passage.says(f"| {label} |" + " # |" * len(results), *results)


def check_slips(question, make_slips):
    """`make_slips` takes the numbers in the text, and gives the wrong answers that have feedback, in their order."""
    for variant in question.variants():
        slips = [key for key in variant.part.answers if key.weight == 0 and key.value is not None]
        made = make_slips(*numbers_in(variant.text.value)) if slips else []
        for key, result in zip(slips, made, strict=True):
            assert result == pytest.approx(float(key.value), abs=float(key.margin))


def question(name):
    [found] = [question for question in course().questions if question.id == name]
    return found


def solved(name):
    """What a code question's solution defines, once its tests have passed it and failed the starter."""
    task, names = question(name), {}
    with pytest.raises((AssertionError, TypeError)):
        exec(f"{task.part.starter}\n{task.part.tests}", {})
    exec(f"{task.part.solution}\n{task.part.tests}", names)
    return names
