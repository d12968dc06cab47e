import itertools
import math
import re

import numpy as np
import pytest
from givens import Passage, check_numeric, numbers_in, numeric_questions
from numpy.lib.stride_tricks import sliding_window_view
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler
from worked import check_slips, question, solved

MODULE = "03-features"
SIZES = ["micro", "small", "medium", "large"]


def complete_rows(prices, earlier, later):
    return sum(day - earlier >= 0 and day + later < prices for day in range(int(prices)))


def prices_needed(rows, long, short, horizon):
    return next(count for count in itertools.count() if complete_rows(count, max(long, short), horizon) == rows)


def dummy_columns(*sizes):
    rows = np.column_stack([np.arange(max(sizes)) % size for size in sizes])
    return OneHotEncoder(drop="first").fit_transform(rows).shape[1]


def smoothed_rate(loans, defaults, overall_percent, extra_rows):
    return np.average([100 * defaults / loans, overall_percent], weights=[loans, extra_rows])


SOLUTIONS = {
    "prices-annual-volatility": lambda daily, days: math.sqrt(days * daily**2),
    "prices-rows-left": prices_needed,
    "scaling-z-score": lambda mean, spread, _test_mean, _test_spread, value: (value - mean) / spread,
    "scaling-winsorise": lambda *numbers: np.clip(numbers[:5], *numbers[5:]).mean(),
    "encoding-columns": dummy_columns,
    "encoding-band": lambda first_code, rate, _code, step: rate - step * (first_code + SIZES.index("medium")),
    "encoding-smoothed": lambda *givens: smoothed_rate(*givens) / 100,
}
SLIPS = {
    "prices-annual-volatility": lambda daily, days: [daily * days],
    "prices-rows-left": lambda rows, long, short, horizon: [rows + long, rows + long + short + horizon],
    "scaling-z-score": lambda _mean, _spread, test_mean, test_spread, value: [(value - test_mean) / test_spread],
    "scaling-winsorise": lambda *numbers: [np.mean(numbers[1:4]), np.minimum(numbers[:5], numbers[6]).mean()],
    "encoding-columns": lambda *sizes: [sum(sizes), sum(sizes) - 1],
    "encoding-band": lambda _first_code, rate, _code, step: [rate - 3 * step, rate - step],
    "encoding-smoothed": lambda loans, defaults, overall, _extra: [
        defaults / loans,
        (defaults / loans + overall / 100) / 2,
    ],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_features_from_four_prices():
    lesson = Passage(f"{MODULE}/01-features-from-prices.md")
    prices = np.array(lesson.given("closes at #, #, # and #."))
    returns = 100 * np.diff(prices) / prices[:-1]
    lesson.says("Its returns are #%, #% and #%", *returns)
    window = int(*lesson.given("with a window of #, momentum"))
    lesson.says("momentum is #%", 100 * (prices[-1] / prices[-1 - window] - 1))
    average = prices[-window:].mean()
    lesson.says("average is #, so the gap is #%", average, 100 * (prices[-1] / average - 1))
    daily = returns[-window:].std(ddof=1)
    lesson.says("is #% a day, or #% a year", daily, daily * math.sqrt(*lesson.given("about # trading days")))


def test_rows_that_survive():
    lesson = Passage(f"{MODULE}/01-features-from-prices.md")
    prices, mean, spread = lesson.given("Take # prices. The features are the gap to the #-day average and the #-day")
    (horizon,) = lesson.given("over the next # days")
    series = np.arange(prices)
    means, spreads = sliding_window_view(series, int(mean)), sliding_window_view(np.diff(series), int(spread))
    missing = prices - len(means), prices - len(spreads)
    lesson.says("in the first # rows, and the volatility in the first #,", *missing)
    lesson.says("That leaves # rows", complete_rows(prices, max(missing), horizon))
    givens = numbers_in(question("prices-rows-left").text.value)
    lesson.says(
        "needs # earlier prices and the last needs # later ones, which makes #.", *givens[1::2], prices_needed(*givens)
    )


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("[t - window : t]", "[t - window + 1 : t + 1]"), ("/ window", "// window"), ("t >= window", "t >= 2")],
)
def test_the_coding_task_fails_a_near_miss(right, wrong):
    solved("prices-lagged-mean")
    task = question("prices-lagged-mean")
    with pytest.raises(AssertionError):
        exec(f"{task.part.solution.replace(right, wrong)}\n{task.part.tests}", {})


def test_scaling_a_new_borrower():
    lesson = Passage(f"{MODULE}/02-scaling-and-cleaning.md")
    incomes = np.reshape(lesson.given("incomes are #, #, #, # and # thousand"), (-1, 1))
    new = [lesson.given("earns # thousand")]
    scaler = StandardScaler().fit(incomes)
    lesson.says("mean is # and their standard deviation, dividing by $n$, is #.", *scaler.mean_, *scaler.scale_)
    lesson.says("z-score is #.", scaler.transform(new).item())
    lesson.says("min-max value is #,", MinMaxScaler().fit(incomes).transform(new).item())


def test_the_pipeline_fills_a_gap_with_the_training_median():
    code = re.search(r"```python\n(.*?)```", Passage(f"{MODULE}/02-scaling-and-cleaning.md").text, re.S)[1]
    names = {"X_train": [[1], [2], [9]], "y_train": [1, 2, 3], "X_test": [[math.nan], [2], [500]]}
    exec(code, names)
    gap, median, _ = names["model"].predict(names["X_test"])
    assert gap == pytest.approx(median)


def test_encoding_worked_figures():
    lesson = Passage(f"{MODULE}/03-encoding-categories.md")
    rates = lesson.given("are #% in energy, #% in health, #% in retail and #% in utilities")
    fit = LinearRegression().fit(np.eye(4)[:, 1:], rates)
    signs = [-1, 1, -1]
    lesson.says(r"= # - # x_\text{health} + # x_\text{retail} - # x_", fit.intercept_, *(signs * fit.coef_))

    loans, defaults = lesson.given("has # loans, of which # defaulted")
    lesson.says("a rate of #%", 100 * defaults / loans)
    prior = lesson.given("overall rate is #%. With $m = #$")
    lesson.says("gives #%", smoothed_rate(loans, defaults, *prior))


def test_the_explanations_in_the_banks():
    bank = Passage(f"{MODULE}/02-scaling-questions.yml")
    *ratios, floor, cap = numbers_in(question("scaling-winsorise").text.value)
    capped = np.clip(ratios, floor, cap)
    bank.says("become #, #, #, # and #, with a mean of #.", *capped, capped.mean())

    bank = Passage(f"{MODULE}/03-encoding-questions.gift")
    sizes = numbers_in(question("encoding-columns").text.value)
    bank.says("needs # columns and the region #, which makes #.", *map(dummy_columns, sizes), dummy_columns(*sizes))
    _, rate, _, step = numbers_in(question("encoding-band").text.value)
    code = SIZES.index("medium")
    bank.says("the code #, so its rate is # − # × #, or #.", code, rate, code, step, rate - code * step)
    loans, defaults, percent, extra = numbers_in(question("encoding-smoothed").text.value)
    added, smoothed = extra * percent / 100, smoothed_rate(loans, defaults, percent, extra) / 100
    bank.says(
        "bring # defaults. That makes # defaults in # loans, or #.", added, defaults + added, loans + extra, smoothed
    )
