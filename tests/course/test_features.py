import math
import re

import numpy as np
import pytest
from givens import Passage, check_numeric, course, numeric_questions
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler

MODULE = "03-features"


def complete_rows(prices, window, lag, horizon):
    return sum(day - lag - window >= 0 and day + horizon < prices for day in range(int(prices)))


def dummy_columns(*sizes):
    rows = np.column_stack([np.arange(max(sizes)) % size for size in sizes])
    return OneHotEncoder(drop="first").fit_transform(rows).shape[1]


def smoothed_rate(loans, defaults, overall_percent, extra_rows):
    return np.average([100 * defaults / loans, overall_percent], weights=[loans, extra_rows])


SOLUTIONS = {
    "prices-annual-volatility": lambda daily, days: math.sqrt(days * daily**2),
    "prices-rows-left": complete_rows,
    "scaling-z-score": lambda mean, spread, _test_mean, _test_spread, value: (value - mean) / spread,
    "scaling-winsorise": lambda *numbers: np.clip(numbers[:5], *numbers[5:]).mean(),
    "encoding-columns": dummy_columns,
    "encoding-band": lambda width, start, first_code, age: first_code + (age - start) // width,
    "encoding-smoothed": lambda *givens: smoothed_rate(*givens) / 100,
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])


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
    givens = lesson.given("Take # prices, #-day momentum with an extra lag of # day")
    lesson.says("That leaves # rows", complete_rows(*givens, horizon=1))


def test_the_coding_task_passes_its_solution_and_fails_a_leak():
    task = next(question for question in course().questions if question.id == "prices-lagged-mean")
    program = f"{task.solution}\n{task.tests}"
    exec(program, {})
    leaky = program.replace("sum(returns[t - window : t])", "sum(returns[t - window + 1 : t + 1])")
    with pytest.raises(AssertionError):
        exec(leaky, {})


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

    edges = [*lesson.given("| $# to under $# | 1 |"), *lesson.given("| $# or more |")]
    lesson.says("gets the code #.", np.digitize(*lesson.given("A loan of $# gets"), edges))

    loans, defaults = lesson.given("has # loans, of which # defaulted")
    lesson.says("a rate of #%", 100 * defaults / loans)
    prior = lesson.given("overall rate is #%. With $m = #$")
    lesson.says("gives #%", smoothed_rate(loans, defaults, *prior))
