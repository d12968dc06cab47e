"""Pasted colours and mixed directions, as Chromium draws them."""

import json

from playwright.sync_api import expect

from coursebank.markup.pasted.colours import DARK_PAGE, LIGHT_PAGE, colour_in
from languages import config
from support import build, make_site

# The characters of an element, from the left of the screen to the right.
AS_DRAWN = """element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), found = [];
  while (walker.nextNode())
    [...walker.currentNode.data].forEach((character, at) => {
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      found.push([range.getBoundingClientRect().x, character]);
    });
  return found.sort((a, b) => a[0] - b[0]).map((entry) => entry[1]).join("").trim();
}"""
OPTIONS = ["7 - 2", "-3", "C++", "2 < 5"]


def drawn(locator):
    return [element.evaluate(AS_DRAWN) for element in locator.all()]


def open_lesson(page, folder, language, questions):
    lesson = "# C++\n\n1 - 2\n" + "".join(
        f"\n```question\n{json.dumps(one, ensure_ascii=False)}\n```\n" for one in questions
    )
    site = build(make_site(folder, {"mkdocs.yml": config(language, downloads=["print"]), "content/a.md": lesson}))
    page.goto((site / "a/index.html").as_uri())
    return site


def test_signs_keep_their_order_on_a_hebrew_site(page, tmp_path):
    options = [{"text": OPTIONS[0], "correct": True, "feedback": "5 = 7 - 2."}, *OPTIONS[1:]]
    choice = {"type": "choice", "title": "C#", "text": "מה?", "shuffle": False, "options": options}
    site = open_lesson(page, tmp_path, "he", [choice])
    assert drawn(page.locator("h1, h1 + p")) == ["C++", "1 - 2"]
    assert drawn(page.locator(".cb-stem, .cb-wording")) == ["?המ", *OPTIONS]
    page.click("[data-action=show]")
    assert drawn(page.locator(".cb-about, .cb-about + div")) == ["7 - 2", "5 = 7 - 2."]
    assert drawn(page.locator(".cb-title")) == ["C#"]
    page.goto(next(site.rglob("*.print.html")).as_uri())
    assert drawn(page.locator("#exam-A .options li")) == OPTIONS


def test_hebrew_and_pasted_html_on_an_english_site(page, tmp_path):
    pasted = '<b style="color:#1f3864">a</b> <svg width="60" height="40"><circle r="9"/></svg>'
    texts = ["האם Python היא שפה?", pasted]
    open_lesson(page, tmp_path, "en", [{"type": "true-false", "text": text, "answer": True} for text in texts])
    assert drawn(page.locator(".cb-stem").first) == ["?הפש איה Python םאה"]
    expect(page.locator(".cb-stem img")).to_have_js_property("naturalWidth", 60)
    for scheme, background in (("light", LIGHT_PAGE), ("dark", DARK_PAGE)):
        page.evaluate("scheme => document.body.style.colorScheme = scheme", scheme)
        colour = colour_in(page.locator(".cb-stem b").evaluate("word => getComputedStyle(word).color"))
        assert colour.blue > colour.red
        assert colour.contrast(background) >= 4.5
