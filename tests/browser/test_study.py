import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from py_mini_racer import MiniRacer

from learner import accessibility_faults, has_state, pick, press, tab_to
from support import ROOT, unzipped_offline

START = datetime(2027, 3, 1, 9, tzinfo=UTC)
PLANET = "Which planet is nearest?{=Mercury ~Venus ~Mars}"


def due_dates(ratings):
    """What ts-fsrs itself gives for one card, rated at those times."""
    with MiniRacer() as engine:
        engine.eval((ROOT / "node_modules/ts-fsrs/dist/index.umd.js").read_text("utf-8"))
        history = json.dumps([(moment.isoformat(), rating) for moment, rating in ratings])
        script = f"""let card = FSRS.createEmptyCard();
            JSON.stringify({history}.map(([at, rating]) => (card = FSRS.fsrs().next(card, at, rating).card).due))"""
        return [datetime.fromisoformat(due) for due in json.loads(engine.eval(script))]


def stored_dues(page):
    entries = page.evaluate("Object.entries(localStorage).filter(([name]) => name.includes(':review:'))")
    dues = {name.partition(":review:")[2]: json.loads(value)["memory"]["due"] for name, value in entries}
    return {key: datetime.fromtimestamp(due / 1000, UTC) for key, due in dues.items()}


def rate(page, key):
    """By keyboard. Returns the front of the card."""
    card = page.locator(".cb-current cb-card")
    expect(page.locator(".cb-current")).to_be_focused()
    front = card.locator(".cb-stem").inner_text()
    while card.locator(".cb-hidden").count():
        expect(page.locator(".cb-ratings")).to_be_hidden()
        page.keyboard.press("Space")
    shown = card.element_handle()
    page.keyboard.press(key)
    page.wait_for_function("card => !card.isConnected", arg=shown)
    return front


def left(page):
    return expect(page.locator(".cb-left"))


@pytest.fixture(scope="session")
def cards(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("cards"), {"content/bank.gift": PLANET}, "cards")


@pytest.fixture
def page(new_page):
    page = new_page(timezone_id="UTC", viewport={"width": 375, "height": 700})
    page.clock.set_fixed_time(START)
    return page


def test_a_deck_studied_over_days_comes_due_as_fsrs_says(page, cards):
    page.goto(cards + "logistic/")
    tab_to(page, page.get_by_role("button", name="Study 4 cards"))
    page.keyboard.press("Enter")
    left(page).to_have_text("0 due, 4 new")
    expect(page.locator("cb-card:visible")).to_have_count(1)
    page.keyboard.press("Space")
    expect(page.locator(".cb-ratings button")).to_have_text(["Again 1 min", "Hard 6 min", "Good 10 min", "Easy 8 days"])
    history = [(START, 3)]
    for key in "3444":
        rate(page, key)
    assert stored_dues(page)["#sigmoid"] == due_dates(history)[-1]

    for rating in (3, 1, 3, 2, 3, 3):
        now = due_dates(history)[-1] + timedelta(minutes=1)
        page.clock.set_fixed_time(now)
        page.goto(cards + "logistic/")
        page.get_by_role("button", name="Study").click()
        while "Which function" not in page.locator(".cb-current cb-card").inner_text():
            rate(page, "4")
        rate(page, str(rating))
        history.append((now, rating))
        assert stored_dues(page)["#sigmoid"] == due_dates(history)[-1]
    assert now - START > timedelta(days=5)


def test_the_list_shows_an_answer_part_by_part(page, cards):
    page.goto(cards + "logistic/")
    cloze = page.locator("cb-card").nth(1)
    assert "log-odds" not in cloze.inner_text()
    press(cloze, "Show answer")
    assert ("log-odds" in cloze.inner_text(), "likelihood" in cloze.inner_text()) == (True, False)
    press(page, "Show every answer")
    expect(page.locator(".cb-side:visible")).to_have_count(4)


def test_undo_takes_a_rating_back(page, cards):
    page.goto(cards + "review/")
    first = rate(page, "3")
    learning = stored_dues(page)
    rate(page, "4")
    for _ in range(2):
        assert stored_dues(page).items() >= learning.items()
        page.keyboard.press("u")
    left(page).to_have_text("0 due, 6 new")
    assert stored_dues(page) == {}
    assert rate(page, "3") == first


def test_review_has_due_cards_a_limit_of_new_ones_and_missed_questions(page, cards):
    page.goto(cards + "bank-2/")
    pick(page.locator("cb-question"), "Venus")
    page.goto(cards + "review/")
    left(page).to_have_text("1 due, 6 new")
    page.get_by_label("New cards a day").fill("2")
    page.keyboard.press("Enter")
    left(page).to_have_text("1 due, 2 new")
    question = page.locator("cb-question")
    has_state(question, "unanswered")
    pick(question, "Mars")
    expect(page.locator(".cb-ratings button:visible")).to_have_text(["Again 1 min"])
    page.keyboard.press("1")
    rate(page, "4")
    rate(page, "4")
    has_state(question, "unanswered")
    pick(question, "Mercury")
    page.keyboard.press("4")
    expect(page.locator(".cb-finished")).to_contain_text("That is all for now.")
    expect(page.locator(".cb-forecast")).to_contain_text("Tuesday, March 9: 2 due")
    page.clock.set_fixed_time(START + timedelta(days=7, hours=16))
    page.reload()
    left(page).to_have_text("3 due, 2 new")
    page.goto(cards + "bank-2/")
    expect(page.get_by_label("Venus")).to_be_checked()


def test_a_miss_in_a_lesson_is_a_lapse(page, cards):
    later = START + timedelta(days=7)
    for now, rating in ((START, "4"), (later, "3")):
        page.clock.set_fixed_time(now)
        page.goto(cards + "bank-2/")
        pick(page.locator("cb-question"), "Venus" if now is START else "Mars")
        page.goto(cards + "review/")
        pick(page.locator("cb-question"), "Mercury")
        page.keyboard.press(rating)
    assert list(stored_dues(page).values()) == due_dates([(START, 4), (later, 1), (later, 3)])[-1:]


def test_a_cards_history_outlasts_typos_on_either_side_and_export(page, new_page, publish, tmp_path):
    deck = "front,back\n{},Squares\nLASSO,{}\nA [[{}]] tree,\n"
    url = publish(tmp_path, {"content/a.csv": deck.format("Rdige", "Absolute valeus", "dep")})
    page.goto(url + "review/")
    for _ in range(3):
        rate(page, "4")
    mended = deck.format("Ridge", "Absolute values", "deep") + "New,Card\n"
    publish(tmp_path, {"content/a.csv": mended})
    page.reload()
    left(page).to_have_text("0 due, 1 new")
    publish(tmp_path, {"content/a.csv": mended.replace("Squares", "Squares.")})
    page.goto(url + "progress/")
    with page.expect_download() as started:
        press(page, "Export")
    other = new_page(timezone_id="UTC")
    other.clock.set_fixed_time(START + timedelta(days=8))
    other.goto(url + "progress/")
    other.locator("input[type=file]").set_input_files(started.value.path())
    expect(other.locator("cb-progress [role=status]")).to_contain_text("was imported.")
    other.goto(url + "review/")
    left(other).to_have_text("3 due, 1 new")
    rate(other, "3")
    assert sorted(stored_dues(other).values())[-1] == due_dates([(START, 4), (START + timedelta(days=8), 3)])[-1]


def test_a_tap_flips_and_a_swipe_rates(new_page, cards):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 375, "height": 700})
    page.goto(cards + "penalties/")
    press(page, "Study 2 cards")
    page.locator(".cb-current .cb-stem").tap()
    expect(page.locator(".cb-ratings")).to_be_visible()
    y = page.locator(".cb-current").bounding_box()["y"] + 30
    touch = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [{"x": 80, "y": y}]), ("touchMove", [{"x": 280, "y": y}]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".cb-current")).to_contain_text("LASSO")


def test_cards_the_bank_and_exams_work_from_a_file(page, publish, tmp_path):
    publish(tmp_path, {"content/bank.gift": PLANET}, "cards")
    home = unzipped_offline(tmp_path)
    page.goto((home / "review/index.html").as_uri())
    rate(page, "4")
    rate(page, "4")
    assert page.locator(".cb-current img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 280
    page.goto((home / "logistic.html").as_uri())
    press(page, "Study 2 cards")
    left(page).to_have_text("0 due, 2 new")
    page.goto((home / "bank/index.html").as_uri() + "?text=planet")
    pick(page.locator("cb-question"), "Mercury")
    press(page, "Start exam")
    page.get_by_label("Venus").check()
    page.reload()
    expect(page.get_by_label("Venus")).to_be_checked()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_while_studying(new_page, cards, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 375, "height": 700})
    page.goto(cards + "logistic/")
    press(page.locator("cb-card").nth(1), "Show answer")
    assert accessibility_faults(page, "article") == []
    press(page, "Study 4 cards")
    rate(page, "4")
    page.goto(cards + "review/")
    page.locator(".cb-current cb-card").wait_for()
    for _ in range(2):
        page.keyboard.press("Space")
    expect(page.locator(".cb-ratings")).to_be_visible()
    assert accessibility_faults(page, "article") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
