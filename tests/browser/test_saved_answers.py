"""Answers outlast reloads, the author's edits and storage that fails."""

import pytest
from playwright.sync_api import expect

from learner import enter, has_state, pick, settled, status

PLANET = "Which planet is nearst to the Sun?{=Mercury#Yes. ~Venus ~Mars}"
ICE = "Ice flaots on water.{T}"
SUM = "What is six times sevn?{#42}"


@pytest.fixture
def edit(page, publish, tmp_path):
    """Publishes the questions, one page for each file name, and opens the last page."""

    def edit(**pages):
        for old in tmp_path.glob("content/*"):
            old.unlink()
        url = publish(tmp_path, {f"content/{name}.gift": "\n\n".join(bank) for name, bank in pages.items()})
        page.goto(f"{url}{list(pages)[-1]}/")
        return page.locator("cb-question").all()

    return edit


def states(page):
    settled(page)
    return page.locator("cb-question").evaluate_all("all => all.map(question => question.dataset.state)")


def test_marks_follow_questions_that_move_or_have_typos_mended(page, edit):
    planet, ice, total = edit(one=[PLANET, ICE, SUM])
    pick(planet, "Mercury")
    pick(ice, "False")
    enter(total, "42")
    mended = [PLANET.replace("nearst", "nearest"), ICE.replace("flaots", "floats"), SUM.replace("sevn", "seven")]
    new, planet, ice, total = edit(moved=["Lead sinks in oil.{T}", *mended])
    has_state(planet, "correct")
    expect(status(planet)).to_contain_text("Yes.")
    has_state(ice, "incorrect")
    expect(total.get_by_role("textbox")).to_have_value("42")
    has_state(new, "unanswered")


def test_totals_follow_a_mended_typo_before_its_page_is_opened(page, edit):
    ice, _ = edit(one=[ICE, "Lead sinks in oil.{T}"])
    pick(ice, "True")
    edit(one=[ICE.replace("flaots", "floats"), "Lead sinks in oil.{T}"], two=[SUM])
    page.goto(page.url + "../progress/")
    expect(page.locator("[data-total=xp]")).to_have_text("1")


@pytest.mark.parametrize("label", ["", "// [id:planet]\n"])
@pytest.mark.parametrize(
    ("before", "after", "picked", "state"),
    [
        ("=Mercry ~Venus ~Mars", "=Mercury ~Venus ~Mars", "Mercry", "unanswered"),
        ("=Mercury ~Venus ~Mars", "~Earth ~Mars =Mercury ~Venus", "Venus", "incorrect"),
        ("=Mercury ~Venus ~Mars", "~Mercury =Venus ~Mars", "Mercury", "unanswered"),
        ("=Mercury ~Venus ~Mars", "~Mercury =Venus ~Mars", "Mars", "unanswered"),
    ],
)
def test_a_mark_is_shown_while_the_pick_and_the_right_answer_are_the_same(
    page, edit, label, before, after, picked, state
):
    [question] = edit(one=[f"{label}Which?{{{before}}}"])
    pick(question, picked)
    edit(one=[f"{label}Which?{{{after}}}"])
    assert states(page) == [state]
    assert ("changed since you answered" in status(question).inner_text()) == (state == "unanswered")


def test_a_reworded_question_with_common_answers_keeps_its_score(page, edit):
    [question] = edit(one=["Ice floats on fresh water.{T}"])
    pick(question, "True")
    edit(one=["Solid ice floats on fresh, cold water.{T}"])
    expect(status(question)).to_contain_text("You keep your score")


def test_a_mark_never_passes_to_another_question(page, edit):
    twin = "Oil flaots on water.{T}"
    ice, deleted = edit(two=[twin], one=[ICE, "Whales breathe air.{T}"])
    pick(ice, "True")
    pick(deleted, "True")
    edit(one=[ICE], two=[twin, "Seven is a prime number.{T}"])
    assert states(page) == ["unanswered", "unanswered"]


@pytest.mark.parametrize("labels", [("", ""), ("// [id:a]\n", "// [id:b]\n")])
@pytest.mark.parametrize("answers", ["{=It rises ~It falls ~It stays}", "{#4}"])
def test_a_deleted_questions_mark_goes_to_no_other_with_its_answers(page, edit, labels, answers):
    gone, kept = (
        f"{label}{text}{answers}" for label, text in zip(labels, ["What of recall?", "And a bond?"], strict=True)
    )
    [question] = edit(two=[kept], one=[gone])
    enter(question, "4") if "#" in answers else pick(question, "It rises")
    edit(two=[kept])
    assert states(page) == ["unanswered"]
    page.goto(page.url + "../progress/")
    expect(page.locator(".cb-standing")).to_have_text("0 / 1 answered, 0 right")


def test_two_tabs_keep_each_others_answers(page, edit):
    planet, _ = edit(one=[PLANET, ICE])
    other = page.context.new_page()
    other.goto(page.url)
    pick(planet, "Mercury")
    pick(other.locator("cb-question").last, "True")
    for tab in (page, other):
        expect(tab.locator("[data-state=correct]")).to_have_count(2)
    page.reload()
    assert states(page) == ["correct", "correct"]


def test_two_sites_on_one_origin_stay_apart(page, edit, publish, tmp_path):
    [planet] = edit(one=[PLANET])
    pick(planet, "Mercury")
    page.goto(publish(tmp_path / "other", {"content/one.gift": PLANET}) + "one/")
    assert states(page) == ["unanswered"]


@pytest.mark.parametrize(
    "failure",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_questions_work_and_say_so(browser, edit, page, failure):
    edit(one=[PLANET])
    # Not the `page` fixture's context, since the theme's own script fails here.
    with browser.new_context() as context:
        context.add_init_script(failure)
        other = context.new_page()
        other.goto(page.url)
        planet = other.locator("cb-question")
        pick(planet, "Mercury")
        has_state(planet, "correct")
        expect(planet).to_contain_text("Your progress is not being saved")


def test_a_damaged_entry_is_kept_aside(page, edit):
    planet, ice = edit(one=[PLANET, ICE])
    pick(planet, "Mercury")
    page.evaluate("localStorage[Object.keys(localStorage).find(key => key.includes(':answer:'))] = '{cut sh'")
    pick(ice, "True")
    page.reload()
    assert states(page) == ["unanswered", "correct"]
    pick(planet, "Mercury")
    assert "{cut sh" in page.evaluate("Object.values(localStorage)")
