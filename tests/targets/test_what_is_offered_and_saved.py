"""Which pages offer Anki, and which files a saved site holds."""

import json
from contextlib import closing
from dataclasses import replace
from urllib.parse import unquote

from coursebank.api.loading import site_settings
from coursebank.course.choice import Locales
from coursebank.model.problems import Problems
from coursebank.project import load_course
from coursebank.targets.saved_site import WORKER, make_savable
from coursebank.targets.site import Site
from support import make_site, write

CARD = "```card\nfront: {}\nback: Back\n```\n"


def test_a_page_with_cards_offers_anki_unasked(tmp_path):
    files = {
        "content/words.cards.csv": "front,back\nchat,cat\n",
        "content/lesson.md": f"# Lesson\n\n{CARD.format('Open')}",
        "content/private.md": f"---\ndownloads: false\n---\n# Private\n\n{CARD.format('Held')}",
        "content/quiz.gift": "True?{T}",
    }
    settings = site_settings(make_site(tmp_path, files) / "mkdocs.yml")
    with closing(Site(load_course(settings, Problems()), settings, Problems())) as site:
        assert {each.file_name for each in site.downloads if each.format == "anki"} == {"words.apkg", "lesson.apkg"}
        assert "Download Anki" in "".join(insert.html for insert in site.page("words.md").inserts)


def test_a_saved_site_leaves_out_only_bundles_and_what_a_host_may_hide(tmp_path):
    saved = [
        *("downloads/index.html", "downloads/help.html", "downloads/help.png", "fr/downloads/index.html"),
        *("web/downloads/lesson.html", "web/downloads/feed.xml", "error-404.html", "prices.csv.gz", "world.map"),
    ]
    left_out = [
        *(
            "downloads/course.xml",
            "downloads/a/b.page.html",
            "downloads/a.qti.zip.outline.js",
            "downloads/pieces/0.bin",
        ),
        *(
            "fr/downloads/course.gift.txt.js",
            "404.html",
            "sitemap.xml.gz",
            "a.js.map",
            "_headers",
            "_redirects",
            ".a/b",
        ),
    ]
    write(site := tmp_path / "site", dict.fromkeys([*saved, *left_out], "x"))
    settings = site_settings(make_site(tmp_path, {}) / "mkdocs.yml")
    make_savable(site, replace(settings, locales=Locales("en", "en", ("en", "fr"))))
    given = json.loads((site / WORKER).read_text("utf-8").partition(";\n")[0].removeprefix("const SITE="))
    assert {unquote(file["url"]) for file in given["files"] if not file["url"].startswith("assets/")} == set(saved)
