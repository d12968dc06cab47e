"""Figures for content/04-regression."""

import numpy as np
from matplotlib.figure import Figure
from sklearn.linear_model import Lasso, Ridge

from figures.style import BLUE, INK, MUTED, ORANGE, RULE, canvas, chart


def draw_least_squares() -> Figure:
    surprises, returns = np.array([-1, 0, 1, 2, 3]), np.array([-2, 1, 0, 2, 4])
    line = np.polynomial.Polynomial.fit(surprises, returns, 1)
    figure, axes = chart("Earnings surprise (%)", "Next month's return (%)")
    ends = np.array([-1.4, 3.4])
    axes.plot(ends, line(ends), color=BLUE)
    axes.vlines(surprises, line(surprises), returns, color=ORANGE)
    axes.plot(surprises, returns, "o", color=INK)
    axes.text(-0.08, 0.4, "residual", color=ORANGE, ha="right", va="center")
    axes.text(2.4, 3.1, "fitted line", color=BLUE, ha="right")
    return figure


def draw_weak_signal() -> Figure:
    months, stocks, information = 240, 200, 0.05
    forecasts, noise = np.random.default_rng(3).standard_normal((2, months, stocks))
    returns = 8 * (information * forecasts + np.sqrt(1 - information**2) * noise)
    ranked = np.take_along_axis(returns, forecasts.argsort(axis=1), axis=1)
    figure = canvas()
    one = figure.add_subplot(1, 2, 1, title="One month", xlabel="Forecast score", ylabel="Return (%)")
    one.plot(forecasts[0], returns[0], "o", color=BLUE, markersize=3, markeredgewidth=0)
    every = figure.add_subplot(1, 2, 2, title=f"Mean of {months} months", xlabel="Fifth, by forecast")
    every.bar(["1", "2", "3", "4", "5"], ranked.reshape(months, 5, -1).mean(axis=(0, 2)), color=BLUE)
    every.axhline(0, color=MUTED, linewidth=1)
    every.set_ylabel("Return (%)")
    return figure


def draw_penalty_paths() -> Figure:
    rows, real = 60, np.array([1.0, -0.6, 0, 0, 0, 0])
    random = np.random.default_rng(4)
    features = random.standard_normal((rows, len(real)))
    features = (features - features.mean(axis=0)) / features.std(axis=0)
    target = features @ real + 1.5 * random.standard_normal(rows)
    penalties = np.geomspace(1, 1000, 60)
    models = {
        "Ridge": [Ridge(alpha=penalty) for penalty in penalties],
        # scikit-learn's LASSO divides the squared errors by 2n; the lesson's loss does not.
        "LASSO": [Lasso(alpha=penalty / (2 * rows)) for penalty in penalties],
    }
    figure = canvas()
    for place, (name, fits) in enumerate(models.items(), 1):
        axes = figure.add_subplot(1, 2, place, title=name, xlabel="Penalty λ", xscale="log", ylim=(-0.9, 1.3))
        paths = np.array([model.fit(features, target).coef_ for model in fits])
        axes.axhline(0, color=RULE, linewidth=1)
        useless = axes.plot(penalties, paths[:, real == 0], "--", color=ORANGE, linewidth=1.3)
        useful = axes.plot(penalties, paths[:, real != 0], color=BLUE)
        axes.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1,000"])
        axes.minorticks_off()
        axes.label_outer()
    figure.axes[0].set_ylabel("Coefficient")
    figure.legend([useful[0], useless[0]], ["real features", "noise features"], loc="outside lower center", ncols=2)
    return figure
