import re

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, has_state, pick, press, tab_to

LONG = """---
kind: slides
presenter: The project
---
# Long

## One

First half.

| a |
|---|
| cell |

[Back](#long)

| wide |
|---|
| `WIDE` |

---

"""


@pytest.fixture(scope="session")
def site(publish, tmp_path_factory):
    figure = '![Curve](01-credit-risk/01-scorecards/logistic.svg "The $x^2$ curve")'
    files = {"content/long.md": LONG.replace("`WIDE`", "w" * 200) + "Second half.\n\n" * 60 + figure}
    return publish(tmp_path_factory.mktemp("slides"), files, "slides")


@pytest.fixture
def deck(site):
    return site + "credit-risk/scorecards/loan-bands/"


def shows(page, heading):
    expect(page.locator("article :is(h1, h2):visible")).to_have_text([heading])


def test_slides_read_as_a_page_and_present_by_keys(page, deck):
    page.goto(deck)
    expect(page.locator("article h2:visible")).to_have_count(4)
    expect(page.locator("article")).to_contain_text("Small (<$10K), medium ($10K-$20K)")
    press(page, "Present")
    page.wait_for_function("document.fullscreenElement")
    shows(page, "Loan bands and default odds")
    for key, heading in [
        ("ArrowRight", "Banding a loan"),
        ("Space", "From a score to a probability"),
        ("End", "More practice"),
        ("n", "More practice"),
        ("PageUp", "Practice"),
    ]:
        page.keyboard.press(key)
        shows(page, heading)
    question = page.locator("cb-question:visible")
    question.get_by_label("B. 1.").check()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    has_state(question, "correct")
    assert page.url == deck + "#slide-practice"
    page.keyboard.press("Escape")
    expect(page.locator("article h2:visible")).to_have_count(4)
    expect(page.locator("#practice")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_link_opens_its_slide_and_the_outline_leads_to_others(new_page, deck, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(deck + "#slide-more-practice")
    shows(page, "More practice")
    pick(page.locator("cb-question:visible").first, "True")
    press(page, "Outline")
    assert accessibility_faults(page, "article") == []
    page.get_by_role("link", name="2 Banding a loan").click()
    shows(page, "Banding a loan")
    expect(page.locator(".cb-slide-count")).to_contain_text("2 / 5")


def test_a_rule_continues_a_slide_and_overflow_scrolls(page, site):
    page.goto(site + "long/#slide-one")
    expect(page.get_by_text("Second half.").first).to_be_hidden()
    page.keyboard.press("ArrowRight")
    shows(page, "One")
    expect(page.get_by_text("First half.")).to_be_hidden()
    page.keyboard.press("Space")
    page.wait_for_function("document.querySelector('article').scrollTop > 100")
    expect(page.locator("figcaption")).to_contain_text("Figure 1. The")
    expect(page.locator("figcaption .katex")).to_have_count(1)
    page.keyboard.press("Home")
    expect(page.get_by_text("Presented by The project")).to_be_visible()


def test_tables_and_links_within_the_deck_work_while_presenting(page, site):
    page.goto(site + "long/")
    press(page, "Present")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("cell", name="cell")).to_be_visible()
    page.get_by_role("link", name="Back", exact=True).click()
    shows(page, "Long")


def swipe(page, over, pixels):
    box, touch = over.bounding_box(), page.context.new_cdp_session(page)
    for step in range(6):
        point = {"x": (60 if pixels > 0 else 310) + pixels * step / 5, "y": box["y"] + box["height"] / 2}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_swipe_turns_the_slide_unless_it_scrolls_a_table(new_page, site):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 375, "height": 700})
    page.goto(site)
    page.goto(site + "long/#slide-one")
    shows(page, "One")
    # The browser cancels the pointer when it takes a gesture for its own, such as Back.
    page.evaluate("addEventListener('pointercancel', () => window.wasTaken = true)")
    swipe(page, page.get_by_text("First half."), 250)
    shows(page, "Long")
    swipe(page, page.locator("h1"), -250)
    shows(page, "One")
    assert not page.evaluate("window.wasTaken")
    swipe(page, page.get_by_role("cell", name="cell"), 250)
    shows(page, "Long")
    swipe(page, page.locator("h1"), -250)
    swipe(page, page.get_by_role("cell", name="www"), -250)
    page.wait_for_function("[...document.querySelectorAll('.md-typeset__scrollwrap')].some(at => at.scrollLeft)")
    expect(page.get_by_text("First half.")).to_be_visible()


def test_after_a_click_the_keys_still_turn_slides(page, deck):
    page.goto(deck + "#slide-practice")
    option = page.locator("cb-question:visible").get_by_label("B. 1.")
    option.click()
    page.keyboard.press("ArrowRight")
    shows(page, "More practice")
    press(page, "Previous slide")
    expect(option).to_be_checked()
    page.keyboard.press("Space")
    shows(page, "More practice")
    page.keyboard.press("ArrowLeft")
    tab_to(page, option)
    page.keyboard.press("ArrowRight")
    expect(option).not_to_be_checked()
    shows(page, "Practice")


def test_print_gives_one_slide_a_page(page, deck):
    page.goto(deck)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 5


def test_four_options_and_check_fit_a_small_projector(new_page, publish, tmp_path):
    quiz = f"<quiz>\n{'A question of three lines. ' * 8}\n- [x] One\n- [ ] Two\n- [ ] Three\n- [ ] Four\n</quiz>"
    url = publish(tmp_path, {"content/talk.md": f"---\nkind: slides\n---\n# Talk\n\n## Ask\n\n{quiz}\n"})
    page = new_page(viewport={"width": 1280, "height": 720})
    page.goto(url + "talk/#slide-ask")
    shows(page, re.compile("Ask"))
    check = page.get_by_role("button", name="Check").bounding_box()
    assert check["y"] + check["height"] < page.locator(".cb-slide-bar").bounding_box()["y"]
