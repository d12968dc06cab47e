"""What `html` and `scorm` hold, and what they must not."""

import gzip
import html
import json
import re
import zipfile
from base64 import b64decode
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import pytest

import coursebank as api
from coursebank.markup.tex.fonts import faces_in
from coursebank.targets.standalone.slimming import set_aside, used_styles
from support import ROOT, build, converted, coursebank, large_bank, make_site, page, write

CONFIG = "site_name: Test\nsite_url: https://example.org/c/\nplugins: [coursebank: {downloads: [gift, html, scorm]}]\n"
COURSE = {
    "course.yml": "title: Rivers & <lakes>\ncredit: {author: The river society, licence: CC-BY-4.0}",
    "01-open/01-first.md": """
        # First

        ![A dot](dot.svg) [Next](02-second.md) [Data](flow.csv)

        ```question
        use: kept-back
        ```

        Between the two.

        ```question
        type: explain
        text: Why do rivers bend?
        rubric: [Erosion]
        grader_notes: ZEBRA-NOTE
        ```
        """,
    "01-open/02-second.md": "# Second\n\nOnly text, and $x$.",
    "01-open/03-draft.md": "---\ndraft: true\n---\n# ZEBRA-DRAFT",
    "01-open/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "01-open/flow.csv": "1",
    "02-exam/index.md": "---\ndownloads: false\n---\n# Exam",
    "02-exam/paper.md": "# Paper\n\nZEBRA-TEXT",
    "02-exam/bank.yml": "questions: [{id: kept-back, type: true-false, text: ZEBRA-QUESTION, answer: true}]",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {f"content/{name}": content for name, content in COURSE.items()}
    folder = make_site(tmp_path_factory.mktemp("rivers"), {"mkdocs.yml": CONFIG, **files})
    build(folder)
    return folder


def unzipped(content):
    archive = zipfile.ZipFile(BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_a_lesson_of_twenty_choice_questions_with_feedback_is_under_60_kb_and_readable_without_scripts(tmp_path):
    random, words = Random(1), re.findall(r"[a-z]+", (ROOT / "LICENSE").read_text("utf-8"))

    def some(count):
        return " ".join(random.choices(words, k=count))

    def question():
        options = [{"text": some(5), "feedback": some(12), "correct": place == 0} for place in range(4)]
        return {"type": "choice", "text": some(15), "options": options}

    questions = [question() for _ in range(20)]
    lesson = f"# Rivers\n\n{some(250)}\n\n" + "".join(f"```question\n{json.dumps(each)}\n```\n" for each in questions)
    markup = converted(write(tmp_path, {"a.md": lesson}) / "a.md", "html")
    assert all(part["text"] in markup for each in questions for part in (each, *each["options"]))
    assert len(markup.encode()) < 60_000


def test_what_only_scripts_use_is_set_aside_whole():
    variant = '<template data-variant="1"><div class="cb-actions">A</div><template data-for="x">B</template></template>'
    markup = f'<template>Own</template>Stem<div class="cb-actions">C</div>{variant}Credit{variant}'
    places = [f"<template data-held={number}></template>" for number in range(2)]
    assert set_aside(markup, held := []) == f"<template>Own</template>Stem{places[0]}Credit{places[1]}"
    assert held == [f'<div class="cb-actions">C</div>{variant}', variant]


def test_a_rule_stays_if_the_page_or_a_script_may_use_it():
    kept = ".cb-a{top:0}.cb-x,.cb-b{top:0}p:not(.cb-x){top:0}@media print{p{top:0}}"
    assert used_styles(kept + ".cb-a .cb-x{top:0}", ['<p class="cb-a">'], ['make("cb-b")']) == kept


def test_the_site_offers_a_page_for_each_lesson_and_a_package_for_each_level(folder):
    names = sorted(
        path.relative_to(folder / "site/downloads").as_posix() for path in folder.glob("site/downloads/**/*.*.*")
    )
    assert [name for name in names if "gift" not in name] == [
        *("course.scorm.zip", "open.scorm.zip", "open/first.page.html", "open/first.scorm.zip"),
        *("open/second.page.html", "open/second.scorm.zip"),
    ]
    line = '<iframe src="https://example.org/c/downloads/open/first.page.html" title="First"'
    assert line in html.unescape(page(folder / "site", "downloads"))


def test_nothing_private_leaves_and_the_credit_does(folder):
    source = api.read(folder / "content")
    packages = [api.write(source, "scorm").content, (folder / "site/downloads/course.scorm.zip").read_bytes()]
    pages = [api.write(source, "html").content, (folder / "site/downloads/open/first.page.html").read_bytes()]
    for content in [*pages, *(b"".join(unzipped(package).values()) for package in packages)]:
        assert b"ZEBRA" not in content
        assert not any(b"ZEBRA" in gzip.decompress(b64decode(rest)) for rest in re.findall(b'"rest":"(.*?)"', content))
        assert re.search(b"(?s)Between the two.*Why do rivers bend.*The river society", content)
    refused = coursebank(folder, "convert", "content/02-exam/paper.md", "--to", "html")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert '"downloads: false" leaves out all of this' in refused.stderr


def test_a_page_holds_its_files_and_links_to_the_site_for_the_rest(folder):
    markup = converted(folder / "content/01-open/01-first.md", "html")
    assert markup == (folder / "site/downloads/open/first.page.html").read_text("utf-8")
    assert 'src="data:image/svg+xml;base64,' in markup
    assert 'href="data:text/csv;base64,MQ==" download="flow.csv"' in markup
    assert 'href="https://example.org/c/open/second/"' in markup


def test_the_manifest_has_an_item_for_each_lesson_and_names_only_files_that_are_there(folder):
    files = unzipped((folder / "site/downloads/course.scorm.zip").read_bytes())
    manifest = ElementTree.fromstring(files["imsmanifest.xml"])
    assert [title.text for title in manifest.findall(".//{*}title")] == ["Rivers & <lakes>", "First", "Second"]
    for resource in manifest.findall(".//{*}resource"):
        listed = {file.get("href") for file in resource}
        linked = set(re.findall(r'(?:src|href)="(assets/[^"]*)"', files[resource.get("href")].decode()))
        assert linked < listed <= set(files)


def test_a_bank_is_one_page_with_a_heading_for_each_lesson(tmp_path):
    markup = converted(write(tmp_path, {"bank.gift": large_bank()}) / "bank.gift", "html")
    assert (markup.count("<cb-question "), markup.count("<h2"), "data-page=" in markup) == (27, 9, False)
    assert "https://example.org/terms#reuse" in markup


def test_a_page_holds_only_the_fonts_of_its_formulas(tmp_path):
    markup = converted(write(tmp_path, {"a.md": r"$x \in \mathbb{R}$ $$\sum \mathbf{v}$$"}) / "a.md", "html")
    faces = {"Main-Regular", "Math-Italic", "AMS-Regular", "Size2-Regular", "Main-Bold"}
    assert set(faces_in(markup)) == faces
    assert markup.count("@font-face") == markup.count("data:font/woff2") == len(faces)
