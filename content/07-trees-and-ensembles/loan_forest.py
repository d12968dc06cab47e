"""A random forest on synthetic loans, scored on its own rows, out of bag, and on new borrowers."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier

TRAINING_LOANS = 1200
NEW_LOANS = 8000
MOST_TREES = 160

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]


def make_loans(random: np.random.Generator, count: int, loans_each: int = 1) -> tuple[Numbers, Flags]:
    """Features and defaults. One borrower's loans differ only in amount, and all end the same way."""
    borrowers = count // loans_each
    score = random.normal(660, 60, borrowers)
    debt_to_income = random.uniform(0.1, 0.6, borrowers)
    card_use = random.uniform(0, 1, borrowers)
    years_in_job = random.exponential(6, borrowers)
    stretched = (debt_to_income > 0.4) & (card_use > 0.5)
    log_odds = -1.1 - (score - 660) / 45 + 2.5 * stretched - 0.06 * years_in_job
    defaulted = random.random(borrowers) < 1 / (1 + np.exp(-log_odds))

    borrower = np.arange(count) // loans_each
    amount = random.uniform(2_000, 30_000, count)
    about_borrower = np.column_stack([score, debt_to_income, card_use, years_in_job])[borrower]
    return np.column_stack([about_borrower, amount]), defaulted[borrower]


@cache
def grow(seed: int, loans_each: int) -> tuple[Flags, Flags, Flags]:
    """Three tables with a line for each tree: training rows left out, and wrong votes on training and new rows."""
    features, defaulted = make_loans(np.random.default_rng(seed), TRAINING_LOANS, loans_each)
    new_features, new_defaulted = make_loans(np.random.default_rng(seed + 1), NEW_LOANS)
    forest = RandomForestClassifier(MOST_TREES, random_state=seed).fit(features, defaulted)
    return (
        np.array([np.bincount(drawn, minlength=TRAINING_LOANS) == 0 for drawn in forest.estimators_samples_]),
        np.array([tree.predict(features) != defaulted for tree in forest.estimators_]),
        np.array([tree.predict(new_features) != new_defaulted for tree in forest.estimators_]),
    )


def error_rate(wrong: Flags, may_vote: Flags) -> float:
    """Of the majority vote, on the rows that have a voter. A tie is half an error, as a coin toss would be."""
    voters = may_vote.sum(axis=0)
    lead_of_wrong = 2 * (wrong & may_vote).sum(axis=0) - voters
    return float(np.heaviside(lead_of_wrong[voters > 0], 0.5).mean())


def score_forest(seed: int, trees: int, loans_each: int) -> dict[str, float | list[int]]:
    # The trees are grown independently, so the first few of a large forest are a small forest.
    left_out, wrong, wrong_on_new = (table[:trees] for table in grow(seed, loans_each))
    return {
        "training": error_rate(wrong, np.ones_like(wrong)),
        "out_of_bag": error_rate(wrong, left_out),
        "new": error_rate(wrong_on_new, np.ones_like(wrong_on_new)),
        "unscored": int((~left_out.any(axis=0)).sum()),
        "left_out_by": left_out.sum(axis=0).tolist(),
    }
