import base64
import re

import pytest

from support import ROOT, converted, coursebank, questions_in, write

GOLDEN = ROOT / "tests/golden"


@pytest.mark.parametrize("bank", sorted(GOLDEN.glob("*.yml")), ids=lambda path: path.stem)
def test_golden_file(bank):
    assert converted(bank, "gift") == bank.with_suffix(".gift").read_text("utf-8")


def as_moodle_keeps_it(path, tmp_path):
    """The bundle's questions, once its comments are gone."""
    stripped = re.sub(r"(?m)^\s*//.*\n", "\n", converted(path, "gift"))
    return questions_in(write(tmp_path / "back", {"bundle.gift": stripped}) / "bundle.gift")


def test_each_question_keeps_its_own_credit_without_comments(tmp_path):
    write(
        tmp_path / "content",
        {
            "a.gift": "// Source: https://example.org/a?x=1&y=2\n// (c) Project A: {all} rights\n\nOne.{T}\n\nA note.",
            "b.yml": """
                credit: {author: Project B, licence: CC BY 4.0, terms: "https://example.org/b", source: A book}
                questions:
                  - {type: order, text: Two., steps: [x, y], explanation: Why.}
            """,
            "c.gift": "Three.{T}",
        },
    )
    first = {"source": "https://example.org/a?x=1&y=2", "notice": "(c) Project A: {all} rights"}
    second = {"author": "Project B", "source": "A book", "licence": "CC BY 4.0", "terms": "https://example.org/b"}
    expected = [("One.", first, None), ("A note.", first, None), ("Two.", second, "Why."), ("Three.", None, None)]
    write(tmp_path, {"whole.gift": converted(tmp_path / "content", "gift")})
    for questions in (as_moodle_keeps_it(tmp_path / "content", tmp_path), questions_in(tmp_path / "whole.gift")):
        assert [(q["text"], q.get("credit"), q.get("explanation")) for q in questions] == expected


def test_an_image_is_embedded_with_its_own_credit(tmp_path):
    write(
        tmp_path / "content",
        {
            "course.yml": 'credit_for: {"*.png": {author: The image project}}',
            "part/bank.yml": "questions:\n- {type: true-false, text: '![A dot](../dot.png)', answer: true}",
            "dot.png": b"\x89PNG dot",
        },
    )
    [question] = as_moodle_keeps_it(tmp_path / "content/part/bank.yml", tmp_path)
    encoded = base64.b64encode(b"\x89PNG dot").decode()
    assert f'src="data:image/png;base64,{encoded}"' in question["text"]
    assert "The image project" in question["text"]


def test_what_gift_cannot_carry_is_named(tmp_path):
    bank = """
        questions:
          - {type: choice, text: A, points: 3, hints: [h], shuffle: false, options: [{text: x, correct: true}, y]}
          - {type: cloze, text: "[[a]] and [[b]]"}
          - {type: short, text: C, answers: ["a->b", c]}
    """
    result = coursebank(write(tmp_path, {"bank.yml": bank}), "convert", "bank.yml", "--to", "gift")
    for line, name, lost in [
        *((2, "A", lost) for lost in ("points", "hints", "a fixed order of options")),
        (3, "_____ and _____", "several blanks"),
        (4, "C", "-> in one of several"),
    ]:
        assert re.search(rf'bank.yml:{line}: advice: in "{name}", GIFT cannot carry .*{lost}', result.stderr)


def test_a_question_with_no_category_never_falls_into_another(tmp_path):
    bank = """
        questions:
          - {type: true-false, text: Filed, answer: true, category: [A]}
          - {type: true-false, text: Loose, answer: true}
    """
    questions = as_moodle_keeps_it(write(tmp_path, {"bank.yml": bank}) / "bank.yml", tmp_path)
    assert {q["text"]: q.get("category") for q in questions} == {"Filed": ["A"], "Loose": None}
