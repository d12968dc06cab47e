import re
import runpy
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
from givens import CONTENT, Passage, check_numeric, numeric_questions
from scipy import stats
from worked import check_row, check_slips, row, solved

MODULE = "05-backtests-and-portfolios"


def any_passes(chance, tries):
    return stats.binom.sf(0, tries, chance)


def covariances(volatilities, correlation):
    return np.outer(volatilities, volatilities) * np.where(np.eye(len(volatilities)), 1, correlation)


def volatility(weights, covariance):
    return np.sqrt(np.dot(weights, covariance) @ weights)


def mix_volatility(first, first_spread, second, second_spread, correlation):
    return volatility([first / 100, second / 100], covariances([first_spread, second_spread], correlation))


def sharpe_ratios(returns, periods_a_year):
    return returns.mean(axis=-1) / returns.std(axis=-1, ddof=1) * periods_a_year**0.5


def drawdown(values):
    return max(1 - later / earlier for earlier, later in combinations_with_replacement(values, 2))


SOLUTIONS = {
    "walk-rounds": lambda months, fitted, traded: len(np.arange(fitted, months - traded + 1, traded)),
    "walk-sharpe": lambda mean, spread, days: mean * days / np.sqrt(spread**2 * days),
    "luck-any-passes": lambda percent, tries: 100 * any_passes(percent / 100, tries),
    "mix-volatility": mix_volatility,
    "best-error": lambda years: stats.t.std(252 * years - 1) / years**0.5,
    "best-chance": lambda years, bar, percent, tries: 100 * any_passes(stats.norm.sf(bar * years**0.5), tries),
}
SLIPS = {
    "walk-sharpe": lambda mean, spread, days: [mean * days / spread],
    "mix-volatility": lambda *given: [mix_volatility(*given[:4], correlation) for correlation in (1, 0)],
    "best-error": lambda years: [1 / years],
    "best-chance": lambda years, bar, percent, tries: [100 - 100 * any_passes(percent / 100, tries)],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_costs_sharpe_ratio_and_drawdown():
    lesson = Passage(f"{MODULE}/01-walk-forward-backtests.md")
    positions = np.array(row(lesson, "Position"))
    gross, traded = positions * row(lesson, "Market (%)"), abs(np.diff(positions, prepend=0))
    net = gross - traded * lesson.given("a cost of #% a unit")
    check_row(lesson, "Units traded", traded)
    check_row(lesson, "Net return (%)", net)
    lesson.says("sum to #% before costs, and #% after", gross.sum(), net.sum())
    daily = lesson.given("daily mean of #% with a standard deviation of #%")
    lesson.says("% gives #.", SOLUTIONS["walk-sharpe"](*daily, 252))
    lesson.says("it fell #%", 100 * drawdown(lesson.given("goes #, #, #, #, # ends")))
    mean, spread = lesson.given("has a mean of #% and a standard deviation of #%")
    lesson.says("daily ratio is #,", mean / spread)
    lesson.says("times that is #.", SOLUTIONS["walk-sharpe"](mean, spread, 252))
    [bar] = lesson.given("with some above #")
    lesson.says("About #% of them pass #.", 100 * stats.t.sf(bar * 3**0.5, 3 * 252 - 1), bar)


def test_drawdown_solution_agrees_with_the_definition():
    solution = solved("walk-drawdown")["max_drawdown"]
    for values in np.random.default_rng(0).integers(1, 50, (50, 8)).tolist():
        assert solution(values) == pytest.approx(drawdown(values))


def test_reach_of_luck():
    lesson = Passage(f"{MODULE}/02-backtest-overfitting.md")
    tries = int(np.prod(lesson.given("with # look-back periods, # exit levels and # markets")))
    years = int(*lesson.given("test over # years"))
    lesson.says("makes # backtests", tries)
    # The figure's own draws: monthly returns, for the backtest and as long again.
    returns = np.random.default_rng(2).normal(0, 10 / 12**0.5, (tries, 2, 12 * years))
    ratios = sharpe_ratios(returns, 12)
    lesson.says("ratio is # in the backtest, and # afterwards", *ratios[ratios[:, 0].argmax()])
    lesson.says("The best has a Sharpe ratio of #,", ratios[:, 0].max())
    lesson.says("gives a standard error of #.", ratios.std())
    lesson.says("Six years give a standard error of #.", error := SOLUTIONS["best-error"](6))
    errors_up = lesson.given("ratio of # over the same six years")[0] / error
    assert 2.8 < errors_up < 3, "nearly three standard errors"
    assert any_passes(stats.norm.sf(errors_up), *lesson.given("kept the best of #.")) > 1 / 3, "common for the best"
    chance = stats.norm.sf(*lesson.given("A Sharpe ratio of # is two"), scale=years**-0.5)
    lesson.says("passes it with probability #%", 100 * chance)
    lesson.says("one of # passes with probability #%", tries, 100 * any_passes(chance, tries))
    lesson.says("a pass #% of", 100 * any_passes(chance, *lesson.given("even # independent")))


def test_two_funds_and_the_lessons_own_code():
    lesson = Passage(f"{MODULE}/04-mean-variance-portfolios.md")
    stocks = lesson.given("expected return of #% and a volatility of #%")
    means, spreads = np.transpose([stocks, lesson.given("bond fund has #% and #%")])
    correlation, cash = lesson.given("correlation is #, and cash pays #%")
    covariance = covariances(spreads, correlation)
    terms = covariance / 4
    lesson.says("expected return is #%.", means.mean())
    lesson.says("the variance is $# + # + # = #$", terms[0, 0], terms[1, 1], 2 * terms[0, 1], terms.sum())
    lesson.says("is #%. The weighted average of the two volatilities is #%", terms.sum() ** 0.5, spreads.mean())
    best = np.linalg.solve(covariance, means - cash)
    ratios = [weights @ (means - cash) / volatility(weights, covariance) for weights in (best, *np.eye(2))]
    lesson.says("ratio is #, against # for stocks alone and # for bonds", *ratios)
    names = {}
    exec(re.search(r"```python\n(.*?)```", lesson.text, re.DOTALL)[1], names)
    for share in (best[0] / best.sum(), names["best"].x[0]):
        lesson.says("holds #% in stocks", 100 * share)
    holdings = lesson.given("hold #% in a fund with a volatility of #%, and #% in one with a volatility of #%")
    parts = covariances(np.multiply(holdings[::2], holdings[1::2]) / 100, *lesson.given("correlation is #. What"))
    phrase = "The variance is $# + # + # = #$, so the volatility is #%."
    lesson.says(phrase, *parts.diagonal(), 2 * parts[0, 1], parts.sum(), parts.sum() ** 0.5)


def test_the_worst_mix_is_the_weaker_fund_alone():
    ratios = Passage(f"{MODULE}/04-mean-variance-portfolios.md").given("ratio of # and a bond fund #.")
    mixes = [np.array([stocks, 1 - stocks]) for stocks in np.linspace(0, 1, 51)]
    for spreads, correlation in product([(18, 8), (10, 10), (5, 20)], [-0.9, 0, 0.5, 1]):
        means, covariance = np.multiply(ratios, spreads), covariances(spreads, correlation)
        assert np.argmin([weights @ means / volatility(weights, covariance) for weights in mixes]) == 0


def test_estimation_error():
    lesson = Passage(f"{MODULE}/04-mean-variance-portfolios.md")
    spread, correlation = lesson.given("volatility of #%, and a correlation of #.")
    twins = covariances([spread] * 2, correlation)
    weights = np.linalg.solve(twins, lesson.given("estimate to # points") + lesson.given("beat cash by # points"))
    lesson.says("become #% and #%", *100 * weights / weights.sum())
    lesson.says("error of # points", volatility([1, -1], twins) / lesson.given("Yet # years")[0] ** 0.5)

    count, spread, correlation = lesson.given(
        "Take # synthetic assets, each with a volatility of #%, every correlation #,"
    )
    means = np.linspace(*lesson.given("evenly from #% to #%"), int(count))
    covariance = covariances(np.full_like(means, spread), correlation)
    months = int(*lesson.given("Optimised on # months"))
    histories = np.random.default_rng(0).multivariate_normal(means / 12, covariance / 12, (1000, months))

    def true_ratio(weights):
        return weights @ means / volatility(weights, covariance)

    estimated = [true_ratio(np.linalg.solve(np.cov(past.T), past.mean(axis=0))) for past in histories]
    lesson.says("true inputs | # |", true_ratio(np.linalg.solve(covariance, means)))
    lesson.says("$1/N$ | # |", true_ratio(np.ones_like(means)))
    lesson.says("on average | about # |", np.mean(estimated))


@pytest.fixture(scope="module")
def experiment():
    return runpy.run_path(str(CONTENT / MODULE / "best_of_many.py"))["search"]


def test_experiment_agrees_with_drawing_every_day(experiment):
    returns = np.random.default_rng(0).standard_normal((1000, 10, 2 * 252))
    winners = sharpe_ratios(returns, 252).max(axis=1)
    expected = {"best": winners.mean(), "bar": np.quantile(winners, 0.95), "later": 0}
    assert experiment(seed=11, strategies=10, years=2) == pytest.approx(expected, abs=0.08)


def test_deep_dive_figures_and_gate(experiment):
    dive = Passage(f"{MODULE}/03-best-of-many.md")
    [seed], [years] = dive.given("seed: #"), dive.given("Over # years, a worthless")
    chance = stats.norm.sf(*dive.given("ratio above # with"), scale=years**-0.5)
    dive.says("with probability #%", 100 * chance)
    dive.says(r"\sqrt{5} = #$", years**-0.5)
    passes = 100 * any_passes(chance, *dive.given("best of # independent"))
    dive.says("$#^{100}$, or #%. That leaves #%", 1 - chance, 100 - passes, passes)
    for draws, phrase in ((10, "# for 10 draws"), (100, "# for 100 and"), (1000, "# for 1,000.")):
        largest = stats.norm.expect(lambda z, n=draws: z * n * stats.norm.cdf(z) ** (n - 1))
        dive.says(phrase, largest)
        assert experiment(int(seed), draws, 5)["best"] == pytest.approx(largest / 5**0.5, abs=0.02)
    strategies, floor, bar = dive.given("when: strategies == # and bar > # and bar < #")
    reach = stats.norm.ppf(0.95 ** (1 / strategies))
    dive.says(r"about $# / \sqrt{T}$, so it passes below 1 at about # years", reach, (reach / bar) ** 2)
    offered = dive.given("history, values: [#, #, #, #, #, #]")
    enough = [span for span in offered if floor < experiment(int(seed), int(strategies), int(span))["bar"] < bar]
    assert enough == [min(span for span in offered if span > (reach / bar) ** 2)]
