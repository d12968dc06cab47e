"""Reads numbers out of the course's own text, so that tests work from what a learner is told."""

import re
from decimal import Decimal
from functools import cache

from coursebank.course.assembly import read_course
from coursebank.course.choice import FileChoice
from coursebank.model.problems import Problems
from support import ROOT

CONTENT = ROOT / "content"
NUMBER = r"(?:(?<![\w)}])[-−])?\d+(?:(?:,|\{,\})\d{3}(?!\d))*(?:\.\d+)?"


def _decimal(written):
    return Decimal(re.sub(r"[,{}]", "", written).replace("−", "-"))


def numbers_in(text):
    return [float(_decimal(written)) for written in re.findall(NUMBER, text)]


@cache
def course():
    return read_course(CONTENT, Problems(), FileChoice(CONTENT, ["*.ipynb"]))


def numeric_questions(module):
    """As {id: question}. An imported question goes by its name."""
    return {
        question.id or question.title: question
        for question in course().questions
        if question.type == "numeric" and question.location.path.is_relative_to(CONTENT / module)
    }


def check_numeric(question, solve):
    """`solve` takes the numbers in the question's text, in order. Its result must earn full marks in each variant."""
    for variant in question.variants():
        result = solve(*numbers_in(variant.text.value))
        fits = [key for key in variant.part.answers if abs(result - float(key.value)) <= float(key.margin) + 1e-9]
        assert fits and fits[0].weight == 100, f"{result} does not earn full marks for: {variant.text.value}"


class Passage:
    """A file's text. In a phrase, `#` stands for a number, and white space for any white space."""

    def __init__(self, name):
        self.text = (CONTENT / name).read_text("utf-8")

    def _written(self, phrase):
        pattern = r"\s+".join(f"({NUMBER})".join(map(re.escape, word.split("#"))) for word in phrase.split())
        found = {match.groups() for match in re.finditer(pattern, self.text)}
        assert len(found) == 1, f"{phrase!r} has {len(found)} readings"
        return [_decimal(written) for written in found.pop()]

    def given(self, phrase):
        return [float(number) for number in self._written(phrase)]

    def says(self, phrase, *results):
        """Each number in the phrase is the result, rounded to the digits shown."""
        for shown, result in zip(self._written(phrase), results, strict=True):
            half_a_digit = 10.0 ** shown.as_tuple().exponent / 2
            assert abs(float(shown) - result) <= half_a_digit + 1e-9, f"{phrase!r} shows {shown} for {result}"
