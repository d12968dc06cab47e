import re

from support import build, make_site, page

# The URLs are those that learners may have bookmarked.
TITLES = {
    "1.1-supply.gift": ("1", "Supply"),
    "1.2-demand.gift": ("1-2", "Demand"),
    "U.S. History.gift": ("u", "U.S. History"),
    "Ch. 3 Quiz.gift": ("ch", "Ch. 3 Quiz"),
    "COVID-19 facts.gift.txt": ("covid-19-facts", "COVID-19 facts"),
    "2026 exam.gift": ("exam", "2026 Exam"),
    "2027-01-05-lecture.md": ("01-05-lecture", "2027-01-05 Lecture"),
    "03-first_steps.md": ("first_steps", "First steps"),
    "e\u0301tude.md": ("étude", "Étude"),
}


def test_a_page_gets_the_title_that_a_person_would_give(tmp_path):
    site = build(make_site(tmp_path, {f"content/{name}": f"{name}.{{T}}" for name in TITLES}))
    for path, title in TITLES.values():
        assert re.search(r"<title>(.*) - Test</title>", page(site, path))[1] == title


def test_a_link_finds_its_file_however_the_name_was_saved(tmp_path):
    files = {
        "content/a.md": "![a](schéma.svg) ![b](Figures/ROC.svg) [c](Leçon.md) ![d](twin.svg)",
        "content/sche\u0301ma.svg": "<svg/>",
        "content/figures/roc.SVG": "<svg/>",
        "content/lec\u0327on.md": "Text.",
        "content/twin.svg": "<svg/>",
        "content/Twin.svg": "SECRET",
    }
    site = build(make_site(tmp_path, files))
    names = {path.name for path in site.rglob("*") if path.suffix.lower() == ".svg" and "assets" not in path.parts}
    assert names == {"sche\u0301ma.svg", "roc.SVG", "twin.svg"}
