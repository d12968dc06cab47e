import pytest
from givens import Passage, check_numeric, numeric_questions

MODULE = "02-honest-evaluation"


def mean_squared_error(outcomes, forecasts):
    return sum((outcome - forecast) ** 2 for outcome, forecast in zip(outcomes, forecasts, strict=True)) / len(outcomes)


SOLUTIONS = {
    "mse-by-hand": lambda first, second, third, forecast: mean_squared_error([first, second, third], [forecast] * 3),
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])


def test_overfitting_worked_figures():
    lesson = Passage(f"{MODULE}/01-overfitting.md")
    returns = lesson.given("months the returns are $#$, $#$ and $#$")
    forecasts = lesson.given("the forecasts $#$, $#$ and $#$")
    lesson.says("/ 3 = #$", mean_squared_error(returns, forecasts))
