"""Details that show only where widgets meet, or on a phone."""

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, press, status
from support import COURSES

LESSON = f"""# Mixed

```card
cloze: A cell drives a [[current]].
```

```question
{{id: gap, type: cloze, text: "A lamp gives [[light]]."}}
```

```question
{{id: rate, type: numeric, text: How much?, label: $r =$, unit: dollars, answer: 1, tolerance: 0.005}}
```

```question
id: wide
type: true-false
text: Is it long?
answer: true
explanation: |
  $$ {" + ".join("abcdefghijklmnopqrstuvwxyz")} $$

      print({"12345" * 20})
```

```question
id: pins
type: label
text: Name them.
image: loop.svg
alt: A loop.
labels:
  - {{text: Cell, at: [10, 50], feedback: It drives the current.}}
  - {{text: Lamp, at: [90, 50], feedback: It gives light.}}
distractors: [Switch]
```
"""


@pytest.fixture(scope="module")
def lesson(publish, tmp_path_factory):
    files = {"content/mixed.md": LESSON, "content/loop.svg": (COURSES / "science/loop.svg").read_text("utf-8")}
    return publish(tmp_path_factory.mktemp("details"), files) + "mixed/"


@pytest.fixture
def phone(new_page, lesson):
    page = new_page(viewport={"width": 375, "height": 700}, has_touch=True)
    page.goto(lesson)
    return page


def test_a_question_keeps_its_own_look_beside_a_card_and_on_a_phone(phone):
    expect(phone.locator("cb-card .cb-gap")).to_have_css("font-weight", "600")
    expect(phone.locator("#q-gap input")).to_have_css("font-weight", "400")

    rate = phone.locator("#q-rate")
    rate.get_by_role("textbox").fill("1")
    press(rate, "Check")
    expect(status(rate)).to_contain_text("Correct")
    field = rate.get_by_role("textbox").bounding_box()
    for beside in (rate.locator("label"), rate.get_by_text("dollars")):
        assert field["y"] <= beside.bounding_box()["y"] < field["y"] + field["height"]


def test_wide_math_and_code_in_feedback_can_be_scrolled_by_keyboard(phone):
    press(phone.locator("#q-wide"), "Show answer")
    expect(status(phone.locator("#q-wide")).locator("[tabindex='0']")).to_have_count(2)


def test_a_wrong_pin_gets_its_feedback_and_the_answer_adds_the_rest(phone):
    question = phone.locator("#q-pins")
    for place, label in enumerate(["Cell", "Switch"]):
        question.get_by_role("combobox").nth(place).select_option(label=label)
    press(question, "Check")
    expect(question.locator(".cb-about-pin")).to_have_text(["2It gives light."])
    press(question, "Show answer")
    expect(question.locator(".cb-about-pin")).to_have_text(["2It gives light.", "1It drives the current."])
    assert accessibility_faults(phone) == []
