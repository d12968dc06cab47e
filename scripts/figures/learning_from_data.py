"""Figures for "Learning from data"."""

import numpy as np
from matplotlib.figure import Figure
from scipy.cluster.hierarchy import dendrogram, linkage
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas, chart

LEVERAGE = [1, 2, 3, 4, 5]
SPREADS = [90, 110, 180, 190, 280]
FUND_VOLATILITIES = [4, 6, 11, 19, 22]


def draw_fitted_line() -> Figure:
    figure, axes = chart("Leverage (debt over yearly earnings)", "Spread (basis points)")
    line = np.poly1d(np.polyfit(LEVERAGE, SPREADS, 1))
    axes.plot([0.6, 5.4], line([0.6, 5.4]), color=BLUE)
    axes.vlines(LEVERAGE, SPREADS, line(LEVERAGE), color=ORANGE)
    axes.plot(LEVERAGE, SPREADS, "o", color=INK)
    axes.text(4.12, 198, "a miss", color=ORANGE)
    axes.text(4.3, 242, "the fitted line", color=BLUE, ha="right")
    axes.set(xticks=LEVERAGE, ylim=(40, 300))
    return figure


def draw_two_targets() -> Figure:
    random = np.random.default_rng(3)
    figure = canvas(2.8)
    left, right = figure.subplots(1, 2)
    area = random.uniform(0, 1, 24)
    left.plot(area, area + random.normal(0, 0.13, 24), "o", color=MUTED, markersize=5)
    left.plot([0, 1], [0, 1], color=BLUE)
    left.set(title="Regression", xlabel="Floor area", ylabel="Sale price", xticks=[], yticks=[])
    right.plot(*random.normal((-1, 1), 0.8, (16, 2)).T, "o", color=BLUE, markersize=5)
    right.plot(*random.normal((1, -1), 0.8, (12, 2)).T, "x", color=ORANGE, markeredgewidth=2)
    right.plot([-3, 3], [-3, 3], "--", color=INK, linewidth=1.5)
    right.text(-3, 3.1, "repaid", color=BLUE)
    right.text(3, -3.6, "defaulted", color=ORANGE, ha="right")
    right.set(title="Classification", xlabel="Debt", ylabel="Income", xticks=[], yticks=[], ylim=(-3.9, 3.9))
    return figure


def draw_elbow() -> Figure:
    random = np.random.default_rng(1)
    funds = np.vstack([random.normal(centre, 0.33, (20, 2)) for centre in [(-1.2, -0.8), (0, 1.1), (1.2, -0.6)]])
    fits = {k: KMeans(k, n_init=10, random_state=0).fit(funds) for k in range(1, 7)}
    figure = canvas(2.9)
    left, right = figure.subplots(1, 2)
    for cluster, (marker, colour) in enumerate(zip("os^", (BLUE, ORANGE, GREEN), strict=True)):
        left.plot(*funds[fits[3].labels_ == cluster].T, marker, color=colour, markersize=4)
    left.plot(*fits[3].cluster_centers_.T, "X", color=INK, markeredgecolor=PAPER, markersize=13)
    left.set(title="Three clusters", xlabel="Volatility", ylabel="Turnover", xticks=[], yticks=[])
    right.plot(list(fits), [fit.inertia_ for fit in fits.values()], "o-", color=INK)
    right.annotate("the elbow", (3.1, fits[3].inertia_ + 4), (3.4, 50), arrowprops={"arrowstyle": "->", "color": INK})
    right.set(title="Choosing k", xlabel="Clusters, k", ylabel="Inertia", xticks=list(fits), ylim=(0, None))
    return figure


def draw_dendrogram() -> Figure:
    figure, axes = chart("Fund, by its volatility", "Distance at the merge", 2.9)
    merges = linkage(np.reshape(FUND_VOLATILITIES, (-1, 1)), "single")
    tree = dendrogram(merges, no_plot=True, labels=[f"{volatility}%" for volatility in FUND_VOLATILITIES])
    for across, up in zip(tree["icoord"], tree["dcoord"], strict=True):
        axes.plot(across, up, color=BLUE)
    axes.axhline(6.5, color=ORANGE, linestyle="--", linewidth=1.5)
    axes.text(25, 6.75, "cut: two clusters", color=ORANGE, ha="center")
    # SciPy puts the leaves at 5, 15, 25 and so on.
    axes.set_xticks(range(5, 50, 10), tree["ivl"])
    axes.set(xlim=(0, 50), ylim=(0, 8.6))
    return figure


def draw_components() -> Figure:
    moves = np.random.default_rng(2).multivariate_normal([0, 0], [[25, 20], [20, 25]], 120, method="cholesky")
    figure, axes = chart("Change in 2-year yield (basis points)", "Change in 10-year yield", 3.6)
    axes.plot(*moves.T, "o", color=MUTED, markersize=3)
    fit = PCA().fit(moves)
    names = [("first: both move", BLUE, "left"), ("second: the gap moves", ORANGE, "right")]
    for direction, variance, (name, colour, side) in zip(fit.components_, fit.explained_variance_, names, strict=True):
        tip = 2.5 * np.sqrt(variance) * direction * np.sign(direction[1])
        axes.annotate("", tip, (0, 0), arrowprops={"arrowstyle": "-|>", "color": colour, "linewidth": 2.5})
        axes.text(tip[0], tip[1] + 1, name, color=colour, ha=side)
    axes.set(aspect="equal", xlim=(-29, 29), ylim=(-18, 18))
    return figure
