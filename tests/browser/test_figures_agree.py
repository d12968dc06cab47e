"""Every page gives the same figures, however the learner reached it and whatever failed to load on the way."""

import json

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, enter, has_state, pick, press, settled
from support import COURSES, ROOT

CONFIG = (ROOT / "plugins/coursebank/starter/mkdocs.yml").read_text("utf-8")
CONFIG = CONFIG.replace("- coursebank:", "- coursebank:\n      run_python: true")
FILES = {
    "content/1-lesson.md": "# Lesson\n\n```gift\nIce floats.{T}\n```",
    "content/2-lab.md": """
        ---
        kind: lab
        ---
        # Lab

        ```question
        {id: sum, type: numeric, text: Six times seven?, answer: 42}
        ```

        ```question
        {id: why, type: explain, text: Why?, rubric: [It names the cause]}
        ```
        """,
    "content/3-talk.md": "---\nkind: slides\n---\n# Talk\n\n## One\n\n```gift\nLead floats.{F}\n```",
    "content/4-cards.csv": "front,back\nMean,Sum over count\n",
    "content/5-dive.md": (COURSES / "deep-dive/02-diversification.md").read_text("utf-8").replace("averages", "lesson"),
    "content/portfolio.py": (COURSES / "deep-dive/portfolio.py").read_text("utf-8"),
}
FIGURES = """() => [...document.querySelectorAll(`[data-total], [data-lab], .cb-tally, .cb-standing, .cb-continue,
    .cb-counted, .cb-badge, .cb-left, .cb-required, .md-nav--primary a:has(.cb-done), cb-lesson button`)]
    .map(element => [element.textContent.trim(), element.ariaPressed])"""


@pytest.fixture(scope="module")
def site(publish, url_of, tmp_path_factory):
    folder = tmp_path_factory.mktemp("figures")
    return publish(folder, {"mkdocs.yml": CONFIG.replace("http://127.0.0.1:8000/", url_of(folder)), **FILES})


def follow(page, url):
    """By a link, which instant navigation takes over."""
    page.evaluate("window.wasNotReloaded = true; document.querySelector('article').dataset.old = ''")
    page.evaluate("url => [...document.links].find(link => link.href === url).click()", url)
    expect(page.locator("article[data-old]")).to_have_count(0)
    settled(page, delay=0)
    assert page.evaluate("window.wasNotReloaded")


def line_of(page, title):
    return expect(page.locator("cb-progress .cb-line", has_text=title))


def test_links_and_full_loads_give_the_same_figures(page, site):
    page.goto(site + "lab/")
    enter(page.locator("#q-sum"), "42")
    page.goto(site + "lesson/")
    pick(page.locator("cb-question"), "False")
    page.goto(site)
    loaded = page.context.new_page()
    paths = ["course/", "lab/", "lesson/", "talk/", "cards/", "dive/", "bank/", "review/", "progress/", "lab/", ""]
    for path in paths:
        follow(page, site + path)
        loaded.goto(site + path)
        settled(loaded)
        figures = loaded.evaluate(FIGURES)
        page.wait_for_function(f"figures => JSON.stringify(({FIGURES})()) === JSON.stringify(figures)", arg=figures)
        assert path != "lab/" or ["1 day", None] in figures


def test_a_lab_shows_the_totals_however_late_its_script_is(page, site):
    page.goto(site + "cards/")
    page.get_by_role("button", name="Study").click()
    page.locator(".cb-current").click()
    page.locator("[data-rating='3']").click()
    page.goto(site)
    settled(page)
    page.route("**/lab.*.js", lambda route: (page.wait_for_timeout(300), route.continue_()))
    follow(page, site + "lab/")
    expect(page.locator("[data-total=streak]")).to_have_text("1 day")


def test_a_lab_and_the_progress_page_agree(page, site):
    progress = page.context.new_page()
    progress.goto(site + "progress/")
    page.goto(site + "lab/")
    answered, why = expect(page.locator("cb-lab [data-lab=answered]")), page.locator("#q-why")
    press(page.locator("#q-sum"), "Show answer")
    enter(why, "Because.")
    why.get_by_role("checkbox").press("Enter")
    expect(why.get_by_role("checkbox")).to_be_checked()
    press(why, "Save my mark")
    has_state(why, "correct")
    answered.to_have_text("1 / 2 answered")
    line_of(progress, "Lab").to_contain_text("1 / 2 answered")
    enter(page.locator("#q-sum"), "42")
    line_of(progress, "Lab").to_contain_text("done")
    press(page, "Restart lab")
    press(page, "Restart")
    answered.to_have_text("0 / 2 answered")
    line_of(progress, "Lab").to_contain_text("0 / 2 answered")
    line_of(progress, "Lab").not_to_contain_text("done")


def test_a_dive_is_not_done_while_its_gate_is_unmet(page, site):
    page.goto(site + "dive/")
    enter(page.locator("#q-floor"), "1")
    page.goto(site + "progress/")
    line_of(page, "How many").to_contain_text("1 / 1 answered")
    line_of(page, "How many").not_to_contain_text("done")
    page.goto(site + "dive/")
    enter(page.locator("#q-floor"), "0.15")
    page.get_by_label("Your prediction").fill("0.2")
    press(page, "Commit")
    page.get_by_role("textbox", name="Stocks held").fill("50")
    press(page, "Run")
    page.goto(site + "progress/")
    line_of(page, "How many").to_contain_text("done")


def test_an_imported_place_outweighs_a_lesson_that_was_only_opened(page, site):
    def upload(**file):
        content = json.dumps({"format": "coursebank-progress", **file}).encode()
        page.locator("input[type=file]").set_input_files({"name": "a", "mimeType": "text/plain", "buffer": content})

    page.goto(site + "lesson/")
    page.goto(site + "progress/")
    entries = {"place": {"id": "talk", "traits": "a.b", "at": 1}}
    upload(entries=entries)
    expect(page.locator("cb-progress [role=status]")).to_contain_text("not a progress file")
    upload(entries=entries, version=1)
    expect(page.locator(".cb-continue")).to_contain_text("Talk")


def test_what_fails_to_load_is_reported_and_tried_again(page, site):
    page.route("**/numeric.*.js", lambda route: route.abort())
    page.goto(site + "lab/")
    question = page.locator("#q-sum")
    enter(question, "42")
    expect(question.get_by_role("alert")).to_contain_text("has not loaded")
    assert accessibility_faults(page) == []
    page.unroute("**/numeric.*.js")
    press(question, "Check")
    has_state(question, "correct")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.route("**/course.*.js", lambda route: route.abort())
    page.goto(site + "progress/")
    expect(page.get_by_role("alert")).to_contain_text("has not loaded")
    expect(page.locator("[data-total=xp]")).to_have_text("–")
    settled(page)
    page.unroute("**/course.*.js")
    press(page, "Try again")
    expect(page.locator("[data-total=xp]")).to_have_text("1")
    expect(page.get_by_role("alert")).to_have_count(0)
