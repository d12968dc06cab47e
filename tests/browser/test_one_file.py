"""A lesson as one file: from disk, and in a frame that may store nothing."""

import shutil

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, enter, follow, has_state, pick, press, settled
from support import COURSES, converted, make_site, write

CONFIG = "site_name: Test\nplugins: [coursebank: {run_python: true}]\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = make_site(tmp_path_factory.mktemp("one-file"), {"mkdocs.yml": CONFIG})
    for name in ("lab", "cards", "slides", "deep-dive"):
        shutil.copytree(COURSES / name, folder / "content" / name, ignore=shutil.ignore_patterns("course.yml"))
    frame = '<iframe sandbox="allow-scripts" src="lab.html" width="900" height="600"></iframe>'
    pages = {"site/lab.html": "content/lab", "site/all.html": "content"}
    made = {name: converted(folder / path, "html").encode() for name, path in pages.items()}
    return write(folder, {"site/frame.html": frame, **made})


def test_a_lab_works_in_a_sandbox_and_makes_no_request(folder, url_of, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
    page.goto(url_of(folder) + "frame.html")
    settled(page.frames[1])
    find = page.frame_locator("iframe").locator
    pick(find("#q-threshold"), "It cannot fall")
    enter(find("#q-f1"), "2PR/(P+R)")
    has_state(find("#q-f1"), "correct")
    expect(find("#q-f1 .cb-preview .katex")).to_be_visible()
    expect(find("cb-lab")).to_have_attribute("data-score", "20")
    assert requests == ["frame.html", "lab.html"]


def test_from_disk_it_keeps_answers_and_axe_finds_nothing(folder, new_page):
    page = new_page(color_scheme="dark")
    page.goto((folder / "site/lab.html").as_uri())
    enter(page.locator("#q-precision"), "0.6")
    page.reload()
    has_state(page.locator("#q-precision"), "correct")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    assert accessibility_faults(page, "html") == []


def test_a_course_in_one_file_has_working_decks_slides_and_dives(folder, page):
    def visit(path):
        page.goto((folder / "site/all.html").as_uri())
        follow(page.locator(f"a[href$='{path}']").first)

    visit("cards/logistic")
    page.locator("[data-study]").click()
    press(page.locator("cb-deck"), "Show answer")
    expect(page.get_by_role("button", name="Easy")).to_be_visible()

    visit("scorecards")
    follow(page.locator("a[href$='loan-bands']"))
    assert page.locator("main img").evaluate("async image => (await image.decode(), image.naturalWidth)")
    press(page, "Present")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".cb-slide-count")).to_contain_text("2")

    visit("diversification")
    page.locator("cb-predict").get_by_role("textbox").fill("0.1")
    press(page.locator("cb-predict"), "Commit")
    press(page.locator("cb-experiment"), "Run")
    expect(page.locator("cb-experiment table tbody tr")).to_have_count(1)
