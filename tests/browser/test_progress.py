import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from learner import has_state, pick, press, settled
from support import ROOT

QUESTION = (
    "```question\ntype: choice\npoints: 10\ntext: {}\noptions: [{{text: Mercury, correct: true}}, Venus, Mars]\n```\n"
)
FILES = {
    "content/1-sky/1-planets.md": "# Planets\n\n" + QUESTION.format("Which is nearst?"),
    "content/1-sky/2-stars.md": "# Stars\n\nOnly text.",
    "content/2-sea/tides.md": "# Tides\n\n```gift\nThe Moon makes tides.{T}\n```",
}


@pytest.fixture(scope="module")
def url(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("progress"), FILES)


def study(page, url):
    page.goto(url + "sky/planets/")
    pick(page.locator("cb-question"), "Mercury")
    page.goto(url + "sky/stars/")
    press(page, "Mark as read")
    # The page notes finished lessons and sections once the course's index has arrived.
    settled(page)


def totals(page):
    return expect(page.locator("[data-total]"))


def upload(page, content):
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
    return expect(page.locator("cb-progress [role=status]"))


def test_done_marks_and_where_to_continue(page, url):
    study(page, url)
    expect(page.locator(".md-nav--primary a:has(.cb-done)")).to_have_text(["Sky done", "Planets done", "Stars done"])
    page.goto(url + "progress/")
    totals(page).to_have_text(["2 / 3", "10", "1 day"])
    expect(page.locator("cb-progress").get_by_role("link", name="Sky")).to_contain_text("1 / 1 answered, 1 right")
    page.get_by_role("link", name="Continue where you left off: Tides").click()
    expect(page.locator("h1")).to_have_text("Tides")
    page.goto(url + "sky/stars/")
    page.get_by_role("button", name="Mark as read", pressed=True).click()
    expect(page.locator(".md-nav--primary a:has(.cb-done)")).to_have_count(1)


def test_progress_outlasts_a_new_question_a_mended_typo_and_a_move(page, publish, tmp_path):
    url = publish(tmp_path, FILES)
    study(page, url)
    (tmp_path / "content/1-sky").rename(tmp_path / "content/3-space")
    lesson = "# Planets\n\n```gift\nPluto is one.{F}\n```\n\n" + QUESTION.format("Which is nearest?")
    publish(tmp_path, {"content/3-space/1-planets.md": lesson})
    page.goto(url + "progress/")
    totals(page).to_have_text(["2 / 3", "10", "1 day"])
    page.goto(url + "space/planets/")
    has_state(page.locator("cb-question").last, "correct")
    page.goto(url + "space/stars/")
    expect(page.get_by_role("button", name="Mark as read")).to_have_attribute("aria-pressed", "true")


def test_export_reset_and_import(page, new_page, url):
    study(page, url)
    page.goto(url + "progress/")
    with page.expect_download() as started:
        press(page, "Export")
    exported = started.value.path().read_bytes()
    press(page, "Reset")
    press(page, "Cancel")
    totals(page).to_have_text(["2 / 3", "10", "1 day"])
    press(page, "Reset")
    press(page, "Erase everything")
    totals(page).to_have_text(["0 / 3", "0", "0 days"])

    other = new_page()
    other.goto(url + "sea/tides/")
    pick(other.locator("cb-question"), "True")
    other.goto(url + "sky/planets/")
    other.get_by_label("Venus").check()
    other.goto(url + "progress/")
    upload(other, b"\xef\xbb\xbf" + exported).to_contain_text("was imported")
    totals(other).to_have_text(["3 / 3", "11", "1 day"])
    other.goto(url + "sky/planets/")
    has_state(other.locator("cb-question"), "correct")


def test_a_file_that_is_not_this_courses_progress_changes_nothing(page, url):
    study(page, url)
    page.goto(url + "progress/")
    settled(page)
    before = page.evaluate("JSON.stringify(localStorage)")
    foreign = {"format": "coursebank-progress", "version": 1, "entries": {"read:x": {"traits": "a.b", "at": 1}}}
    upload(page, b"{not json").to_contain_text("not a progress file")
    upload(page, json.dumps(foreign | {"version": 2}).encode()).to_contain_text("newer version")
    upload(page, json.dumps(foreign).encode()).to_contain_text("another course")
    upload(page, json.dumps(foreign | {"entries": {"answer:x": "<img>"}}).encode()).to_contain_text("Left out: 1")
    assert page.evaluate("JSON.stringify(localStorage)") == before


def test_a_file_of_format_1_opens_whole(page, every_type):
    """The file stands for what learners have stored. It must never be written anew to make this pass."""
    page.goto(every_type + "progress/")
    upload(page, (ROOT / "tests/golden/progress-1.json").read_bytes()).to_contain_text("in the file: 9.")
    page.goto(every_type + "basics/types/")
    expect(page.locator("cb-question[data-state=correct]")).to_have_count(5)
    expect(page.locator("cb-question[data-state=partial]")).to_have_count(3)
    page.goto(every_type + "basics/next/")
    has_state(page.locator("cb-question"), "incorrect")


def test_the_streak_follows_the_learners_own_days(new_page, url):
    page = new_page(timezone_id="Europe/Berlin")

    def streak_at(moment, answers=True):
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        if answers:
            page.goto(url + "sky/planets/")
            pick(page.locator("cb-question"), "Venus")
            press(page, "Try again")
        page.goto(url + "progress/")
        expect(page.locator("[data-total=xp]")).to_have_text("0")
        expect(page.locator(".cb-standing").first).to_contain_text("answered")
        return page.locator("[data-total=streak]").inner_text()

    assert streak_at("2027-03-26T23:59+01:00") == "1 day"
    # The same day in UTC.
    assert streak_at("2027-03-27T00:01+01:00") == "2 days"
    # The 28th has 23 hours.
    assert streak_at("2027-03-28T23:30+02:00") == "3 days"
    assert streak_at("2027-03-29T00:10+02:00") == "4 days"
    assert streak_at("2027-03-29T22:00+02:00") == "4 days"
    # A clock that is put back loses nothing.
    assert streak_at("2027-03-28T20:00+02:00") == "4 days"
    assert streak_at("2027-03-30T23:59+02:00", answers=False) == "4 days"
    assert streak_at("2027-03-31T00:01+02:00", answers=False) == "0 days"
    assert streak_at("2027-03-31T00:02+02:00") == "1 day"
