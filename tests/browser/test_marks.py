"""Plays every entry of marks.yml and more_marks.yml on one page."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from coursebank.render.assets import WEB
from learner import enter, press, status
from support import ROOT

CASES = [
    case
    for name in ("marks.yml", "more_marks.yml")
    for case in yaml.load((ROOT / "tests" / name).read_text("utf-8"), yaml.BaseLoader)
]
STATES = {
    "right": {"correct"},
    "wrong": {"incorrect"},
    "accents": {"incorrect"},
    "not_wrong": {"correct", "invalid"},
    "not_right": {"incorrect", "invalid"},
}
HINT_TABLES = "".join(path.read_text("utf-8") for path in WEB.parent.rglob("hints.js"))
HINTS = dict(re.findall(r'(\w+):\s+"([^"{]*)', HINT_TABLES))
SHOWN = [
    ({"type": "numeric", "answer": "6.626e-34", "tolerance": "1e-37", "unit": "J s"}, "6.626e-34 J s"),
    ({"type": "numeric", "answer": "-3.0e8"}, "-3.0e8"),
    ({"type": "numeric", "variables": {"n": ["2"], "m": "n * 3.011e23"}, "answer": "{{ m }}"}, "6.022e23"),
    ({"type": "numeric", "answer": "50000000"}, "50000000"),
    ({"type": "numeric", "answer": "18446744073709551616"}, "18446744073709551616"),
    ({"type": "numeric", "answer": "0.00250"}, "0.00250"),
    ({"type": "cloze", "text": "Call [[`len`]]."}, "len"),
]
TWO_BLANKS = {"type": "cloze", "text": "Le [[chat]] a [[mangé]]."}
PLAY = """async ([id, entry]) => {
  const question = document.getElementById(id);
  await question.started;
  const field = question.querySelector("input.cb-field");
  field.value = entry;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const answered = new Promise((resolve) => question.addEventListener("cb-answer", resolve, { once: true }));
  question.querySelector("[data-action=check]").click();
  await answered;
  return [question.dataset.state, question.querySelector(".cb-status").textContent];
}"""


@pytest.fixture(scope="module")
def url(publish, tmp_path_factory):
    named = {f"case{number}": case["question"] for number, case in enumerate(CASES)}
    named |= {f"shown{number}": question for number, (question, _) in enumerate(SHOWN)} | {"two": TWO_BLANKS}
    questions = ({"id": name, "text": f"Question {name}", **question} for name, question in named.items())
    blocks = (f"```question\n{json.dumps(question, ensure_ascii=False)}\n```\n" for question in questions)
    return publish(tmp_path_factory.mktemp("marks"), {"content/marks.md": "\n".join(["# Marks\n", *blocks])}) + "marks/"


def test_every_entry_gets_its_mark(page, url):
    page.goto(url)
    plays = []
    for number, case in enumerate(CASES):
        entries = [(kind, entry) for kind in STATES for entry in case.get(kind, [])]
        entries += [(hint, entry) for hint, listed in case.get("hints", {}).items() for entry in listed]
        assert entries
        plays += [(number, kind, entry) for kind, entry in entries]
    play_all = (
        f"async (plays) => {{ const all = []; for (const play of plays) all.push(await ({PLAY})(play)); return all }}"
    )
    results = page.evaluate(play_all, [[f"q-case{number}", entry] for number, _, entry in plays])
    faults = []
    for (number, kind, entry), (state, said) in zip(plays, results, strict=True):
        holds = state in STATES[kind] if kind in STATES else state == "invalid" and said.startswith(HINTS[kind])
        if not holds or (kind != "not_right" and ("accents" in said) != (kind == "accents")):
            faults.append(f"{CASES[number]['question']}: {entry!r} should be {kind}, and is {state}: {said}")
    assert not faults, "\n".join(faults)


def test_a_shown_answer_is_easy_to_read_and_to_type_back(page, url):
    page.goto(url)
    expect(page.locator("#q-shown0")).to_contain_text("± 1e-37")
    for number, (_, shown) in enumerate(SHOWN):
        question = page.locator(f"#q-shown{number}")
        press(question, "Show answer")
        expect(status(question)).to_have_text(f"Answer{shown}")
        assert page.evaluate(PLAY, [f"q-shown{number}", shown])[0] == "correct"
    enter(page.locator("#q-two"), "chat", "mange")
    expect(status(page.locator("#q-two"))).to_contain_text("In blank 2, only the accents are wrong.")
