"""One learner's work in a course that is then edited in many ways at once."""

import json

from playwright.sync_api import expect

from learner import accessibility_faults, enter, has_state, pick, press, status
from support import ROOT

LAB = """---
kind: lab
---
# Lab
"""
TASKS = [
    "{id: country, type: choice, text: Where is Tehran?, options: [{text: <Iran|Iraq>, correct: true}, Peru]}",
    "{id: typo, type: choice, text: Which?, options: [{text: Bank <fo|of> England, correct: true}, Other]}",
    "{id: removed, type: choice, text: Nearest?, options: [{text: Mercury, correct: true}, Mars<, Venus|>]}",
    "{id: double, type: numeric, text: 'Twice {{ n }}?', answer: '{{ m }}', variables: {n: [<|3, >4<|, 5>], m: 2*n}}",
    "{id: essay, type: explain, text: Why?, rubric: [It names <a|the> cause]}",
]
NOTES = "# {}\n\nWater moves twice a day."


def edition(number):
    def chosen(task):
        first, *rest = task.split("<")
        return first + "".join(part.split(">")[0].split("|")[number] + part.split(">")[1] for part in rest)

    added = ["{type: true-false, text: New?, answer: true}"] * number
    return LAB + "".join(f"\n```question\n{chosen(task)}\n```\n" for task in [*TASKS, *added])


def test_scores_and_done_marks_stay_and_changed_questions_say_so(page, publish, tmp_path):
    url = publish(tmp_path, {"content/lab.md": edition(0), "content/notes.md": NOTES.format("Notes")})
    page.goto(url + "notes/")
    press(page, "Mark as read")
    page.goto(url + "lab/")
    country, typo, removed, double, essay = page.locator("cb-question").all()
    pick(country, "Iran")
    pick(typo, "Bank fo England")
    pick(removed, "Venus")
    enter(double, "8")
    enter(essay, "Because.")
    essay.get_by_role("checkbox").check()
    press(essay, "Save my mark")
    expect(page.locator("[data-total=xp]")).to_have_text("4")

    (tmp_path / "content/notes.md").unlink()
    publish(tmp_path, {"content/lab.md": edition(1), "content/sea/tides.md": NOTES.format("Tides")})
    page.goto(url + "progress/")
    expect(page.locator("[data-total]")).to_have_text(["2 / 2", "4", "1 day"])
    page.goto(url + "lab/")
    for question, points in ((country, 1), (typo, 1), (removed, 0), (essay, 1)):
        expect(status(question)).to_contain_text("changed since you answered")
        expect(question).to_contain_text(f"Counted: {points} of 1")
    expect(page.locator("cb-question :checked")).to_have_count(0)
    expect(essay.get_by_role("textbox")).to_have_value("Because.")
    has_state(double, "correct")
    expect(double).to_contain_text("Twice 4?")
    assert accessibility_faults(page) == []

    pick(country, "Peru")
    pick(removed, "Mercury")
    page.reload()
    has_state(country, "incorrect")
    expect(page.locator(".cb-counted")).to_have_text([*["Counted: 1 of 1"] * 5, ""])


def test_an_exams_result_outlasts_an_edit(page, publish, tmp_path):
    bank = "Where is Tehran?{=Iran ~Peru}\n\nIce floats.{T}\n\nSix times seven?{#42}"
    page.goto(publish(tmp_path, {"content/a.gift": bank}) + "bank/")
    press(page, "Start exam")
    question = page.locator(".cb-paper cb-question")
    question.get_by_label("Iran").check()
    question.get_by_label("True").check()
    page.locator(".cb-exam-bar [data-ask]").click()
    page.locator(".cb-exam dialog .cb-main").click()
    expect(page.locator(".cb-exam-facts")).to_contain_text("2 of 3")
    # The link would take the new statement for the deleted one, as no other has those answers.
    publish(tmp_path, {"content/a.gift": "Where is Tehran?{=Persia ~Peru}\n\nLead is a gas.{F}"})
    page.reload()
    expect(page.locator(".cb-exam-facts")).to_contain_text("2 of 3")
    expect(status(question)).to_contain_text("changed since you answered")
    expect(page.locator(".cb-report tr").last).to_contain_text("No longer in the course1 / 2")
    publish(tmp_path, {"content/a.gift": "Name a river.{=Nile}"})
    page.reload()
    expect(page.locator(".cb-exam-facts")).to_contain_text("2 of 3")


def test_the_fields_that_follow_edits_open_whole(page, every_type):
    """The file stands for what learners have stored. It must never be written anew to make this pass."""
    golden = ROOT / "tests/golden/progress-1-edits.json"
    page.goto(every_type + "progress/")
    page.locator("input[type=file]").set_input_files(golden)
    expect(page.locator("[data-total=lessons]")).to_have_text("1 / 2")
    page.goto(every_type + "basics/types/")
    expect(status(page.locator("#q-choice"))).to_contain_text("changed since you answered")
    expect(status(page.locator("#q-cloze"))).to_contain_text("slightly edited")
    page.goto(every_type + "progress/")
    with page.expect_download() as started:
        press(page, "Export")
    exported = json.loads(started.value.path().read_bytes())["entries"]
    for name, entry in json.loads(golden.read_bytes())["entries"].items():
        assert exported[name] | {"traits": ""} == entry | {"traits": ""}
