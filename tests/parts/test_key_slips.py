"""Questions whose key would mark a learner wrongly, though nothing in them is malformed."""

import pytest

from support import converted, coursebank, make_site, questions_in, write


def bank(tmp_path, question):
    return write(tmp_path, {"q.yml": "questions:\n  - " + question.replace("\n", "\n    ")}) / "q.yml"


def said(tmp_path, variables, text, rest='answer: "{{ key }}"', kind="numeric"):
    bank(tmp_path, f"type: {kind}\nvariables: {{{variables}}}\ntext: {text}\n{rest}")
    return coursebank(tmp_path, "convert", "q.yml", "--to", "json").stderr


@pytest.mark.parametrize(
    ("options", "weights"),
    [
        ("{text: 2, weight: 50}, {text: 7, weight: 50}, 9, 15", [50, 50, -50, -50]),
        ("{text: 2, weight: 70}, {text: 7, correct: true}, 9", [70, 30, -100]),
        ("{text: 2, correct: true}, {text: 1, weight: 0}, 9", [100, 0, -100]),
        ("{text: 2, correct: true}, {text: 9, weight: 0}", [100, 0]),
    ],
)
def test_wrong_options_with_no_weight_share_the_penalty(tmp_path, options, weights):
    path = bank(tmp_path, f"type: multiple\ntext: Which are prime?\noptions: [{options}]")
    again = write(tmp_path, {"again.yml": converted(path, "yaml")}) / "again.yml"
    for source in (path, again):
        assert [option["weight"] for option in questions_in(source)[0]["options"]] == weights


def test_an_import_keeps_its_weights(tmp_path):
    path = write(tmp_path, {"g.gift": "Which are even?{~%50%2 ~%50%8 ~9 ~15}"}) / "g.gift"
    again = write(tmp_path, {"again.yml": converted(path, "yaml")}) / "again.yml"
    assert [option["weight"] for option in questions_in(again)[0]["options"]] == [50, 50, 0, 0]


@pytest.mark.parametrize(
    ("variables", "text", "message"),
    [
        ("r: [0.045], key: 1000 * r", "At {{ r:.0% }}?", 'q.yml:4: error: "r" is 0.045 but appears as 5%'),
        ("r: [1, 0.4], x: 2 / r, key: x", "At {{ r:d }}?", 'q.yml:4: error: "r" is 0.4 but appears as 0,'),
        ("r: [0.045], key: 1000 * r", "At {{ r:.1% }}?", ""),
        ("r: [0.045], key: 1000 * r", "At {{ r }}, or about {{ r:.0% }}?", ""),
        ("r: [0.045], key: '1000 * round(r, 2)'", "At {{ r:.0% }}?", ""),
        ("r: [0.045], key: 2", "At {{ r:.0% }}?", ""),
        ("n: [3, 4], key: 1000 * 1.05 ** n", "To the cent?", "q.yml:5: warning: with n = 3, only 1157.625 is right"),
        ("n: [3], key: n / 8", "To two decimals?", "q.yml:5: warning: with n = 3, only 0.375 is right"),
        ("n: [3], key: n / 8", "Exactly?", ""),
        ("n: [100], key: floor(log(n))", r"What is $\log {{ n }}$?", 'q.yml:3: warning: "log" is the natural'),
        ("n: [100], key: floor(log(n))", r"What is $\ln {{ n }}$?", ""),
        ("n: [100], key: log10(n)", r"What is $\log {{ n }}$?", ""),
    ],
)
def test_a_key_that_the_text_does_not_lead_to_is_reported_once(tmp_path, variables, text, message):
    lines = said(tmp_path, variables, text).splitlines()
    assert [line[: len(message)] for line in lines if line.startswith("q.yml")] == [message] * bool(message)


def test_a_tolerance_or_a_format_settles_the_rounding_and_a_blank_needs_one_too(tmp_path):
    growth = "n: [3], key: 1000 * 1.05 ** n"
    assert "warning" not in said(tmp_path, growth, "How much?", 'answer: "{{ key:.2f }}"')
    assert "warning" not in said(tmp_path, growth, "How much?", 'answers: [{value: "{{ key }}", tolerance: 0.01}]')
    assert "q.yml:4: warning" in said(tmp_path, growth, "It is [[{{ key }}]].", "", "cloze")


BRACKETS = {
    "$2{{ x }}$": "$2(-3)$",
    "$a {{ x }}$": "$a (-3)$",
    "$5 - {{ x }}$": "$5 - (-3)$",
    r"$5 \cdot {{ x }}$": r"$5 \cdot (-3)$",
    r"$\sqrt{2} {{ x }}$": r"$\sqrt{2} (-3)$",
    "${{ x }} {{ x }}$": "$-3 (-3)$",
    "$y = {{ x }}$": "$y = -3$",
    r"$y \le {{ x }}$": r"$y \le -3$",
    "$f({{ x }}, {{ x }})$": "$f(-3, -3)$",
    r"$\frac{a^{2}}{{x}} e^{{x}}$": r"$\frac{a^{2}}{-3} e^{-3}$",
    r"$a \text{ is } {{ x }}$": r"$a \text{ is } -3$",
    "$2y {{ x:+ }}$": "$2y -3$",
    "5 - {{ x }}, {{ x }}² and {{ x }}": "5 - (-3), (-3)² and -3",
    "`5 - {{ x }}`": "`5 - -3`",
}


def test_a_negative_value_gets_brackets_where_it_needs_them(tmp_path):
    path = bank(tmp_path, "type: note\nvariables: {x: [-3]}\ntext: |\n  " + "\n  ".join(BRACKETS))
    assert questions_in(path)[0]["text"].splitlines() == list(BRACKETS.values())


def test_a_signed_term_is_added_in_a_formulas_answer(tmp_path):
    path = bank(tmp_path, "type: formula\nvariables: {b: [-3]}\ntext: A\nanswer: x^2{{ b:+ }}")
    assert questions_in(path)[0]["answer"] == "x^2-3"


def test_weights_that_reward_ticking_every_box_draw_advice(tmp_path):
    gift = "Which are even?{~%50%2 ~%50%8 ~9 ~15}\n\nWhich are odd?{~%50%1 ~%50%3 ~%-100%4}"
    output = coursebank(make_site(tmp_path, {"content/g.gift": gift}), "check").output
    [advice] = [line for line in output.splitlines() if line.endswith("[tick-all]")]
    assert "g.gift:1: advice: ticking every box earns the full score (1 question in this file)" in advice
