import re
from collections import Counter
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, enter, follow, has_state, pick, pick_by_keys, press, tab_to
from support import large_bank

MORE = """
    credit: {author: The other project}
    tags: [Crème]
    questions:
      - {id: sum, type: numeric, text: "Add {{ n }} and 1.", variables: {n: [1, 2, 3], a: n + 1}, answer: "{{ a }}"}
      - {id: area, type: formula, text: The área of a square with side $s$., answer: s^2}
      - {id: why, type: explain, text: Why?}
"""


@pytest.fixture(scope="session")
def site(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("bank"), {"content/bank.gift": large_bank(), "content/more.yml": MORE})


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 375, "height": 700})


def found(page, count):
    expect(page.locator(".cb-found")).to_have_text(f"{count} of 30 questions")
    expect(page.locator("cb-question")).to_have_count(min(count, 20))


def stems(page):
    page.locator(".cb-paper cb-question").first.wait_for()
    return page.locator(".cb-paper .cb-stem").all_inner_texts()


def finish(page):
    tab_to(page, page.get_by_role("button", name="Finish", exact=True))
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)


def test_filters_live_in_the_address_and_bodies_load_on_demand(page, site):
    bodies = set()
    page.on("request", lambda request: "/bodies/" in request.url and bodies.add(request.url))
    page.goto(site + "bank/")
    found(page, 30)
    assert len(bodies) == 1
    press(page, "Show more")
    expect(page.locator("cb-question")).to_have_count(30)
    page.get_by_label("Section").select_option("part-5")
    found(page, 6)
    page.get_by_label("Search the questions").fill("6. ZEBRA")
    found(page, 3)
    page.reload()
    found(page, 3)
    expect(page.locator(".cb-item").first.get_by_role("link", name="Source")).to_be_visible()
    for query, count in (("lesson=l3", 3), ("type=formula", 1), ("tag=Cr%C3%A8me", 3), ("text=area", 1), ("tag=x", 0)):
        page.goto(f"{site}bank/?{query}")
        found(page, count)


def test_answers_are_shared_with_the_lesson(page, site):
    page.goto(site + "part-0/l0/")
    pick(page.locator("cb-question").first, "Pick 0.0.1")
    page.goto(site + "bank/?state=wrong")
    found(page, 1)
    has_state(page.locator("cb-question"), "incorrect")
    page.goto(site + "bank/?type=formula")
    enter(page.locator("#q-area"), "s*s")
    expect(page.locator(".cb-item")).to_contain_text("The other project")
    follow(page.get_by_role("article").get_by_role("link", name="More"))
    expect(page.locator("h1")).to_have_text("More")
    has_state(page.locator("#q-area"), "correct")
    for state, count in (("right", 1), ("unseen", 28)):
        page.goto(f"{site}bank/?state={state}")
        found(page, count)


def test_an_exam_is_spread_holds_feedback_survives_a_reload_and_reports_by_section(page, new_page, site):
    page.goto(site + "bank/?text=zebra")
    found(page, 27)
    tab_to(page, page.get_by_label("Questions", exact=True).last)
    page.keyboard.type("14\n")
    asked = [re.search(r"(\d)\.\d", stem) for stem in stems(page)]
    assert sorted(Counter([0, 0, 1, 2, 3, 4, 5, 5, 6][int(name[1])] for name in asked).values()) == [2] * 7
    questions = page.locator("cb-question").all()
    for question, name in zip(questions[:3], asked, strict=False):
        pick_by_keys(page, question, f"Pick {name[0]}.{int(question is questions[2])}")
        page.keyboard.press("Enter")
    page.reload()
    expect(page.locator(".cb-exam-count")).to_have_text("3 / 14 answered")
    assert "Reason" not in page.inner_text("article")

    classmate = new_page()
    classmate.goto(page.url)
    press(classmate, "Start")
    assert stems(classmate) == stems(page)

    finish(page)
    for _ in range(2):
        expect(page.locator(".cb-exam-facts")).to_contain_text("You scored 2 of 14 (14%)")
        expect(page.locator(".cb-report tbody tr")).to_have_count(7)
        expect(questions[2]).to_contain_text(f"Reason {asked[2][0]}.1")
        expect(page.locator(".cb-report").get_by_role("link", name=f"Lesson {asked[2][1]}")).to_be_visible()
        expect(questions[2].get_by_role("radio").first).to_be_disabled()
        page.reload()
    page.go_back()
    found(page, 27)
    page.get_by_role("button", name="Results:").click()
    expect(page.locator(".cb-exam-facts")).to_contain_text("You scored 2 of 14")
    for state, count in (("unseen", 16), ("wrong", 12), ("right", 2)):
        page.goto(f"{site}bank/?state={state}")
        found(page, count)
    page.goto(site + "review/")
    expect(page.locator(".cb-left")).to_have_text("12 due, 0 new")


def test_a_second_tab_joins_an_exam_and_does_not_restart_it(page, site):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site + "bank/?exam=%23sum")
        tab.get_by_role("button", name="Start", exact=True).wait_for()
    press(page, "Start")
    page.get_by_role("textbox", name="Your answer").fill("2 apples")
    page.keyboard.press("Enter")
    has_state(page.locator("cb-question"), "invalid")
    press(other, "Start")
    expect(other.get_by_role("textbox", name="Your answer")).to_have_value("2 apples")


def test_a_timed_exam_starts_blank_and_ends_by_itself(page, new_page, site):
    page.clock.install(time=datetime(2027, 3, 1, tzinfo=UTC))
    page.goto(site + "bank/?tag=Cr%C3%A8me")
    enter(page.locator("#q-sum"), "2")
    page.get_by_label("Minutes").fill("10")
    press(page, "Start exam")
    expect(page.locator(".cb-exam-count")).to_have_text("0 / 2 answered")
    expect(page.locator("#q-sum").get_by_role("textbox")).to_be_empty()
    asked = page.locator("#q-sum .cb-stem").inner_text()
    classmate = new_page()
    classmate.goto(page.url)
    press(classmate, "Start without the timer")
    expect(classmate.locator("#q-sum .cb-stem")).to_have_text(asked)
    page.locator("#q-sum").get_by_role("textbox").fill(str(int(asked.split()[1]) + 1))
    page.clock.fast_forward("04:00")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("5:")
    page.clock.fast_forward("06:00")
    expect(page.locator(".cb-exam-facts")).to_contain_text("You scored 1 of 2")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_bank_or_an_exam(new_page, every_type, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 375, "height": 700})
    page.goto(every_type + "bank/")
    expect(page.locator("cb-question")).to_have_count(12)
    for step in (lambda: None, lambda: (press(page, "Start exam"), stems(page)), lambda: finish(page)):
        step()
        assert accessibility_faults(page, "article") == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
    expect(page.locator(".cb-report")).to_be_visible()


def test_an_image_keeps_its_own_credit_in_the_bank(page, publish, tmp_path):
    files = {
        "content/course.yml": 'credit: {author: The course}\ncredit_for: {"*.svg": {author: The chart project}}',
        "content/a.gift": "[markdown]![A chart](a.svg){T}\n\nPlain.{T}\n\n[markdown]Again ![it](a.svg){T}",
        "content/a.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    }
    page.goto(publish(tmp_path, files) + "bank/")
    with_image = "The course; a.svg: The chart project"
    expect(page.locator(".cb-item .cb-credit")).to_have_text([with_image, "The course", with_image])


def test_no_field_cuts_its_words_short_on_the_narrowest_phone(new_page, site):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(site + "bank/")
    found(page, 30)
    room = """fields => fields.map(field => {
        const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), {font: getComputedStyle(field).font});
        return field.clientWidth - pen.measureText(field.placeholder ?? field.options[0].text).width;
    })"""
    # For its padding and its arrow.
    assert min(page.locator(".cb-filters :is(select, [placeholder])").evaluate_all(room)) > 38
