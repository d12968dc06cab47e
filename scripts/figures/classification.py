"""Figures for content/06-classification."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.special import expit
from scipy.stats import norm
from sklearn.metrics import auc, roc_curve

from figures.style import BLUE, GREEN, INK, MUTED, ORANGE, RULE, chart


def draw_logistic_curve() -> Figure:
    scores, marked = np.linspace(-6, 6, 121), np.array([-3, -2, -1, 0])
    figure, axes = chart("Score z (the log-odds)", "Probability")
    axes.hlines([0, 1], -6, 6, color=RULE, linewidth=1)
    axes.plot(scores, expit(scores), color=BLUE)
    axes.plot(marked, expit(marked), "o", color=INK)
    for score in marked:
        axes.text(score - 0.2, expit(score) + 0.03, f"{expit(score):.2f}", ha="right")
    axes.set_xlim(-6, 6)
    return figure


def _roc_chart() -> tuple[Figure, Axes]:
    figure, axes = chart("False positive rate", "True positive rate", height=4)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.1))
    return figure, axes


def draw_roc_steps() -> Figure:
    scores = [0.62, 0.48, 0.41, 0.33, 0.27, 0.19, 0.12, 0.05]
    alarms, catches, thresholds = roc_curve([1, 0, 1, 0, 0, 1, 0, 0], scores, drop_intermediate=False)
    figure, axes = _roc_chart()
    axes.fill_between(alarms, catches, color=BLUE, alpha=0.12, linewidth=0)
    axes.plot(alarms, catches, "o-", color=BLUE)
    for alarm, catch, threshold in zip(alarms[1:], catches[1:], thresholds[1:], strict=True):
        axes.text(alarm + 0.012, catch + 0.03, f"{threshold:.2f}")
    axes.text(0.75, 0.25, f"area {auc(alarms, catches):.2f}", color=BLUE, ha="center")
    axes.set_xlim(-0.03, 1.1)
    return figure


def draw_roc_curves() -> Figure:
    """Each class's scores are normal, with means far enough apart to give the area."""
    alarms = np.linspace(0, 1, 101) ** 2
    figure, axes = _roc_chart()
    axes.plot([0, 0, 1], [0, 1, 1], "-.", color=GREEN)
    axes.text(0.02, 1.03, "perfect: AUC 1", color=GREEN)
    for area, colour, dashes, place in ((0.9, BLUE, "-", (0.27, 0.8)), (0.7, ORANGE, "--", (0.31, 0.49))):
        axes.plot(alarms, norm.cdf(norm.ppf(alarms) + np.sqrt(2) * norm.ppf(area)), dashes, color=colour)
        axes.annotate(f"AUC {area}", place, color=colour)
    axes.plot([0, 1], [0, 1], ":", color=MUTED, linewidth=1.5)
    axes.text(0.48, 0.4, "guessing: AUC 0.5", color=MUTED)
    return figure
