"""What `check` says of lettered parts and gaps."""

import json

import pytest

from support import coursebank, write

RIGHT = {"text": "yes", "correct": True}
HOLDERS = {
    "part": lambda held: {"type": "parts", "parts": [{"text": "Which?", **held}]},
    "gap": lambda held: {"type": "cloze", "text": "It is [[it]].", "gaps": {"it": held}},
}
HOLDERS["gap in a part"] = lambda held: HOLDERS["part"](HOLDERS["gap"](held))


def said_of(folder, *questions):
    lines = "".join(f"  - {json.dumps({'text': f'Case {at}.', **each})}\n" for at, each in enumerate(questions))
    return coursebank(write(folder, {"a.yml": f"questions:\n{lines}"}), "check").stderr


@pytest.mark.parametrize("holder", HOLDERS.values(), ids=HOLDERS)
def test_advice_on_options_looks_inside(tmp_path, holder):
    same_at_two = {"type": "choice", "options": [RIGHT, "{{ n }}", "2"]}
    uneven = {"type": "choice", "options": [RIGHT, {"text": "no", "feedback": "Look again."}, "never"]}
    said = said_of(tmp_path, holder(same_at_two) | {"variables": {"n": [1, 2]}}, holder(uneven))
    assert 'a.yml:2: advice: with n = 2, the option "2" is a duplicate' in said
    assert 'a.yml:3: advice: the wrong option "never" has no feedback' in said


def test_a_pattern_among_parts_is_found(tmp_path):
    parts = [{"type": "true-false", "text": f"Claim {number}.", "answer": True} for number in range(15)]
    assert "the answer is true in 15 of 15" in said_of(tmp_path, {"type": "parts", "parts": parts})


def test_the_explanation_of_the_whole_serves_its_parts(tmp_path):
    whole = HOLDERS["part"]({"type": "choice", "options": [RIGHT | {"feedback": "Good."}, "no"]})
    assert "[missing-feedback]" in said_of(tmp_path, whole)
    assert "[missing-feedback]" not in said_of(tmp_path, whole | {"explanation": "It is so."})


def test_rows_among_the_variables_are_told_where_to_go(tmp_path):
    question = {"type": "numeric", "text": "{{ a }}?", "answer": "{{ a }}", "variables": {"rows": [{"a": 1}, {"a": 2}]}}
    assert 'write them as "rows", beside "variables"' in said_of(tmp_path, question)
