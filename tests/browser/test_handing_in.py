"""What an exam makes of entries that are unfinished, unreadable or late."""

from playwright.sync_api import expect

from learner import has_state, open_math_keyboard, status

BANK = """
questions:
  - {id: match, type: match, text: Pair them., pairs: [{left: a, right: A}, {left: b, right: B}, {left: c, right: C}]}
  - {id: cloze, type: cloze, text: "[[one]] and [[two]]"}
  - {id: number, type: numeric, text: Six times seven?, answer: 42}
  - {id: formula, type: formula, text: Twice x?, answer: 2x}
"""


def test_an_exam_marks_what_was_filled_in_and_then_takes_no_more(page, publish, tmp_path):
    names = ("match", "cloze", "number", "formula")
    page.goto(publish(tmp_path, {"content/a.yml": BANK}) + "bank/?" + "&".join(f"exam=%23{name}" for name in names))
    page.locator("[data-begin=timed]").click()
    match, cloze, number, formula = (page.locator(f".cb-paper [data-key='#{name}']") for name in names)
    for item in "ab":
        match.get_by_label(item, exact=True).select_option(label=item.upper())
    cloze.get_by_role("textbox").first.fill("one")
    number.get_by_role("textbox").fill("forty")
    formula.get_by_role("textbox").focus()
    expect(status(number)).to_contain_text("not a number")
    questions = page.locator(".cb-paper cb-question")
    states = questions.evaluate_all("all => all.map(question => question.entryState)")
    assert states == ["answered", "answered", "unreadable", "empty"]

    open_math_keyboard(formula)
    questions.evaluate_all("all => all.forEach(question => question.handIn())")
    stored = page.evaluate("JSON.stringify(localStorage)")
    formula.locator("input").press("2")
    expect(formula.locator("input")).to_have_value("")
    assert page.evaluate("JSON.stringify(localStorage)") == stored
    expect(status(match)).to_contain_text("67%")
    expect(status(cloze)).to_contain_text("50%")
    has_state(number, "invalid")
    expect(status(number)).to_contain_text("42")
    page.locator(".cb-exam-bar [data-ask]").click()
    page.locator(".cb-exam [data-confirm]").click()
    expect(page.locator(".cb-exam-facts")).to_contain_text("1.17 of 4 (29%)")
