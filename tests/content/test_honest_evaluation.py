import itertools

import numpy as np
import pytest
from figures import honest_evaluation as simulations
from givens import Passage, check_numeric, numbers_in, numeric_questions
from scipy.optimize import brentq
from worked import check_slips, question

MODULE = "02-honest-evaluation"


def mean_squared_error(outcomes, forecasts):
    return sum((outcome - forecast) ** 2 for outcome, forecast in zip(outcomes, forecasts, strict=True)) / len(outcomes)


def error_of_a_forecast(bias, spread, noise):
    """Forecast and observation each fall one standard deviation either side of their means, with equal chances."""
    return np.mean([(bias + ours - theirs) ** 2 for ours in (spread, -spread) for theirs in (noise, -noise)])


def label_days(day, horizon):
    return set(range(day + 1, day + int(horizon) + 1))


def after_purging(rows, held_back, horizon):
    held_days = set().union(*(label_days(day, horizon) for day in held_back))
    return [day for day in rows if not label_days(day, horizon) & held_days]


def clean_rows_before(first_held, horizon):
    return after_purging(range(1, int(first_held)), [int(first_held)], horizon)


def chance_of_a_twin(percent):
    chance = {True: percent / 100, False: 1 - percent / 100}
    return 100 * sum(chance[a] * chance[b] for a, b in itertools.product(chance, repeat=2) if a or b)


def separate_test_rows(rows, percent, horizon):
    picked = []
    for day in range(round(rows * (1 - percent / 100)) + 1, int(rows) + 1):
        picked += after_purging([day], picked, horizon)
    return picked


def later_mean(early, percent, overall):
    return brentq(lambda late: np.average([early, late], weights=[percent, 100 - percent]) - overall, 0, 1000)


SOLUTIONS = {
    "mse-by-hand": lambda first, second, third, forecast: mean_squared_error([first, second, third], [forecast] * 3),
    "bias-total": error_of_a_forecast,
    "leakage-validation-rows": lambda rows, first, train, validate: first - 1 + rows * (train + validate) / 100,
    "purging-last-row": lambda first_held, horizon: clean_rows_before(first_held, horizon)[-1],
    "audit-first-test-row": lambda *givens: len(separate_test_rows(*givens)),
    "audit-purged-size": lambda _first, last, horizon: len(clean_rows_before(last + 1, horizon)),
    "audit-scaler": later_mean,
    "audit-twins": chance_of_a_twin,
}
SLIPS = {
    "bias-total": lambda bias, spread, noise: [bias + spread**2 + noise**2],
    "leakage-validation-rows": lambda rows, _first, train, _validate: [rows * train / 100],
    "purging-last-row": lambda first_held, horizon: [clean_rows_before(first_held, horizon)[-1] + 1],
    "audit-first-test-row": lambda rows, percent, horizon: [rows * percent / 100, rows * percent / 100 // horizon],
    "audit-purged-size": lambda _first, last, horizon: [
        last - horizon,
        last - len(clean_rows_before(last + 1, horizon)),
    ],
    "audit-scaler": lambda early, _percent, overall: [later_mean(early, 50, overall)],
    "audit-twins": lambda percent: [percent**2 / 100],
}


@pytest.mark.parametrize("name", numeric_questions(MODULE))
def test_numeric_answers_follow_from_their_givens(name):
    check_numeric(numeric_questions(MODULE)[name], SOLUTIONS[name])
    check_slips(numeric_questions(MODULE)[name], SLIPS.get(name))


def test_overfitting_worked_figures():
    lesson = Passage(f"{MODULE}/01-overfitting.md")
    returns = lesson.given("months the returns are $#$, $#$ and $#$")
    forecasts = lesson.given("the forecasts $#$, $#$ and $#$")
    misses = np.subtract(returns, forecasts)
    lesson.says("misses are $#$, $#$ and $#$, so", *misses)
    lesson.says("is $(# + # + #) / 3 = #$", *misses**2, mean_squared_error(returns, forecasts))
    table = question("best-of-three").text.value.splitlines()[-4:]
    errors = {line.split()[1]: numbers_in(line) for line in table}
    assert min(errors, key=lambda name: errors[name][1]) == "Small"
    assert min(errors, key=lambda name: sum(errors[name])) == "Medium"
    assert min(errors, key=lambda name: np.ptp(errors[name])) == "Training"


def test_the_gap_and_the_shortfall_of_a_biased_model():
    lesson = Passage(f"{MODULE}/02-bias-and-variance.md")
    training, validation = lesson.given("training error of # and a validation error of #.")
    (reachable,) = lesson.given("known to reach # on")
    lesson.says("would gain #, and the shortfall is #.", validation - training, validation - reachable)


def test_one_bond_many_fits():
    lesson = Passage(f"{MODULE}/02-bias-and-variance.md")
    (truth,) = lesson.given("yield of a bond is #")
    average, spread = lesson.given("averages #, with a standard deviation of #.")
    (noise,) = lesson.given("a quote has a standard deviation of #.")
    bias = average - truth
    lesson.says("is $# + # + # = #$", bias**2, spread**2, noise**2, error_of_a_forecast(bias, spread, noise))


@pytest.mark.parametrize("degree", [1, 3, 9])
def test_the_table_of_bias_and_variance(degree):
    lesson = Passage(f"{MODULE}/02-bias-and-variance.md")
    bonds, shortest, longest = lesson.given("quotes for # bonds, with maturities from # to # years")
    (noise,) = lesson.given("standard deviation of # basis points")
    maturities, truth = np.linspace(shortest, longest, int(bonds)), simulations.TRUE_YIELDS
    powers = np.vander((maturities - maturities.mean()) / maturities.std(), degree + 1)
    # Errors are quadratic in the noise, so any samples with its mean and covariance give their exact expectations.
    quotes = truth + noise * np.sqrt(bonds) * np.vstack([np.eye(int(bonds)), -np.eye(int(bonds))])
    fits = (powers @ np.linalg.lstsq(powers, quotes.T)[0]).T
    errors = (
        np.mean((fits.mean(axis=0) - truth) ** 2),
        fits.var(axis=0).mean(),
        np.mean((fits - quotes) ** 2),
        np.mean((fits[:, None] - quotes) ** 2),
    )
    lesson.says(f"| {degree} | # | # | # | # |", *errors)
    assert simulations.curve_errors(degree) == pytest.approx(errors, abs=1e-6)


def test_the_fitting_curve():
    fresh = {degree: simulations.curve_errors(degree)[3] for degree in range(1, 13)}
    Passage(f"{MODULE}/02-bias-and-variance.md").says("here has degree #,", min(fresh, key=fresh.get))
    cards = Passage(f"{MODULE}/06-cards.yml")
    cards.says("is # at degree 1, # at 2, # at 3 and # at 4", *list(fresh.values())[:4])


def test_shuffling_predicts_a_random_walk():
    lesson = Passage(f"{MODULE}/03-splits-and-leakage.md")
    paths, rows = lesson.given("made # synthetic price histories, each with # daily rows")
    horizon, percent = *lesson.given("rises over the next # days"), *lesson.given("hold back #%")
    shuffled, by_date = simulations.hit_rates(int(paths), int(rows), int(horizon), percent / 100)
    lesson.says("correctly #% of the time", 100 * shuffled.mean())
    lesson.says("at random, it averages #%", 100 * shuffled.mean())
    lesson.says("by date, it averages #%", 100 * by_date.mean())


def test_splits_worked_figures():
    lesson = Passage(f"{MODULE}/03-splits-and-leakage.md")
    days, *percents = lesson.given("Split # days #/#/#.")
    train, validate, test = np.multiply(percents, days / 100)
    lesson.says("rows 1 to #, and validation runs to row #. The test set is the last #", train, train + validate, test)


def test_picking_features_on_all_the_months_predicts_noise():
    lesson = Passage(f"{MODULE}/03-splits-and-leakage.md")
    months, features = map(int, lesson.given("Take # months of returns and # features"))
    kept, training, trials = (int(*lesson.given(words)) for words in ("Keep the #", "first # months", "over # trials"))
    random, hits = np.random.default_rng(0), {months: [], training: []}
    for _ in range(trials):
        returns, columns = random.standard_normal(months), random.standard_normal((months, features))
        for seen, record in hits.items():
            centred = columns[:seen] - columns[:seen].mean(axis=0)
            best = np.argsort(abs(returns[:seen] @ centred) / np.linalg.norm(centred, axis=0))[-kept:]
            used = np.column_stack([np.ones(months), columns[:, best]])
            forecasts = used[training:] @ np.linalg.lstsq(used[:training], returns[:training])[0]
            record.append(forecasts * returns[training:] > 0)
    lesson.says("the hit rate averages #%", 100 * np.mean(hits[months]))
    lesson.says("months alone, it averages #%", 100 * np.mean(hits[training]))


def test_purging_worked_figures():
    lesson = Passage(f"{MODULE}/04-purging-and-embargo.md")
    last_clean = clean_rows_before(*lesson.given("rows from # on"), horizon=5)[-1]
    lesson.says("The label of row # has just become known. That of row # has not", last_clean, last_clean + 1)

    givens = lesson.given("Take # rows in # folds, with a horizon of # days and an embargo of # rows")
    rows, folds, horizon, embargo = map(int, givens)
    block = np.array_split(range(rows), folds)[folds // 2].tolist()
    before = after_purging(range(block[0]), block, horizon)
    after = after_purging(range(block[-1] + 1, rows), block, horizon)
    lesson.says("holds back # rows. Purging drops # on each side", len(block), block[0] - len(before))
    lesson.says("This leaves # training rows", len(before + after[embargo:]))
    assert question("purging-rows-formula").part.answer.value == "n - b - 2(h - 1) - m"
    assert len(before + after[embargo:]) == rows - len(block) - 2 * (horizon - 1) - embargo


def test_the_labs_explanations():
    lab, tasks = Passage(f"{MODULE}/05-lab-splits-and-leakage.md"), numeric_questions(MODULE)
    rows, percent, horizon = numbers_in(tasks["audit-first-test-row"].text.value)
    picked = separate_test_rows(rows, percent, horizon)
    lab.says("test has # rows. You can take row #, row # and", rows * percent / 100, *picked[:2])
    lab.says("up to row #, which makes #.", picked[-1], len(picked))
    train = rows * lab.given("#% for training")[0] / 100
    lab.says("training set is rows 1 to #,", train)
    kept = clean_rows_before(train + 1, *lab.given("label covers the # days"))
    lab.says("on day #. The label of row # ends the day before, so # rows go", train + 2, kept[-1], train - len(kept))
    early, percent, overall = numbers_in(tasks["audit-scaler"].text.value)
    share = percent / 100
    lab.says(r"$(# - # \times #) / # = #$", overall, share, early, 1 - share, later_mean(early, percent, overall))
    twin = chance_of_a_twin(percent)
    lab.says("held back #% of the time, so #%", 100 - twin, twin)
    scores = *lab.given("called #% of directions"), *lab.given("scores #% on the validation period and #%")
    lab.says("Expect #%, the mean", np.mean(scores))
