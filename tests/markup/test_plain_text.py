"""Text keeps its meaning where no markup can go, and a stored key outlasts a change in how text is shown."""

import re

import pytest

from coursebank.course.keys import digest
from coursebank.markup.fragments import words
from exports import bank
from support import build, converted, make_site, page


@pytest.mark.parametrize(
    ("markup", "said"),
    [
        ("10<sup>−3</sup> m<sup>2</sup>", "10⁻³ m²"),
        ("SO<sub>4</sub><sup>2-</sup>", "SO₄²⁻"),
        ("2<sup><i>n</i>+1</sup> and v<sub>max </sub>too", "2^(n+1) and v_max too"),
        ("e<sup>x<sup>2</sup></sup>", "e^x²"),
        ("the 1<sup>st</sup> Lego<sup>®</sup><sub></sub>", "the 1st Lego®"),
    ],
)
def test_raised_and_lowered_text_stays_so(markup, said):
    assert words(markup, keeps_scripts=True) == said


def test_moodle_gets_a_partners_power_and_answers_that_can_be_typed(tmp_path):
    questions = """
        questions:
          - {type: match, text: Pair, pairs: [{left: a, right: 10<sup>3</sup>}, {left: b, right: 103}]}
          - {type: short, text: Name, answers: [Black–Scholes, −1, H₂O]}
    """
    gift = converted(bank(tmp_path, questions), "gift")
    for expected in ("a -> 10³", "b -> 103", "%Black–Scholes", "%Black-Scholes", "%-1", "%H2O"):
        assert expected in gift


def test_brackets_round_a_negative_value_leave_an_options_key_alone(tmp_path):
    lesson = r"""
        # Area in m<sup>2</sup>

        ```question
        type: choice
        variables: {x: [-3]}
        text: Of $\int_{{ x }}^1 t$ at ${{ x }}^\circ$?
        options: [{text: '$5 - {{ x }}$', correct: true}, '${{ x }}^2 + 2^{{ x }}$']
        ```
    """
    html = page(build(make_site(tmp_path, {"content/a.md": lesson})), "a")
    keys = set(re.findall(r'type="radio"[^>]* value="(\w+)"', html))
    assert keys == {digest("$5 - -3$", 5), digest("$(-3)^2 + 2^{-3}$", 5)}
    for expected in (">5 - (-3)<", r">\int_{-3}^1 t<", r">-3^\circ<", "<title>Area in m²"):
        assert expected in html
