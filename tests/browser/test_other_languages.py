"""A learner's whole round of a site in another language, from file://."""

import json
import re

from playwright.sync_api import expect

from coursebank.language import catalogue
from languages import config, greek_site, latin_words, without_latin
from learner import has_state, settled, status

# Notes all that is ever in the page for a person to read or hear, hidden or not.
LISTENER = """
const heard = new Set();
const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "data-idle"];
function hear(node) {
  if (node.nodeType === Node.TEXT_NODE) heard.add(node.data);
  if (node.matches?.("script, style, code, pre, .katex, .cb-editor textarea, template[data-for=solution]")) return;
  for (const name of SPOKEN) heard.add(node.getAttribute?.(name) ?? "");
  for (const side of node.isConnected && node.matches?.("[class*=cb-]") ? ["::before", "::after"] : [])
    heard.add(getComputedStyle(node, side).content.match(/"[^"]*"/g)?.join(" ") ?? "");
  for (const child of (node.content ?? node).childNodes ?? []) hear(child);
}
const listen = () => document.querySelectorAll("article, .md-nav--primary .md-ellipsis, title").forEach(hear);
new MutationObserver(() => document.readyState === "complete" && listen())
  .observe(document, { subtree: true, childList: true, characterData: true });
globalThis.everythingHeard = () => (listen(), [...heard].join("\\n"));
"""


def click(scope, *selectors):
    for selector in selectors:
        scope.locator(selector).first.click()


def type_in(question, entry):
    question.locator(".cb-field").first.fill(entry)
    click(question, "[data-action=check]")


def answer_everything(page):
    for question in page.locator("cb-question:not([data-type=code])").all():
        click(question, "[data-action=check]")
    click(page.locator("#q-choice"), "[data-action=hint]", "text=Αφροδίτη", "[data-action=check]")
    click(page.locator("#q-multiple"), "text=Δύο", "[data-action=check]")
    click(page.locator("#q-order"), "[data-move='1']")
    page.locator("#q-order .cb-grip").first.press("Space")
    for name, entry in [("numeric", "?"), ("numeric", "3.000"), ("numeric", "22/7"), ("formula", "y"), ("cloze", "α")]:
        type_in(page.locator(f"#q-{name}"), entry)
    has_state(page.locator("#q-numeric"), "correct")
    type_in(page.locator("#q-explain"), "Επειδή")
    click(page.locator("#q-explain .cb-own-mark"), "input", "button")
    for button in page.locator("[data-action=show]:not([hidden])").all():
        button.click()
    expect(page.locator("[data-code=save]")).to_be_visible()
    click(page, "[data-code=reset]", "cb-lesson button", "[data-ask]")


def dive(page):
    mark = "." if page.locator("html").get_attribute("lang") == "en" else ","
    for entry in ("9", "1/8"):
        page.locator("cb-predict input").fill(entry)
        click(page, "cb-predict button")
    click(page, "[data-run]", "cb-takeaway button")
    expect(page.locator("cb-gate")).to_have_attribute("data-state", "met")
    expect(page.locator("cb-verdict dd")).to_have_text([f"0{mark}125", f"0{mark}25"])


def study(page):
    click(page, "[data-study]")
    for _ in range(2):
        expect(page.locator(".cb-current .cb-hidden").first).to_be_attached()
        while page.locator(".cb-ratings").is_hidden():
            page.keyboard.press("Space")
        click(page, "[data-rating='4']")
    expect(page.locator(".cb-finished")).to_be_visible()


def bank(page):
    expect(page.locator(".cb-from").first).to_be_visible()
    click(page, "[data-add-all]")
    with page.expect_download():
        click(page, "[data-format=gift]")
    page.locator("[name=minutes]").fill("5")
    click(page, ".cb-exam-form button")
    expect(page.locator("[role=timer]")).not_to_be_empty()
    click(page, "[data-ask]", "[data-confirm]", "[data-copy]", "[data-leave]")
    expect(page.locator(".cb-exam-note button")).to_be_visible()


def progress(page):
    expect(page.locator(".cb-takeaways")).to_be_visible()
    page.set_input_files("cb-progress input", {"name": "x.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page.locator("cb-progress > [role=status]")).not_to_be_empty()
    click(page, "[data-ask]", "[data-confirm]")


def present(page):
    click(page, ".cb-present", "[data-go='1']", "[data-go='1']")
    expect(page.locator(".cb-slide-count")).to_contain_text("3 / 3")


STEPS = {
    "a/types": answer_everything,
    "a/dive": dive,
    "a/talk": present,
    "a/cards": study,
    "bank/index": bank,
    "review/index": lambda page: expect(page.locator(".cb-current cb-question")).to_be_visible(),
    "progress/index": progress,
}


def tour(page, site):
    """Yields at the end of each page of the site."""
    page.add_init_script(LISTENER)
    others = {path.relative_to(site).as_posix().removesuffix(".html") for path in site.rglob("*.html")}
    for name in [*STEPS, *sorted(name for name in others - {*STEPS, "404"} if not name.endswith(".print"))]:
        page.goto((site / f"{name}.html").as_uri())
        STEPS.get(name, id)(page)
        settled(page)
        yield name


PRODUCT_NAMES = {"Canvas", "Moodle"}


def words_met(page, site):
    searched = json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]
    listings = [f"{entry['title']} {entry['text']}" for entry in searched if not entry["location"].startswith("a/")]
    heard = [page.evaluate("everythingHeard()") for _ in tour(page, site)]
    return latin_words(re.sub("<[^>]*>", " ", " ".join(listings)) + " ".join(heard)) - PRODUCT_NAMES


def test_every_word_of_the_interface_can_be_overridden(page, tmp_path):
    assert words_met(page, greek_site(tmp_path, "el", strings=without_latin())) == set()


def test_a_french_site_shows_no_english(page, tmp_path):
    wordings = " ".join(form for forms in catalogue("fr").values() for form in forms.values())
    french = latin_words(re.sub(r"\{\w+\}", "", wordings))
    calendar = page.evaluate("""() => Array.from({length: 366}, (_, day) => ["full", "medium"].map(
        (dateStyle) => new Date(2024, 0, day).toLocaleDateString("fr", {dateStyle}))).join(" ")""")
    met = words_met(page, greek_site(tmp_path, "fr"))
    assert {"Vérifier", "Partiellement", "Panier", "Exécution", "Prochaine", "trou"} <= met
    assert met - french - latin_words(calendar) == set()


NUMBERS = """
    questions:
      - {id: pi, type: numeric, text: Pi, answer: 3.142, tolerance: 0.0005}
      - {id: debt, type: numeric, text: Debt, answer: -12500.125, unit: $}
      - {id: half, type: formula, text: Half of $x$, answer: 0.5 x}
"""


def open_numbers(page, publish, folder, language):
    page.goto(publish(folder, {"mkdocs.yml": config(language, downloads=[]), "content/n.yml": NUMBERS}) + "n/")
    return [page.locator(f"#q-{name}") for name in ("pi", "debt", "half")]


def test_numbers_follow_the_page_and_marks_outlast_a_change_of_language(page, publish, tmp_path):
    pi, debt, half = open_numbers(page, publish, tmp_path, "en")
    type_in(pi, "3.142")
    has_state(pi, "correct")

    open_numbers(page, publish, tmp_path, "de")
    has_state(pi, "correct")
    expect(pi).to_contain_text("± 0,0005")
    type_in(pi, "1.000")
    expect(status(pi)).to_have_text("Dieser Punkt ist mehrdeutig. Geben Sie 1000 oder 1,000 ein.")
    for question, shown in ((pi, "3,142"), (debt, "-12500,125 $")):
        click(question, "[data-action=show]")
        expect(status(question)).to_have_text(f"Antwort{shown}")
        type_in(question, shown)
        has_state(question, "correct")
    type_in(half, "0,5x")
    has_state(half, "correct")

    for question in open_numbers(page, publish, tmp_path, "en"):
        has_state(question, "correct")


def test_right_to_left_keeps_math_and_numbers_and_turns_arrows_and_swipes(new_page, tmp_path):
    site, page = greek_site(tmp_path, "he"), new_page(has_touch=True)
    page.goto((site / "a/types.html").as_uri())
    expect(page.locator("#q-numeric")).to_have_css("direction", "rtl")
    for selector in (
        "#q-numeric .katex",
        "#q-numeric input",
        "#q-formula input",
        "#q-formula code",
        ".cb-editor",
    ):
        expect(page.locator(selector).first).to_have_css("direction", "ltr")
    page.goto((site / "a/talk.html").as_uri())
    click(page, ".cb-present")
    expect(page.locator(".cb-arrow").first).to_have_css("scale", "-1 1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".cb-slide-count")).to_contain_text("2 / 3")
    for kind, across in (("touchstart", 100), ("touchend", 300)):
        touches = [{"identifier": 0, "clientX": across, "clientY": 200}]
        page.locator(".cb-stage").dispatch_event(kind, {"touches": touches, "changedTouches": touches})
    expect(page.locator(".cb-slide-count")).to_contain_text("3 / 3")
