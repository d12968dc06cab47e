"""Figures for "Features"."""

import numpy as np
from matplotlib.figure import Figure
from numpy.lib.stride_tricks import sliding_window_view

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RULE, canvas, chart

DEFAULT_RATES = {"Energy": 6, "Health": 1, "Retail": 7, "Utilities": 2}


def draw_price_and_features() -> Figure:
    window, days = 21, np.arange(500)
    storm = (days >= 280) & (days < 350)
    returns = np.random.default_rng(5).normal(0.001, np.where(storm, 0.025, 0.008))
    prices = 50 * np.cumprod(1 + returns)
    momentum = prices[window:] / prices[:-window] - 1
    volatility = sliding_window_view(returns[1:], window).std(axis=1, ddof=1) * np.sqrt(252)
    figure = canvas(4.4)
    panels = figure.subplots(3, 1, sharex=True)
    series = [
        ("Price (dollars)", prices, INK),
        ("21-day momentum (%)", 100 * momentum, BLUE),
        ("21-day volatility (% a year)", 100 * volatility, GREEN),
    ]
    for axes, (title, values, colour) in zip(panels, series, strict=True):
        axes.axvspan(days[storm][0], days[storm][-1], color=RULE, linewidth=0)
        axes.plot(days[-len(values) :], values, color=colour, linewidth=1.3)
        axes.set_title(title, loc="left")
    panels[-1].set(xlabel="Day", ylim=(0, None))
    return figure


def draw_one_outlier() -> Figure:
    ratios = np.append(np.random.default_rng(1).normal(18, 5, 39), 400)
    capped = np.clip(ratios, *np.percentile(ratios, [5, 95]))
    heights = np.random.default_rng(2).uniform(-1, 1, len(ratios))
    figure = canvas(3)
    panels = figure.subplots(2, 1, sharex=True)
    for axes, values, title in zip(
        panels, (ratios, capped), ("Standardised as it is", "Winsorised first"), strict=True
    ):
        scores = (values - values.mean()) / values.std()
        axes.plot(scores[:-1], heights[:-1], "o", color=BLUE, markersize=3.5)
        axes.plot(scores[-1], 0, "D", color=ORANGE, markeredgecolor=PAPER, markersize=9)
        axes.text(scores[-1] + 0.2, 0.55, "the outlier", color=ORANGE, ha="right" if values is ratios else "left")
        axes.set_title(title, loc="left")
        axes.set(yticks=[], ylim=(-1.4, 1.4))
        axes.spines["left"].set_visible(False)
    panels[-1].set_xlabel("Price-to-earnings ratio, as a z-score")
    return figure


def draw_false_order() -> Figure:
    codes, rates = np.arange(len(DEFAULT_RATES)), list(DEFAULT_RATES.values())
    figure, axes = chart("Sector and its code", "Default rate (%)")
    axes.bar_label(axes.bar(codes, rates, 0.5, color=RULE, edgecolor=MUTED), fmt="%d%%", padding=2)
    axes.plot(codes, np.polyval(np.polyfit(codes, rates, 1), codes), "o--", color=ORANGE)
    axes.text(1, 5, "line fitted\nto the codes", color=ORANGE, ha="center")
    axes.set_xticks(codes, [f"{sector}\n{code}" for code, sector in enumerate(DEFAULT_RATES)])
    axes.set_ylim(0, 8)
    return figure
