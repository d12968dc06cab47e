import runpy
import zipfile

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, enter, follow, has_state, press, tab_to
from support import COURSES, ROOT, build, coursebank, make_site, write

CONFIG = (ROOT / "plugins/coursebank/starter/mkdocs.yml").read_text("utf-8").replace("COURSE_TITLE", "Test")
CONFIG = CONFIG.replace("- coursebank:", "- coursebank:\n      run_python: true")
simulate = runpy.run_path(COURSES / "deep-dive/portfolio.py")["simulate"]


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("dive"), {"mkdocs.yml": CONFIG}, "deep-dive")


def commit(page, prediction):
    page.get_by_label("Your prediction").fill(prediction)
    press(page, "Commit")


def run(page, value, control="Stocks held"):
    page.get_by_role("textbox", name=control).fill(str(value))
    press(page.locator("cb-experiment"), "Run")


def play_through(page):
    experiment, verdict, gate = (page.locator(f"cb-{name}") for name in ("experiment", "verdict", "gate"))
    expect(experiment.get_by_role("button", name="Run")).to_be_disabled()
    commit(page, "0.5")
    expect(page.locator("cb-predict")).to_contain_text("out of range. Give a number from 0 to 0.3.")
    expect(experiment.get_by_role("button", name="Run")).to_be_disabled()
    commit(page, "0,1")
    expect(page.get_by_label("Your prediction")).not_to_be_editable()
    for count, stocks in enumerate((1, 2, 5, 100, 10), 1):
        run(page, stocks)
        expect(experiment.locator("[data-output=measured] dd")).to_have_text(f"{simulate(7, stocks)['measured']:.4g}")
        expect(experiment.get_by_text("Which part of the variance")).to_have_count(int(count >= 3))
        expect(experiment.locator(".cb-hints .katex")).to_have_count(int(count >= 5))
    expect(verdict.locator("dd")).to_have_count(0)
    floor = page.locator("#q-floor")
    enter(floor, "0.3")
    enter(floor, "0.15")
    expect(floor).to_contain_text("Attempts: 2")
    enter(floor, "0.2")
    expect(gate.locator(".cb-standing-of")).to_have_text(["Met", "Not met yet"])
    has_state(gate, "unmet")
    run(page, 50)
    result = simulate(7, 50)
    expect(verdict.locator("dd")).to_have_text(["0.1", f"{result['measured']:.4g}", f"{result['floor']:.4g}"])
    expect(verdict).to_contain_text("below the result")
    has_state(gate, "met")
    page.get_by_label("Your takeaway").fill("Shared risk <b>stays</b>.")
    page.reload()
    expect(page.get_by_label("Your takeaway")).to_have_value("Shared risk <b>stays</b>.")
    has_state(gate, "met")
    expect(experiment.locator(".cb-runs tbody td:first-child")).to_have_text(["1", "2", "5", "10", "50", "100"])
    expect(experiment.locator(".cb-plot-area .cb-series-0 path")).to_have_count(6)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sample_plays_through(site, new_page, scheme):
    page = new_page(viewport={"width": 1280 if scheme == "light" else 375, "height": 800}, color_scheme=scheme)
    page.goto(site + "diversification/")
    play_through(page)
    page.get_by_text("Table of your runs").click()
    assert accessibility_faults(page, "cb-question, .cb-block") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.goto(site + "progress/")
    expect(page.locator(".cb-takeaways li")).to_have_text("Shared risk <b>stays</b>.How many stocks are enough?")


def test_it_plays_through_from_a_file(tmp_path, page):
    make_site(tmp_path, {"mkdocs.yml": CONFIG}, "deep-dive")
    assert coursebank(tmp_path, "offline").exit_code == 0
    zipfile.ZipFile(tmp_path / "test.zip").extractall(tmp_path)
    page.goto((tmp_path / "test/diversification.html").as_uri())
    play_through(page)


def test_it_works_by_keyboard_and_restarts(site, page):
    page.goto(site + "diversification/")
    tab_to(page, page.get_by_label("Your prediction"))
    page.keyboard.type("0.2\n")
    tab_to(page, page.get_by_role("slider"))
    for key in ("End", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "50")
    expect(page.locator("cb-verdict")).to_contain_text("above the result")
    run(page, 17)
    expect(page.get_by_role("textbox", name="Stocks held")).to_have_value("20")
    enter(page.locator("#q-floor"), "0.15")
    has_state(page.locator("cb-gate"), "met")
    press(page, "Keep")
    press(page, "Restart")
    press(page, "Clear and restart")
    expect(page.get_by_label("Your prediction")).to_be_editable()
    expect(page.locator(".cb-standing-of")).to_have_text(["Not met yet"] * 2)
    expect(page.locator("cb-verdict dd")).to_have_count(0)
    expect(page.locator("cb-takeaway")).to_contain_text("Kept.")


def test_it_names_its_lesson_and_holds_nothing_back(site, page):
    page.goto(site + "diversification/")
    expect(page.locator("cb-dive")).to_contain_text("It builds on Averages. Not done yet")
    follow(page.locator("cb-dive").get_by_role("link"))
    assert page.url.endswith("/averages/")
    press(page, "Mark as read")
    page.go_back()
    expect(page.locator("cb-dive")).to_contain_text("You have done it.")
    page.goto(site + "progress/")
    expect(page.locator("[data-total=lessons]")).to_have_text("1 / 1")


def test_its_progress_survives_edits_and_an_export(publish, tmp_path, new_page):
    url = publish(tmp_path, {"mkdocs.yml": CONFIG}, "deep-dive")
    page = new_page()
    page.goto(url + "diversification/")
    commit(page, "0.2")
    run(page, 50)
    page.get_by_label("Your takeaway").fill("Mine.")
    page.goto(url + "progress/")
    with page.expect_download() as download:
        press(page, "Export")
    lesson = tmp_path / "content/02-diversification.md"
    write(tmp_path, {"content/02-moved.md": lesson.read_text().replace("[1, 2, 5,", "[1, 2, 3, 5,")})
    lesson.unlink()
    build(tmp_path)
    page = new_page()
    page.goto(url + "progress/")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.locator(".cb-takeaways li p")).to_have_text("Mine.")
    page.goto(url + "moved/")
    expect(page.get_by_label("Your takeaway")).to_have_value("Mine.")
    expect(page.locator("cb-verdict dd").first).to_have_text("0.2")


def test_menus_lists_and_several_controls(publish, tmp_path, page):
    lesson = """
        # Rows

        ```experiment
        id: rows
        run: rows.py:run
        controls:
          kind: {label: Kind, values: [square, <cube>]}
          size: {label: Size, min: 2, max: 4}
        show: {total: Total, each: Each row}
        plot: {x: size, y: total}
        ```
    """
    python = """
        def run(seed, kind, size):
            each = [row ** (2 if kind == "square" else 3) for row in range(1, size + 1)]
            return {"each": each, "total": sum(each)}
    """
    page.goto(publish(tmp_path, {"mkdocs.yml": CONFIG, "content/rows.md": lesson, "content/rows.py": python}) + "rows/")
    run(page, 3, "Size")
    page.get_by_label("Kind").select_option("<cube>")
    run(page, 4, "Size")
    expect(page.locator(".cb-runs tbody td")).to_have_text(["square", "3", "14", "<cube>", "4", "100"])
    page.get_by_label("Position").fill("3")
    expect(page.locator(".cb-list-output dd")).to_have_text("27")
    assert accessibility_faults(page, ".cb-block") == []


def test_progress_that_a_release_exported_opens_whole(publish, tmp_path, page):
    """The file holds a dive, a takeaway, a code task's result and a card's history. It is never written anew."""
    deck = "cards:\n  - {front: What is a mean?, back: A sum over a count.}"
    url = publish(tmp_path, {"mkdocs.yml": CONFIG, "content/03-cards.yml": deck}, "deep-dive")
    page.goto(url + "progress/")
    page.locator("input[type=file]").set_input_files(ROOT / "tests/golden/progress-1-dives.json")
    expect(page.get_by_role("status")).to_contain_text("Your progress was imported.")
    expect(page.locator(".cb-takeaways li p")).to_have_text("Shared risk <b>stays</b>.")
    page.goto(url + "diversification/")
    has_state(page.locator("cb-gate"), "met")
    expect(page.locator("cb-verdict dd").first).to_have_text("0.1")
    page.goto(url + "averages/")
    has_state(page.locator("#q-standard-error"), "correct")
    page.goto(url + "review/")
    expect(page.locator(".cb-left")).to_contain_text("0 new")


DIALS = """
    ```experiment
    id: echo
    run: echo.py:echo
    controls:
      count: {label: Count, values: [1, 10, 100, 1000, 10000]}
      rate: {label: Rate, values: [0.5, 1.5]}
    show: {product: Product}
    ```
"""


def test_a_dial_reads_thousands_and_runs_nothing_that_it_cannot_read(publish, tmp_path, page):
    echo = "def echo(seed, count, rate): return {'product': count * rate}"
    page.goto(publish(tmp_path, {"mkdocs.yml": CONFIG, "content/a.md": DIALS, "content/echo.py": echo}) + "a/")
    experiment = page.locator("cb-experiment")
    for control, entry, product in [
        ("Count", "1,000", "500"),
        ("Count", "1e999", "5000"),
        ("Count", "1,200", "500"),
        ("Rate", "1,500", "1500"),
    ]:
        run(page, entry, control)
        expect(experiment.locator("[data-output=product] dd")).to_have_text(product)
    field = page.get_by_role("textbox", name="Count")
    for entry, fault in [("abc", "not a number"), ("10%", "without the percent sign"), ("", "not a number")]:
        run(page, entry, "Count")
        field.press("Enter")
        expect(field).to_have_value(entry)
        expect(experiment.get_by_role("alert").first).to_contain_text(fault)
    expect(experiment).to_contain_text("You have made 4 runs.")
    page.get_by_role("slider").first.press("Home")
    expect(experiment.get_by_role("alert").first).to_be_empty()


def test_a_takeaway_is_said_to_be_on_the_progress_page_only_when_it_is(site, page):
    page.goto(site + "diversification/")
    takeaway, field = page.locator("cb-takeaway"), page.get_by_label("Your takeaway")
    offered = field.input_value()
    field.fill(" ")
    expect(takeaway).to_contain_text("It is empty")
    field.fill("Mine.")
    expect(takeaway).to_contain_text("Kept.")
    other = page.context.new_page()
    other.goto(site + "progress/")
    other.locator("[data-ask]").click()
    other.locator("[data-confirm]").click()
    expect(takeaway).to_contain_text("Put it in your own words")
    expect(field).to_have_value(offered)


def test_a_dive_is_passed_by_meeting_its_gate_until_it_is_restarted(site, page):
    is_passed = """() => Object.entries(localStorage).some(
        ([name, value]) => name.includes("dive:") && JSON.parse(value).passed)"""
    page.goto(site + "diversification/")
    commit(page, "0.2")
    run(page, 50)
    enter(page.locator("#q-floor"), "0.3")
    assert not page.evaluate(is_passed)
    enter(page.locator("#q-floor"), "0.15")
    assert page.evaluate(is_passed)
    press(page, "Restart")
    press(page, "Clear and restart")
    has_state(page.locator("cb-gate"), "unmet")
    assert not page.evaluate(is_passed)
