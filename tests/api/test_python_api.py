"""The public API is what its page in the manual says."""

import inspect
import json
import re
from contextlib import chdir
from operator import attrgetter

import pytest

import coursebank
from support import ROOT, converted, make_site, write

PAGE = (ROOT / "docs/manual/python.md").read_text("utf-8")
ROWS = {name: (call, text) for name, call, text in re.findall(r"(?m)^\| `(\w+)(.*?)` \| (.*) \|", PAGE)}
BANK = {"bank.gift": "Ice floats.{T}\n\n[markdown]See [this](none.png).{F}\n"}
POINTS = {"bank.yml": "questions: [{type: short, text: Q, answer: a, points: 2}]"}


def test_the_page_lists_every_public_name_with_its_parameters():
    assert sorted(ROWS) == sorted(coursebank.__all__)
    for name in ("read", "write"):
        assert re.findall(r"\w+", ROWS[name][0]) == list(inspect.signature(getattr(coursebank, name)).parameters)


def test_each_listed_attribute_exists(tmp_path):
    source = coursebank.read(write(tmp_path, POINTS))
    output = coursebank.write(source, "gift")
    for value in (source, output, output.problems[0], coursebank.CoursebankError("")):
        name = type(value).__name__
        assert type(value) is getattr(coursebank, name)
        attrgetter(*re.findall(r"`([\w.]+)`", ROWS[name][1].partition("It has")[2]))(value)


def test_the_example_writes_what_the_command_does(tmp_path, capsys):
    with chdir(write(tmp_path, BANK)):
        exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], {})
    assert capsys.readouterr().out == "3 broken-link\n"
    assert (tmp_path / "bank.xml").read_text("utf-8") == converted(tmp_path / "bank.gift", "moodle-xml")


def test_one_source_is_written_in_every_format(tmp_path):
    source = coursebank.read(write(tmp_path, POINTS))
    written = {name: coursebank.write(source, name) for name in coursebank.FORMATS}
    assert len({output.content for output in written.values()}) == len(written)
    assert json.loads(written["json"].content)["questions"][0]["points"] == 2
    assert ([problem.code.name for problem in written["gift"].problems], written["print"].problems) == (
        ["lost-in-format"],
        [],
    )
    assert coursebank.write(source, "print", versions=3).content != written["print"].content


def test_a_site_s_ignored_advice_stays_ignored(tmp_path):
    config = "site_name: Test\nplugins: [coursebank: {ignore_advice: [lost-in-format]}]"
    make_site(tmp_path, {"mkdocs.yml": config, "content/bank.yml": POINTS["bank.yml"]})
    assert coursebank.write(coursebank.read(tmp_path), "gift").problems == []


@pytest.mark.parametrize(
    ("name", "to", "options", "said", "codes"),
    [
        ("none.gift", "gift", {}, "no such file", ["missing-file"]),
        ("open.md", "gift", {}, "open.md:1: error", ["unclosed-block"]),
        ("deck.yml", "gift", {}, "only cards", ["nothing-to-convert"]),
        ("bank.yml", "gif", {}, 'did you mean "gift"', []),
        ("bank.yml", "gift", {"seed": 1}, 'no option "seed"', []),
        ("bank.yml", "print", {"versions": 0}, "from 1 to 26", []),
    ],
)
def test_bad_input_raises_the_one_exception(tmp_path, name, to, options, said, codes):
    write(tmp_path, {**POINTS, "open.md": "```question\n", "deck.yml": "cards: [{front: F, back: B}]"})
    with pytest.raises(coursebank.CoursebankError, match=said) as raised:
        coursebank.write(coursebank.read(tmp_path / name), to, **options)
    assert [problem.code.name for problem in raised.value.problems] == codes
