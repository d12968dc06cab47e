"""What a learner does in the browser."""

from playwright.sync_api import expect

from support import ROOT

OUR_MARKUP = "cb-question, [class^=cb-], .katex"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def pick(question, *options):
    for option in options:
        question.get_by_label(option, exact=True).check()
    press(question, "Check")


def enter(question, *entries):
    for index, entry in enumerate(entries):
        question.get_by_role("textbox").nth(index).fill(entry)
    press(question, "Check")


def has_state(question, state):
    expect(question).to_have_attribute("data-state", state)


def status(question):
    return question.get_by_role("status")


def wordings(question):
    return question.locator(".cb-row .cb-wording").all_inner_texts()


def tab_to(page, target):
    for _ in range(300):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def pick_by_keys(page, question, option):
    tab_to(page, question.get_by_role("radio").first)
    page.keyboard.press("Space")
    for _ in range(wordings(question).index(option)):
        page.keyboard.press("ArrowDown")


def order_by_keys(page, question, steps):
    for place, step in enumerate(steps):
        distance = wordings(question).index(step) - place
        tab_to(page, question.get_by_role("button", name=f"Reorder: {step}"))
        for key in ["Space", *["ArrowUp"] * distance, "Space"]:
            page.keyboard.press(key)


def match_by_keys(page, question, partners):
    for index, partner in enumerate(partners):
        menu = question.get_by_role("combobox").nth(index)
        tab_to(page, menu)
        choices = menu.locator("option").all_inner_texts()
        for _ in range(next(at for at, choice in enumerate(choices) if choice.endswith(partner))):
            page.keyboard.press("ArrowDown")


def accessibility_faults(page, within=OUR_MARKUP):
    page.wait_for_load_state("networkidle")
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    # Describing all that passed, and sending it here, would take longer than the checks.
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    found = page.evaluate("async (given) => (await axe.run(...given)).violations", [within, options])
    return [(fault["id"], node["html"][:150], node["failureSummary"]) for fault in found for node in fault["nodes"]]
