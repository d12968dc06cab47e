"""Moodle's clozes, missing words and calculated questions are read with Moodle's scores."""

import math

import pytest

from coursebank.api.loading import load
from coursebank.course.keys import identify
from coursebank.formats.moodle_xml.formulas import Formula, to_figures
from coursebank.model.problems import Problems
from exports import bank, export
from support import questions_in


def question(moodle_type, text, inside="", text_format="html"):
    stem = f'<questiontext format="{text_format}"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<quiz>\n<question type="{moodle_type}"><name><text>N</text></name>{stem}{inside}</question></quiz>'


def loaded(path):
    problems = Problems()
    return list(load(path, problems)[1].questions), [str(problem) for problem in problems]


def read(tmp_path, content, name="bank.xml"):
    [found], problems = loaded(bank(tmp_path, content, name))
    assert not problems
    return found


def scores(part):
    return dict(zip(part.answer_texts(), map(float, part.weights), strict=True))


def test_each_kind_of_gap_keeps_its_points_weights_and_feedback(tmp_path):
    text = "{2:MCS:=a~%-50%b#No~c} {:NM:=3,5:0.1~%50%4:1} {0:SAC:=x*~%25%y} {3:MR:=a~=b~c} {1:MRH:%30%a~%10%b~%-20%c}"
    found = read(tmp_path, question("cloze", text))
    assert [(gap.points, gap.part.type, scores(gap.part)) for gap in found.part.named] == [
        (2, "choice", {"a": 100, "b": -50, "c": 0}),
        (1, "numeric", {"3.5": 100, "4": 50}),
        (0, "short", {"x*": 100, "y": 25}),
        (3, "multiple", {"a": 50, "b": 50, "c": -50}),
        (1, "multiple", {"a": 75, "b": 25, "c": -20}),
    ]
    menu, _, words, ticks, _ = (gap.part for gap in found.part.named)
    assert (found.points, menu.shuffle, ticks.shuffle, menu.options[1].feedback.value) == (7, True, False, "No")
    assert words.case_sensitive and words.wildcards


@pytest.mark.parametrize(
    ("text_format", "text", "expected"),
    [
        ("html", "<pre>if @:\n  go(@)</pre>", "<p><code>if </code>1<code>:</code><br><code>\xa0\xa0go(</code>2"),
        ("html", "<code>a @</code> @", "<code>a </code>1 2"),
        ("markdown", "`a<@` @", "<code>a&lt;</code>1 2"),
        ("markdown", "```sql\nSELECT @\n```\n\n@", "<p><code>SELECT </code>1</p>\n\n2"),
        ("html", r"\(x = @ + y\) @", r"\(x =\) 1 \(+ y\) 2"),
        ("markdown", "$$h$$ = @ @\n\n$$y$$.", "\\(h\\) = 1 2\n\n$$y$$."),
        ("html", "$a @ b$ @", "&#36;a 1 b&#36; 2"),
        ("html", "a[@] [[b]] @", "a&#91;1&#93; &#91;&#91;b]] 2"),
        ("plain_text", "<[[b]] @ @", "&lt;&#91;&#91;b]] 1 2"),
    ],
)
def test_a_gap_is_found_wherever_moodle_allows_one(tmp_path, text_format, text, expected):
    found = read(tmp_path, question("cloze", text.replace("@", "{1:MC:=a~b}"), text_format=text_format))
    assert found.text.value.replace("[[gap1]]", "1").replace("[[gap2]]", "2").startswith(expected)
    assert len(found.blanks) == 2


def test_blanks_that_gain_feedback_and_points_keep_their_key(tmp_path):
    texts = ("{1:SA:=a~=b} and {1:SA:=c}", "{2:SA:=a#Yes~=b} and {1:SA:=c~d#No}")
    plain, rich = (read(tmp_path, question("cloze", text)) for text in texts)
    assert (plain.text.value, len(rich.part.named)) == ("[[a|b]] and [[c]]", 2)
    assert identify([plain])[plain.key] == identify([rich])[rich.key]


def test_gift_reads_embedded_answers(tmp_path):
    found = read(tmp_path, "::T::It\\: {1:MC:~freezes~=boils#Yes \\} so} at\n{2:NM:=100:1} degrees.", "bank.gift")
    assert (found.text.value, found.points) == ("It: [[gap1]] at\n[[gap2]] degrees.", 3)
    assert found.part.named[0].part.options[1].feedback.value == "Yes } so"
    [problem] = loaded(bank(tmp_path, "A {1:SA:=a} and\n{=b}", "bank.gift"))[1][:1]
    assert "bank.gift:2: error: this question has both" in problem


@pytest.mark.parametrize(("moodle_type", "tag"), [("gapselect", "selectoption"), ("ddwtos", "dragbox")])
def test_a_missing_word_is_picked_from_its_group(tmp_path, moodle_type, tag):
    choices = (("a", 1), ("", 1), ("x", 2), ("b", 1), ("y", 2), ("a", 1))
    inside = "".join(f"<{tag}><text>{word}</text><group>{group}</group></{tag}>" for word, group in choices)
    found = read(tmp_path, question(moodle_type, "[[4]] [[3]] [[6]]", inside))
    menus = [{"a": 0, "b": 100}, {"x": 100, "y": 0}, {"a": 100, "b": 0}]
    assert [scores(gap.part) for gap in found.part.named] == menus
    assert (
        "[[2]] does not match a choice"
        in loaded(bank(tmp_path, question(moodle_type, "[[2]]", inside), "b.xml"))[1][-1]
    )


def datasets(**columns):
    def items(values):
        return "".join(f"<dataset_item><number>{n}</number><value>{v}</value></dataset_item>" for n, v in values)

    definitions = "".join(
        f"<dataset_definition><name><text>{name}</text></name>"
        f"<dataset_items>{items(enumerate(values, 1))}</dataset_items></dataset_definition>"
        for name, values in columns.items()
    )
    return f"<dataset_definitions>{definitions}</dataset_definitions>"


def answer(text, fraction=100, **settings):
    inside = "".join(f"<{name}>{value}</{name}>" for name, value in settings.items())
    return f'<answer fraction="{fraction}"><text><![CDATA[{text}]]></text>{inside}</answer>'


@pytest.mark.parametrize(("kind", "low", "high"), [(1, 3, 9), (2, 5.5, 6.5), (3, 4, 9)])
def test_a_calculated_answer_has_moodles_tolerance(tmp_path, kind, low, high):
    inside = answer("{a} * {b}", tolerance="0.5", tolerancetype=kind) + datasets(a=[2], b=[3])
    bounds = [each.bounds for each in read(tmp_path, question("calculated", "Q", inside)).part.answers]
    assert (float(bounds[0][0]), float(bounds[-1][1])) == pytest.approx((low, high))


def test_datasets_become_rows_of_a_bank_that_asks_the_same(tmp_path):
    units = "".join(
        f"<unit><multiplier>{times}</multiplier><unit_name>{name}</unit_name></unit>"
        for name, times in (("m", 1), ("cm", 100))
    )
    inside = answer("pow({side a}, 2) / {in}", tolerance="0.01") + answer("{in} > 2 ? 1 : 0", 50) + answer("*", 0)
    inside += f"<units>{units}</units>" + datasets(**{"side a": [4, -3, 5, 9], "in": [2, 3, 0]})
    source = bank(tmp_path, question("calculatedsimple", r"{side a}, {=2*{in}}, {c}, \(x^{{in}}\)", inside), "b.xml")
    [found], [problem] = loaded(source)
    assert "b.xml:2: warning: a formula has no value for 1 dataset item" in problem
    [again], _ = loaded(export(source, "yaml")[0].rename(tmp_path / "again.yml"))
    for each in (found, again):
        assert [(v.text.value, [a.value for a in v.part.answers]) for v in each.variants()] == [
            (r"4, 4, {c}, \(x^{2}\)", [8, 0]),
            (r"-3, 6, {c}, \(x^{3}\)", [3, 1]),
        ]
        assert (each.part.unit, each.part.other_units[0].multiplier) == ("m", 100)
    assert questions_in(tmp_path / "again.yml")[0]["variables"]["answer"] == "side_a ** 2 / in2"


def test_a_calculated_option_has_the_digits_that_it_asks_for(tmp_path):
    inside = "".join(
        answer("{={a}/3} kg", fraction, correctanswerformat=kind, correctanswerlength=2)
        for fraction, kind in ((100, 1), (0, 2))
    )
    found = read(tmp_path, question("calculatedmulti", "Q", inside + datasets(a=[100, 3])))
    assert [list(each.answer_texts()) for each in found.variants()] == [["33.33 kg", "33 kg"], ["1.00 kg", "1.0 kg"]]


@pytest.mark.parametrize(
    ("inside", "said"),
    [
        (answer("{a}"), "has no dataset"),
        (answer("{b}") + datasets(a=[1]), 'the wildcard "{b}" has no dataset'),
        (answer("exec({a})") + datasets(a=[1]), "cannot work out the formula"),
        (answer("sqrt(-{a})") + datasets(a=[1]), "no value for any dataset item"),
        (answer("9**9**9**{a}") + datasets(a=[9]), "no value for any dataset item"),
    ],
)
def test_a_calculation_that_cannot_be_made_is_named(tmp_path, inside, said):
    found, problems = loaded(bank(tmp_path, question("calculated", "Q", inside), "b.xml"))
    assert not found and any("b.xml:2: warning: left out" in problem and said in problem for problem in problems)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("-7.9 % 3", -1),
        ("-2 ** 2 + {a} ** 2", 5),
        ("ROUND(2.5) + round(-1.005, 2) + round(150, -2)", 201.99),
        ("log(8, 2) + fmod(7.5, 2) + 1e-02", 4.51),
        ("{a} <> 0 ? ({a} > 0 ? 1 : 2) : 3", 2),
        ("!{a} + decbin(5) + bindec(11)", 104),
        ("rad2deg(pi())", 180),
    ],
)
def test_formulas_are_worked_out_as_php_does(typed, value):
    assert math.isclose(Formula(typed, {"{a}": "a"}).value({"a": -3.0}), value)


def test_significant_figures_are_shown_as_moodle_does():
    shown = [to_figures(value, 3) for value in (0.001234, 0.0001234, 9.996, 1234.5, -12345, 0)]
    assert shown == ["0.00123", "1.23e-4", "10.0", "1230", "-1.23e4", "0"]
