import json

import pytest

from support import questions_in, write


def read(tmp_path, text):
    return questions_in(write(tmp_path, {"bank.yml": text}) / "bank.yml")


def test_scalars_stay_as_typed(tmp_path):
    bank = """
        questions:
          - type: choice
            text: 010
            options: [No, 1.10, "12:30", null, {text: 1e3, correct: yes}]
    """
    [question] = read(tmp_path, bank)
    assert [question["text"], *(o["text"] for o in question["options"])] == [
        "010",
        "No",
        "1.10",
        "12:30",
        "null",
        "1e3",
    ]


def test_shorthands_are_expanded(tmp_path):
    bank = """
        tags: [all]
        category: Maths
        credit: {author: The project}
        questions:
          - {type: multiple, text: A, tags: own, options: [{text: a, correct: true}, {text: b, correct: true}, c]}
          - {type: multiple, text: B, options: [{text: a, weight: 60}, {text: b, correct: true}, c]}
          - {type: numeric, text: C, answer: 2.70, tolerance: 2%, credit: {licence: CC0}}
          - {type: short, text: D, answer: femur}
          - {type: wrong, draft: true}
    """
    shared, stated, numeric, short = read(tmp_path, bank)
    assert [option["weight"] for option in shared["options"]] == [50, 50, -100]
    assert [option["weight"] for option in stated["options"]] == [60, 40, -100]
    assert (shared["tags"], shared["category"], shared["credit"]) == (
        ["all", "own"],
        ["Maths"],
        {"author": "The project"},
    )
    assert numeric["answers"] == [{"value": 2.7, "tolerance": "2%", "weight": 100}]
    assert numeric["credit"] == {"licence": "CC0"}
    assert short["answers"] == [{"text": "femur", "weight": 100}]


def test_letter_case_line_ends_and_byte_order_marks_change_nothing(tmp_path):
    clean = "questions:\n- type: true-false\n  text: |\n    é one\n    two\n  answer: true\n"
    untidy = "\n\nQuestions:\n- Type: True-False\n  TEXT: |\n    é one\n    two\n\n  Answer: TRUE\n"
    for encoded in (untidy.replace("\n", "\r\n").encode("utf-16"), untidy.replace("\n", "\r").encode("utf-8-sig")):
        assert read(tmp_path, encoded) == read(tmp_path, clean)


def test_anchors_and_merges_work(tmp_path):
    bank = """
        questions:
          - &first {type: true-false, text: A, answer: true}
          - {<<: *first, text: B}
    """
    assert [(question["text"], question["answer"]) for question in read(tmp_path, bank)] == [("A", True), ("B", True)]


@pytest.mark.parametrize("name", ["bank.json", "bank.yml"])
def test_json_is_a_bank_whatever_the_order_of_its_keys(tmp_path, name):
    bank = {"title": "T", "questions": [{"answers": [{"text": "a"}], "text": "Which {set}?", "type": "short"}]}
    assert len(questions_in(write(tmp_path, {name: json.dumps(bank)}) / name)) == 1
