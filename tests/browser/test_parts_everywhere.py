"""Gaps, parts and labels by touch, beside code and formulas, and in the bank, the basket and review."""

import re

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, has_state, open_math_keyboard, press, status
from support import ROOT, questions_in

CONFIG = f"""site_name: Test
theme: {{name: material}}
plugins: [search, coursebank: {{run_python: true, python_runtime: '{ROOT / "node_modules/pyodide"}'}}]
"""
BANK = """
questions:
  - id: steps
    type: parts
    variables: {n: [2, 3], twice: 2 * n}
    text: Take {{ n }}.
    hints: [Read it all.]
    parts:
      - {type: numeric, text: Double the quokkas., answer: "{{ twice }}", hints: [Add it to itself.]}
      - type: cloze
        text: The wombats live in a [[secretburrow]], [[way]].
        gaps: {way: {type: choice, options: [{text: below, correct: true}, above]}}
        hints: [They dig., "It is not {{ n }}."]
      - type: label
        text: Name it.
        image: dot.svg
        alt: A dot
        labels: [{text: "`<i>` & co", at: [20, 50]}, {text: Edge, at: [99, 99]}]
  - id: tags
    type: cloze
    format: plain
    text: Bold is [[tag]].
    gaps:
      tag:
        type: choice
        options: [{text: <b>x</b>, correct: true}, {text: '</select><img src=x>', feedback: <u>No</u>}]
  - id: program
    type: parts
    text: A list of prices.
    parts:
      - {type: true-false, text: It can be empty., answer: true}
      - type: code
        text: Write `one()`.
        starter: "def one():\\n    ..."
        solution: "def one():\\n    return 1"
        tests: assert one() == 1
  - id: essay
    type: parts
    text: A ball falls.
    parts:
      - {type: formula, text: "How far?", answer: 2g}
      - {type: explain, text: "Why?", rubric: [Names weight], model_answer: It has weight., grader_notes: Secretnote.}
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100" width="400"><circle cx="40" cy="50" r="9"/></svg>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("parts")


@pytest.fixture(scope="module")
def site(publish, folder):
    return publish(folder, {"mkdocs.yml": CONFIG, "content/all.yml": BANK, "content/dot.svg": DOT})


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 320, "height": 700}, has_touch=True, is_mobile=True)


def tap(scope, name):
    scope.get_by_role("button", name=name, exact=True).tap()


def answer_steps(steps, word):
    taken = int(re.search(r"\d", steps.locator(".cb-stem").first.inner_text())[0])
    steps.get_by_role("textbox").first.fill(str(2 * taken))
    steps.get_by_label("Blank 1").fill(word)
    for menu, label in zip(steps.get_by_role("combobox").all(), ["below", "<i> & co", "Edge"], strict=True):
        menu.select_option(menu.locator("option", has_text=label).get_attribute("value"))
    tap(steps, "Check")


def test_each_part_has_its_own_hints(phone, site):
    phone.goto(site + "all/")
    steps = phone.locator("#q-steps")
    first, second, third = steps.locator(".cb-lettered").all()
    tap(second, "Hint (b)")
    expect(second.locator(".cb-hints")).to_have_text(re.compile(r"Hint 1 of 2\s*They dig.$"))
    expect(first.locator(".cb-hints")).to_be_empty()
    expect(third.get_by_role("button")).to_have_count(0)
    tap(steps, "Hint")
    expect(steps.locator("> .cb-hints")).to_have_text(re.compile(r"Hint 1 of 1\s*Read it all.$"))
    tap(second, "Hint (b)")
    expect(second.get_by_role("button", name="Hint (b)")).to_be_disabled()
    assert accessibility_faults(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    tap(steps, "Try other numbers")
    tap(first, "Hint (a)")
    expect(first.locator(".cb-hints")).to_contain_text("Add it to itself.")
    phone.reload()
    expect(steps.locator(".cb-hints")).to_contain_text(["Add it to itself.", "Hint 2 of 2", "Read it all."])

    tags = phone.locator("#q-tags")
    tags.get_by_role("combobox").select_option(label="</select><img src=x>")
    tap(tags, "Check")
    tap(tags, "Show answer")
    expect(status(tags)).to_have_text(re.compile("<u>No</u>.*<b>x</b>"))
    expect(phone.locator("#q-tags :is(u, img), #q-steps i")).to_have_count(0)


def test_parts_are_found_in_the_bank_and_go_to_the_basket_and_review(phone, site, tmp_path):
    phone.goto(site + "bank/")
    for word, count in {"secretburrow": 0, "quokkas": 1, "secretnote": 0, "wombats": 1}.items():
        phone.get_by_role("searchbox").fill(word)
        expect(phone.locator(".cb-found")).to_contain_text(f"{count} of 4")
    phone.get_by_role("checkbox", name="Add to basket").tap()
    with phone.expect_download() as started:
        tap(phone, "Download the basket as Moodle XML")
    started.value.save_as(tmp_path / "basket.xml")
    assert sum("quokkas" in str(question) for question in questions_in(tmp_path / "basket.xml")) == 2
    steps = phone.locator("cb-question")
    answer_steps(steps, "tree")
    expect(status(steps)).to_contain_text("83%")
    phone.goto(site + "review/")
    has_state(steps, "unanswered")
    steps.locator(".cb-pin").last.tap()
    expect(steps.get_by_role("combobox").last).to_be_focused()
    answer_steps(steps, "secretburrow")
    has_state(steps, "correct")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320


def test_search_holds_no_answers_and_no_file_holds_the_notes_for_graders(site, folder):
    assert "secret" not in (folder / "site/search/search_index.json").read_text("utf-8").casefold()
    assert [path for path in (folder / "site").rglob("*.*") if b"Secretnote" in path.read_bytes()] == []


def test_a_code_part_that_cannot_run_holds_up_no_other(page, site):
    page.context.route("**/pyodide*", lambda route: route.abort())
    page.goto(site + "all/")
    program = page.locator("#q-program")
    program.get_by_label("True").check()
    press(program, "Check")
    expect(status(program)).to_have_text(re.compile(r"50%\(a\) Correct\(b\) Not answered"))
    # It would throw the code away.
    expect(program.get_by_role("button", name="Try again")).to_be_hidden()
    with page.expect_download() as started:
        program.locator("[data-code=save]").dispatch_event("click")
    assert started.value.path().read_text("utf-8").startswith("# A list of prices.\n# Write one().\n")


def test_the_math_keyboard_checks_a_question_and_does_not_save_a_mark(page, site):
    page.goto(site + "all/")
    essay = page.locator("#q-essay")
    essay.locator(".cb-essay").fill("Weight.")
    open_math_keyboard(essay)
    essay.locator("math-field").evaluate("field => field.executeCommand('commit')")
    expect(essay.locator(".cb-status")).to_contain_text("It has weight.")
    has_state(essay, "unanswered")
