import math
import re
from itertools import product

import numpy as np
import pytest
from figures import more_models as figures
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy.spatial.distance import cityblock, sqeuclidean
from scipy.special import expit
from scipy.stats import binom
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from worked import check_slips, solved

MODULE = "08-more-models"


def margin_width(first, second, intercept):
    """The distance between the nearest points to the origin that score -1 and 1."""
    edges = [np.linalg.lstsq([[first, second]], [score - intercept], rcond=None)[0] for score in (-1, 1)]
    return math.dist(*edges)


def combinations(*counts):
    return len(list(product(*(range(int(count)) for count in counts))))


def table(lesson, first_cell):
    return np.array([numbers_in(cells) for cells in re.findall(rf"^\| {first_cell} \|(.*)", lesson.text, re.MULTILINE)])


SOLUTIONS = {
    "knn-distance": lambda *both: math.dist(both[:3], both[3:]),
    "svm-width": margin_width,
    "svm-hinge": lambda label, score: max(0, 1 - label * score),
    "network-count": lambda inputs, hidden: (inputs + 1) * hidden + (hidden + 1),
    "network-step": lambda weight, slope, rate: weight - rate * slope,
    "tuning-count-fits": combinations,
}
SLIPS = {
    "knn-distance": lambda *both: [measure(both[:3], both[3:]) for measure in (sqeuclidean, cityblock)],
    "svm-width": lambda first, second, intercept: [
        margin_width(first, second, intercept) / 2,
        2 / (first**2 + second**2),
    ],
    "svm-hinge": lambda label, score: [max(0, -label * score)],
    "network-count": lambda inputs, hidden: [inputs * hidden + hidden],
    "network-step": lambda weight, slope, rate: [weight + rate * slope],
    "tuning-count-fits": lambda *counts: [combinations(*counts[:-1])],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_vote_solution_agrees_with_scikit_learn():
    solution = solved("knn-code-vote")["predict"]
    random = np.random.default_rng(0)
    features, labels, points = random.normal(size=(30, 3)), random.integers(0, 2, 30), random.normal(size=(20, 3))
    votes = [solution(list(zip(features, labels, strict=True)), point, 5) for point in points]
    assert votes == list(KNeighborsClassifier(5).fit(features, labels).predict(points))


def test_the_five_neighbours():
    lesson = Passage(f"{MODULE}/01-nearest-neighbours.md")
    applicant = lesson.given("stands at $(#, #)$")
    rows = table(lesson, "[A-E]")
    defaulted = [outcome == "Defaulted" for outcome in re.findall(r"\| (Defaulted|Repaid) \|", lesson.text)]
    assert np.array_equal(np.column_stack([rows[:, :2], defaulted]), figures.NEIGHBOURS)
    assert rows[:, 2] == pytest.approx([math.dist(row, applicant) for row in rows[:, :2]])
    risks = [KNeighborsClassifier(k).fit(rows[:, :2], defaulted).predict_proba([applicant])[0, 1] for k in (1, 3)]
    assert risks == pytest.approx([1, 1 / 3])
    share = lesson.given("holds #% of them")[0] / 100
    lesson.says("With 2 features, it spans #%", 100 * share ** (1 / 2))
    lesson.says("With 20 features, it spans #%", 100 * share ** (1 / 20))
    loans, defaults = lesson.given("Of # training loans, # defaulted")
    lesson.says("the same #% of votes", 100 * defaults / loans)


def test_the_widest_margin():
    lesson = Passage(f"{MODULE}/02-support-vector-machines.md")
    machine = SVC(kernel="linear", C=1e6).fit(figures.FIRMS[:, :2], figures.FIRMS[:, 2])
    assert len(machine.support_) == 3
    lesson.says("$f(x) = # + # x_1 + # x_2$", *machine.intercept_, *machine.coef_[0])
    on_edge, new = machine.decision_function(
        [lesson.given("The firm at $(#, #)$"), lesson.given("new firm at $(#, #)$")]
    )
    lesson.says("scores #, so", on_edge)
    lesson.says("scores $#$:", new)
    lesson.says("is # wide", margin_width(*machine.coef_[0], *machine.intercept_))
    *coefficients, intercept = lesson.given("coefficients of # and # on its two features, and an intercept of #.")
    length, width = math.hypot(*coefficients), margin_width(*coefficients, intercept)
    lesson.says(r"$\sqrt{#^2 + #^2} = #$, so the width is #.", *coefficients, length, width)


def test_the_boundary_on_one_feature():
    lesson = Passage(f"{MODULE}/02-support-vector-machines.md")
    repaid, defaulted = lesson.given("debts of #, # and # times"), lesson.given("with #, # and # times")
    machine = SVC(kernel="linear", C=1e6).fit(np.reshape(repaid + defaulted, (-1, 1)), [0, 0, 0, 1, 1, 1])
    lesson.says("At #, the middle of the gap", -machine.intercept_[0] / machine.coef_[0, 0])
    lesson.says("The means are # and #,", np.mean(repaid), np.mean(defaulted))


def test_the_forward_pass_and_a_step():
    lesson = Passage(f"{MODULE}/03-neural-networks.md")
    units = table(lesson, r"\$h_\d\$")
    sums = units[:, :2] @ lesson.given("$x = (#, #)$") + units[:, 2]
    assert units[:, 3] == pytest.approx(sums)
    assert units[:, 4] == pytest.approx(sums.clip(min=0))
    *weights, bias = lesson.given("weights $(#, #, #)$ and a bias of $#$")
    lesson.says("Its sum is $#$", total := units[:, 4] @ weights + bias)
    lesson.says("probability of #.", expit(total))
    lesson.says("with # weights and # biases", units[:, :2].size + len(weights), len(units) + 1)

    best, weight = lesson.given("loss $(w - #)^2$. At $w = #$")
    slope = np.polynomial.Polynomial.fromroots([best, best]).deriv()(weight)
    lesson.says("its slope is $#$", slope)
    lesson.says("moves the weight to #.", weight - lesson.given("so a rate of #")[0] * slope)
    weight, slope, rate = step = numbers_in(numeric_questions(MODULE)["network-step"].text.value)
    lesson.says(r"$# - # \times (#) = #$", weight, rate, slope, SOLUTIONS["network-step"](*step))


def test_the_network_against_the_regression():
    lesson = Passage(f"{MODULE}/03-neural-networks.md")
    features, hidden = lesson.given("from # features. The network has one hidden layer of # units")
    lesson.says("| Numbers fitted | # | # |", features + 1, SOLUTIONS["network-count"](features, hidden))
    leads = [np.diff(table(lesson, f"{rows} [^|]*")).item() for rows in ("Training", "Validation")]
    lesson.says("leads by # on the rows that it was fitted to, but by only #", *leads)

    mistakes = np.reshape(
        lesson.given("misses # defaults and raises # false alarms. A network misses # and raises #."), (2, 2)
    )
    costs = mistakes * lesson.given("A miss costs $# and a false alarm $#.")
    regression, network = costs.sum(axis=1)
    lesson.says("mistakes cost $#, against $#.", network, regression)
    lesson.says("by $# correct: true", regression - network)
    lesson.says("extra misses cost $#.", costs[0, 0] - costs[1, 0])
    lesson.says("extra false alarms cost $#.", costs[1, 1] - costs[0, 1])


def test_searches():
    lesson = Passage(f"{MODULE}/04-tuning.md")
    grid = lesson.given("multiplies: # depths, # learning rates and # leaf")
    lesson.says("make # combinations", combinations(*grid))
    lesson.says("that is # fits", combinations(*grid, *lesson.given("and with # folds")))
    share, trials = lesson.given("With $q = #$ and $m = #$")
    lesson.says("gives #%, however", 100 * binom.sf(0, trials, share))
    [models], [days] = lesson.given("Take # models"), lesson.given("them on # days")
    expected_best = np.sum(1 - binom.cdf(np.arange(days), days, 0.5) ** models)
    lesson.says("scores #% on average", 100 * expected_best / days)
