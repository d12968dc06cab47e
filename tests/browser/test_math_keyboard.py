from playwright.sync_api import expect

from learner import enter, has_state, open_math_keyboard, status

BANK = "questions: [{id: range, type: formula, text: Solve it., answer: x <= 2}]"


def test_an_inequality_is_built_on_the_keyboard_which_closes_with_the_exam(page, publish, tmp_path):
    site = publish(tmp_path, {"content/a.yml": BANK})
    page.goto(site + "a/")
    question, keyboard = page.locator("#q-range"), page.locator(".MLK__plate")
    enter(question, "2")
    expect(status(question)).to_contain_text("Type a whole inequality")
    open_math_keyboard(question)
    # MathLive's own menu would be in English.
    expect(keyboard.locator(".ML__edit-toolbar")).to_have_count(0)
    for name in ("Delete", "x", r"\le", "2"):
        keyboard.get_by_label(name, exact=True).click()
    expect(question.locator("input")).to_have_value(r"x\le2")
    keyboard.get_by_label("Check").click()
    has_state(question, "correct")

    page.goto(site + "bank/?exam=%23range")
    page.locator("[data-begin=timed]").click()
    question = page.locator(".cb-paper cb-question")
    open_math_keyboard(question)
    expect(keyboard).to_be_visible()
    question.evaluate("question => question.handIn()")
    expect(keyboard).to_be_hidden()
    expect(question.locator("math-field")).to_have_count(0)
    expect(question.locator("input")).not_to_be_editable()
