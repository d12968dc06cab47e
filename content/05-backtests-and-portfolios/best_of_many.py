"""Searches among independent strategies whose daily returns are normal, with a mean of zero."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

DAYS_A_YEAR = 252
SEARCHES = 2000
MOST_STRATEGIES = 1000


def sharpe_ratios(random: np.random.Generator, years: int, shape: tuple[int, ...]) -> NDArray[np.float64]:
    """Such a strategy's yearly Sharpe ratio is exactly Student's t over the root of the years, so no day is drawn."""
    return random.standard_t(years * DAYS_A_YEAR - 1, shape) / math.sqrt(years)


@cache
def _best_so_far(seed: int, years: int) -> NDArray[np.float64]:
    """A row for each search. A wider search extends a narrower one, so its winner is never worse."""
    backtests = sharpe_ratios(np.random.default_rng([seed, years]), years, (SEARCHES, MOST_STRATEGIES))
    return np.maximum.accumulate(backtests, axis=1)


def search(seed: int, strategies: int, years: int) -> dict[str, float]:
    winners = _best_so_far(seed, years)[:, strategies - 1]
    # Returns are independent, so a winner's later years are a fresh draw.
    later = sharpe_ratios(np.random.default_rng([seed, years, strategies]), years, (SEARCHES,))
    results = {"best": winners.mean(), "bar": np.quantile(winners, 0.95), "later": later.mean()}
    # Further digits would be only the simulation's noise. Adding zero turns -0.0 into 0.0.
    return {name: round(float(result), 2) + 0.0 for name, result in results.items()}
