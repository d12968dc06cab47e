"""The formula grader, given each question's key as the build makes it."""

import json
from pathlib import Path

import pytest
import yaml
from py_mini_racer import MiniRacer

from coursebank.render.formulas import grader_script

CASES = yaml.load(Path(__file__).with_name("formula_marks.yml").read_text("utf-8"), yaml.BaseLoader)


@pytest.fixture(scope="module")
def call():
    with MiniRacer() as engine:
        engine.eval(grader_script())
        yield lambda name, *given: json.loads(engine.eval(f"JSON.stringify({name}(...{json.dumps(given)}))"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["answer"])
def test_each_entry_gets_the_mark_that_it_deserves(call, case):
    found = call("examineAnswer", case["answer"], case.get("symbols", []))
    assert "fault" not in found
    key = {"answer": case["answer"], "symbols": found["symbols"]}
    deserved = {entry: mark for mark in ("right", "wrong", "asked") for entry in case.get(mark, [])}
    deserved[case["answer"]] = "right"
    marks = {entry: call("FORMULA_GRADER.grade", key, [entry]) for entry in deserved}
    names = {1: "right", 0: "wrong", None: "asked"}
    assert {entry: mark for entry, mark in marks.items() if names[mark.get("score")] != deserved[entry]} == {}


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        *[(answer, "noSolutions") for answer in ("x^2 + 1 = 0", "(x+1)^2 = x^2+2x+1", "1 + 1 = 2", "x^2 + 1 > 0")],
        *[(answer, "function") for answer in ("S N(d_1)", r"x\frac{dy}{dx} + y = 0", r"1 - \Phi(z)")],
        *[(answer, "oneRelation") for answer in ("a = b = c", "x = 2, y = 3", "1 < x > 0")],
        *[
            (answer, "notAFormula")
            for answer in (r"x = \pm 2", r"\sqrt{-1}", r"y \approx x", "(1, 2)", "[0, 1]", "x =")
        ],
        *[(answer, "ambiguous") for answer in ("1/2x", "e^-2x")],
    ],
)
def test_an_answer_that_cannot_be_marked_is_refused(call, answer, fault):
    assert call("examineAnswer", answer, []).get("fault") == fault
