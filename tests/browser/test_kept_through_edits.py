"""XP and a section's done mark outlast edits, and an exam gives nothing away."""

from playwright.sync_api import expect

from learner import enter, has_state, press, status

SUM = "```question\n{{id: {0}, type: numeric, text: What is {0}?, answer: {1}, points: {2}}}\n```\n"


def test_xp_and_a_sections_done_mark_stay(page, publish, tmp_path):
    sums = SUM.format("six", 6, 3) + SUM.format("ten", 10, 5)
    url = publish(tmp_path, {"content/part/sums.md": f"# Sums\n{sums}", "content/part/prose.md": "# Prose\n\nWords."})
    page.goto(url + "part/sums/")
    enter(page.locator("#q-six"), "6")
    enter(page.locator("#q-ten"), "10")
    page.goto(url + "part/prose/")
    press(page, "Mark as read")
    mark = page.locator(".md-nav--primary a.md-nav__link", has_text="Part").locator(".cb-done")
    expect(mark).to_have_count(1)

    publish(tmp_path, {"content/part/sums.md": "# Sums\n" + SUM.format("six", 6, 1), "content/part/new.md": "# New"})
    page.goto(url + "progress/")
    expect(page.locator("[data-total]")).to_have_text(["2 / 3", "8", "1 day"])
    page.goto(url + "part/prose/")
    expect(mark).to_have_count(1)
    press(page, "Mark as read")
    expect(mark).to_have_count(0)


def test_no_hint_in_an_exam_depends_on_the_answer(page, publish, tmp_path):
    bank = """
        questions:
          - {id: a, type: numeric, text: How many?, answer: 60}
          - {id: b, type: formula, text: Growth?, answer: "e^{rt}"}
    """
    page.goto(publish(tmp_path, {"content/a.yml": bank}) + "bank/?exam=%23a&exam=%23b")
    press(page, "Start")
    questions = [page.locator(f".cb-paper [data-key='#{name}']") for name in "ab"]
    for question, entry in zip(questions, ("60%", "e^rt"), strict=True):
        question.locator("input.cb-field").fill(entry)
        page.keyboard.press("Enter")
    expect(page.locator(".cb-exam-count")).to_have_text("2 / 2 answered")
    for question in questions:
        expect(status(question)).to_be_empty()
    page.locator(".cb-exam-bar [data-ask]").click()
    page.locator(".cb-exam dialog .cb-main").click()
    for question in questions:
        has_state(question, "correct")
