"""Every kind of page, in every language, on the narrowest screen that WCAG asks for."""

import pytest
from test_other_languages import click, tour, type_in

from languages import config, greek_site
from support import ROOT

PHONE = {"viewport": {"width": 320, "height": 640}}
LANGUAGES = ["en", *sorted(path.stem for path in (ROOT / "plugins/coursebank/locale").glob("*.po"))]
# Measures before each click as well, and so sees the page before, during and after the learner's work.
MEASURER = """
const faults = new Set();
const PARTS = "article :is(.cb-button, .cb-badge, .cb-head, .cb-kind, dt, select, dialog)";
globalThis.misfits = () => {
  const {scrollWidth, clientWidth} = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} wide`);
  for (const part of document.querySelectorAll(PARTS)) {
    const {left, right, width} = part.getBoundingClientRect();
    const spills = left < 0 || right > clientWidth || part.scrollWidth > part.clientWidth + 1;
    const isCrushed = part.matches(".cb-head") && part.firstChild.offsetWidth < width / 2;
    if (width > 1 && part.checkVisibility() && (spills || isCrushed)) faults.add(part.outerHTML.slice(0, 200));
  }
  return [...faults];
};
addEventListener("pointerdown", misfits, true);
"""
PARTNER = "Eine Strafe auf die Größe der Gewichte"
LAB = f"""
    ---
    kind: lab
    ---
    ```question
    {{id: why, type: explain, title: Begründen Sie Ihre Wahl, text: Warum?, rubric: [Eins, Zwei]}}
    ```
    ```question
    {{id: pairs, type: match, text: Ordnen Sie zu., pairs: [{{left: A, right: {PARTNER}}}, {{left: B, right: Nichts}}]}}
    ```
    ```question
    id: wide
    type: true-false
    answer: true
    text: |
      Ist $\\frac{{{"abc" * 20}}}{{2}}$ hier?

      | a | b | c | d | e | f |
      | - | - | - | - | - | - |
      | 100000 | 200000 | 300000 | 400000 | 500000 | 600000 |
    ```
"""


@pytest.fixture
def phone(new_page):
    page = new_page(**PHONE)
    page.add_init_script(MEASURER)
    return page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_page_fits(phone, tmp_path, language):
    found = {name: phone.evaluate("misfits()") for name in tour(phone, greek_site(tmp_path, language))}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_long_badge_partner_and_download_button_fit(phone, publish, tmp_path, language):
    phone.goto(publish(tmp_path, {"mkdocs.yml": config(language, downloads=["gift"]), "content/a.md": LAB}) + "a/")
    type_in(phone.locator("#q-why"), "Darum")
    click(phone.locator(".cb-own-mark"), "input", "button")
    menu = phone.locator("#q-pairs select").first
    height = menu.bounding_box()["height"]
    menu.select_option(label=PARTNER)
    assert phone.evaluate("misfits()") == []
    assert PARTNER in menu.evaluate("menu => getComputedStyle(menu.parentElement, '::after').content")
    assert menu.bounding_box()["height"] > height
    assert phone.locator("cb-lab .cb-totals").evaluate("totals => totals.scrollWidth <= totals.clientWidth")
    heading, number = (phone.locator(f"#q-wide {cell}").first.bounding_box()["height"] for cell in ("th", "td"))
    assert number < heading + 5
