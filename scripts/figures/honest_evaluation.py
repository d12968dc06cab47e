"""Figures for "Honest evaluation", and the simulations that its lessons quote."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from scipy.spatial import KDTree

from figures.style import BLUE, INK, MUTED, ORANGE, PAPER, canvas, chart

ROW_STYLES: dict[str, dict[str, Any]] = {
    "train": {"facecolor": BLUE, "edgecolor": PAPER},
    "held": {"facecolor": PAPER, "edgecolor": ORANGE, "hatch": "/////"},
    "dropped": {"facecolor": PAPER, "edgecolor": MUTED},
}
Floats = NDArray[np.float64]

MATURITIES = np.linspace(2, 30, 15)
TRUE_YIELDS = 200 + 300 * (1 - np.exp(-MATURITIES / 7))
QUOTE_NOISE = 20


def curve_errors(degree: int) -> tuple[float, float, float, float]:
    """The expected squared bias, variance, training error and error on fresh quotes of a polynomial fit."""
    average_fit = np.polynomial.Polynomial.fit(MATURITIES, TRUE_YIELDS, degree)(MATURITIES)
    squared_bias = float(np.mean((average_fit - TRUE_YIELDS) ** 2))
    noise = QUOTE_NOISE**2
    variance = noise * (degree + 1) / len(MATURITIES)
    return squared_bias, variance, squared_bias + noise - variance, squared_bias + noise + variance


def hit_rates(paths: int, rows: int, horizon: int, held_back: float) -> tuple[Floats, Floats]:
    """How often the nearest training day calls the direction of a random walk: split at random, and by date."""
    random = np.random.default_rng(0)
    windows = (60, 120, 250)
    cut = round(rows * (1 - held_back))
    rates = []
    for _ in range(paths):
        log_prices = random.normal(0, 0.01, max(windows) + rows + horizon).cumsum()
        days = max(windows) + np.arange(rows)
        features = np.column_stack([log_prices[days] - log_prices[days - window] for window in windows])
        rises = log_prices[days + horizon] > log_prices[days]
        shuffled = random.permutation(rows)
        for train, test in (shuffled[:cut], shuffled[cut:]), (np.arange(cut - horizon + 1), np.arange(cut, rows)):
            nearest = KDTree(features[train]).query(features[test])[1]
            rates.append(np.mean(rises[train][nearest] == rises[test]))
    return np.array(rates[::2]), np.array(rates[1::2])


def draw_noise_inputs() -> Figure:
    random = np.random.default_rng(0)
    counts = range(21)
    errors = np.zeros((300, len(counts), 2))
    for history in errors:
        returns = random.normal(0, 3, 36)
        inputs = np.column_stack([np.ones(36), random.normal(size=(36, 20))])
        for count in counts:
            used = inputs[:, : count + 1]
            squares = (returns - used @ np.linalg.lstsq(used[:24], returns[:24])[0]) ** 2
            history[count] = squares[:24].mean(), squares[24:].mean()
    training, held_back = np.median(errors, axis=0).T
    figure, axes = chart("Features, all of them random numbers", "Mean squared error")
    axes.plot(counts, training, color=BLUE)
    axes.plot(counts, held_back, "--", color=ORANGE)
    axes.text(20, 5.5, "24 training months", color=BLUE, ha="right")
    axes.text(16.5, 36, "12 held-back months", color=ORANGE, ha="right")
    axes.set(xticks=range(0, 21, 5), ylim=(0, None))
    return figure


def draw_refitted_curves() -> Figure:
    quotes = TRUE_YIELDS + np.random.default_rng(4).normal(0, QUOTE_NOISE, (8, len(MATURITIES)))
    grid = np.linspace(2, 30, 60)
    figure = canvas(2.9)
    panels = figure.subplots(1, 2, sharey=True)
    for axes, degree, title in zip(panels, (1, 9), ("Degree 1: bias", "Degree 9: variance"), strict=True):
        for sample in quotes:
            axes.plot(grid, np.polynomial.Polynomial.fit(MATURITIES, sample, degree)(grid), color=BLUE, linewidth=0.8)
        axes.plot(MATURITIES, TRUE_YIELDS, "--", color=ORANGE, linewidth=2.5)
        axes.set(title=title, xlabel="Maturity (years)")
    panels[0].text(5, 285, "true curve", color=ORANGE)
    panels[0].text(24, 530, "eight fits", color=BLUE, ha="right")
    panels[0].set(ylabel="Yield (basis points)", ylim=(230, 560))
    return figure


def draw_fitting_curve() -> Figure:
    degrees = range(1, 13)
    _, _, training, fresh = np.transpose([curve_errors(degree) for degree in degrees])
    figure, axes = chart("Complexity (degree of the polynomial)", "Mean squared error")
    axes.plot(degrees, training, "o-", color=BLUE, markersize=4)
    axes.plot(degrees, fresh, "s--", color=ORANGE, markersize=4)
    axes.axhline(QUOTE_NOISE**2, color=MUTED, linestyle=":", linewidth=1.5)
    axes.text(12, 790, "fresh quotes", color=ORANGE, ha="right")
    axes.text(12, 180, "training quotes", color=BLUE, ha="right")
    axes.text(12, 425, "noise", color=MUTED, ha="right")
    axes.text(1.6, 1150, "← underfits")
    axes.text(12, 1150, "overfits →", ha="right")
    axes.set(xticks=list(degrees), ylim=(0, None))
    return figure


def draw_shuffled_scores() -> Figure:
    shuffled, by_date = hit_rates(paths=200, rows=1500, horizon=15, held_back=0.25)
    figure, axes = chart("Directions called correctly (%)", "Price histories", 2.9)
    bins = np.arange(30, 92, 2).tolist()
    axes.hist(100 * by_date, bins, histtype="stepfilled", color=BLUE)
    axes.hist(100 * shuffled, bins, histtype="stepfilled", facecolor=PAPER, edgecolor=ORANGE, hatch="////")
    axes.text(50, 42, "split by date", color=BLUE, ha="center")
    axes.text(72, 42, "shuffled", color=ORANGE, ha="right")
    return figure


def draw_overlapping_labels() -> Figure:
    horizon, first_held = 5, 100
    figure, axes = chart("Days whose returns make up the label", "Row", 3.3)
    for row in range(94, 102):
        kind = "held" if row >= first_held else "dropped" if row + horizon > first_held else "train"
        axes.barh(row, horizon, 0.7, row + 0.5, **ROW_STYLES[kind])
    axes.axvline(first_held + 0.5, color=INK, linestyle="--", linewidth=1.5)
    axes.text(101, 94.7, "kept for training", color=BLUE)
    axes.text(103.8, 97.2, "purged", color=MUTED)
    axes.text(100, 100.7, "held back", color=ORANGE, ha="right")
    axes.set(xticks=range(95, 107, 2), yticks=range(94, 102), xlim=(94, 107), ylim=(101.7, 93.3))
    return figure


def draw_folds() -> Figure:
    figure = canvas(4)
    blocked, forward = figure.subplots(2, 1, height_ratios=(5, 4))
    for fold in range(5):
        start, end = 20 * fold, 20 * fold + 20
        for axes, last in [(blocked, 100), (forward, end)][: 2 if fold else 1]:
            for kind, left, right in [
                ("train", 0, start - 2),
                ("dropped", max(start - 2, 0), start),
                ("train", end + 5, last),
                ("dropped", end, min(end + 5, last)),
                ("held", start, end),
            ]:
                if left < right:
                    axes.barh(fold + 1, right - left, 0.7, left, label=kind, **ROW_STYLES[kind])
    for axes, title in (blocked, "Purged folds, with an embargo"), (forward, "Walk-forward"):
        axes.set(title=title, xticks=[], yticks=[], xlim=(-0.5, 100.5))
        axes.invert_yaxis()
        axes.spines[:].set_visible(False)
    forward.set_xlabel("Time →")
    bars = dict(zip(*reversed(blocked.get_legend_handles_labels()), strict=True))
    names = {"train": "training", "held": "held back", "dropped": "dropped"}
    figure.legend([bars[kind] for kind in names], names.values(), loc="outside lower center", ncols=3)
    return figure
