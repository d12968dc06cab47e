"""Rows, ranges, trigonometry and the sample of too many combinations."""

from decimal import Decimal
from pathlib import Path

import pytest

from coursebank.language import Language
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.schema.arithmetic import CONSTANTS, evaluate
from coursebank.schema.variant_checks import SlipFinder
from coursebank.schema.variants import as_written, expand
from coursebank.schema.yaml_tree import read_yaml
from support import converted, write


def tree(text):
    return read_yaml(text, Location(Path("bank.yml")), Problems())


def filled(text, language=None):
    return [as_written(variant) for _, variant in expand(tree(text), language or Language())]


def texts(text):
    return [variant["text"] for variant in filled(text)]


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("{min: 2, max: 4}", "2 3 4"),
        ("{Min: 0.1, MAX: 0.35, step: 0.1}", "0.1 0.2 0.3"),
        ("{min: -0.5, max: 0.5, step: 0.5}", "-0.5 0.0 0.5"),
        ("{min: 1e3, max: 2e3, step: 1e3}", "1000 2000"),
    ],
)
def test_a_range(written, values):
    assert texts(f"variables: {{n: {written}}}\ntext: '{{{{ n }}}}'") == values.split()


def test_a_row_stays_together_and_meets_each_listed_value():
    question = "rows: [{Gas: neon, M: 20}, {M: 4, Gas: helium}]\ntext: '{{ Gas }} {{ m }}'\n"
    assert texts(question + "variables: {n: [1, 2], m: n * M}") == ["neon 20", "neon 40", "helium 4", "helium 8"]
    assert texts(question.replace("{ m", "{ M")) == ["neon 20", "helium 4"]


def test_too_many_combinations_give_a_fixed_sample_with_every_listed_value():
    question = f"variables: {{a: {list(range(30))}, b: {{min: 1, max: 1e30}}, c: {{min: 0, max: 29}}}}\n"
    sample = [tuple(map(int, text.split())) for text in texts(question + "text: '{{ a }} {{ b }} {{ c }}'")]
    a, b, c = map(set, zip(*sample, strict=True))
    assert (len(sample), a, c) == (100, set(range(30)), set(range(30)))
    assert {(value - 1) // 10**28 for value in b} == set(range(100))
    assert sum(first == last for first, _, last in sample) < 15
    assert sample[0][::2] == (0, 28)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("10 * sin(radians(30))", "5"),
        ("cos(radians(3660))", "0.5"),
        ("sin(pi) + cos(pi / 2)", "0"),
        ("sin(1e-20)", "1e-20"),
        ("tan(pi / 4)", "1"),
        ("degrees(acos(0.5))", "60"),
        ("degrees(arcsin(1)) + degrees(atan(1))", "135"),
        ("degrees(atan2(1, -1))", "135"),
    ],
)
def test_trigonometry_is_exact_where_a_textbook_is(expression, value):
    assert evaluate(expression, CONSTANTS.__getitem__) == Decimal(value)


def test_a_variable_named_pi_comes_first():
    assert texts("variables: {pi: [3], x: 2 * pi}\ntext: '{{ x }}'") == ["6"]
    assert texts("variables: {x: 2 * pi}\ntext: '{{ x:.2f }} $x^{{pi}} {{ pi:.1f }}$'") == ["6.28 $x^{{pi}} 3.1$"]


@pytest.mark.parametrize(
    ("question", "line", "said"),
    [
        ("variables:\n  x: tan(radians(90))", 2, "has no value"),
        ("variables:\n  x: asin(2)", 2, "has no value"),
        ("variables:\n  n: {min: 1}", 2, 'no "max"'),
        ("variables:\n  n: {min: 1, max: 2, step: 0}", 2, "has no values"),
        ("variables:\n  n: {min: 3, max: 2}", 2, "has no values"),
        ("variables:\n  n: {min: 1,\n    max: k}", 3, "not a number"),
        ("variables:\n  n: {min: 1, max: 2, steps: 1}", 2, 'did you mean "step"'),
        ("rows: {a: 1}", 1, 'each of the "rows" needs'),
        ("rows:\n- {a: 1}\n- {a: 1, b: 2}", 3, "only some of the rows"),
        ("rows:\n- {a: [1, 2]}", 2, "needs one value"),
        ("variables: {a: [1]}\nrows:\n- {a: 1}", 3, "in both"),
        ("rows: [{a: 1}]\nparts:\n- {type: numeric, points: '{{ a }}'}", 3, "the same in every variant"),
    ],
)
def test_a_fault_is_named_at_its_line(question, line, said):
    with pytest.raises(Unreadable, match=said) as raised:
        filled(question)
    assert raised.value.location.line == line


def test_parts_and_gaps_are_filled_in_as_questions_of_their_own_types():
    question = """
        type: parts
        rows: [{k: -1.5}]
        parts:
          - {type: formula, text: '2{{ k }}', answer: 'x {{ k }}'}
          - {type: cloze, text: '[[A]]', gaps: {A: {type: numeric, answer: '{{ k }}'}}}
    """
    [variant] = filled(question, Language("de"))
    assert variant["parts"][0] == {"type": "formula", "text": "2(-1,5)", "answer": "x (-1.5)"}
    assert variant["parts"][1]["gaps"] == {"A": {"type": "numeric", "answer": "-1.5"}}


def test_a_key_that_would_be_rounded_is_found_in_a_part():
    question = tree("type: parts\nvariables: {x: 1157.625}\nparts:\n- {type: numeric, answer: '{{ x }}'}")
    slips = SlipFinder(question, problems := Problems())
    for values, _ in expand(question, Language()):
        slips.check(values)
    assert [(problem.location.line, problem.code.name) for problem in problems] == [(4, "rounded-variable")]


@pytest.mark.parametrize("suffix", ["json", "yaml"])
def test_rows_and_ranges_are_written_and_read_back(tmp_path, suffix):
    bank = """
        questions:
          - {type: short, rows: [{L: Peru, c: Lima}, {L: 'No', c: '1.10'}], text: '{{ L }}', answer: '{{ c }}'}
          - type: numeric
            rows: [{k: 2}, {k: 3}]
            variables: {n: {min: 0.10, max: 90, step: 0.10}, x: k * n}
            text: '{{ k }} times {{ n }}'
            answer: '{{ x }}'
    """
    path = write(tmp_path, {"bank.yml": bank}) / "bank.yml"
    again = write(tmp_path, {f"again.{suffix}": converted(path, suffix)}) / f"again.{suffix}"
    assert converted(again, "gift") == converted(path, "gift")
