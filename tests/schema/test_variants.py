import re

import pytest

from support import COURSES, build, converted, coursebank, make_site, page, questions_in, write

BANK = r"""
    questions:
      - id: split
        type: numeric
        variables:
          n: [500, 1000]
          lambda: ["0.80", 0.125]
          cut: lambda * n
        text: Of {{ n:, }} rows, $\frac{{{ lambda }}}{1} x^{{k}}$ are kept, or {{lambda:.0%}}. How many?
        answer: "{{ cut }}"
        tolerance: 1%
        explanation: About {{ cut:.0f }}.
      - type: choice
        variables: {n: [2], twice: 2n}
        draft: true
      - type: choice
        variables: {n: [2, 3], twice: 2 * n, is_two: "max(0, 3 - n)"}
        text: Double {{ n }}.
        options: [{text: "{{ twice }}", correct: true, feedback: Yes.}, "{{ n }}", Zero]
"""


def variants_in(path, tmp_path):
    return questions_in(write(tmp_path / "back", {"bundle.gift": converted(path, "gift")}) / "bundle.gift")


def test_each_combination_is_a_question_in_a_download(tmp_path):
    variants = variants_in(write(tmp_path, {"bank.yml": BANK}) / "bank.yml", tmp_path)[:4]
    assert [(v["answers"][0]["value"], v["explanation"]) for v in variants] == [
        (400, "About 400."),
        (62.5, "About 63."),
        (800, "About 800."),
        (125, "About 125."),
    ]
    assert variants[2]["text"] == r"Of 1,000 rows, \(\frac{0.80}{1} x^{{k}}\) are kept, or 80%. How many?"
    assert (variants[2]["id"], variants[2]["title"]) == ("split-3", "split (n = 1000, lambda = 0.80)")


@pytest.mark.parametrize("suffix", ["json", "yaml"])
def test_a_varied_question_is_written_once_and_reads_back_the_same(tmp_path, suffix):
    bank = write(tmp_path, {"bank.yml": BANK}) / "bank.yml"
    numeric, choice = questions_in(bank)
    assert numeric["answers"] == [{"value": "{{ cut }}", "tolerance": "1%", "weight": 100}]
    assert [option["weight"] for option in choice["options"]] == [100, 0, 0]
    again = write(tmp_path, {f"again.{suffix}": converted(bank, suffix)}) / f"again.{suffix}"
    assert converted(again, "gift") == converted(bank, "gift")


def test_a_value_stays_one_thing_in_math(tmp_path):
    bank = r"""
        questions:
          - type: formula
            variables: {m: [12], k: [-2]}
            text: $\frac{{m}}{{k}} + 2^{{m}} + {{ k }}^2$ for ${{ m }}-${{ m }}
            answer: x {{ k }}
    """
    [question] = variants_in(write(tmp_path, {"bank.yml": bank}) / "bank.yml", tmp_path)
    assert question["text"] == r"\(\frac{12}{-2} + 2^{12} + (-2)^2\) for $12-$12"
    assert "x (-2)" in question["explanation"]


def test_a_download_holds_twenty_variants_from_across_the_range_and_says_so(tmp_path):
    bank = f"questions: [{{type: numeric, text: A, answer: '{{{{ n }}}}', variables: {{n: {list(range(100))}}}}}]"
    path = write(tmp_path, {"bank.yml": bank}) / "bank.yml"
    assert [variant["answers"][0]["value"] for variant in variants_in(path, tmp_path)] == list(range(0, 100, 5))
    assert "up to 20" in coursebank(tmp_path, "convert", "bank.yml", "--to", "gift").stderr


def test_every_task_of_a_lab_is_in_its_bundle_or_named(tmp_path):
    types = [question["type"] for question in variants_in(COURSES / "lab", tmp_path)]
    assert types == ["numeric"] * 4 + [
        "choice",
        "multiple",
        "order",
        "match",
        "note",
        "short",
        "short",
        "explain",
        "explain",
    ]
    named = coursebank(tmp_path, "convert", COURSES / "lab", "--to", "gift").stderr
    assert all(lost in named for lost in ("several blanks", "formulas", "variants", "points", "rubrics"))


def test_values_take_the_marks_of_the_sites_language_and_options_keep_their_keys(tmp_path):
    lesson = """
        ```question
        type: choice
        variables: {n: [1500.5], r: 9 / 8}
        text: Of {{ n:, }}, take ${{ r }}$ or `{{ r }}`.
        options: [{text: "{{ r }} times", correct: true}, none]
        ```

        ```question
        type: cloze
        variables: {y: [2.5]}
        text: It is [[{{ y }}]].
        ```
    """
    english = page(build(make_site(tmp_path, {"content/one.md": lesson})), "one")
    config = "site_name: Test\ntheme: {name: material, language: de}\nplugins: [coursebank]\n"
    german = page(build(make_site(tmp_path, {"mkdocs.yml": config, "content/one.md": lesson})), "one")
    for shown in ("Of 1.500,5, take", "1{,}125</annotation>", "<code>1.125</code>", ">1,125 times"):
        assert shown in german
    assert re.search(r"data-type=.cloze[^>]*\"2,5\"[^>]*\"2\.5\"", german)
    assert re.findall(r'"weights":[^}]*|data-key="[^"]*', german) == re.findall(
        r'"weights":[^}]*|data-key="[^"]*', english
    )
