import numpy as np
import pytest
from figures.regression import draw_penalty_paths, draw_weak_signal
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy import stats
from scipy.optimize import brentq, minimize_scalar
from sklearn.linear_model import Lasso, Ridge
from worked import check_row, check_slips, question, row

MODULE = "04-regression"
LAB = Passage(f"{MODULE}/04-lab-shrinking-a-forecast.md")


def mean_square(errors):
    return np.mean(np.square(errors))


def penalised_slope(products, squares, strength, power):
    """Found by search, so that the lessons' formulas are checked and not repeated."""
    return minimize_scalar(lambda slope: squares * slope**2 - 2 * products * slope + strength * abs(slope) ** power).x


def validation_errors(slope):
    return np.array(row(LAB, "Later return")) - slope * np.array(row(LAB, "Later score"))


SOLUTIONS = {
    "line-forecast": lambda base, up, down, value, momentum: base + up * value - down * momentum,
    "line-msfe": lambda *errors: mean_square(errors),
    "ic-ranks": lambda *places: stats.spearmanr(places[:4], places[4:]).statistic,
    "penalty-size": lambda *given: given[4] * np.abs(given[:3]).sum(),
    "shrink-slope": lambda: stats.linregress(row(LAB, "Score"), row(LAB, "Return")).slope,
    "shrink-ridge": lambda *given: penalised_slope(*given, power=2),
    "shrink-validate": lambda *given: mean_square(validation_errors(*given)),
}
SLIPS = {
    "line-msfe": lambda *errors: [np.abs(errors).mean()],
    "ic-ranks": lambda *places: [1 - SOLUTIONS["ic-ranks"](*places)],
    "penalty-size": lambda *given: [given[4] * np.square(given[:3]).sum(), given[4] * np.abs(given[:4]).sum()],
    "shrink-ridge": lambda *given: [penalised_slope(*given, power=1)],
    "shrink-validate": lambda *given: [np.square(validation_errors(*given)).sum()],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def five_firms():
    lesson = Passage(f"{MODULE}/01-linear-regression.md")
    return lesson, np.array(row(lesson, "Surprise $x$ (%)")), np.array(row(lesson, "Return $y$ (%)"))


def test_fitted_line_and_its_scores():
    lesson, x, y = five_firms()
    line = np.polynomial.Polynomial.fit(x, y, 1).convert()
    for mean in (x.mean(), y.mean()):
        lesson.says("Both means are #.", mean)
    lesson.says("$S_{xy} = #$ and $S_{xx} = #$", (x - x.mean()) @ (y - y.mean()), len(x) * x.var())
    lesson.says("slope is #, and the intercept is #.", *line.coef[::-1])
    assert "two above it and three below" in lesson.text
    assert (sum(y > line(x)), sum(y < line(x))) == (2, 3)
    lesson.says("gets a forecast of #%", line(*lesson.given("a surprise of # gets")))
    forecasts, outcomes = line(np.array(row(lesson, "New surprise (%)"))), np.array(row(lesson, "Outcome (%)"))
    errors, baseline = outcomes - forecasts, mean_square(outcomes - y.mean())
    check_row(lesson, "Forecast (%)", forecasts)
    check_row(lesson, "Error", errors)
    lesson.says("MSFE is # and the MAFE is #.", mean_square(errors), abs(errors).mean())
    shares = [100 * sizes[2] / sizes.sum() for sizes in (errors**2, abs(errors))]
    lesson.says("H supplies #% of the first score and #%", *shares)
    lesson.says("has an MSFE of #", baseline)
    lesson.says("removes #%", 100 * (1 - mean_square(errors) / baseline))
    squares = np.square(lesson.given("miss by $#$, $#$, $#$ and $#$"))
    lesson.says("squares are #, #, # and #, and their mean is #.", *squares, squares.mean())


def test_information_coefficients():
    lesson = Passage(f"{MODULE}/02-information-coefficient.md")
    forecasts, returns = row(lesson, "Forecast (%)"), row(lesson, "Return (%)")
    ranks = stats.rankdata(np.negative([forecasts, returns]), axis=1)
    check_row(lesson, "Rank of forecast", ranks[0])
    check_row(lesson, "Rank of return", ranks[1])
    lesson.says("sum to #, so", np.square(ranks[0] - ranks[1]).sum())
    lesson.says("rank-ic} gives #.", stats.spearmanr(forecasts, returns).statistic)
    [ic] = lesson.given("An IC of # explains")
    lesson.says("explains #% of the variance of returns", 100 * ic**2)
    lesson.says("sign right #%", 200 * stats.multivariate_normal(cov=[[1, ic], [ic, 1]], seed=0).cdf([0, 0]))
    ic, few, many = *lesson.given("IC of # on # bets"), *lesson.given("On # bets")
    lesson.says("an IR of #.", ic * few**0.5)
    lesson.says("bets it gives #.", ic * many**0.5)
    months, mean, spread = lesson.given("Over # months the IC has a mean of # and a standard deviation of #.")
    error = spread / months**0.5
    lesson.says("standard error is #, so the mean is # standard", error, mean / error)
    first, few, second, many = numbers_in(question("ic-reading").text.value)
    ratios = first * few**0.5, second * many**0.5
    lesson.says("gives # for the first and # for the second", *ratios)
    assert (round(first / second), round(ratios[1] / ratios[0])) == (3, 2)
    lesson.says("second, by a factor of about # feedback", second * many / (first * few))
    lesson.says("first, by a factor of about # feedback", (first / second) ** 2)
    gaps = np.subtract(lesson.given("They finish in places #, #, # and #."), [1, 2, 3, 4])
    lesson.says("sum to #, and $1 - #/# = #$", gaps @ gaps, 6 * gaps @ gaps, 4 * 15, 1 - gaps @ gaps / 10)


def test_penalised_slopes():
    lesson = Passage(f"{MODULE}/03-ridge-lasso-and-elastic-net.md")
    _, x, y = five_firms()
    sums = lesson.given("$S_{xy} = #$ and $S_{xx} = #$")
    strengths = row(lesson, r"Penalty $\lambda$")
    check_row(lesson, "Ridge slope", [Ridge(strength).fit(x[:, None], y).coef_[0] for strength in strengths])
    check_row(lesson, "LASSO slope", [penalised_slope(*sums, strength, 1) for strength in strengths])
    scaled = Lasso(strengths[2] / (2 * len(x))).fit(x[:, None], y)
    assert scaled.coef_[0] == pytest.approx(row(lesson, "LASSO slope")[2])
    lesson.says(r"here at $\lambda = #$", lasso_reaches_zero(*sums))
    bank = Passage(f"{MODULE}/03-penalties.yml")
    bank.says("values sum to #,", np.abs(bank.given("slopes are $#$, $#$ and $#$")).sum())


def lasso_reaches_zero(products, squares):
    return brentq(lambda strength: penalised_slope(products, squares, strength, 1) - 1e-4, 0, 100)


def test_lab_tasks_follow_from_its_tables():
    lab = LAB
    x, y, later_x, later_y = (np.array(row(lab, name)) for name in ("Score", "Return", "Later score", "Later return"))
    assert x.mean() == y.mean() == 0
    sums, slope = (x @ y, x @ x), stats.linregress(x, y).slope
    lab.says("$S_{xy} = #$ and $S_{xx} = #$", *sums)
    lab.says("sum to # and the squared scores to #, so the slope is #.", *sums, slope)
    lab.says("= #$, half of", penalised_slope(*sums, *lab.given(r"slope at $\lambda = #$? Give"), 2))
    [heavy] = lab.given(r"slope at $\lambda = #$? options:")
    lab.says("It is # correct: true", penalised_slope(*sums, heavy, 1))
    lab.says("It is # feedback: That is the ridge", penalised_slope(*sums, heavy, 2))
    lab.says(r"zero since $\lambda = #$", lasso_reaches_zero(*sums))
    errors = later_y - lab.given(r"forecast $\hat{y} = # x$")[0] * later_x
    lab.says("errors are $#$, $#$, $#$ and $#$. Their squares average #.", *errors, mean_square(errors))
    strengths = row(lab, r"Penalty $\lambda$")
    slopes = [penalised_slope(*sums, strength, 2) for strength in strengths]
    validation = [mean_square(later_y - slope * later_x) for slope in slopes]
    check_row(lab, "Training", [mean_square(y - slope * x) for slope in slopes])
    check_row(lab, "Validation", validation)
    lab.says("text: #, which has the lowest validation error correct: true", strengths[np.argmin(validation)])


def test_the_figures_show_what_their_descriptions_say():
    fifths = [bar.get_height() for bar in draw_weak_signal().axes[1].patches]
    assert fifths == sorted(fifths)
    assert round(fifths[-1] - fifths[0]) == 1
    _, *paths = draw_penalty_paths().axes[1].lines
    lives = [np.count_nonzero(path.get_ydata()) for path in paths]
    assert max(lives[:4]) < min(lives[4:]) <= max(lives) < len(paths[0].get_ydata())
