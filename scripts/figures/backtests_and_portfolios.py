"""Figures for content/05-backtests-and-portfolios."""

import numpy as np
from matplotlib.figure import Figure

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RULE, chart


def draw_walk_forward() -> Figure:
    figure, axes = chart("Years from the start", "Round", height=3)
    for start in range(6):
        axes.barh(start + 1, 4, left=start, height=0.75, color=RULE)
        axes.barh(start + 1, 1, left=start + 4, height=0.75, color=BLUE)
        axes.text(start + 2, start + 1, "fit", ha="center", va="center")
        axes.text(start + 4.5, start + 1, "trade", ha="center", va="center", color=PAPER, fontsize=11)
    axes.set(xticks=range(11), yticks=range(1, 7), ylim=(6.6, 0.4), xlim=(0, 10))
    return figure


def draw_winner_fades() -> Figure:
    strategies, months, searched = 200, 96, 48
    returns = np.random.default_rng(2).normal(0, 10 / np.sqrt(12), (strategies, months))
    past = returns[:, :searched]
    winner = (past.mean(axis=1) / past.std(axis=1)).argmax()
    totals = np.pad(returns.cumsum(axis=1), ((0, 0), (1, 0)))
    years = np.arange(months + 1) / 12
    figure, axes = chart("Years", "Sum of returns (%)")
    axes.plot(years[: searched + 1], totals[:20, : searched + 1].T, color=MUTED, linewidth=0.6, alpha=0.6)
    axes.plot(years, totals[winner], color=BLUE)
    axes.axvline(searched / 12, color=INK, linestyle=":", linewidth=1.2)
    axes.text(2, 1.02, "Backtest", ha="center", transform=axes.get_xaxis_transform())
    axes.text(6, 1.02, "Afterwards", ha="center", transform=axes.get_xaxis_transform())
    axes.text(6, totals[winner, searched:].min() - 10, "the winner", color=BLUE, ha="center")
    axes.text(4.15, -25, "some of the others", color=MUTED)
    return figure


def draw_two_assets() -> Figure:
    share = np.linspace(0, 1, 101)
    stocks, bonds = 18 * share, 8 * (1 - share)
    means = 8 * share + 4 * (1 - share)
    figure, axes = chart("Volatility (%)", "Expected return (%)")
    for correlation, colour, dashes in ((1, ORANGE, "--"), (0.25, BLUE, "-"), (-0.5, GREEN, "-.")):
        volatility = np.sqrt(stocks**2 + bonds**2 + 2 * correlation * stocks * bonds)
        axes.plot(volatility, means, dashes, color=colour, label=f"{correlation}".replace("-", "−"))
    axes.plot([8, 18], [4, 8], "o", color=INK)
    axes.text(8.5, 3.9, "all bonds", va="center")
    axes.text(17.5, 8.1, "all stocks", ha="right")
    axes.set(xlim=(4, 19), ylim=(3.5, 8.6), xticks=range(4, 20, 2))
    axes.legend(title="Correlation", loc="lower right")
    return figure
