"""The browser's pure functions, run in the engine that typesets math."""

import json
import re
from collections import Counter

import pytest
from py_mini_racer import MiniRacer

from coursebank.render.assets import WEB, link_modules
from coursebank.render.formulas import grader_script


@pytest.fixture(scope="module")
def grade():
    with MiniRacer() as engine:
        provided = [WEB / "core/grading.js", WEB / "typed/characters.js"]
        engine.eval(grader_script() + link_modules(provided[0]))
        for folder in ("choice", "typed", "match", "order"):
            engine.eval(link_modules(WEB / folder / "grade.js", provided))

        def grade(question_type, key, *response):
            call = f"JSON.stringify({question_type.upper()}_GRADER.grade({json.dumps(key)}, {json.dumps(response)}))"
            mark = json.loads(engine.eval(call))
            return mark.get("invalid") or mark["score"]

        yield grade


def numeric(low, high=None, unit=""):
    return {"answers": [{"low": low, "high": high or low, "weight": 100}], "unit": unit}


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        *[
            (entry, 1)
            for entry in ("2.68", "2.72", "2,72", "27/10", "+2.7", " 270% ", "27e-1", "２.７", "٢٫٧", "$2.70")
        ],
        *[(entry, 0) for entry in ("2.721", "2.6799999999999999999", "-2.7", "1e999")],
        *[(entry, "notANumber") for entry in ("abc", "2.7.", "2 7", "2,7,0", "1/2/3", ".", "2.7/")],
        ("2,700", "twoNumbers"),
        ("  ", "typeOne"),
    ],
)
def test_a_tolerance_includes_its_ends_exactly(grade, entry, expected):
    assert grade("numeric", numeric("2.68", "2.72"), entry) == expected


@pytest.mark.parametrize(
    ("entry", "value", "unit"),
    [
        (".823", "0.823", ""),
        ("0,125", "0.125", ""),
        ("−2.1", "-2.1", ""),
        ("1 000", "1000", ""),
        ("1\u202f000,5", "1000.5", ""),
        ("1,000,000", "1000000", ""),
        ("1.000.000", "1000000", ""),
        ("1,000.5", "1000.5", ""),
        ("1.000,5", "1000.5", ""),
        ("1.000", "1", ""),
        ("1/-2", "-0.5", ""),
        ("60%", "0.6", ""),
        ("$3,300", "3300", "dollars"),
        ("60 %", "60", "%"),
        ("5 kg", "5", "kg"),
    ],
)
def test_numbers_are_read_as_learners_type_them(grade, entry, value, unit):
    assert grade("numeric", numeric(value, unit=unit), entry) == 1


# As `numberMarks` gives them.
FRENCH, GERMAN = ",", ",."


@pytest.mark.parametrize(
    ("marks", "entry", "value", "expected"),
    [
        *[(marks, "3,142", "3.142", 1) for marks in (FRENCH, GERMAN)],
        *[(marks, "3,142", "3142", 0) for marks in (FRENCH, GERMAN)],
        *[(marks, "1.000", "1000", "twoNumbersWithPoint") for marks in (FRENCH, GERMAN)],
        *[(marks, "$3,300", "3300", "twoNumbers") for marks in (FRENCH, GERMAN)],
        *[(marks, "3,300 $", "3.3", 1) for marks in (FRENCH, GERMAN)],
        *[(GERMAN, entry, "1000.5", 1) for entry in ("1.000,5", "1 000,5", "1000.5", "1,000.5")],
        (GERMAN, "1.000", "1", "twoNumbersWithPoint"),
        (GERMAN, "1/1.000", "0.001", "twoNumbersWithPoint"),
        (GERMAN, "0.125", "0.125", 1),
        (GERMAN, "1.000.000", "1000000", 1),
        (FRENCH, "3.142", "3.142", 1),
        (FRENCH, "3.142", "5", 0),
        (FRENCH, "12,500 %", "0.125", 1),
        ("", "1,000", "1000", "twoNumbers"),
        ("", "\u200e-2.5", "-2.5", 1),
    ],
)
def test_a_number_is_read_by_the_marks_of_its_page(grade, marks, entry, value, expected):
    assert grade("numeric", numeric(value), entry, marks) == expected


@pytest.mark.parametrize(
    ("answer", "entry", "expected"),
    [
        *[("0.5 x", entry, 1) for entry in ("0,5x", "0.5x", "0{,}5 x")],
        ("3.142 x", "3,142x", 1),
        ("3142 x", "3,142x", 0),
        *[(answer, "3.142x", "twoNumbersWithPoint") for answer in ("3.142 x", "3142 x")],
        ("1000 x", "1 000 x", 1),
        *[(r"\max(x - 0.5, 0)", entry, 1) for entry in ("max(x-0,5;0)", "max(x-0,5, 0)", "max(x-0,5,0)")],
        (r"0.5\max(x - 100, 0)", "0,5*max(x-100,0)", 1),
        ("0{,}125 x", "x/8", 1),
        ("0.5 x", "0,6x", 0),
        (r"\max(x - 100, 0)", "max(x-100,1)", 0),
    ],
)
def test_a_formula_takes_a_decimal_comma(grade, answer, entry, expected):
    assert grade("formula", {"answer": answer, "symbols": ["x"]}, entry, GERMAN) == expected


@pytest.mark.parametrize(
    ("pattern", "entry", "score"),
    [
        ("l'été", " L’ÉTÉ ", 1),
        ("photo*sis", "photosynthesis", 1),
        ("ab*ba", "aba", 0),
        (r"a\*b", "a*b", 1),
        (r"a\*b", "axb", 0),
        ("a.c", "abc", 0),
        ("*a" * 30 + "*b", "a" * 900, 0),
    ],
)
def test_words(grade, pattern, entry, score):
    assert grade("short", {"answers": [{"pattern": pattern, "weight": 100}], "caseSensitive": False}, entry) == score


def test_case_counts_when_asked(grade):
    key = {"answers": [{"pattern": "Co", "weight": 100}], "caseSensitive": True}
    assert (grade("short", key, "Co"), grade("short", key, "CO")) == (1, 0)


def test_thirds_make_a_full_mark_and_none_is_negative(grade):
    key = {"weights": {"a": 33.33333, "b": 33.33333, "c": 33.33333, "d": -100}}
    assert (grade("multiple", key, *"abc"), grade("multiple", key, *"ad")) == (1, 0)


def test_items_with_the_same_wording_may_change_places(grade):
    assert grade("order", {"order": ["a", "b", "a-2"]}, "a-2", "b", "a") == 1
    key = {"pairs": {"a": "x", "a-2": "y"}}
    assert (grade("match", key, "a", "y", "a-2", "x"), grade("match", key, "a", "x", "a-2", "x")) == (1, 0.5)


F1 = (r"\frac{2PR}{P + R}", "P R")
GROWTH = (r"P(1+r)^n", "P r n")
LOGISTIC = (r"\frac{1}{1+e^{-(\beta_0 + \beta_1 x)}}", r"\beta_0 \beta_1 x")
LOAN = (r"\frac{P r}{1-(1+r)^{-360}}", "P r")
CALL = (r"\max(S - 100, 0)", "S")
PRECISION = (r"\frac{TP}{TP + FP}", "TP FP")
ERROR = (r"\frac{\sigma}{\sqrt{n}}", r"\sigma n")


@pytest.mark.parametrize(
    ("question", "entry", "expected"),
    [
        *[
            (F1, entry, 1)
            for entry in ("2*P*R/(P+R)", "2/(1/P+1/R)", r"F_1 = 2\frac{R\cdot P}{R+P}", r"$2PR(P+R)^{-1}$")
        ],
        *[
            (F1, entry, 0)
            for entry in ("2PR/(P-R)", "(P+R)/(2PR)", "PR/(P+R)", "2PR/P+R", "-2PR/(P+R)", "2.0001PR/(P+R)")
        ],
        *[(F1, entry, "notAFormula") for entry in ("2PR/(P+", r"\frac{P}{}", "P+", r"\int P", "(" * 900, "P,R")],
        *[(F1, entry, "unknownSymbol") for entry in ("2pr/(p+r)", "abc", "alert(1)")],
        *[(F1, entry, "ambiguous") for entry in ("1/2 P", "2/(P+R)PR", "2/P^2R", "1/sqrt(P)R")],
        *[(F1, entry, 1) for entry in ("2/(P+R)*P*R", "2PR/sqrt((P+R)^2)", "-2PR/-(P+R)", "2PR/|P+R|")],
        (F1, "9^(9^(9^9)) + 10000000!", 0),
        *[
            (GROWTH, entry, 1)
            for entry in (r"\left(1+r\right)^{n}P", "P*exp(n*ln(1+r))", "P(r+1)**n", "P(1+r)^(n-1)(1+r)")
        ],
        *[(GROWTH, entry, 0) for entry in ("(P(1+r))^n", "P(1+rn)", "P(1+r)^-n")],
        (LOGISTIC, r"\frac{\exponentialE^{\beta_{0}+\beta_{1}x}}{1+\mathrm{e}^{\beta_0+x\beta_1}}", 1),
        (LOGISTIC, "1/(1+exp(-beta_0-β_1*x))", 1),
        (LOGISTIC, "1/(1+e^-(beta_0+beta_1 x))", 1),
        (LOGISTIC, r"1/(1+e^{\beta_0+\beta_1x})", 0),
        (LOGISTIC, r"1/(1+e^{-\beta_1-\beta_0x})", 0),
        (CALL, "(S-100+|S-100|)/2", 1),
        (CALL, "0", 0),
        (CALL, "S-100", 0),
        (PRECISION, r"1 - \text{FP}/(FP+TP)", 1),
        (PRECISION, "FP/(TP+FP)", 0),
        (ERROR, "sqrt(sigma^2/n)", 1),
        (ERROR, "σ n^-0.5", 1),
        (ERROR, "sigma/n", 0),
        (("|x|", "x"), "x", 0),
        (LOAN, "P r (1+r)^360/((1+r)^360 - 1)", 1),
        *[(LOAN, entry, 0) for entry in ("P*r", "P*r/(1+(1+r)^-360)", "Pr/(1-(1+r)^-240)")],
        ((r"\min(x, 250000)", "x"), "x", 0),
        ((r"\max(x, -5)", "x"), "x", 0),
        ((r"\ln|x|", "x"), "ln(x)", 0),
        (("|x-y|", "x y"), "abs(y-x)", 1),
        ((r"\frac{\ln 2}{\ln(1+r)}", "r"), "ln2/ln(1+r)", 1),
        *[((r"\log_2 x", "x"), entry, 1) for entry in ("log2(x)", "ln x/ln 2", "log_10(x)/log10(2)")],
        *[(("1000 x", "x"), entry, 1) for entry in ("1e3*x", "1 000x", "1,000x", "x/1e-3")],
        ((r"\arcsin x", "x"), r"\sin^{-1}(x)", 1),
        ((r"\frac{n(n+1)}{2}", "n"), r"\binom{n+1}{2}", 1),
        ((r"\binom{n}{k}", "n k"), "n!/(k!(n-k)!)", 1),
        (("P e^{-rt}", "P r t"), "Pe^-rt", "ambiguous"),
        (("x^2", "x"), "x<=x^2", "needsExpression"),
        (("x^{10}", "x"), "x^10", 1),
        ((r"\binom{n}{2}", "n"), "n(n-1)/2", 1),
        ((r"\ln\frac{p}{1-p}", "p"), "ln(p) - ln(1-p)", 1),
        ((r"\hat{y} - y", r"y \hat{y}"), r"-(y - \hat y)", 1),
    ],
)
def test_equivalent_formulas_are_right_and_near_misses_wrong(grade, question, entry, expected):
    assert grade("formula", {"answer": question[0], "symbols": question[1].split()}, entry) == expected


def test_no_two_modules_declare_one_name():
    sources = [path.read_text("utf-8") for path in WEB.rglob("*.js") if "vendor" not in path.parts]
    names = Counter(re.findall(r"(?m)^(?:export )?(?:async )?(?:function|class|const|let) (\w+)", "\n".join(sources)))
    assert len(names) > 20
    assert [name for name, count in names.items() if count > 1] == []
