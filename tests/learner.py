"""What a learner does in the browser."""

from playwright.sync_api import Error, expect

from support import ROOT

OUR_MARKUP = "cb-question, [class^=cb-], .katex"


def settled(page, delay=50):
    """Waits until the page has loaded all that it asks for within `delay` milliseconds. Totals wait for 40."""
    while True:
        try:
            return page.evaluate("delay => globalThis.settled?.(delay)", delay)
        except Error as error:
            # A saved site loads itself again when it finds a new version.
            if "context was destroyed" not in error.message:
                raise


def follow(link):
    """With instant navigation, the URL changes first, then the page, and then its scripts arrive."""
    link.click()
    settled(link.page, delay=0)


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


def open_math_keyboard(question):
    press(question, "Math keyboard")
    expect(question.locator("math-field")).to_be_focused()
    # MathLive takes keys 60 ms after it takes the focus.
    settled(question.page, delay=100)


def has_state(question, state):
    expect(question).to_have_attribute("data-state", state)


def status(question):
    return question.get_by_role("status")


def wordings(question):
    return question.locator(".cb-row .cb-wording").all_inner_texts()


def tab_to(page, target):
    element = target.element_handle()
    for _ in range(300):
        if element.evaluate("element => element === document.activeElement"):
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
    settled(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    # Describing all that passed, and sending it here, would take longer than the checks.
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    found = page.evaluate("async (given) => (await axe.run(...given)).violations", [within, options])
    return [(fault["id"], node["html"][:150], node["failureSummary"]) for fault in found for node in fault["nodes"]]
