"""Nearest neighbours, support vector machines, neural networks and tuning."""

from itertools import pairwise, product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from numpy.typing import NDArray
from sklearn.svm import SVC

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas, chart

# Two features, then 1 for a default.
NEIGHBOURS = np.array([[1.3, 1.4, 1], [0.4, 1.8, 0], [2.2, 0.5, 0], [-0.2, -0.6, 0], [2.5, 3.0, 1]])
APPLICANT = (1.0, 1.0)
FIRMS = np.array(
    [[1, 3, 0], [3, 1, 0], [1, 1, 0], [0.5, 2, 0], [2, 0.5, 0], [4, 4, 1], [5, 5.2, 1], [3.4, 5.7, 1], [5.8, 3.6, 1]]
)


def _scatter_outcomes(axes: Axes, rows: NDArray[np.float64]) -> None:
    for outcome, name, marker, colour in ((0, "Repaid", "o", BLUE), (1, "Defaulted", "^", ORANGE)):
        x, y, _ = rows[rows[:, 2] == outcome].T
        axes.plot(x, y, marker, color=colour, markersize=8, label=name)
    axes.set_aspect("equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), handletextpad=0.5, borderaxespad=0)


def draw_neighbours() -> Figure:
    figure, axes = chart("Debt to income (standardised)", "Card use (standardised)", 3.7)
    _scatter_outcomes(axes, NEIGHBOURS)
    axes.plot(*APPLICANT, "*", color=INK, markersize=12)
    for name, (x, y, _) in zip("ABCDE", NEIGHBOURS, strict=True):
        axes.text(x - 0.15, y, name, ha="right", va="center")
    for k, radius in ((1, 0.8), (3, 1.7)):
        axes.add_patch(Circle(APPLICANT, radius, fill=False, edgecolor=MUTED, linestyle="--"))
        axes.text(APPLICANT[0], APPLICANT[1] - radius + 0.17, f"k = {k}", ha="center", color=MUTED)
    axes.set(xlim=(-1, 3.2), ylim=(-1, 3.4), xticks=range(-1, 4), yticks=range(-1, 4))
    return figure


def draw_widest_margin() -> Figure:
    figure, axes = chart("Debt, in years of earnings", "Average weeks late in paying", 3.7)
    machine = SVC(kernel="linear", C=1e6).fit(FIRMS[:, :2], FIRMS[:, 2])
    (across, up), intercept = machine.coef_[0], machine.intercept_[0]
    ends = np.array([0, 6.5])
    lower, boundary, upper = ((score - intercept - across * ends) / up for score in (-1, 0, 1))
    axes.fill_between(ends, lower, upper, color=GREEN, alpha=0.12, linewidth=0)
    axes.plot(ends, boundary, color=GREEN, label="Boundary")
    axes.plot(ends, lower, "--", ends, upper, "--", color=GREEN, linewidth=1)
    axes.plot(*machine.support_vectors_.T, "o", color=INK, fillstyle="none", markersize=16, label="Support\nvector")
    _scatter_outcomes(axes, FIRMS)
    axes.set(xlim=ends, ylim=ends, xticks=range(7), yticks=range(7))
    return figure


def draw_small_network() -> Figure:
    figure = canvas(2.9)
    axes = figure.add_subplot(xlim=(-0.4, 2.4), ylim=(-1.5, 1.9))
    axes.set_axis_off()
    layers = [[(0, 0.6), (0, -0.6)], [(1, 1.0), (1, 0.0), (1, -1.0)], [(2, 0.0)]]
    for before, after in pairwise(layers):
        for start, end in product(before, after):
            axes.plot(*zip(start, end, strict=True), color=MUTED, linewidth=1)
    labels = (("Inputs", ["$x_1$", "$x_2$"]), ("Hidden layer", ["$h_1$", "$h_2$", "$h_3$"]), ("Output", ["ŷ"]))
    for layer, (title, names), colour in zip(layers, labels, (BLUE, GREEN, ORANGE), strict=True):
        axes.text(layer[0][0], 1.6, title, ha="center", color=colour)
        for (x, y), name in zip(layer, names, strict=True):
            axes.plot(x, y, "o", markersize=36, color=colour, markerfacecolor=PAPER, markeredgewidth=2)
            axes.text(x, y, name, ha="center", va="center", fontsize=14, fontstyle="italic")
    return figure


def draw_learning_rates() -> Figure:
    """Gradient descent on the loss (w - 3)², from w = 1."""
    figure, axes = chart("Step", "Weight")
    axes.axhline(3, color=MUTED, linewidth=1)
    for rate, colour, style in ((0.02, BLUE, "s--"), (0.25, GREEN, "o-"), (1.05, ORANGE, "^:")):
        weights = [1.0]
        for _ in range(7):
            weights.append(weights[-1] - rate * 2 * (weights[-1] - 3))
        axes.plot(weights, style, color=colour, markersize=5)
        axes.annotate(f"Rate {rate}", (7, weights[-1]), (8, 3), textcoords="offset points", color=colour)
    axes.set(xlim=(-0.2, 9), xticks=range(8))
    return figure


def draw_grid_and_random() -> Figure:
    figure = canvas(3.1)
    searches = {
        "Grid: 4 values tried": np.array(list(product(np.linspace(0.1, 0.9, 4), repeat=2))),
        "Random: 16 values tried": np.random.default_rng(188).uniform(0.04, 0.96, (16, 2)),
    }
    for axes, (title, trials) in zip(figure.subplots(1, 2), searches.items(), strict=True):
        axes.axvspan(0.43, 0.57, color=GREEN, alpha=0.18, linewidth=0)
        axes.text(0.5, 1.04, "best", color=GREEN, ha="center")
        axes.plot(*trials.T, "o", color=BLUE)
        axes.set(title=title, xlabel="Setting that matters", xlim=(0, 1), ylim=(0, 1.14), yticks=[])
        axes.set_xticks(trials[:, 0], [""] * len(trials))
    figure.axes[0].set_ylabel("Setting that does not")
    return figure
