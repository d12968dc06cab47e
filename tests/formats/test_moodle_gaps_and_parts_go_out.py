"""Gaps and parts go to Moodle XML as one cloze, and what a format cannot hold whole goes out divided."""

import re
from fractions import Fraction

import pytest

from coursebank.api.loading import load
from coursebank.model.problems import Problems
from exports import bank, export

BANK = r"""
questions:
  - id: gaps
    type: cloze
    explanation: So.
    text: First. It boils at [[heat]] to $\frac{1}{2}$ [[state]]. {1:SA:=x} is [[H2O|h~o]] [[word]] [[tick]].
    gaps:
      heat:
        {type: numeric, unit: °C, label: T =, points: 1.5, answers: [{value: 9, tolerance: 1}, {value: 0, weight: 37}]}
      state:
        type: choice
        options: [{text: '$\{x\} < 1$', correct: true, feedback: 'a#b~c}'}, {text: =R&D, weight: -25}, '%5%x', 'x\']
      word:
        {type: short, case_sensitive: true, points: 0, answers: ['a}*b', {text: C#, weight: 50}, {text: =x, weight: 0}]}
      tick:
        type: multiple
        options: [{text: a, weight: 85}, {text: b, weight: 15}, {text: c, weight: -40}, {text: d, weight: 0}]
  - {id: lone, type: cloze, text: 'A [[g]].', gaps: {g: {type: choice, options: [x, {text: y, correct: true}]}}}
  - id: parts
    type: parts
    text: A tank.
    parts:
      - {type: numeric, text: Volume?, unit: L, answer: 48, if_wrong: No., hints: [Think.], explanation: Because.}
      - {type: true-false, text: Twice., answer: false, points: 2}
      - {type: choice, text: Pick., points: 0.5, options: [{text: a, correct: true}, {text: b, weight: 50}]}
      - {type: cloze, text: '[[a]], [[b]] and [[c]]'}
  - id: formula
    type: parts
    text: F
    parts: [{type: short, text: A, answer: a->b}, {type: formula, text: B, answer: x}]
"""


def by_id(path):
    return {question.id: question for question in load(path, Problems())[1].questions}


def scoring(question, share=Fraction(1)):
    """Each thing that is asked, with its share of the whole and the score of each answer."""
    if question.type == "parts":
        shares = (share * Fraction(part.points) / Fraction(question.points) for part in question.inner)
        return [asked for part, own in zip(question.inner, shares, strict=True) for asked in scoring(part, own)]
    if question.type == "cloze":
        gaps = question.part.gaps.values()
        total = sum(Fraction(gap.points) for gap in gaps)
        return [(share * Fraction(gap.points) / total, answers_of(gap.part)) for gap in gaps]
    return [(share, answers_of(question.part))]


def answers_of(part):
    if part.type == "numeric":
        return [(answer.bounds, answer.weight) for answer in part.answers], part.unit
    if part.type == "short":
        return [(part.pattern(answer), answer.weight) for answer in part.answers], part.case_sensitive
    return part.type, part.sole_answer, list(part.weights)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return bank(tmp_path_factory.mktemp("gaps"), BANK)


@pytest.fixture(scope="module")
def xml(source):
    output, advice = export(source, "moodle-xml")
    return output.rename(output.with_name("again.xml")), advice


@pytest.mark.parametrize("name", ["gaps", "lone", "parts"])
def test_it_comes_back_from_xml_with_the_same_scores(source, xml, name):
    written, again = by_id(source)[name], by_id(xml[0])[name]
    assert (again.type, again.points, scoring(again)) == (written.type, written.points, scoring(written))


def test_an_options_text_cannot_end_its_gap(xml):
    options = by_id(xml[0])["gaps"].part.named[1].part.options
    assert [option.text.value for option in options] == [r"\(\{x\} &lt; 1\)", "=R&amp;D", "%5%x", "x\\"]
    assert options[0].feedback.value == "a#b~c}"


def test_a_parts_own_help_is_kept_under_its_letter(xml):
    again = by_id(xml[0])["parts"]
    said = [re.sub("<.*?>", "", text.value) for text in (again.hints[0], again.explanation, again.inner[0].if_wrong)]
    assert said == ["(a) Think.", "(a) Because.", "No."]


def test_a_part_that_no_gap_can_hold_divides_its_question(xml):
    types = {name: question.type for name, question in by_id(xml[0]).items() if name.startswith("formula")}
    assert types == {"formula": "note", "formula-a": "short", "formula-b": "explain"}
    assert re.search('in "formula", .*each becomes a question of its own', xml[1])


def test_gift_has_a_description_and_a_question_for_each_blank_or_part(source):
    again = by_id(export(source, "gift")[0].rename(source.with_name("again.gift")))
    assert [question.type for question in again.values()] == [
        *("note", "numeric", "choice", "short", "short", "multiple"),
        "choice",
        *("note", "numeric", "true-false", "choice", "note", "short", "short", "short"),
        *("note", "short", "explain"),
    ]
    assert "H2O" not in again["gaps"].text.value and not again["gaps"].explanation
    assert again["gaps-2"].text.value == r"It boils at (1) … to \(\frac{1}{2}\) (2) _____."
    assert [name for name, question in again.items() if question.explanation and "gaps" in name] == ["gaps-5"]
    assert list(again["formula-a"].answer_texts()) == ["a->b"]
