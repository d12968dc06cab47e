"""Sites in two languages, and sites whose docs folder is their root."""

import re
import subprocess
import sys

import pytest
from selectolax.lexbor import LexborHTMLParser

from support import coursebank, everything_in, page, write

CONFIG = """
site_name: Test
site_url: https://example.org/course/
theme: {name: material}
plugins:
  - search
  - coursebank: {strings: {fr: {"Show answer": "Montrez-moi"}}}
  - i18n:
      docs_structure: STRUCTURE
      languages: [{locale: en, name: English, default: true}, {locale: fr, name: Français}]
"""
LESSON = "# {0}\n\n![a](dot.svg) [b](other.md)\n\n```question\nid: {1}\ntype: true-false\ntext: {0}?\nanswer: true\n```"
FILES = {
    "docs/en/index.md": LESSON.format("Home", "home").replace("[b](other.md)", ""),
    "docs/fr/index.md": LESSON.format("Accueil", "home").replace("[b](other.md)", ""),
    "docs/en/dot.svg": "<svg/>",
    "docs/fr/dot.svg": "<svg/>",
    "content/en/course.yml": "title: The course",
    "content/fr/course.yml": "title: Le cours",
    "content/en/water.md": LESSON.format("Water", "water"),
    "content/fr/water.md": LESSON.format("Eau", "water"),
    "content/en/other.md": "# Other",
    "content/fr/other.md": "# Autre",
    "content/fr/extra.md": "# En plus",
    "content/en/dot.svg": "<svg>en</svg>",
    "content/fr/dot.svg": "<svg>fr</svg>",
}


def built(folder):
    """In a process of its own, since both plugins patch MkDocs."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return folder / "site"


@pytest.fixture(scope="module", params=["folder", "suffix"])
def site(request, tmp_path_factory):
    files = FILES
    if request.param == "suffix":
        files = {re.sub(r"/(en|fr)/(\w+)", r"/\2.\1", name).replace(".en", ""): text for name, text in FILES.items()}
    config = CONFIG.replace("STRUCTURE", request.param)
    return built(write(tmp_path_factory.mktemp("i18n"), files | {"mkdocs.yml": config}))


def test_each_language_has_its_own_content_and_interface(site):
    for path, own, other in (("", "Home?", "Accueil?"), ("water", "Water?", "Eau?")):
        assert own in page(site, path) and other not in page(site, path)
        assert other in page(site, f"fr/{path}") and own not in page(site, f"fr/{path}")
        assert ">Check<" in page(site, path) and ">Vérifier<" in page(site, f"fr/{path}")
    assert "Le cours" in page(site, "fr/course")
    assert "Eau?" in (site / "fr/downloads/course.gift.txt").read_text("utf-8")
    assert [(site / folder / "dot.svg").is_file() for folder in ("", "fr")] == [True, True]
    assert "Montrez-moi" in everything_in(site / "fr")
    assert "Montrez-moi" not in everything_in(site / "assets")


def test_every_link_stays_in_its_language_and_leads_somewhere(site):
    folder = site / "fr/water"
    tree = LexborHTMLParser(page(folder))
    [script] = tree.css("script[src*='coursebank/main']")
    for element in (script, *tree.css("article :is([href], [src]), .md-nav__link[href]")):
        file = (folder / (element.attrs.get("href") or element.attrs["src"]).partition("#")[0]).resolve()
        assert file.exists() and file.is_relative_to(site / "fr"), element.html
    assert "Autre" in tree.css_first(".md-nav--primary").text()


def test_the_switcher_leads_to_the_same_page_if_there_is_one(site):
    def link(path, locale):
        return LexborHTMLParser(page(site, path)).css_first(f"a[hreflang={locale}]").attrs["href"]

    assert (link("water", "fr"), link("fr/water", "en")) == ("../fr/water/", "../../water/")
    assert link("fr/extra", "en") == "/course/"


def test_commands_know_the_languages(site):
    result = coursebank(site.parent, "check", "--ignore", "no-questions")
    assert (result.stdout, result.stderr) == ("Checked 4 questions: no errors.\n", "")
    [french] = (
        site.parent.glob("content/**/fr/water.md") if (site.parent / "content/fr").is_dir() else ["content/water.fr.md"]
    )
    assert "Eau?" in coursebank(site.parent, "convert", french, "--to", "gift").stdout


def test_a_content_folder_inside_the_docs_folder_publishes_only_the_course(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Test\ndocs_dir: .\nplugins: [same-dir, coursebank]",
        "README.md": "# Home\n\n```question\nid: a\ntype: true-false\ntext: Is it?\nanswer: true\n```",
        "content/water.gift": "Water is wet.{T}",
        "content/draft.md": "---\ndraft: true\n---\nSECRET",
        "content/marks.csv": "SECRET",
    }
    built(write(tmp_path, files))
    site = built(tmp_path)
    assert "Water is wet." in page(site, "water") and "cb-question" in page(site)
    assert "SECRET" not in everything_in(site) and not (site / "content").exists()
    assert coursebank(tmp_path, "check").stdout == "Checked 2 questions: no errors.\n"
