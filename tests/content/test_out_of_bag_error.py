"""The deep dive's claims must hold for other forests too, as another release of scikit-learn may draw other samples."""

from types import ModuleType

import numpy as np
import pytest
from givens import CONTENT, Passage
from scipy.stats import binom
from sklearn.ensemble import RandomForestClassifier

MODULE = "07-trees-and-ensembles"
LESSON = Passage(f"{MODULE}/03-out-of-bag-error.md")
SEED = int(*LESSON.given("seed: #"))


def load_experiment():
    """Not imported, which would leave bytecode in the content folder."""
    module = ModuleType("loan_forest")
    exec((CONTENT / MODULE / "loan_forest.py").read_text("utf-8"), vars(module))
    return module


@pytest.fixture(scope="module", params=[0, 1, 2])
def score(request):
    experiment = load_experiment()
    experiment.RandomForestClassifier = lambda trees, random_state: RandomForestClassifier(
        trees, random_state=random_state + request.param
    )
    return lambda trees, loans_each: experiment.score_forest(SEED, trees, loans_each)


def test_the_errors_are_scikit_learns_own():
    experiment = load_experiment()
    loans, defaulted = experiment.make_loans(np.random.default_rng(SEED), experiment.TRAINING_LOANS)
    forest = RandomForestClassifier(31, oob_score=True, random_state=SEED).fit(loans, defaulted)
    result = experiment.score_forest(SEED, 31, 1)
    ties = np.mean(forest.oob_decision_function_[:, 1] == 0.5)
    for_truth = forest.oob_decision_function_[np.arange(len(loans)), defaulted.astype(int)]
    assert result["out_of_bag"] == pytest.approx(np.mean(for_truth < 0.5) + ties / 2)
    new = experiment.make_loans(np.random.default_rng(SEED + 1), experiment.NEW_LOANS)
    assert result["new"] == pytest.approx(1 - forest.score(*new))
    assert result["left_out_by"][7] == sum(7 not in drawn for drawn in forest.estimators_samples_)
    LESSON.says("lender has # past loans", len(result["left_out_by"]))
    LESSON.says("make # more", len(new[1]))
    assert defaulted.mean() == pytest.approx(1 / 3, abs=0.04)


def test_the_estimate_is_fair_for_separate_borrowers(score):
    result = score(160, 1)
    assert result["training"] < 0.005
    assert abs(result["out_of_bag"] - result["new"]) < 0.75 * LESSON.given("is within # of")[0]
    assert score(6, 1)["out_of_bag"] > result["out_of_bag"]
    assert score(3, 1)["unscored"] == pytest.approx(*LESSON.given("makes about # loans"), abs=60)


def test_only_shared_borrowers_meet_the_gate(score):
    [gap] = LESSON.given("when: unscored == 0 and new - out_of_bag >= #")
    LESSON.says("at least # below", gap)
    for trees in (30, 80, 160):
        fair, fooled = score(trees, 1), score(trees, 4)
        assert fair["new"] - fair["out_of_bag"] < gap / 2
        assert fooled["new"] - fooled["out_of_bag"] > 2 * gap
    assert score(80, 4)["unscored"] == 0


def test_the_chances_quoted():
    LESSON.says("loan with probability #.", missed := binom.pmf(0, 1200, 1 / 1200))
    LESSON.says("$#^3 = #$", 1 - missed, (1 - round(missed, 3)) ** 3)
    LESSON.says("only about #% of the time", 100 * binom.pmf(0, 1200, 3 / 1200))
