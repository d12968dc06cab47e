import re

from support import MINIMAL_CONFIG, build, make_site, page

FILES = {
    "content/a/index.md": "---\ncredit: {author: The first project, licence: CC0}\n---\n# A\n",
    "content/a/bank.yml": "questions: [{type: short, text: Q, answer: a, hints: [H]}]",
    "content/b/bank.gift": "R{T}\n\nS{F}",
    "content/cards/deck.csv": "front,back\nF,B\n",
}


def built(tmp_path, formats):
    config = MINIMAL_CONFIG.replace("coursebank]", f"{{coursebank: {{downloads: [{formats}]}}}}]")
    return build(make_site(tmp_path, {**FILES, "mkdocs.yml": config}))


def bundles(site):
    return {path.name for path in (site / "downloads").iterdir() if path.is_file()} - {"index.html"}


def test_moodles_two_formats_are_the_default(tmp_path):
    site = build(make_site(tmp_path, FILES))
    assert bundles(site) == {f"{name}.{end}" for name in ("course", "a", "b") for end in ("gift.txt", "xml")}


def test_the_page_gives_counts_terms_losses_and_the_steps_for_what_is_offered(tmp_path):
    site = built(tmp_path, "gift, anki")
    assert {name for name in bundles(site) if name.startswith("cards")} == {"cards.apkg"}
    text = " ".join(re.sub("<[^>]*>", " ", page(site, "downloads")).split())
    assert (
        "The whole course Terms: CC0 ; none stated GIFT 3 questions · 1 kB What GIFT cannot carry (1) hints (1)" in text
    )
    assert "Anki 3 questions · 1 card" in text and "Cards Terms: none stated Anki 1 card" in text
    assert "GIFT format" in text and "Canvas" not in text
    assert re.findall('data-format="(.*?)"', page(site, "bank")) == ["gift"]


def test_without_a_moodle_format_there_is_no_basket(tmp_path):
    site = built(tmp_path, "")
    assert "cb-basket" not in page(site, "bank")
    assert 'href="a/bank.gift.txt"' in page(site, "downloads")
