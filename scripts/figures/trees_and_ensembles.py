"""Trees, forests and boosting. The synthetic loans are those of the deep dive."""

import runpy
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.inspection import permutation_importance
from sklearn.tree import DecisionTreeClassifier

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas, chart

_DEEP_DIVE = Path(__file__).parents[2] / "content/07-trees-and-ensembles/loan_forest.py"
_make_loans = runpy.run_path(str(_DEEP_DIVE))["make_loans"]
TRAINING = _make_loans(np.random.default_rng(1), 1000)
HELD_BACK = _make_loans(np.random.default_rng(2), 4000)
FEATURES = ["Credit score", "Debt to income", "Card use", "Years in job", "Amount (noise)"]


def draw_loan_tree() -> Figure:
    figure = canvas(3.2)
    axes = figure.add_subplot(xlim=(0, 10), ylim=(0.3, 9.7))
    axes.set_axis_off()
    nodes = {
        "root": (4.0, 8.6, "Missed a payment?\n8 of 20 defaulted", INK),
        "missed": (1.7, 5.0, "Predict default\n5 of 6 defaulted", ORANGE),
        "clean": (6.3, 5.0, "Debt over 40% of income?\n3 of 14 defaulted", INK),
        "high": (4.3, 1.4, "Predict default\n3 of 4 defaulted", ORANGE),
        "low": (8.2, 1.4, "Predict repaid\n0 of 10 defaulted", BLUE),
    }
    for parent, yes, no in (("root", "missed", "clean"), ("clean", "high", "low")):
        for child, answer, side in ((yes, "yes", -0.6), (no, "no", 0.6)):
            xs, ys = zip(nodes[parent][:2], nodes[child][:2], strict=True)
            axes.plot(xs, ys, color=MUTED, linewidth=1.2)
            axes.text(sum(xs) / 2 + side, sum(ys) / 2, answer, ha="center", va="center", color=MUTED)
    for x, y, words, colour in nodes.values():
        shape = "square" if colour == INK else "round"
        box = {"boxstyle": f"{shape},pad=0.45", "facecolor": PAPER, "edgecolor": colour}
        # Only single lines stay centred in the reader's font, so the hidden text just sizes the box.
        axes.text(x, y, words, ha="center", va="center", alpha=0, bbox=box)
        for line, rise in zip(words.splitlines(), (0.32, -0.32), strict=True):
            axes.text(x, y + rise, line, ha="center", va="center", color=colour)
    return figure


def errors_by_depth() -> NDArray[np.float64]:
    """A row for each depth from 1: the training and held-back error, in percent."""
    trees = [DecisionTreeClassifier(max_depth=depth, random_state=0).fit(*TRAINING) for depth in range(1, 19)]
    return np.array([[100 * (1 - tree.score(*loans)) for loans in (TRAINING, HELD_BACK)] for tree in trees])


def draw_tree_depth() -> Figure:
    figure, axes = chart("Depth allowed", "Loans misclassified (%)")
    errors = errors_by_depth()
    depths = np.arange(1, len(errors) + 1)
    axes.plot(depths, errors[:, 0], "--", color=BLUE)
    axes.plot(depths, errors[:, 1], color=ORANGE)
    axes.text(18, errors[-1, 1] + 1.5, "Held-back loans", color=ORANGE, ha="right")
    axes.text(18, 4, "Training loans", color=BLUE, ha="right")
    axes.set(ylim=(-0.5, 35), xticks=range(2, 19, 2))
    return figure


def draw_variance_floor() -> Figure:
    figure, axes = chart("Trees averaged", "Variance, as a share of one tree's")
    trees = np.arange(1, 51)
    for correlation, colour, dashes in ((0.6, ORANGE, "-"), (0.25, BLUE, "--"), (0, GREEN, ":")):
        variance = correlation + (1 - correlation) / trees
        axes.plot(trees, variance, dashes, color=colour)
        axes.text(50, variance[-1] + 0.04, f"Correlation {correlation}", color=colour, ha="right")
    axes.set(ylim=(0, 1.02), xticks=[1, 10, 20, 30, 40, 50])
    return figure


def losses_by_round() -> NDArray[np.float64]:
    """Two rows: the training and held-back log loss after each round."""
    model = GradientBoostingClassifier(n_estimators=400, learning_rate=0.1, random_state=0).fit(*TRAINING)
    return np.array(
        [
            [
                -np.log(np.where(defaulted, chance[:, 1], chance[:, 0])).mean()
                for chance in model.staged_predict_proba(loans)
            ]
            for loans, defaulted in (TRAINING, HELD_BACK)
        ]
    )


def draw_boosting_rounds() -> Figure:
    figure, axes = chart("Trees added", "Log loss (lower is better)")
    training, held_back = losses_by_round()
    rounds = np.arange(1, len(training) + 1)
    best = held_back.argmin()
    axes.plot(rounds, training, "--", color=BLUE)
    axes.plot(rounds, held_back, color=ORANGE)
    axes.plot(rounds[best], held_back[best], "o", color=INK)
    axes.text(rounds[best], held_back[best] + 0.03, "Stop here")
    axes.text(400, held_back[-1] + 0.025, "Held-back loans", color=ORANGE, ha="right")
    axes.text(400, training[-1] + 0.08, "Training loans", color=BLUE, ha="right")
    axes.set_ylim(0, 0.65)
    return figure


def importances() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each feature: its percentage of the fall in impurity, and the points of accuracy lost by shuffling it."""
    forest = RandomForestClassifier(60, random_state=0).fit(*TRAINING)
    shuffled = permutation_importance(forest, *HELD_BACK, n_repeats=3, random_state=0)
    return 100 * forest.feature_importances_, 100 * shuffled.importances_mean


def draw_two_importances() -> Figure:
    figure = canvas(3.0)
    panels = (("By impurity", "Share (%)", BLUE), ("By permutation", "Points lost", ORANGE))
    for axes, values, (title, unit, colour) in zip(
        figure.subplots(1, 2, sharey=True), importances(), panels, strict=True
    ):
        axes.barh(FEATURES, values, 0.6, color=colour)
        axes.set(title=title, xlabel=unit, ylim=(4.5, -0.5))
        axes.tick_params(axis="y", length=0, pad=8, labelcolor=INK)
    return figure
