import re

import numpy as np
import pytest
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist
from sklearn.metrics import mean_absolute_error, mean_squared_error, r2_score
from worked import check_slips

MODULE = "01-learning-from-data"


def column(values):
    return np.reshape(values, (-1, 1))


def moved_centres(points, centres):
    nearest = cdist(column(points), column(centres)).argmin(axis=1)
    return [np.mean(points, where=nearest == cluster) for cluster in range(len(centres))]


SOLUTIONS = {
    "learns-predict": lambda constant, slope, leverage: constant + slope * leverage,
    "learns-loss": lambda *spreads: mean_squared_error(spreads[:3], spreads[3:]),
    "clusters-step": lambda *yields: moved_centres(yields[:5], yields[5:])[1],
    "clusters-linkage": lambda *funds: cdist(column(funds[:2]), column(funds[2:])).max(),
    "clusters-variance-kept": lambda *variances: 100 * sum(variances[:2]) / sum(variances),
}
SLIPS = {
    "learns-predict": lambda _constant, slope, leverage: [slope * leverage],
    "learns-loss": lambda *spreads: [
        3 * mean_squared_error(spreads[:3], spreads[3:]),
        mean_absolute_error(spreads[:3], spreads[3:]),
    ],
    "clusters-step": lambda *yields: [np.mean(yields[3:5])],
    "clusters-linkage": lambda *funds: [way(cdist(column(funds[:2]), column(funds[2:]))) for way in (np.min, np.mean)],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_the_fitted_line():
    lesson = Passage(f"{MODULE}/01-what-a-model-learns.md")
    leverage, spreads = np.transpose([lesson.given(f"| {bond} | # | # |") for bond in "ABCDE"])
    guesses = lesson.given(r"thumb $\hat{y} = #x$")[0] * leverage
    lesson.says("spreads by #, #, #, # and #,", *(spreads - guesses))
    lesson.says("its loss is #.", mean_squared_error(spreads, guesses))
    line = np.poly1d(np.polyfit(leverage, spreads, 1))
    lesson.says(r"finds $\hat{y} = # + #x$, with a loss of #.", *line.c[::-1], np.mean((spreads - line(leverage)) ** 2))
    lesson.says("predicts a spread of #.", line(*lesson.given("leverage of #, it predicts")))
    lesson.says("line explains #%", 100 * r2_score(spreads, line(leverage)))


def test_the_lessons_code_predicts_what_its_text_says():
    lesson = Passage(f"{MODULE}/01-what-a-model-learns.md")
    *setup, prediction = re.search(r"```python\n(.*?)```", lesson.text, re.S)[1].splitlines()
    names = {}
    exec("\n".join(setup), names)
    lesson.says("predicts a spread of #.", *eval(prediction, names))


def test_the_explained_loss():
    question = numeric_questions(MODULE)["learns-loss"]
    misses = np.subtract(*np.reshape(numbers_in(question.text.value), (2, 3)))
    assert numbers_in(question.explanation.value) == [*misses, sum(misses**2), round(np.mean(misses**2))]


def test_clustering_five_funds():
    lesson = Passage(f"{MODULE}/03-clusters-and-components.md")
    funds = lesson.given("volatilities of #, #, #, # and # percent")
    first = moved_centres(funds, lesson.given("Start with centres at # and #."))
    lesson.says("so the centres move to # and #.", *first)
    second = moved_centres(funds, first)
    lesson.says("The centres move to # and #,", *second)
    assert moved_centres(funds, second) == second
    lesson.says("The inertia is #.", sum(cdist(column(funds), column(second)).min(axis=1) ** 2))
    merges = linkage(column(funds), "single")
    lesson.says("distances of #, #, # and #.", *merges[:, 2])

    cards = Passage(f"{MODULE}/04-cards.yml")
    clusters = fcluster(merges, *cards.given("a height of # leave"), "distance")
    groups = sorted(
        (np.compress(clusters == each, funds).tolist() for each in set(clusters)), key=lambda g: (-len(g), g)
    )
    cards.says("They are #% with #%, #% with #%, and #% alone", *np.concatenate(groups))


def test_components_of_two_yields():
    lesson = Passage(f"{MODULE}/03-clusters-and-components.md")
    variance, covariance = lesson.given("a variance of #, and their covariance is #.")
    second, first = np.linalg.eigvalsh([[variance, covariance], [covariance, variance]])
    lesson.says(r"sum over $\sqrt{2}$, with a variance of #.", first)
    lesson.says(r"difference over $\sqrt{2}$, with a variance of #.", second)
    lesson.says("first keeps #%", 100 * first / (first + second))


def test_the_explained_clusters():
    lesson = Passage(f"{MODULE}/03-clusters-and-components.md")
    yields, (lower, upper) = (
        lesson.given("yield #, #, #, # and # percent"),
        lesson.given("starts with centres at # and #."),
    )
    nearer = [each for each in yields if abs(each - upper) < abs(each - lower)]
    lesson.says("at #, # and # are nearer the upper centre, and their mean is #.", *nearer, np.mean(nearer))
    funds = lesson.given("volatilities of # and # percent. Another holds funds at # and #")
    lesson.says("farthest pair is # and #, which are # apart", min(funds), max(funds), np.ptp(funds))
