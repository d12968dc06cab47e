import re

import numpy as np
import pytest
from figures import trees_and_ensembles as figures
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy.stats import binom
from sklearn.ensemble import GradientBoostingRegressor, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier
from worked import check_slips, solved

MODULE = "07-trees-and-ensembles"


def gini(rows, defaults):
    """The chance that two draws differ."""
    labels = np.arange(rows) < defaults
    return np.mean(labels[:, None] != labels)


def after_split(*sides):
    return np.average([gini(*side) for side in sides], weights=[rows for rows, _ in sides])


def gain(*sides):
    return gini(*np.sum(sides, axis=0)) - after_split(*sides)


def variance_of_average(trees, variance, correlation):
    return variance * np.where(np.eye(int(trees)), 1, correlation).mean()


def reweighted(rows, wrong):
    """The weights of a mistake and of a success after a round of AdaBoost."""
    error = wrong / rows
    weights = np.where(np.arange(rows) < wrong, (1 - error) / error, 1)
    return weights[[0, -1]] / weights.sum()


def vote_error(bracketed_too=False):
    rows = re.findall(r"\| (Defaulted|Repaid) \| (.+) \|", numeric_questions(MODULE)["oob-by-hand"].text.value)
    votes = [(outcome[0], re.findall("[DR]" if bracketed_too else r"[DR](?!\))", cast)) for outcome, cast in rows]
    return np.mean([max(cast, key=cast.count) != outcome for outcome, cast in votes])


SOLUTIONS = {
    "tree-gini": gini,
    "forest-variance": variance_of_average,
    "oob-by-hand": vote_error,
    "oob-unscored": lambda trees, loans, missed: loans * binom.pmf(0, trees, missed),
    "boost-one-step": lambda forecast, residual, rate: forecast + rate * residual,
    "boost-ada-weight": lambda rows, wrong: reweighted(rows, wrong)[0],
    "importance-by-hand": lambda score, *shuffled: score - np.mean(shuffled),
    "grow-root": gini,
    "grow-secured-gain": lambda *counts: gain(counts[:2], counts[2:]),
    "grow-prune-count": lambda secured, secured_bad, others, others_bad: (
        (secured_bad + others - others_bad) - (secured + others - secured_bad - others_bad)
    ),
}
SLIPS = {
    "tree-gini": lambda rows, defaults: [defaults / rows],
    "forest-variance": lambda trees, variance, _: [variance_of_average(trees, variance, 0)],
    "oob-by-hand": lambda: [vote_error(bracketed_too=True)],
    "oob-unscored": lambda trees, loans, missed: [loans * binom.pmf(trees, trees, missed)],
    "boost-one-step": lambda forecast, residual, rate: [forecast + residual, forecast - rate * residual],
    "boost-ada-weight": lambda rows, _: [1 / rows],
    "importance-by-hand": lambda _, *shuffled: [np.mean(shuffled)],
    "grow-root": lambda *node: [1 - gini(*node)],
    "grow-secured-gain": lambda *counts: [
        after_split(counts[:2], counts[2:]),
        gini(*np.add(counts[:2], counts[2:])) - (gini(*counts[:2]) + gini(*counts[2:])) / 2,
    ],
    "grow-prune-count": lambda secured, secured_bad, others, others_bad: [secured + others - secured_bad - others_bad],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_numbers_in_explanations():
    bank = Passage(f"{MODULE}/04-boosting.gift")
    forecast, residual, rate = step = numbers_in(numeric_questions(MODULE)["boost-one-step"].text.value)
    bank.says("is # + # × #, which is #.", forecast, rate, residual, SOLUTIONS["boost-one-step"](*step))
    [rows], [wrong] = bank.given("starts with # loans"), bank.given("gets # wrong")
    bank.says("The # mistakes share a weight of 0.5, so each has #.", wrong, reweighted(rows, wrong)[0])
    bank = Passage(f"{MODULE}/05-feature-importance.yml")
    shuffled = np.mean(bank.given("it scores #, # and #."))
    bank.says("average #, which is # below", shuffled, bank.given("an AUC of #")[0] - shuffled)


def test_split_solution_agrees_with_the_definition():
    solution = solved("tree-code-split")["split_impurity"]
    for labels in np.random.default_rng(0).integers(0, 2, (20, 9)).tolist():
        sides = labels[:3], labels[3:]
        assert solution(*sides) == pytest.approx(after_split(*((len(side), sum(side)) for side in sides)))


def test_the_first_split():
    lesson = Passage(f"{MODULE}/01-decision-trees.md")
    root = lesson.given("root, # of # loans")[::-1]
    yes = lesson.given("payment, # of # defaulted")[::-1]
    no = lesson.given("Without one, # of # did")[::-1]
    assert list(np.add(yes, no)) == root
    lesson.says("$G = 1 - #^2 - #^2 = #$. With", root[1] / root[0], 1 - root[1] / root[0], gini(*root))
    lesson.says("{yes} = #$", gini(*yes))
    lesson.says("{no} = #$", gini(*no))
    lesson.says("hold #% and #% of", 100 * yes[0] / root[0], 100 * no[0] / root[0])
    lesson.says("weighted impurity is #.", after_split(yes, no))
    lesson.says("the gain is #.", gain(yes, no))


def test_the_gains_of_the_four_splits():
    lesson = Passage(f"{MODULE}/01-decision-trees.md")
    options = re.findall(r"text: (Sides of .*)\n(?:.*true\n)?.*The gain is (.*)\.", lesson.text)
    assert len(options) == 4
    for text, shown in options:
        numbers = numbers_in(text)
        sizes = numbers[:1] * 2 if "loans each" in text else numbers[:2]
        defaults = numbers[-1:] * 2 if "defaults each" in text else numbers[-2:]
        assert gain(*zip(sizes, defaults, strict=True)) == pytest.approx(float(shown), abs=5e-4)


def test_a_deep_tree_overfits_and_a_forest_does_better():
    training, held_back = figures.errors_by_depth().T
    assert training[-1] == 0
    assert held_back.argmin() + 1 in (3, 4, 5)
    shown = Passage(f"{MODULE}/07-cards.yml").given("is #% at depth #, #% at depth #, and #% at depth #.")
    assert shown[::2] == pytest.approx([held_back[int(depth) - 1] for depth in shown[1::2]], abs=1)
    lesson = Passage(f"{MODULE}/02-bagging-and-forests.md")
    assert held_back[-1] == pytest.approx(*lesson.given("tree gets about #%"), abs=2)
    forest = RandomForestClassifier(random_state=0).fit(*figures.TRAINING)
    assert 100 * (1 - forest.score(*figures.HELD_BACK)) < lesson.given("gets under #% wrong")[0]


def test_what_averaging_removes():
    lesson = Passage(f"{MODULE}/02-bagging-and-forests.md")
    lesson.says(r"e^{-1} \approx #", binom.pmf(0, 1000, 1 / 1000))
    variance, correlation = lesson.given(r"Take $\sigma^2 = #$ and $\rho = #$")
    few, _, many, _ = lesson.given(phrase := "# trees have a variance of #, and # trees have #.")
    variances = [variance_of_average(trees, variance, correlation) for trees in (few, many)]
    lesson.says(phrase, few, variances[0], many, variances[1])
    lesson.says("have only #.", variance_of_average(few, variance, *lesson.given("Cut the correlation to #,")))


def test_one_round_of_each_kind_of_boosting():
    lesson = Passage(f"{MODULE}/04-boosting.md")
    rows = re.findall(r"^\| (Yes|No) (.*)", lesson.text, re.MULTILINE)
    secured = [[answer == "Yes"] for answer, _ in rows]
    losses, residuals, forecasts = np.array([numbers_in(cells) for _, cells in rows]).T
    [rate] = lesson.given(r"$\eta = #$")
    model = GradientBoostingRegressor(n_estimators=1, max_depth=1, learning_rate=rate).fit(secured, losses)
    assert residuals == pytest.approx(losses - losses.mean())
    assert forecasts == pytest.approx(model.predict(secured))
    lesson.says("predicts $#$ for the secured loans and $#$", *model.estimators_[0, 0].predict([[1], [0]]))
    lesson.says("falls from # to #.", np.mean(residuals**2), np.mean((losses - forecasts) ** 2))
    lesson.says("mistake has #, and each of the others has #.", *reweighted(*lesson.given("to # loans and gets #")))


def test_boosting_is_best_after_about_fifty_trees():
    training, held_back = figures.losses_by_round()
    assert (np.diff(training) < 0).all()
    assert 30 < held_back.argmin() < 80
    assert held_back[-1] > held_back.min() + 0.04


def test_importances():
    lesson = Passage(f"{MODULE}/05-feature-importance.md")
    shuffled = np.mean(lesson.given("it scores #%, #% and #%"))
    lesson.says("Those average #%", shuffled)
    lesson.says("income is # points", lesson.given("right on #% of")[0] - shuffled)
    by_impurity, by_permutation = figures.importances()
    assert by_impurity.argmax() == by_permutation.argmax() == figures.FEATURES.index("Credit score")
    assert by_impurity[-1] > lesson.given("more than #% of the credit")[0]
    assert abs(by_permutation[-1]) < 1


def test_the_lab_grows_the_tree_that_its_table_gives():
    lab = Passage(f"{MODULE}/06-lab-growing-a-tree.md")
    rows = re.findall(r"^ +\| (\d+) \| (\w+) \| (\w+) \|", lab.text, re.MULTILINE)
    scores, secured, bad = np.array([(int(score), kind == "Yes", end == "Defaulted") for score, kind, end in rows]).T

    def sides(chosen):
        return [(side.sum(), bad[side].sum()) for side in (chosen, ~chosen)]

    lab.says("Of # loans, # defaulted", len(bad), bad.sum())
    yes, no = sides(secured == 1)
    lab.says("puts # secured loans on one side, with # defaults, and # unsecured", *yes, no[0])
    lab.says("has an impurity of #.", gini(*no))
    root = gini(len(bad), bad.sum())
    lab.says("$G = 1 - #^2 - #^2 = #$", bad.mean(), 1 - bad.mean(), root)
    lab.says(r"gain is $# - # \times #$, or #.", root, no[0] / len(bad), gini(*no), gain(yes, no))
    cuts = re.findall(r"text: At (\d+)\n(?:.*true\n)?.*The gain is (.*)\.", lab.text)
    assert len(cuts) == 4
    for cut, shown in cuts:
        assert gain(*sides(scores < int(cut))) == pytest.approx(float(shown), abs=5e-4)

    tree = DecisionTreeClassifier(random_state=0).fit(np.column_stack([scores, secured]), bad).tree_
    assert list(tree.feature[tree.feature >= 0]) == [0, 1]
    lab.says("At # correct: true", tree.threshold[0])
    _, secured_bad, others, others_bad = counts = lab.given(
        "gets # secured loans, of which # default, and # unsecured loans, of which # default"
    )
    as_leaf = counts[0] + others - secured_bad - others_bad
    lab.says("makes # mistakes and the single leaf makes #.", secured_bad + others - others_bad, as_leaf)
