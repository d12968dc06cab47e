"""The science course, and other questions that hold several parts, as a learner plays them."""

import re

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, has_state, match_by_keys, press, status, tab_to
from support import build, write

LAB = """---
kind: lab
---
# Falling

```question
id: ball
type: parts
text: A ball is dropped.
parts:
  - {type: formula, text: "How far does it fall in 2 s?", answer: 2g, hints: [Integrate.], explanation: Twice over.}
  - type: cloze
    text: It falls [[way]], with speed [[speed]], past [[floors]].
    points: 3
    gaps:
      way: {type: choice, options: [{text: down, correct: true}, up]}
      speed: {type: choice, options: [{text: $gt$, correct: true}, $g/t$]}
      floors: {type: multiple, options: [{text: one, correct: true}, {text: two, correct: true}, ten]}
```

```question
id: feather
type: parts
text: A feather is dropped too.
parts:
  - {type: true-false, text: It lands first., answer: false}
  - {type: explain, text: "Why?", rubric: [Names drag], model_answer: Drag slows it.}
```
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("science")


@pytest.fixture(scope="module")
def science(publish, folder):
    return publish(folder, {"content/falling.md": LAB}, course="science")


def tank_in(question):
    moles, molar_mass = map(int, re.findall(r"\d+", question.locator(".cb-stem").first.inner_text()))
    return 24 * moles, molar_mass * moles


def type_in(page, *entries):
    for entry in entries:
        page.keyboard.type(str(entry))
        page.keyboard.press("Enter")


def test_the_gases_are_played_by_keyboard_on_a_phone(new_page, science):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(science + "gases/")
    flask, boiling = page.locator("#q-flask"), page.locator("#q-boiling")
    first = tank_in(flask)
    tab_to(page, flask.get_by_role("group", name="(a) What volume").get_by_role("textbox"))
    type_in(page, first[0], "heavy")
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(status(flask)).to_contain_text("(b) That is not a number.")
    expect(flask.locator("[aria-invalid]")).to_have_value("heavy")
    page.keyboard.press("Shift+Tab")
    type_in(page, 1)
    expect(status(flask)).to_have_text(re.compile(r"50%.*\(a\) Correct.*\(b\) Not correct.*\(c\) Correct"))

    tab_to(page, flask.get_by_role("button", name="Try other numbers"))
    page.keyboard.press("Enter")
    assert tank_in(flask) != first
    type_in(page, *tank_in(flask))
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    has_state(flask, "correct")

    tab_to(page, boiling.get_by_label("Blank 1"))
    type_in(page, 100.5)
    page.keyboard.press("s")
    page.keyboard.press("Tab")
    type_in(page, "h2o")
    expect(status(boiling)).to_have_text(re.compile("67%.*Blank 2.*That is ice."))
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.reload()
    has_state(flask, "correct")
    has_state(boiling, "partial")
    expect(boiling.get_by_role("combobox").locator(":checked")).to_have_text("solid")


def test_a_lab_counts_parts_of_any_type(page, science):
    page.goto(science + "falling/")
    ball, feather = page.locator("#q-ball"), page.locator("#q-feather")
    press(ball, "Hint (a)")
    expect(ball.locator(".cb-hints")).to_contain_text("Integrate.")
    ball.get_by_role("combobox").select_option(label="down")
    ball.get_by_role("radio", name="gt", exact=True).check()
    ball.get_by_role("checkbox", name="one").check()
    press(ball, "Check")
    expect(status(ball)).to_have_text(re.compile(r"63%\(a\) Not answered\(b\) Partly correct: 83%"))
    expect(page.locator("[data-task=q-ball]")).to_contain_text("2.5")
    ball.get_by_label("Your formula").fill("g+g")
    press(ball, "Check")
    expect(status(ball)).to_contain_text("Twice over.")

    feather.get_by_label("True").check()
    feather.get_by_role("textbox").fill("Air.")
    press(feather, "Check")
    expect(status(feather)).to_contain_text("Drag slows it.")
    expect(feather.locator("[role=radiogroup]")).to_have_attribute("inert", "")
    feather.get_by_label("Names drag").check()
    press(feather, "Save my mark")
    expect(status(feather)).to_contain_text("50%")


def test_an_exam_keeps_them_whole_and_leaves_out_what_is_self_marked(page, science):
    page.goto(science + "bank/?exam=%23flask&exam=%23ball&exam=%23feather")
    page.locator("[data-begin=timed]").click()
    flask, ball = (page.locator(f".cb-paper [data-key='#{name}']") for name in ("flask", "ball"))
    expect(page.locator(".cb-paper cb-question")).to_have_count(2)
    flask.get_by_role("textbox").first.fill("lots")
    flask.get_by_role("textbox").nth(1).fill(str(tank_in(flask)[1]))
    ball.get_by_label("Your formula").fill("2g")
    expect(status(flask)).to_contain_text("(a) That is not a number.")
    page.locator(".cb-exam-bar [data-ask]").click()
    page.locator(".cb-exam [data-confirm]").click()
    expect(page.locator(".cb-exam-facts")).to_contain_text("0.75 of 2")
    expect(status(flask)).to_have_text(re.compile(r"50%\(a\) That is not a number.*\(c\) Not answered"))


def test_an_edit_to_one_part_or_gap_is_noticed(page, science, folder):
    page.goto(science + "gases/")
    flask, boiling = page.locator("#q-flask"), page.locator("#q-boiling")
    flask.get_by_label("True").check()
    boiling.get_by_role("combobox").select_option(label="gas")
    for question in (flask, boiling):
        press(question, "Check")
    lesson = (folder / "content/gases.md").read_text("utf-8")
    edited = lesson.replace("Twice as many moles", "Twice as many molecules").replace("- liquid", "- plasma")
    build(write(folder, {"content/gases.md": edited}))
    page.reload()
    expect(status(flask)).to_contain_text("This question has changed")
    has_state(boiling, "partial")


def test_the_circuit_is_labelled_by_keyboard_on_a_phone(new_page, science):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(science + "circuits/")
    loop = page.locator("#q-loop")
    expect(loop.get_by_role("combobox").nth(1)).to_have_accessible_name("2: At the top: a box")
    match_by_keys(page, loop, ["Cell", "Switch", "Lamp"])
    page.keyboard.press("Control+Enter")
    expect(status(loop)).to_contain_text("67%")
    expect(loop.locator(".cb-pin[data-verdict=incorrect]")).to_have_text("2")
    image, pin = (loop.locator(name).first.bounding_box() for name in ("img", ".cb-pin"))
    point = (image["x"] + image["width"] / 10, image["y"] + image["height"] / 2)
    assert image["width"] > 200 and (pin["x"], pin["y"] + pin["height"]) == pytest.approx(point, abs=1)
    loop.locator(".cb-pin").first.click()
    expect(loop.get_by_role("combobox").first).to_be_focused()
    assert accessibility_faults(page) == []
    page.locator("#q-peak").get_by_role("textbox").fill("5")
    press(page.locator("#q-peak"), "Check")
    has_state(page.locator("#q-peak"), "correct")
