"""`same` holds Moodle's own readings; `suspect`, what the author of a file that Moodle misreads meant."""

import json
import re

import pytest

from seen import seen_in
from support import ROOT, coursebank, questions_in, write

CASES = ROOT / "tests/gift_cases"
NEEDS_A_MESSAGE = {"encoding-windows-1252": "error", "weight-not-in-moodles-list": "warning"}
ADDED_BY_US = {"format", "formats", "id", "wildcards"}


def cases(*folders):
    paths = [path for folder in folders for path in sorted((CASES / folder).glob("*.gift"))]
    return pytest.mark.parametrize("case", paths, ids=lambda path: path.stem)


def comparable(value):
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items() if key not in ADDED_BY_US}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return " ".join(value.split()) if isinstance(value, str) else value


@cases("same", "suspect")
def test_reading(case):
    result = coursebank(CASES, "convert", case, "--to", "json")
    severities = re.findall(rf"{case.name}:\d+: (\w+): ", result.stderr)
    assert severities == ([NEEDS_A_MESSAGE[case.stem]] if case.stem in NEEDS_A_MESSAGE else [])
    if "error" not in severities:
        expected = json.loads(case.with_suffix(".json").read_text("utf-8"))["questions"]
        actual = json.loads(result.stdout)["questions"]
        assert comparable(actual) == comparable(expected)
        assert [question["format"] for question in actual] == [question["format"] for question in expected]


@cases("refused")
def test_refusal(case):
    result = coursebank(CASES, "convert", case, "--to", "json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(rf"{case.name}:\d+: error: .+; .+", result.stderr)


@cases("same")
def test_json_is_itself_a_bank(case, tmp_path):
    coursebank(tmp_path, "convert", case, "--to", "json", "-o", "bank.json")
    assert questions_in(tmp_path / "bank.json") == questions_in(case)


@cases("same")
@pytest.mark.parametrize(("to", "name"), [("yaml", "bank.yml"), ("moodle-xml", "bank.xml")])
def test_another_format_gives_the_same_questions(case, to, name, tmp_path):
    coursebank(tmp_path, "convert", case, "--to", to, "-o", name)
    assert seen_in(tmp_path / name) == seen_in(case)


def read(tmp_path, text):
    return questions_in(write(tmp_path, {"bank.gift": text}) / "bank.gift")


@pytest.mark.parametrize(
    ("answers", "options"),
    [
        ("{=x=1 ~x=2}", ["x=1", "x=2"]),
        ("{=a~b~c}", ["a", "b", "c"]),
        ("{~a=b~c}", ["a", "b", "c"]),
        ("{= a = b ~ c}", ["a", "b", "c"]),
        ("{=12 ~14#area = 3 times 4}", ["12", "14"]),
        ("{\n=a ~b\n~c ~d\n}", ["a", "b", "c", "d"]),
        ("{\n=y ~ N(0, 1)\n~y = 0\n}", ["y ~ N(0, 1)", "y = 0"]),
        (r"{=\(\frac{a}{b} = 1\) ~$x^{2}$}", [r"\(\frac{a}{b} = 1\)", "$x^{2}$"]),
        (r"{=\( ~\)}", [r"\(", r"\)"]),
        ("{=$a ~$b}", ["$a", "$b"]),
        ('{=<a href="https://example.org/#x">a</a> ~&#51;}', ['<a href="https://example.org/#x">a</a>', "&#51;"]),
        ("{~5$~10$=15$~20$}", ["5$", "10$", "15$", "20$"]),
        ("{\n=C#\n~F#\n}", ["C#", "F#"]),
        ("{>5 ~<5 =5}", [">5", "<5", "5"]),
        ("\n\n{=a ~b}", ["a", "b"]),
    ],
)
def test_marks_that_are_text_do_not_start_options(tmp_path, answers, options):
    [question] = read(tmp_path, f"Which?{answers}")
    assert [option["text"] for option in question["options"]] == options


def test_braces_in_the_text_are_not_the_answers(tmp_path):
    [question] = read(tmp_path, "How large is {1, 2}? {#2}")
    assert (question["type"], question["text"]) == ("numeric", "How large is {1, 2}?")


def test_answers_may_stand_inside_a_formula(tmp_path):
    [question] = read(tmp_path, r"\(1 + 1 = {=2 ~3}\)")
    assert question["text"] == r"\(1 + 1 = _____\)"


@pytest.mark.parametrize(
    ("typed", "value", "tolerance", "unit"),
    [("5 kg", 5, 0, "kg"), ("200:5%", 200, 10, None), ("60%", 60, 0, "%"), ("1,000.5", 1000.5, 0, None)],
)
def test_numbers_that_moodle_would_take_for_any_answer(tmp_path, typed, value, tolerance, unit):
    [question] = read(tmp_path, f"How much?{{#{typed}}}")
    assert question["answers"] == [{"value": value, "tolerance": tolerance, "weight": 100}]
    assert question.get("unit") == unit


def test_opening_comments_are_the_credit(tmp_path):
    text = "// Source: https://example.org/a\n// Copyright 2026 The project\nOne.{T}\n\n// (c) is a trap\nTwo.{T}"
    credit = {"source": "https://example.org/a", "notice": "Copyright 2026 The project"}
    assert [question["credit"] for question in read(tmp_path, text)] == [credit, credit]


@pytest.mark.parametrize(
    "comment", ["Copyright law questions follow", "Terms: mitosis, meiosis", "[tag:copyright]", "(c) Paris is the trap"]
)
def test_an_ordinary_comment_never_replaces_the_credit(tmp_path, comment):
    text = f"// Source: https://example.org\n\n// (c) 2026 A, under\n// CC0\nOne.{{T}}\n\n// {comment}\nTwo.{{T}}"
    credit = {"source": "https://example.org", "notice": "(c) 2026 A, under CC0"}
    assert [question["credit"] for question in read(tmp_path, text)] == [credit, credit]


def test_questions_with_no_blank_line_between_them(tmp_path):
    questions = read(tmp_path, "The set {} is empty.{T}\nFrance?{=Paris}\nItaly?{Rome}")
    assert [question["text"] for question in questions] == ["The set {} is empty.", "France?", "Italy?"]


def test_joined_files_keep_their_own_credit(tmp_path):
    text = "// (c) First project\n\nOne.{T}\n\n\ufeff// (c) Second project\n\nTwo.{T}"
    notices = [question["credit"]["notice"] for question in read(tmp_path, text)]
    assert notices == ["(c) First project", "(c) Second project"]


def test_only_a_comment_with_the_questions_name_files_it(tmp_path):
    text = """
        // one: First
        ::one Q1::A.{T}

        // one: First
        ::oneself::B.{T}

        // question: 12  name: question
        ::question::C.{T}
    """
    assert [question.get("lesson") for question in read(tmp_path, text)] == ["one", None, None]
