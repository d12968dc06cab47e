import pytest
from playwright.sync_api import expect

from learner import (
    accessibility_faults,
    enter,
    has_state,
    match_by_keys,
    order_by_keys,
    pick,
    pick_by_keys,
    press,
    status,
    tab_to,
    wordings,
)
from support import large_bank

STEPS = ["Split", "Fit", "Tune", "Test"]
CHECK_EACH = """(question, wordings) => wordings.map((wording) => {
    [...question.querySelectorAll("label")].find((label) => label.textContent === wording).click();
    question.querySelector("[data-action=check]").click();
    return question.querySelector("[role=status]").textContent;
})"""


@pytest.fixture
def question(page, every_type):
    page.goto(every_type + "basics/types/")
    return lambda name: page.locator(f"#q-{name}")


def test_a_choice_gives_the_picked_options_feedback_and_the_explanation(question):
    choice = question("choice")
    expect(status(choice)).to_be_empty()
    press(choice, "Check")
    has_state(choice, "invalid")
    pick(choice, "Mars")
    has_state(choice, "incorrect")
    expect(status(choice)).to_have_text(
        "Not correctThat is the fourth.ExplanationThe order is Mercury, Venus, Earth and Mars."
    )
    press(choice, "Try again")
    has_state(choice, "unanswered")
    expect(choice.get_by_role("radio").first).to_be_focused()
    pick(choice, "Venus")
    has_state(choice, "partial")
    expect(status(choice)).to_contain_text("50%")
    press(choice, "Show answer")
    expect(status(choice)).to_contain_text("AnswerMercuryIt circles in 88 days.")
    has_state(choice, "partial")


def test_hints_come_one_at_a_time(question):
    choice = question("choice")
    press(choice, "Hint")
    expect(choice).to_contain_text("It is also a metal.")
    expect(choice.get_by_text("It starts with M.")).to_have_count(0)
    press(choice, "Hint")
    expect(choice.get_by_text("It starts with M.")).to_be_visible()
    expect(choice.get_by_role("button", name="Hint")).to_be_disabled()


@pytest.mark.parametrize(
    ("picked", "state"), [("2 7", "correct"), ("2", "partial"), ("2 7 9", "partial"), ("2 7 9 15", "incorrect")]
)
def test_several_options_earn_partial_credit(question, picked, state):
    pick(question("multiple"), *picked.split())
    has_state(question("multiple"), state)
    expect(status(question("multiple"))).to_contain_text("The only even one.")


def test_typed_answers(question):
    for name, entries, state, said in [
        ("numeric", ["2,72"], "correct", "The signs add up."),
        ("numeric", ["1.5"], "incorrect", "Not correctOne of them is negative."),
        ("numeric", ["9"], "incorrect", "Subtract one from the other."),
        ("numeric", ["abc"], "invalid", "not a number"),
        ("numeric", ["2,700"], "invalid", "Type 2700 or 2.700."),
        ("short", [" OCCAM’s "], "correct", "Correct"),
        ("short", ["occam"], "partial", "Nearly."),
        ("short", ["<img src=x onerror=fail()>"], "incorrect", "Not correct"),
        ("cloze", ["alarm", "positive"], "partial", "Right: 1 of 2."),
    ]:
        enter(question(name), *entries)
        has_state(question(name), state)
        expect(status(question(name))).to_contain_text(said)


def test_every_widget_works_by_keyboard_alone(page, question):
    keys = page.keyboard

    def check(name):
        has_state(question(name), "unanswered")
        tab_to(page, question(name).get_by_role("button", name="Check"))
        keys.press("Enter")
        has_state(question(name), "correct")

    pick_by_keys(page, question("choice"), "Mercury")
    keys.press("n")
    check("choice")
    tab_to(page, question("math").get_by_role("radio", name="1/(1 + e^(−z))"))
    keys.press("Space")
    check("math")
    for option in (option for option in wordings(question("multiple")) if option in ("2", "7")):
        tab_to(page, question("multiple").get_by_label(option, exact=True))
        keys.press("Space")
    check("multiple")
    pick_by_keys(page, question("true-false"), "True")
    check("true-false")
    for name, typed in (("numeric", "2.7"), ("short", "Occam's"), ("cloze", "alarm\tnegative")):
        tab_to(page, question(name).get_by_role("textbox").first)
        for index, entry in enumerate(typed.split("\t")):
            if index:
                keys.press("Enter")
                has_state(question(name), "unanswered")
            keys.type(entry)
        keys.press("Enter")
        has_state(question(name), "correct")
    match_by_keys(page, question("match"), ["newton", "joule"])
    check("match")
    match_by_keys(page, question("match-math"), ["FP)", "FN)"])
    check("match-math")
    order_by_keys(page, question("order"), STEPS)
    expect(question("order").locator("[aria-live=assertive]")).to_have_text("Test, dropped in place 4 of 4.")
    check("order")
    explain = question("explain")
    tab_to(page, explain.get_by_role("textbox"))
    keys.type("It becomes training data.")
    keys.press("Control+Enter")
    expect(status(explain)).to_contain_text("Every look turns it into training data.")
    tab_to(page, explain.get_by_role("checkbox").first)
    keys.press("Space")
    tab_to(page, explain.get_by_role("button", name="Save my mark"))
    keys.press("Enter")
    has_state(explain, "partial")
    expect(status(explain)).to_contain_text("self-marked")

    page.reload()
    expect(page.locator("cb-question[data-state=correct]")).to_have_count(10)
    expect(explain.get_by_role("textbox")).to_have_value("It becomes training data.")
    assert wordings(question("order")) == STEPS


def test_steps_move_by_button_and_by_mouse(question):
    order = question("order")
    first, second, third, last = wordings(order)
    press(order, f"Move down: {first}")
    assert wordings(order) == [second, first, third, last]
    order.get_by_text(last, exact=True).drag_to(order.locator(".cb-step").first, target_position={"x": 90, "y": 2})
    assert wordings(order) == [last, second, first, third]


def test_steps_move_by_touch(new_page, every_type):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 375, "height": 700})
    page.goto(every_type + "basics/types/")
    order = page.locator("#q-order")
    order.scroll_into_view_if_needed()
    first, *rest = wordings(order)
    grip = order.locator(".cb-grip").first.bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, down in (("touchStart", 10), ("touchMove", 60), ("touchMove", 220), ("touchEnd", None)):
        points = [{"x": grip["x"] + 10, "y": grip["y"] + down}] if down else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(order.locator(".cb-wording")).to_have_text([*rest, first])


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_axe_finds_nothing(new_page, every_type, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(every_type + "basics/types/")
    assert accessibility_faults(page) == []
    pick(page.locator("#q-choice"), "Venus")
    press(page.locator("#q-choice"), "Hint")
    pick(page.locator("#q-multiple"), "2", "9")
    pick(page.locator("#q-true-false"), "True")
    enter(page.locator("#q-cloze"), "alarm", "x")
    enter(page.locator("#q-explain"), "Because.")
    for name in ("math", "short", "match", "match-math", "order"):
        press(page.locator(f"#q-{name}"), "Show answer")
    for name in ("numeric", "order"):
        press(page.locator(f"#q-{name}"), "Check")
    for path in (None, "course/", "progress/", "downloads/", "credits/"):
        if path:
            page.goto(every_type + path)
        assert accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_options_are_shuffled_for_each_learner_and_keep_their_order(page, question):
    orders = set()
    for _ in range(6):
        page.evaluate("localStorage.clear()")
        page.reload()
        order = wordings(page.locator("#q-choice")) + wordings(page.locator("#q-multiple"))
        assert wordings(page.locator("#q-math"))[2] == "None of the above"
        assert wordings(page.locator("#q-order")) != STEPS
        orders.add(tuple(order))
    page.reload()
    assert wordings(page.locator("#q-choice")) + wordings(page.locator("#q-multiple")) == order
    assert len(orders) > 1


def test_each_option_of_a_bank_gives_its_own_feedback(page, publish, tmp_path):
    url = publish(tmp_path, {"content/bank.gift": large_bank()})
    places_of_right = []
    for lesson, part in enumerate([0, 0, 1, 2, 3, 4, 5, 5, 6]):
        page.goto(f"{url}part-{part}/l{lesson}/")
        for number, question in enumerate(page.locator("cb-question").all()):
            places_of_right.append(wordings(question).index(f"Pick {lesson}.{number}.0"))
            said = question.evaluate(CHECK_EACH, [f"Pick {lesson}.{number}.{option}" for option in range(4)])
            verdicts = enumerate(["Correct", *["Not correct"] * 3])
            assert said == [f"{verdict}Reason {lesson}.{number}.{option}: so." for option, verdict in verdicts]
    assert len(places_of_right) == 27
    assert len(set(places_of_right)) > 1


def test_without_scripts_questions_are_readable_and_keep_their_answers(new_page, every_type):
    page = new_page(java_script_enabled=False)
    page.goto(every_type + "basics/types/")
    expect(page.get_by_label("Jupiter")).to_be_visible()
    assert "88 days" not in page.inner_text("article")
    assert wordings(page.locator("#q-order")) != STEPS
