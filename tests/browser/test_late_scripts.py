"""After instant navigation, a widget appears before its own script and styles, and then waits for its data."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from languages import greek_site
from learner import press
from support import ROOT

WIDGETS_OWN = re.compile(r"/assets/coursebank/(?!main\.|course\.)[\w-]+\.\w{10}\.(js|css)$")
DEAD_BUTTONS = """() => [...document.querySelectorAll("article :not(:defined) button")]
    .filter((button) => !button.closest("cb-question") && button.checkVisibility({visibilityProperty: true}))
    .map((button) => button.outerHTML)"""


def test_no_button_is_offered_before_it_works(page, tmp_path):
    site = greek_site(tmp_path, "en")
    page.route(WIDGETS_OWN, lambda route: route.fulfill(body=""))
    waiting, dead = set(), []
    for path in site.rglob("*.html"):
        page.goto(path.as_uri())
        waiting |= set(page.locator(":not(:defined):has(button)").evaluate_all("all => all.map(one => one.localName)"))
        dead += page.evaluate(DEAD_BUTTONS)
    assert waiting >= {"cb-slides", "cb-deck", "cb-lab", "cb-bank", "cb-progress", "cb-dive", "cb-hand-in"}
    assert dead == []


@contextmanager
def arriving_late(page, url, file):
    """Opens the page, and holds one of its files back until the block ends."""
    held = []
    pattern = f"**/assets/coursebank/{file}"
    page.route(pattern, lambda route: held.append(route))
    with page.expect_request(pattern):
        # Not `goto`, which would wait for the file.
        with page.expect_event("framenavigated"):
            page.evaluate("url => location.assign(url)", url)
        yield
    while not held:
        page.wait_for_timeout(10)
    held.pop().continue_()
    page.unroute(pattern)


def test_an_exam_that_is_asked_for_before_the_catalogue_arrives_starts(page, every_type):
    with arriving_late(page, every_type + "bank/", "catalogue.*"):
        page.locator("[name=count]").fill("2")
        press(page, "Start exam")
    expect(page.locator(".cb-exam-count")).to_have_text("0 / 2 answered")
    with arriving_late(page, every_type + "bank/?exam=%23choice", "catalogue.*"):
        expect(page.locator("cb-bank:defined")).to_be_attached()
        assert page.locator("cb-bank button:visible").count() == 0
    press(page, "Start")
    expect(page.locator(".cb-exam-count")).to_have_text("0 / 1 answered")


def test_an_exam_takes_no_answer_before_it_can_count_it(page, publish, tmp_path):
    url = publish(tmp_path, {"content/a.yml": "questions: [{id: a, type: formula, text: Twice x?, answer: 2x}]"})
    with arriving_late(page, url + "bank/?exam=%23a", "compute-engine/*"):
        press(page, "Start")
        page.locator("#q-a").wait_for(state="attached")
        assert page.locator("#q-a input").is_hidden()
    page.locator("#q-a input").fill("2x")
    expect(page.locator(".cb-exam-count")).to_have_text("1 / 1 answered")


def test_a_file_that_is_chosen_before_the_script_arrives_is_imported(page, every_type):
    with arriving_late(page, every_type + "progress/", "progress.*.js"):
        page.locator("input[type=file]").set_input_files(ROOT / "tests/golden/progress-1.json")
    expect(page.locator("cb-progress [role=status]")).to_contain_text("was imported")


def test_a_limit_that_is_typed_before_review_starts_is_kept(page, publish, tmp_path):
    url = publish(tmp_path, course="cards") + "review/"
    for count, file in enumerate(("study.*.js", "catalogue.*"), 2):
        with arriving_late(page, url, file):
            page.get_by_label("New cards a day").fill(str(count))
            page.keyboard.press("Enter")
        expect(page.locator(".cb-left")).to_have_text(f"0 due, {count} new")


@pytest.mark.parametrize(
    ("question", "button", "result"),
    [
        ("type: formula\nanswer: x", "Math keyboard", "math-field"),
        ("type: code\nstarter: x = 0\nsolution: x = 1\ntests: assert x == 1", "Reset", "text=The starter is back"),
    ],
)
def test_a_question_s_button_waits_for_the_script_of_its_type(page, publish, tmp_path, question, button, result):
    site = publish(tmp_path, {"content/a.md": f"# A\n\n```question\ntext: Q\n{question}\n```"})
    page.route(WIDGETS_OWN, lambda route: route.abort() if route.request.url.endswith(".js") else route.fallback())
    page.goto(site + "a/")
    press(page, button)
    expect(page.locator("cb-question").get_by_role("alert")).to_contain_text("has not loaded")
    page.unroute(WIDGETS_OWN)
    press(page.locator("cb-question"), "Try again")
    expect(page.locator(result)).to_be_visible()
