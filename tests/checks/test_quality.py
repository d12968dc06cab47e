"""Advice that rests on statistics, turning advice off, and JSON output. messages.txt has the other advice."""

import json
import random
import re
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from coursebank.checks.chance import FALSE_ALARM_RATE, Trial, binomial_tail, leans
from coursebank.model.location import Location
from support import MINIMAL_CONFIG, coursebank, make_site, mkdocs, write

LENGTHS = ("so", "so it is", "so it is and was", "so it is and was and will be")


def bank(rights, name="Q", options=LENGTHS, **fields):
    """A YAML bank with a question on each line from the second. `rights` holds each right option's place."""
    questions = (
        {
            "type": "choice",
            "text": f"{name} {number}?",
            "options": [{"text": text, "correct": place == right} for place, text in enumerate(options)],
            **fields,
        }
        for number, right in enumerate(rights)
    )
    return "questions:\n" + "".join(f"  - {json.dumps(question)}\n" for question in questions)


def advice(folder, files, *arguments):
    result = coursebank(write(folder, files), "check", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stderr.splitlines()


def test_the_longest_option_is_reported_with_its_counts(tmp_path):
    assert advice(tmp_path, {"a.yml": bank([0, 1] + [3] * 25)}) == [
        "a.yml:4: advice: the right option is the longest in 25 of 27 questions, where chance would give about 7; "
        "shorten it or give the wrong ones as much detail, starting with this question [longest-option]"
    ]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(bank([3] * 4), id="too few to tell"),
        pytest.param(bank([0, 1, 2, 3] * 20, letters=True), id="even"),
        pytest.param(bank([0, 1, 2, 3, 3] * 100), id="a slight lean in a large bank"),
        pytest.param(bank([0] * 20), id="first, but shuffled"),
        pytest.param(bank([2] * 20, options=("8", "9", "10")), id="longer by a digit"),
        pytest.param(bank([0] * 20, options=(r"$\alpha$", "<b>two</b>", "one")), id="longer only in its markup"),
    ],
)
def test_a_sound_bank_gets_no_advice(tmp_path, content):
    assert advice(tmp_path, {"a.yml": content}) == []


@pytest.mark.parametrize(("place", "name"), [(0, "first"), (2, "third"), (3, "last")])
@pytest.mark.parametrize("fixed", [{"shuffle": False}, {"letters": True}])
def test_one_place_is_reported_once_where_the_order_is_fixed(tmp_path, place, name, fixed):
    (line,) = advice(tmp_path, {"a.yml": bank([1] + [place] * 9, options="pqrs", **fixed)})
    assert re.fullmatch(rf"a.yml:3: advice: the right option is {name} in 9 of 10 .* \[same-position\]", line)


def test_statements_that_are_all_true(tmp_path):
    (line,) = advice(tmp_path, {"a.gift": "".join(f"{n} is a number.{{T}}\n\n" for n in range(12))})
    assert re.fullmatch(r"a.gift:1: advice: the answer is true in 12 of 12 .* \[same-answer\]", line)


def test_a_habit_spread_over_files_is_reported_once(tmp_path):
    files = {f"{n}.yml": bank([3] * (12 if n == 0 else 2), f"Q{n}") for n in range(6)}
    for paths in ([], [*files], [".", "0.yml"]):
        (line,) = advice(tmp_path, files, *paths)
        assert "22 of 22 questions across 6 files" in line


def test_one_weak_file_is_not_hidden_by_sound_ones(tmp_path):
    (line,) = advice(tmp_path, {"sound.yml": bank([0, 1, 2, 3] * 25), "weak.yml": bank([3] * 8, "W")})
    assert re.match("weak.yml:2: .* 8 of 8 questions,", line)


def test_copies_are_not_evidence_of_a_habit(tmp_path):
    (line,) = advice(tmp_path, {"a.yml": bank([3] * 12, text="Again?")})
    assert "(11 of 12 questions in this file, also at lines 4, 5, 6, 7, 8, 9, 10, 11 and 2 more)" in line


def test_the_tail_is_the_exact_one():
    exact = sum(comb(60, k) * Fraction(1, 4) ** k * Fraction(3, 4) ** (60 - k) for k in range(30, 61))
    assert binomial_tail(30, 60, 0.25) == pytest.approx(float(exact))


@pytest.mark.parametrize(("files", "size"), [(1, 5), (1, 27), (10, 6)])
def test_random_banks_seldom_raise_an_alarm(files, size):
    draw, banks = random.Random(5), 4000
    sources = [Location(Path(str(file))) for file in range(files)] * size

    def trial(source):
        chance = 1 / draw.randint(3, 5)
        return Trial(source, draw.random() < chance, chance)

    alarms = sum(any(leans([trial(source) for source in sources])) for _ in range(banks))
    assert alarms <= 2 * FALSE_ALARM_RATE * banks


def test_a_lesson_is_not_called_bare_when_its_questions_may_be_unread(tmp_path):
    write(tmp_path, {"a.md": "# A", "b.yml": "lesson: a\nquestions:\n  - {type: note, txet: A}"})
    assert "no-questions" not in coursebank(tmp_path, "check", ".").stderr
    assert advice(tmp_path, {}, "a.md") == []


WEAK = {"content/a.yml": bank([3] * 8), "content/b.md": "# B", "content/c.dat": "1"}


def names(lines):
    return [line.rpartition(" ")[2].strip("[]") for line in lines]


def ignoring(*names):
    listed = "".join(f"        - {name}\n" for name in names)
    return MINIMAL_CONFIG.replace("[search, coursebank]", f"\n  - coursebank:\n      ignore_advice:\n{listed}")


def test_advice_is_turned_off_by_name(tmp_path):
    make_site(tmp_path, WEAK)
    assert names(advice(tmp_path, {}, "--strict")) == ["longest-option", "no-questions", "unused-file"]
    assert names(advice(tmp_path, {}, "--ignore", "unused-file", "--ignore", "No_Questions")) == ["longest-option"]
    assert names(advice(tmp_path, {"mkdocs.yml": ignoring("longest-option", "unused-file")})) == ["no-questions"]


def test_a_build_gives_no_advice_on_quality(tmp_path):
    assert re.findall(r"advice: .*\[(.*)\]", mkdocs(make_site(tmp_path, WEAK), "build").stderr) == ["unused-file"]
    assert "advice:" not in mkdocs(write(tmp_path, {"mkdocs.yml": ignoring("unused-file")}), "build").stderr


def test_an_unknown_name_is_an_error(tmp_path):
    make_site(tmp_path, {**WEAK, "mkdocs.yml": ignoring("no-questions", "longest")})
    said = '"longest" is not a kind of advice; did you mean "longest-option"?'
    for result in (coursebank(tmp_path, "check", "content/a.yml"), mkdocs(tmp_path, "build")):
        assert result.exit_code == 1
        assert f"mkdocs.yml:7: error: {said}" in result.stderr
    result = coursebank(tmp_path, "check", "--ignore", "longest")
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize("flags", [["--json"], ["--format", "json"]])
def test_json_holds_what_the_text_does(tmp_path, flags):
    write(tmp_path, {"a.yml": bank([3] * 8), "b.gift": "Open {=a ~b", "c.md": "![é](none.png)"})
    text, result = (coursebank(tmp_path, "check", ".", "lost.gift", *more) for more in ([], flags))
    assert (result.exit_code, result.stderr) == (1, "")
    report = json.loads(result.stdout)
    assert report["counts"] == {"error": 2, "warning": 1, "advice": 1, "questions": 8, "cards": 0}
    assert [problem["name"] for problem in report["problems"]] == [
        "longest-option",
        "gift-braces",
        "broken-link",
        "missing-file",
    ]
    lines = ["{file}:{line}: {severity}: {message} [{name}]".format(**problem) for problem in report["problems"]]
    assert lines == text.stderr.splitlines()


def test_json_has_the_same_exit_status(tmp_path):
    write(tmp_path, {"a.md": "![a](none.png)"})
    assert [coursebank(tmp_path, "check", "--json", *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_a_new_site_checks_silently(tmp_path):
    coursebank(tmp_path, "new", ".")
    assert advice(tmp_path, {}) == []
