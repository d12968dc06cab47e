"""Equally weighted stocks that share one market factor."""

import random
import statistics

VOLATILITY = 0.30
CORRELATION = 0.25
YEARS = 2000


def simulate(seed: int, stocks: int) -> dict[str, float]:
    draw = random.Random(seed).gauss
    shared = VOLATILITY * CORRELATION**0.5
    own = VOLATILITY * (1 - CORRELATION) ** 0.5
    returns = [draw(0, shared) + statistics.fmean(draw(0, own) for _ in range(stocks)) for _ in range(YEARS)]
    return {"measured": statistics.stdev(returns), "floor": shared}
