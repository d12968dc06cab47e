"""After instant navigation, a widget appears before its own script and styles have loaded."""

import re

from languages import greek_site

WIDGETS_OWN = re.compile(r"/assets/coursebank/(?!main\.|course\.)[\w-]+\.\w{10}\.(js|css)$")
DEAD_BUTTONS = """() => [...document.querySelectorAll("article :not(:defined) button")]
    .filter((button) => !button.closest("cb-question") && button.checkVisibility({visibilityProperty: true}))
    .map((button) => button.outerHTML)"""


def test_no_button_is_offered_before_it_works(page, tmp_path):
    site = greek_site(tmp_path, "en")
    page.route(WIDGETS_OWN, lambda route: route.fulfill(body=""))
    waiting, dead = set(), []
    for path in site.rglob("*.html"):
        page.goto(path.as_uri())
        waiting |= set(page.locator(":not(:defined):has(button)").evaluate_all("all => all.map(one => one.localName)"))
        dead += page.evaluate(DEAD_BUTTONS)
    assert waiting >= {"cb-slides", "cb-deck", "cb-lab", "cb-bank", "cb-progress", "cb-dive", "cb-hand-in"}
    assert dead == []
