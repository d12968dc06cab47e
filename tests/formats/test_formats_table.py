"""The manual's table says "yes" exactly where a writer reports no loss."""

import re

import pytest

from exports import export
from support import ROOT, write

OPTIONS = "options: [{text: a, correct: true}, b]"
CHOICE, SHORT, NUMERIC = f"type: choice, {OPTIONS}", "type: short, answer: a", "type: numeric, answer: 1"
EXAMPLES = {
    "`choice`": CHOICE,
    "`multiple`": "type: multiple, options: [{text: a, correct: true}, {text: b, correct: true}, c, d]",
    "`true-false`": "type: true-false, answer: true",
    "`numeric`": NUMERIC,
    "`short`": SHORT,
    "`cloze`, one blank": "type: cloze, text: 'A [[b]]'",
    "`cloze`, several blanks": "type: cloze, text: '[[a]] [[b]]'",
    "`cloze` with `gaps`": f"type: cloze, points: 2, text: '[[a]] [[b]]', gaps: {{a: {{{CHOICE}}}, b: {{{CHOICE}}}}}",
    "`parts`": f"type: parts, text: 'Q', parts: [{{text: A, {SHORT}}}, {{text: B, {NUMERIC}}}]",
    "`label`": "type: label, text: 'Q', image: 'data:image/gif;base64,R0lGODlhAQABAAAAACw=', alt: A, "
    "labels: [{text: a, at: [1, 2]}], distractors: [b]",
    "`match`": "type: match, pairs: [{left: a, right: b}, {left: c, right: d}]",
    "`order`": "type: order, steps: [a, b, c]",
    "`explain`": "type: explain",
    "`formula`": "type: formula, answer: x",
    "`code`": "type: code, solution: a = 1, tests: assert a",
    "`note`": "type: note",
    "cards": SHORT,
    "`points`": f"{SHORT}, points: 2",
    "`explanation`": f"{SHORT}, explanation: So.",
    "an option's `feedback`": "type: choice, options: [{text: a, correct: true}, {text: b, feedback: No.}]",
    "`feedback` on a wrong typed answer": "type: short, answers: [a, {text: b, weight: 0, feedback: No.}]",
    "`if_right`, `if_wrong`": f"{CHOICE}, if_right: Yes., if_wrong: No.",
    "`hints`": f"{SHORT}, hints: [Think.]",
    "`tags`": f"{SHORT}, tags: [a]",
    "any `weight`": "type: choice, options: [{text: a, correct: true}, {text: b, weight: 37}]",
    "a fixed order, `letters`": f"{CHOICE}, letters: true",
    "a repeated step": "type: order, steps: [a, b, a]",
    "a number past four decimals": "type: numeric, answer: 0.000225",
    "a number's unit and label": f"{NUMERIC}, unit: kg, label: m",
    "`other_units`": f"{NUMERIC}, unit: kg, other_units: [{{unit: g, multiplier: 1000}}]",
    "`unit_penalty`": f"{NUMERIC}, unit: kg, unit_penalty: 10%",
    "a `tolerance` in percent": f"{NUMERIC}, tolerance: 2%",
    "`case_sensitive`": f"{SHORT}, case_sensitive: true",
    "wildcards": "type: short, answer: a*, wildcards: true",
    "math in a match's partners": "type: match, pairs: [{left: a, right: $b$}, {left: c, right: $d$}]",
    "`rubric`": "type: explain, rubric: [Clear]",
    "`model_answer`": "type: explain, model_answer: So.",
    "`grader_notes`": "type: explain, grader_notes: Be kind.",
    "`max_chars`": "type: explain, max_chars: 99",
    "variants": f"{SHORT}, text: 'Q {{{{ n }}}}', variables: {{n: [1, 2, 3]}}",
    "an image from the web": f"{SHORT}, text: '![A](https://example.org/a.png)'",
}
FORMATS = ("gift", "moodle-xml", "qti", "anki", "print", "yaml")
SECTION = (ROOT / "docs/manual/formats.md").read_text("utf-8").split("\n## ")[1]
ROWS = [line.strip("| ").split(" | ") for line in SECTION.splitlines() if line.startswith("|")][2:]
CELLS = {name: cells for names, *cells in ROWS for name in ([names] if names in EXAMPLES else names.split(", "))}
ANKI, PRINT = (" ".join(each.split()) for each in re.findall(r"(?ms)^- (?:Anki|Print) (.*?)\.$", SECTION))


def test_each_row_has_an_example():
    assert set(CELLS) <= set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_row_is_true(tmp_path, name):
    # What the page does not list is kept.
    cells = [*CELLS.get(name, ["yes"] * 3), *("no" if name in line else "yes" for line in (ANKI, PRINT)), "yes"]
    fields = EXAMPLES[name] if "text: '" in EXAMPLES[name] else f"text: Q, {EXAMPLES[name]}"
    files = {"bank.yml": f"questions: [{{{fields}}}]"} | (
        {"deck.yml": "cards: [{front: F, back: B}]"} if name == "cards" else {}
    )
    course = write(tmp_path / "content", files)
    said = {to: cell.startswith("yes") for to, cell in zip(FORMATS, cells, strict=True)}
    # Several gaps or parts are worth several points, which have their own row.
    loss = re.compile("cannot carry" if name == "`points`" else "cannot carry (?!points;)")
    assert {to: not loss.search(export(course, to)[1]) for to in FORMATS} == said


@pytest.mark.parametrize("to", ["gift", "qti"])
def test_other_units_are_a_loss_of_their_own(tmp_path, to):
    bank = write(tmp_path, {"bank.yml": f"questions: [{{text: Q, {EXAMPLES['`other_units`']}}}]"}) / "bank.yml"
    assert "cannot carry other units" in export(bank, to)[1]
