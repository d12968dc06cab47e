"""The number and formula graders, on whatever a learner may type. FUZZ_RUNS=5000 makes a long run."""

import os
import time
from fractions import Fraction
from random import Random

import pytest
from test_grading import grade, numeric  # noqa: F401 - a fixture

RUNS = int(os.environ.get("FUZZ_RUNS", "10")) * 20
DIGITS = [*"0123456789", *".,/-+−%e $(", "000", "e999999999", "e-999999999", "٣", "２", "\xa0", "km", "Infinity", "0x"]
TERMS = [
    *"xy12.,+-*/^_!|(){}[] e=<\\",
    *(r"\frac", r"\sqrt", r"\left(", r"\right)", r"\sum", r"\int", r"\binom", r"\text{", r"\begin{matrix}", r"\log_"),
    *("ln", "max(", "sin", "1e999", "9" * 30, "constructor", "__proto__", "π", "²", "😀", "\0"),
]
NUMBER = numeric("2", "3", unit="km")
FORMULA = {"answer": "x^2 + y", "symbols": ["x", "y"]}
GRADERS = [("numeric", NUMBER, DIGITS), ("formula", FORMULA, TERMS)]


@pytest.mark.parametrize(("kind", "key", "parts"), GRADERS, ids=["number", "formula"])
def test_any_entry_gets_a_mark_or_a_hint_at_once(grade, kind, key, parts):  # noqa: F811
    random = Random(kind)
    for _ in range(RUNS):
        entry = "".join(random.choices(parts, k=random.randint(1, 7))) * random.choice([1, 1, 1, 1, 8, 30, 5000])
        # The box takes no more.
        entry = entry[:1000]
        started = time.process_time()
        mark = grade(kind, key, entry)
        assert mark in (0, 1) or isinstance(mark, str), entry[:100]
        assert time.process_time() - started < 1, entry[:100]


def test_a_number_is_marked_as_exact_arithmetic_has_it(grade):  # noqa: F811
    random = Random(1)
    for _ in range(RUNS):
        whole, part = random.randint(0, 31), random.choice(["0", "9" * 25, "0" * 24 + "1", "5"])
        entry = random.choice(
            [f"{whole}.{part}", f"{whole}.{part}e-1", f"-{whole}", f"{whole}/{random.randint(1, 12)}"]
        )
        assert grade("numeric", NUMBER, entry) == (2 <= Fraction(entry) <= 3), entry


def test_a_formula_is_marked_as_algebra_has_it(grade):  # noqa: F811
    random = Random(1)
    rewritings = ["({})+x-x", "2({})/2", r"\frac{{y({})}}{{y}}", "-(-({}))", "1*({})", r"\left({}\right)"]
    for _ in range(RUNS // 10):
        entry, expected = random.choice([("x x + y", 1), ("y+x^2", 1), ("x^2-y", 0), ("2x+y", 0)])
        for rewriting in random.choices(rewritings, k=3):
            entry = rewriting.format(entry)
        assert grade("formula", FORMULA, entry) == expected, entry


@pytest.mark.parametrize("entry", ["(()" * 25, "y[" * 25, "|\\" * 25, "max({" * 25])
def test_brackets_that_do_not_pair_up_are_not_tried_in_every_way(grade, entry):  # noqa: F811
    assert grade("formula", FORMULA, entry) == "notAFormula"


@pytest.mark.parametrize("entry", ["x^2+y" + "+(x-x)" * 160, "(" * 40 + "x^2+y" + ")" * 40, "x^2+y+0" + "*x" * 100])
def test_the_longest_sound_entries_are_still_marked(grade, entry):  # noqa: F811
    assert grade("formula", FORMULA, entry) == 1
