"""What the build makes of typed answers. tests/browser/test_marks.py has the marks themselves."""

import pytest

from coursebank.markup.engine import Engine
from support import coursebank, write


def short(answers, more=""):
    return f"  - {{type: short, text: 'Q{len(answers)}', answers: [{answers}]{more}}}\n"


def test_an_answer_that_hides_a_better_one_is_warned_of(tmp_path):
    questions = [
        short("{text: co, weight: 0}, Co"),
        short("{text: Black-Scholes, weight: 50}, Black–Scholes"),
        short("{text: 'photo*', weight: 50}, 'photo*sis'", ", wildcards: true"),
        short("{text: '*', weight: 0}, Paris"),
        short("{text: co, weight: 0}, Co", ", case_sensitive: true"),
        short("{text: eleve, weight: 50}, élève"),
        short("{text: photosis, weight: 50}, 'photo*sis'", ", wildcards: true"),
        # Its grader shares the engine.
        "  - {type: formula, text: F, answer: x}\n",
    ]
    write(tmp_path, {"bank.yml": "questions:\n" + "".join(questions)})
    higher, first = "which has a higher score", "put that one first [hidden-answer]"
    assert [line for line in coursebank(tmp_path, "check", ".").stderr.splitlines() if "advice" not in line] == [
        f'bank.yml:2: warning: the answer "co" also accepts "Co", {higher}; add "case_sensitive: true" [hidden-answer]',
        f'bank.yml:3: warning: the answer "Black-Scholes" also accepts "Black–Scholes", {higher}; {first}',
        f'bank.yml:4: warning: the answer "photo*" also accepts "photo*sis", {higher}; {first}',
        f'bank.yml:5: warning: the answer "*" also accepts "Paris", {higher}; {first}',
    ]


def test_answers_with_the_best_first_need_no_engine(tmp_path, monkeypatch):
    monkeypatch.setattr(Engine, "call", lambda *_: pytest.fail("the engine was started"))
    write(tmp_path, {"bank.yml": "questions:\n" + short("Paris, {text: Lyon, weight: 50}, {text: '*', weight: 0}")})
    assert coursebank(tmp_path, "check", ".", "--strict").exit_code == 0
