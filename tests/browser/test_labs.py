import pytest
from playwright.sync_api import expect

from learner import (
    accessibility_faults,
    enter,
    has_state,
    match_by_keys,
    open_math_keyboard,
    order_by_keys,
    pick,
    pick_by_keys,
    press,
    settled,
    status,
    tab_to,
    wordings,
)

WORKFLOW = [
    "Fit the model on the oldest payments",
    "Score the validation payments",
    "Pick the threshold with the lowest cost",
    "Report the cost on the test payments",
]
MISTAKES = ("An alert on an honest payment", "Silence on a fraud")


@pytest.fixture(scope="session")
def lab_url(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("lab"), course="lab") + "scoring/fraud-alerts/"


@pytest.fixture
def task(page, lab_url):
    page.goto(lab_url)
    return lambda name: page.locator(f"#q-{name}")


def has_score(page, score):
    expect(page.locator("cb-lab")).to_have_attribute("data-score", str(score))


def test_the_lab_played_by_keyboard_to_100_and_again_with_mistakes(page, task):
    keys, lab = page.keyboard, page.locator("cb-lab")

    def type_in(name, *entries):
        for index, entry in enumerate(entries):
            tab_to(page, task(name).get_by_role("textbox").nth(index))
            keys.type(entry)

    def check(name, state="correct"):
        keys.press("Control+Enter")
        has_state(task(name), state)

    expect(lab).to_contain_text("0 / 9 answered")
    type_in("precision", "0,6")
    check("precision")
    type_in("cost", "3300")
    check("cost")
    pick_by_keys(page, task("threshold"), "It cannot fall")
    check("threshold")
    for option in (option for option in wordings(task("errors")) if option in MISTAKES):
        tab_to(page, task("errors").get_by_label(option, exact=True))
        keys.press("Space")
    check("errors")
    order_by_keys(page, task("workflow"), WORKFLOW)
    check("workflow")
    match_by_keys(page, task("metrics"), ["TP/(TP + FP)", "TP/(TP + FN)", "FP/(FP + TN)"])
    check("metrics")
    type_in("names", "alarm", "Negative")
    check("names")
    type_in("f1", "2/(1/P + 1/R)")
    check("f1")
    type_in("accuracy", "It catches no fraud.")
    check("accuracy", "unanswered")
    for point in task("accuracy").get_by_role("checkbox").all():
        tab_to(page, point)
        keys.press("Space")
    check("accuracy")
    has_score(page, 100)
    expect(lab).to_contain_text("9 / 9 answered")
    expect(lab.locator("[data-total=xp]")).to_have_text("100")

    tab_to(page, lab.get_by_role("button", name="Restart lab"))
    for key in ("Enter", "Tab", "Enter"):
        keys.press(key)
    has_score(page, 0)
    expect(page.locator("cb-question[data-state=unanswered]")).to_have_count(9)

    # An entry that is no number costs nothing, and neither does a hint: 10.
    enter(task("precision"), "abc")
    press(task("precision"), "Hint")
    enter(task("precision"), "0.62")
    # Right only at the second try: 0.
    enter(task("cost"), "3200")
    enter(task("cost"), "3300")
    has_state(task("cost"), "correct")
    # Shown first: 0.
    press(task("threshold"), "Show answer")
    pick(task("threshold"), "It cannot fall")
    # One of two: 5.
    pick(task("errors"), MISTAKES[0])
    # The last two swapped: 5.
    order_by_keys(page, task("workflow"), [*WORKFLOW[:2], *WORKFLOW[:1:-1]])
    check("workflow", "partial")
    # One of three: 3.33.
    match_by_keys(page, task("metrics"), ["TP/(TP + FN)", "TP/(TP + FP)", "FP/(FP + TN)"])
    check("metrics", "partial")
    # One of two: 5.
    enter(task("names"), "positive", "positive")
    # A flipped sign: 0.
    enter(task("f1"), r"\frac{2PR}{P - R}")
    # One rubric point of two: 7.5.
    enter(task("accuracy"), "Fraud is rare.")
    press(task("accuracy"), "Check")
    task("accuracy").get_by_role("checkbox").first.check()
    page.reload()
    expect(task("accuracy").get_by_role("textbox")).not_to_be_editable()
    press(task("accuracy"), "Save my mark")
    has_score(page, 36)
    page.reload()
    has_score(page, 36)
    expect(task("cost")).to_contain_text("Counted: 0 of 15")
    expect(lab.get_by_role("link").last).to_contain_text("7.5 / 15\N{NO-BREAK SPACE}pts, self-marked")
    expect(lab.locator("[data-total=xp]")).to_have_text("100")


def test_repeating_a_task_farms_no_xp(page, task):
    for _ in range(3):
        enter(task("precision"), "0.6")
        press(page, "Restart lab")
        press(page, "Restart")
    enter(task("names"), "alarm", "x")
    enter(task("names"), "alarm", "negative")
    expect(page.locator("[data-total=xp]")).to_have_text("15")


def test_other_numbers_are_fresh_marked_by_their_own_answer_and_kept(page, task):
    cost, seen = task("cost"), []
    for _ in range(3):
        press(cost, "Try other numbers")
        has_state(cost, "unanswered")
        expect(cost.get_by_role("textbox")).to_be_focused()
        seen.append(int(cost.locator(".cb-stem").inner_text().split()[1]))
        enter(cost, str(400 * seen[-1] + 100))
        has_state(cost, "correct")
        page.reload()
        has_state(cost, "correct")
        expect(cost).to_contain_text(f"With {seen[-1]} missed")
    assert sorted(seen) == [8, 10, 12]


def test_a_formula_is_previewed_and_can_be_built_on_the_math_keyboard(page, task):
    formula, loaded = task("f1"), []
    page.on("request", lambda request: loaded.append(request.url))
    enter(formula, "2*P*x")
    expect(status(formula)).to_contain_text("x is not one of")
    expect(formula.locator(".cb-preview .katex")).to_be_visible()
    formula.get_by_role("textbox").fill("")
    assert not any("mathlive" in url for url in loaded)
    open_math_keyboard(formula)
    expect(page.locator(".ML__keyboard.is-visible")).to_be_attached()
    page.locator(".MLK__layer.is-visible .MLK__keycap[aria-label='2']").first.click()
    page.keyboard.type("PR/P+R", delay=20)
    expect(formula.locator("input")).to_have_value(r"\frac{2PR}{P+R}")
    field, keyboard = formula.locator("math-field").bounding_box(), page.locator(".MLK__plate").bounding_box()
    assert field["y"] + field["height"] < keyboard["y"]
    page.locator(".MLK__layer.is-visible .MLK__row").last.locator("> *").last.click()
    has_state(formula, "correct")


def test_pages_without_a_formula_load_no_formula_library(page, every_type):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(every_type + "basics/types/")
    settled(page)
    assert [url for url in loaded if any(name in url for name in ("mathlive", "compute-engine", "katex.min.js"))] == []


def test_an_explanation_counts_characters_and_previews_math_as_text(task):
    explain = task("accuracy")
    expect(explain.get_by_role("listitem")).to_have_count(2)
    explain.get_by_role("textbox").fill("$5 or $6 <b>and</b> $x^2$")
    expect(explain).to_contain_text("25 / 400 characters")
    expect(explain.locator(".cb-preview")).to_contain_text("$5 or $6 <b>and</b>")
    expect(explain.locator(".cb-preview .katex")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_lab(new_page, lab_url, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 375, "height": 800})
    page.goto(lab_url)
    enter(page.locator("#q-precision"), "0.6")
    enter(page.locator("#q-f1"), "P")
    expect(page.locator(".cb-place")).to_have_text("1.1 Module 1 of 1 · Topic 1 of 1")
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    press(page, "Restart lab")
    assert accessibility_faults(page, "dialog") == []
