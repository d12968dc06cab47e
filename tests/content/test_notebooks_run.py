import json
import re
from functools import cache

import nbformat
import pytest
from figures.notebooks import run
from givens import CONTENT, Passage, numbers_in

FEATURES, LOANS, VOLATILITY = NOTEBOOKS = sorted(CONTENT.glob("*/*.ipynb"))


@cache
def fresh(path):
    return run(path)


def outputs(notebook):
    """The text of each, or the labels of a figure."""
    texts = []
    for output in (output for cell in notebook["cells"] for output in cell.get("outputs", ())):
        data = {name: "".join(lines) for name, lines in output.get("data", {"": output.get("text")}).items()}
        texts += (re.sub(r"<style.*?</style>|<[^<>]*>", " ", text, flags=re.DOTALL).split() for text in data.values())
    return [" ".join(words) for words in texts]


def results(path, start):
    return numbers_in(next(text for text in outputs(fresh(path)) if text.startswith(start)))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_saved_outputs_are_what_the_code_gives(path):
    saved = json.loads(path.read_text("utf-8"))
    nbformat.validate(saved)
    assert len(outputs(saved)) >= 6
    assert outputs(saved) == outputs(fresh(path)), "run scripts/draw notebooks"


def test_the_centred_window_leaks():
    trailing, centred = results(FEATURES, "correlation")
    Passage(FEATURES).says("The centred one scores #,", centred)
    assert abs(trailing) < 2 / 1000**0.5


def test_the_threshold_from_costs_earns_most():
    _, everyone, _, halfway, _, by_costs = results(LOANS, "approved profit")
    Passage(LOANS).says("earns # at the right threshold, against # at", by_costs, halfway)
    _, accuracy, approving_all = results(LOANS, "AUC")
    assert accuracy <= approving_all and everyone < halfway < by_costs


def test_the_shuffled_score_collapses_and_picks_the_wrong_model():
    forest_shuffled, forest, line_shuffled, line = results(VOLATILITY, "shuffled purged")
    Passage(VOLATILITY).says("collapses from # to #.", forest_shuffled, forest)
    Passage(VOLATILITY).says("slips only from # to #.", line_shuffled, line)
    assert forest < results(VOLATILITY, "Same as last month")[0] < line < forest_shuffled
