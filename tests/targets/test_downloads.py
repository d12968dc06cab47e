import re
import zipfile

import pytest

from support import MINIMAL_CONFIG, build, converted, coursebank, everything_in, make_site, page, questions_in, write

EVERY_FORMAT = MINIMAL_CONFIG.replace("coursebank]", "{coursebank: {downloads: [gift, moodle-xml, qti, anki, print]}}]")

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
    text = words_on(site, "downloads")
    assert "The whole course Terms: CC0 ; none stated Moodle Questions for" in text
    assert "GIFT 3 questions · 1 kB What GIFT cannot carry (1) hints (1)" in text
    assert (
        "Anki 3 questions · 1 card" in text and "Cards Terms: none stated Anki What each file holds Anki 1 card" in text
    )
    assert "GIFT format" in text and "Canvas" not in text
    assert re.findall('data-format="(.*?)"', page(site, "bank")) == ["gift"]


def test_without_a_moodle_format_there_is_no_basket(tmp_path):
    site = built(tmp_path, "")
    assert "cb-basket" not in page(site, "bank")
    assert 'href="a/bank.gift.txt"' in page(site, "downloads")


def in_bundles(site, word):
    def content(path):
        if not zipfile.is_zipfile(path):
            return path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    files = (path for path in (site / "downloads").rglob("*.*") if path.name != "index.html")
    return {path.name for path in files if word.encode() in content(path)}


def words_on(site, path):
    return " ".join(re.sub("<[^>]*>", " ", page(site, path)).split())


def test_a_question_counts_once_in_every_format_and_a_footer_folds_its_losses(tmp_path):
    bank = """
        questions:
          - {type: note, text: Read this.}
          - {type: numeric, text: "Type {{ n }}.", variables: {n: [1, 2, 3]}, answer: "{{ n }}", hints: [H]}
          - {type: true-false, text: Q, answer: true}
    """
    site = build(make_site(tmp_path, {"mkdocs.yml": EVERY_FORMAT, "content/bank.yml": bank}))
    assert re.findall(r"(\d+) questions ·", words_on(site, "downloads")) == ["2"] * 10
    assert re.search(r"2 questions · .*What GIFT cannot carry \(2\) hints \(1\)", words_on(site, "bank-2"))
    assert '<details class="cb-fold cb-losses">' in page(site, "bank-2")


def test_downloads_false_covers_a_section_and_follows_a_question_that_is_placed_elsewhere(tmp_path):
    closed = "---\ndownloads: false\n---\n# Closed\n"
    files = {
        "mkdocs.yml": EVERY_FORMAT,
        "content/held/index.md": closed,
        "content/held/lesson.md": "# Lesson\n```gift\nQuokka one.{T}\n```\n",
        "content/held/deck.csv": "front,back\nQuokka two,B\n",
        "content/held/filed.yml": "lesson: open\nquestions: [{type: short, text: Quokka three, answer: a}]",
        "content/closed.md": closed + "```question\n{id: q, type: short, text: Quokka four, answer: a}\n```\n",
        "content/open.md": "# Open\n```question\nuse: q\n```\n```gift\nZebra.{T}\n```\n",
    }
    site = build(make_site(tmp_path, files))
    assert (len(in_bundles(site, "Zebra")), in_bundles(site, "Quokka")) == (10, set())
    assert re.search(r'data-withheld="\[\d, ?\d, ?\d\]"', page(site, "bank"))
    result = coursebank(tmp_path, "convert", "content", "--to", "gift")
    assert "Zebra" in result.stdout and "Quokka" not in result.stdout
    assert '"downloads: false" leaves out 3 of 4' in result.stderr


def test_moodles_notes_for_graders_stay_off_the_site_and_go_back_to_moodle(tmp_path):
    essay = "<questiontext><text>Why?</text></questiontext><graderinfo><text>Quokka: be kind.</text></graderinfo>"
    files = {
        "mkdocs.yml": EVERY_FORMAT,
        "content/essays.xml": f'<quiz><question type="essay">{essay}</question></quiz>',
    }
    site = build(make_site(tmp_path, files))
    assert "Quokka" not in everything_in(site) and not in_bundles(site, "Quokka")
    assert words_on(site, "downloads").count("private notes for graders (1)") == 10
    write(tmp_path, {"edited.yml": converted(tmp_path / "content/essays.xml", "yaml") + "    model_answer: So.\n"})
    exported = converted(tmp_path / "edited.yml", "moodle-xml").replace("</section>", "</section><div>Later.</div>")
    [again] = questions_in(write(tmp_path, {"again.xml": exported}) / "again.xml")
    assert (again["grader_notes"], again["model_answer"]) == ("Quokka: be kind.<div>Later.</div>", "So.")


def test_the_terms_of_a_bundle_include_those_of_its_images_and_recordings(tmp_path):
    files = {
        "mkdocs.yml": MINIMAL_CONFIG + "site_url: https://example.org/\n",
        "content/course.yml": "{credit: {licence: CC0}, credit_for: {a.svg: {licence: NC}, a.mp3: {licence: ND}}}",
        "content/a.svg": "<svg/>",
        "content/a.mp3": "sound",
        "content/bank.yml": """
            questions:
              - {type: choice, text: Q, options: [{text: "![A](a.svg)", correct: true}, b], category: [Seen]}
              - {type: short, text: '<audio src="a.mp3"></audio>', answer: a, category: [Heard]}
              - {type: short, text: R, answer: a, category: [Read]}
        """,
    }
    site = build(make_site(tmp_path, files))
    terms = re.findall(r"Terms: (.*?) (?:GIFT|Moodle)", words_on(site, "downloads"))
    assert terms == ["CC0 ; NC ; ND", "CC0 ; NC", "CC0 ; ND", "CC0"]
    assert 'a.mp3: <span class="credit-licence">ND' in (site / "downloads/course.xml").read_text("utf-8")


def test_the_line_ends_of_a_checkout_change_no_download(tmp_path):
    files = {"a.svg": b"<svg>\n</svg>\n", "bank.yml": b"questions:\n- {type: short, text: '![A](a.svg)', answer: a}\n"}
    unix = write(tmp_path / "unix/content", files)
    windows = write(tmp_path / "windows/content", {name: data.replace(b"\n", b"\r\n") for name, data in files.items()})
    for to in ("gift", "moodle-xml", "print"):
        assert converted(unix, to) == converted(windows, to)


@pytest.mark.parametrize(("to", "name"), [("gift", "out.gift"), ("moodle-xml", "out.xml")])
def test_moodle_takes_either_apostrophe_as_the_site_does(tmp_path, to, name):
    bank = 'questions:\n- {type: short, text: Q, answer: Occam’s}\n- {type: cloze, text: "A [[Sharpe\'s]] B"}\n'
    once = converted(write(tmp_path, {"bank.yml": bank}) / "bank.yml", to)
    twice = converted(write(tmp_path, {name: once}) / name, to)
    for written in (once, twice):
        assert [written.count(word) for word in ("Occam’s", "Occam's", "Sharpe's", "Sharpe’s")] == [1] * 4
