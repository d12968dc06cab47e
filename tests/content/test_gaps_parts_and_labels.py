"""The numbers that gaps and parts ask for, and where the pins of labels are."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from givens import CONTENT, Passage, course, numbers_in
from scipy.special import expit, logit
from worked import question, row

LOANS = Passage("06-classification/04-lab-approving-loans.md")
BANDS = ["0.50 and above", "0.20 to under 0.50", "0.10 to under 0.20", "0.05 to under 0.10", "Under 0.05"]


def two_yields(variance, covariance):
    second, first = np.linalg.eigvalsh([[variance, covariance], [covariance, variance]])
    return [first, second], [100 * first / (first + second), 100 * covariance / variance]


def both_sides(horizon, embargo):
    purged = sum(bool(set(np.arange(horizon)) & set(apart + np.arange(horizon))) for apart in range(1, 99))
    return [purged, horizon], [purged + embargo, embargo]


def one_row(*closes):
    def change(start, end):
        return 100 * (closes[end] / closes[start] - 1)

    return [change(2, 3), -change(3, 2)], [change(0, 2), change(1, 3)]


def half_in_each(high, low, first, second, cash):
    mean, volatility = np.mean([high, low]), np.hypot(first / 2, second / 2)
    return [mean], [volatility, np.mean([first, second])], [(mean - cash) / volatility, mean / volatility]


def odds_and_back(p):
    return [np.exp(logit(p)), np.exp(-logit(p))], [expit(logit(p) + np.log(2)), 2 * p]


def forward_pass(a, b, bias, *weights):
    sums = np.reshape(weights, (2, 2)) @ [a, b] + bias
    hidden = np.maximum(sums, 0)
    *last, last_bias = numbers_in(question("network-forward-pass").inner[-1].text.value)
    score = hidden @ last + last_bias
    return [hidden[0], sums[0] - bias], [hidden[1], sums[1]], [expit(score), score]


def calibration():
    bad, good = row(LOANS, BANDS[2])
    return [[100 * bad / (bad + good), 100 * bad / row(LOANS, "**All**")[0], 100 * bad / good]]


# From the numbers in the text: for each number that is asked for, the answer and then the slips that have feedback.
SOLUTIONS = {
    "clusters-two-yields": two_yields,
    "purging-both-sides": both_sides,
    "prices-build-a-row": one_row,
    "mix-to-sharpe": half_in_each,
    "logit-odds-and-back": odds_and_back,
    "network-forward-pass": forward_pass,
    "loans-calibration": calibration,
}


def numbers_asked(whole):
    return [held.part for held in whole.inner if held.type == "numeric"]


@pytest.mark.parametrize("name", [each.id for each in course().questions if numbers_asked(each)])
def test_answers_and_slips_follow_from_their_givens(name):
    for variant in question(name).variants():
        for part, results in zip(numbers_asked(variant), SOLUTIONS[name](*numbers_in(variant.text.value)), strict=True):
            assert [key.weight for key in part.answers] == [100] + [0] * (len(results) - 1)
            for key, result in zip(part.answers, results, strict=True):
                fits = [each for each in part.answers if abs(result - float(each.value)) <= float(each.margin) + 1e-9]
                assert fits == [key]


def test_each_band_of_loans_defaults_as_often_as_the_model_says():
    shares = [bad / (bad + good) for bad, good in (row(LOANS, band) for band in BANDS)]
    LOANS.says("they are #%, #%, #%, #% and #%.", *np.multiply(shares, 100))
    LOANS.says("Of those # loans, # defaulted", sum(row(LOANS, BANDS[2])), row(LOANS, BANDS[2])[0])
    floors = [*(numbers_in(band)[0] for band in BANDS[:-1]), 0]
    assert all(low <= share < high for share, low, high in zip(shares, floors, [1, *floors], strict=False))


def ticks(figure, axis):
    """The values on one axis, and where each is, in percent of the figure."""
    size = float(figure.get("viewBox").split()[2 + "xy".index(axis)])
    for tick in figure.iterfind(".//{*}g"):
        mark, label = tick.find("{*}g/{*}g/{*}use"), tick.find("{*}g/{*}text")
        is_tick = len(tick) == 2 and mark is not None and label is not None
        if is_tick and ("text-anchor: end" in label.get("style")) == (axis == "y"):
            yield numbers_in(label.text)[0], 100 * float(mark.get(axis)) / size


@pytest.mark.parametrize("name", [each.id for each in course().questions if each.type == "label"])
def test_each_pin_is_where_its_words_say_and_the_figure_does_not_name_it(name):
    asked = question(name)
    figure = ElementTree.parse(CONTENT / asked.location.path.parent / asked.part.image).getroot()
    scales = [np.polynomial.Polynomial.fit(*zip(*ticks(figure, axis), strict=True), 1) for axis in "xy"]
    printed = re.sub(r"\s+", " ", " ".join(figure.itertext())).casefold()
    for pin in asked.part.labels:
        assert pin.text.value.casefold() not in printed
        said = numbers_in(pin.where)[:2]
        assert said
        for scale, value, at in zip(scales, said, pin.at, strict=False):
            assert scale(value) == pytest.approx(float(at), abs=1)
