"""The bank, exams, review and decks, as a learner moves between them."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from languages import config
from learner import accessibility_faults, follow, open_math_keyboard, pick, press, settled
from support import build, large_bank, make_site, questions_in

START = datetime(2027, 3, 1, 9, tzinfo=UTC)
LONG_TITLE = "Splitting the rows of a table so that nothing leaks from the test"
FILES = {
    "content/bank.gift": large_bank(),
    "content/cards.csv": "front,back\nRidge,Squares\nLASSO,Absolute values\n",
    "content/more.yml": f"""
        title: {LONG_TITLE}
        questions:
          - {{id: sum, type: numeric, title: Size up the test, text: "The model's error is in-sample.", answer: 2}}
          - {{id: area, type: formula, text: The area of a square with side $s$ isn’t hard., answer: s^2}}
          - id: pairs
            type: match
            text: Pair them.
            pairs: [{{left: a, right: A}}, {{left: b, right: B}}, {{left: c, right: C}}]
    """,
    "content/train.gift": """
        // (c) The railway project

        ::Passage::A train leaves at nine with three wagons, and drops one on the way.

        // [id:wagons]
        How many arrive? {#2}

        // [id:hour]
        When does it leave? {=Nine ~Ten}
    """,
}
TOTAL = 32
NOTE = "cb-question[data-type=note]"


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("practice"), FILES)


def found(page, count):
    expect(page.locator(".cb-found")).to_have_text(f"{count} of {TOTAL} questions")


def start_exam(page, site, *ids, minutes=""):
    page.goto(f"{site}bank/?{'&'.join(f'exam=%23{name}' for name in ids)}&minutes={minutes}")
    press(page, "Start")
    expect(page.locator(".cb-exam-count")).to_be_visible()


def finish(page):
    press(page, "Finish")
    press(page, "Finish and see results")


def facts(page):
    return expect(page.locator(".cb-exam-facts"))


def tick(page, number):
    return page.get_by_role("checkbox", name=f"Add to basket: question {number}", exact=True)


def test_search_finds_titles_phrases_and_either_apostrophe(page, site):
    page.goto(site + "bank/")
    searches = {
        "Size up the test": 1,
        "zebra": 27,
        "model’s": 1,
        '"square area"': 0,
        "isn't": 1,
        "“area of a square": 1,
        '"three wagons"': 2,
        "in–sample": 1,
    }
    for text, count in searches.items():
        page.get_by_role("searchbox").fill(text)
        found(page, count)


def test_a_section_narrows_the_lessons_no_choice_is_cut_and_clear_clears(page, site):
    page.goto(site + "bank/?lesson=more&type=formula")
    found(page, 1)
    spare = """(menu) => { const copy = menu.cloneNode(true);
        copy.style.width = "max-content"; menu.after(copy);
        const spare = menu.offsetWidth - copy.offsetWidth; copy.remove(); return spare; }"""
    assert min(menu.evaluate(spare) for menu in page.locator("cb-bank form select").all()) >= -1
    lessons = page.locator("[name=lesson] option")
    everything = lessons.count()
    page.get_by_label("Section").select_option("part-5")
    expect(lessons).to_contain_text(["Any lesson", "Lesson 6", "Lesson 7"])
    expect(lessons).to_have_count(3)
    assert page.url.endswith("?section=part-5&type=formula")
    press(page.locator("cb-bank"), "Clear")
    found(page, TOTAL)
    expect(lessons).to_have_count(everything)
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert page.url == site + "bank/"


def test_a_link_opens_the_question_in_its_lesson_and_back_keeps_the_place(page, site):
    page.goto(site + "bank/?text=zebra")
    press(page, "Show more")
    expect(page.locator("cb-question")).to_have_count(27)
    settled(page)
    link = page.locator(".cb-from a").nth(23)
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    for is_reloaded in (False, True):
        follow(link)
        expect(page.locator("h1")).to_contain_text("Lesson 7")
        expect(page.locator("cb-question", has_text="Zebra 7.2")).to_be_in_viewport()
        assert page.url.endswith("#q-l7-q2")
        if is_reloaded:
            page.reload()
        page.go_back()
        expect(page.locator("cb-question")).to_have_count(27)
        expect(link).to_be_in_viewport()
        is_back = "([link, top]) => Math.abs(link.getBoundingClientRect().top - top) < 5"
        page.wait_for_function(is_back, arg=[link.element_handle(), top])
    # Coming to the bank anew starts at its top.
    page.goto(site + "review/")
    page.goto(site + "bank/?text=zebra")
    expect(page.locator("cb-question")).to_have_count(20)
    expect(page.get_by_role("searchbox")).to_be_in_viewport()


def test_only_these_ignores_the_filter_and_drops_what_is_unticked(page, site):
    page.goto(site + "bank/")
    for number in (1, 2, 3):
        tick(page, number).check()
    page.get_by_label("Type").select_option("formula")
    press(page, "Only these")
    found(page, 3)
    tick(page, 2).click()
    found(page, 2)
    expect(page.locator("cb-question .cb-stem")).to_have_text(["Zebra 0.0?", "Zebra 0.2?"])
    expect(tick(page, 2)).to_be_focused()
    page.get_by_label("Type").select_option("match")
    found(page, 1)


def test_a_note_goes_to_the_bank_the_basket_an_exam_and_review(page, site, tmp_path):
    page.goto(site + "bank/?lesson=train")
    expect(page.locator("cb-question")).to_contain_text(["A train leaves", "How many", "When does"])
    expect(page.locator(NOTE)).to_have_count(1)
    expect(page.locator(".cb-passage")).to_contain_text("The railway project")
    assert accessibility_faults(page, "article") == []
    tick(page, 2).check()
    for name in ("GIFT", "Moodle XML"):
        with page.expect_download() as started:
            press(page, f"Download the basket as {name}")
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        assert [question["type"] for question in questions_in(path)] == ["note", "choice"]
        expect(page.locator(".cb-basket")).to_contain_text("Questions in it: 1.")
    page.goto(site + "bank/")
    found(page, TOTAL)
    page.locator("[name=count]").fill("40")
    press(page, "Start exam")
    expect(page.locator(".cb-exam-count")).to_have_text(f"0 / {TOTAL} answered")
    stems = page.locator(".cb-stem").all_inner_texts()
    [at] = [at for at, stem in enumerate(stems) if "A train" in stem]
    assert stems[at + 1 : at + 3] == ["How many arrive?", "When does it leave?"]
    start_exam(page, site, "hour")
    finish(page)
    page.goto(site + "review/")
    expect(page.locator(NOTE)).to_be_visible()
    pick(page.locator("#q-hour"), "Nine")
    expect(page.locator(".cb-ratings")).to_be_visible()


def test_finish_names_open_questions_and_results_last_until_the_next_start(page, site):
    start_exam(page, site, "pairs", "sum", "hour", "wagons")
    for row, partner in enumerate("AB"):
        page.locator("#q-pairs select").nth(row).select_option(label=partner)
    page.locator("#q-sum").get_by_role("textbox").fill("two-ish")
    press(page, "Finish")
    expect(page.locator("dialog")).to_contain_text(
        "The answer to question 2 cannot be read. Questions 3, 4 have no answer."
    )
    press(page, "Finish and see results")
    facts(page).to_contain_text("You scored 0.67 of 4 (17%)")
    expect(page.locator("#q-sum")).to_contain_text("not a number")
    for come_back in (page.reload, lambda: press(page, "Back to your results")):
        # The second click would land on Start.
        page.get_by_role("button", name="Take it again").dblclick(position={"x": 20, "y": 10})
        come_back()
        facts(page).to_contain_text("You scored 0.67")
    press(page, "Take it again")
    press(page, "Start")
    expect(page.locator(".cb-exam-count")).to_have_text("0 / 4 answered")
    # The misses outlast those results.
    page.goto(site + "bank/?state=wrong")
    found(page, 4)
    pick(page.locator("#q-hour"), "Nine")
    page.reload()
    found(page, 3)


def test_when_time_is_up_nothing_can_be_typed(page, site):
    page.clock.install(time=START)
    start_exam(page, site, "area", minutes=5)
    open_math_keyboard(page.locator("#q-area"))
    page.keyboard.type("s")
    expect(page.locator(".cb-exam-count")).to_have_text("1 / 1 answered")
    page.clock.fast_forward("06:00")
    facts(page).to_contain_text("You scored 0 of 1")
    stored = "Object.entries(localStorage).filter(([name]) => name.includes(':draft:'))"
    before = page.evaluate(stored)
    for editor in page.locator("math-field").all():
        editor.click()
        page.clock.run_for(500)
    page.keyboard.type("s")
    page.clock.run_for(500)
    assert page.evaluate(stored) == before
    expect(page.locator("math-field, .ML__keyboard.is-visible")).to_have_count(0)


def test_an_exam_that_has_run_out_offers_its_results(page, site):
    page.clock.install(time=START)
    start_exam(page, site, "sum", minutes=5)
    page.locator("#q-sum").get_by_role("textbox").fill("2")
    press(page, "Back to the bank")
    latest = page.locator(".cb-exam-note button").first
    expect(latest).to_contain_text("Resume")
    page.clock.fast_forward("06:00")
    expect(latest).to_contain_text("Results")
    latest.click()
    facts(page).to_contain_text("You scored 1 of 1")


def test_a_double_click_on_check_rates_nothing(new_page, site):
    page = new_page(viewport={"width": 1000, "height": 600})
    page.goto(site + "train/")
    pick(page.locator("#q-hour"), "Ten")
    page.goto(site + "review/")
    page.get_by_role("radio", name="Ten").check()
    check = page.get_by_role("button", name="Check")
    check.evaluate("button => scrollBy(0, button.getBoundingClientRect().bottom - innerHeight + 10)")
    box = check.bounding_box()
    page.mouse.dblclick(box["x"] + 30, box["y"] + 15, delay=50)
    expect(page.locator("[data-rating='1']:hover")).to_be_visible()
    expect(page.locator("[data-undo]")).to_have_attribute("aria-disabled", "true")


def test_a_deck_offers_only_the_cards_that_are_due(page, site):
    page.clock.set_fixed_time(START)
    page.goto(site + "cards/")
    for name in ("Study 2 cards", "Study 1 card"):
        press(page, name)
        press(page.locator(".cb-current"), "Show answer")
        page.get_by_role("button", name="Easy").click()
        press(page, "Back to the list")
    page.clock.set_fixed_time(START + timedelta(hours=1))
    page.reload()
    expect(page.get_by_text("No card is due.")).to_be_visible()
    expect(page.get_by_role("button", name="Study")).to_have_text("Study them all anyway")
    press(page, "Study them all anyway")
    expect(page.locator(".cb-current cb-card")).to_be_visible()
    page.clock.set_fixed_time(START + timedelta(days=30))
    page.reload()
    expect(page.get_by_role("button", name="Study")).to_have_text("Study 2 cards")


@pytest.mark.parametrize(
    ("path", "file", "button", "result"),
    [
        ("bank/", "catalogue.*", "", "cb-question"),
        ("bank/", "course.*", "", "cb-question"),
        ("bank/", "bodies/*", "", "cb-question"),
        ("bank/?text=size", "options.*", "", "#q-sum"),
        ("bank/?exam=%23sum&minutes=5", "numeric.*.js", "Start", "[role=timer]:not(:empty)"),
        ("review/", "ts-fsrs/*", "", "cb-card"),
        ("review/", "bodies/*", "", "cb-card"),
        ("cards/", "ts-fsrs/*", "Study 2 cards", ".cb-current cb-card"),
    ],
)
def test_a_failed_load_is_reported_and_tried_again(page, site, path, file, button, result):
    page.route(f"**/assets/coursebank/{file}", lambda route: route.abort())
    page.goto(site + path)
    if button:
        press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("has not loaded")
    settled(page)
    assert page.evaluate("Object.keys(localStorage).filter((name) => name.includes(':exam:'))") == []
    page.unroute(f"**/assets/coursebank/{file}")
    press(page, "Try again")
    expect(page.locator(result).first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_exam_and_review_history_outlast_edits(page, publish, tmp_path):
    options = "{=Mercury ~Venus ~Mars}"
    site = publish(tmp_path, {"content/a.gift": f"Which planet is nearest?{options}"})
    page.goto(site + "bank/")
    question = page.locator("cb-question")
    pick(question, "Venus")
    press(page, "Start exam")
    page.locator(".cb-paper").get_by_label("Mercury").check()
    finish(page)
    exam = page.url
    page.goto(site + "review/")
    pick(question, "Mercury")
    page.get_by_role("button", name="Easy").click()
    publish(tmp_path, {"content/a.gift": "Other?{T}", "content/b/c.gift": f"Which planet is the nearest?{options}"})
    page.reload()
    expect(page.locator(".cb-finished")).to_contain_text("The next is due in")
    page.goto(exam)
    facts(page).to_contain_text("You scored 1 of 1")
    expect(question).to_contain_text("the nearest")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt"])
def test_every_view_fits_320_pixels(new_page, url_of, tmp_path, language):
    files = {name: FILES[name] for name in ("content/cards.csv", "content/train.gift")}
    build(make_site(tmp_path, {**files, "mkdocs.yml": config(language, downloads=["gift", "moodle-xml"])}))
    page = new_page(viewport={"width": 320, "height": 640})
    spilling = """() => [...document.querySelectorAll("html, :is(cb-bank, cb-review, cb-deck) :is(.cb-button, dialog)")]
        .filter((part) => part.checkVisibility() && getComputedStyle(part).clipPath === "none")
        .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > 320)
        .map((part) => part.outerHTML.slice(0, 150))"""
    steps = {
        "bank/?lesson=train": [
            *("[data-add-all]", "[data-only]", ".cb-exam-form > button", "[data-ask]", "[data-confirm]"),
            *("[data-retake]", "[data-leave]", "[data-clear]"),
        ],
        "cards/": ["[data-study]", ".cb-current [data-flip]", "[data-rating='4']", "[data-list]"],
        "review/": [".cb-current [data-action=show]"],
    }
    for path, selectors in steps.items():
        page.goto(url_of(tmp_path) + path)
        if path.startswith("bank"):
            page.locator("[name=minutes]").fill("100")
        for selector in selectors:
            page.locator(selector).click()
            settled(page, delay=0)
            assert page.evaluate(spilling) == [], selector
