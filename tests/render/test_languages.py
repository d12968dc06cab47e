"""The catalogues, a site's own strings, and the downloads in other languages."""

import html
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from decimal import Decimal
from runpy import run_path

import pytest
import yaml
from babel.messages.pofile import read_po

from coursebank.language import CATALOGUES, english_messages
from coursebank.wording import site_language, wording_faults
from languages import config, greek_site, latin_words, without_latin
from support import ROOT, build, coursebank, make_site, mkdocs, page, questions_in

QUESTION = {"content/a.gift": "Ice floats.{T}\n"}
OPTIONS = "site_name: Test\ntheme: {name: material, language: ru}\nplugins:\n  - coursebank:\n      strings:\n"


@pytest.fixture(scope="module")
def in_sources():
    return {entry.id for entry in run_path(str(ROOT / "scripts/catalogues.py"))["template"]() if entry.id}


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt"])
def test_a_catalogue_has_every_message_and_no_other(code, in_sources):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    assert "Model-made" in catalogue.header_comment
    entries = [entry for entry in catalogue if entry.id]
    assert {entry.id for entry in entries} == in_sources, "run scripts/translations, and translate what it adds"
    assert [entry.id for entry in entries if entry.fuzzy] == []
    pairs = [zip(e.id, e.string, strict=True) if e.pluralizable else [(e.id, e.string)] for e in entries]
    assert [fault for forms in pairs for form in forms for fault in wording_faults(*form)] == []


def test_no_message_is_plural_in_one_place_and_not_in_another(in_sources):
    assert len(english_messages()) == len(in_sources)


def test_an_english_build_loads_no_catalogue_code(tmp_path):
    make_site(tmp_path, QUESTION)
    script = "import sys, mkdocs.commands.build as b, mkdocs.config as c; b.build(c.load_config()); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "coursebank.language" in run.stdout.split()
    assert "babel.messages" not in run.stdout.split()


DAYS = {"one": "{count} день", "few": "{count} дня", "many": "{count} дней", "other": "{count} дня"}


@pytest.mark.parametrize(
    ("theme", "options", "count", "expected"),
    [
        ({"language": "fr"}, {}, 0, "0 jour"),
        ({"language": "fr"}, {}, Decimal("1.5"), "1,5 jour"),
        ({"locale": "de_AT"}, {}, 2, "2 Tage"),
        ({"language": "pt-BR"}, {}, 1200, "1.200 dias"),
        ({"language": "en"}, {"language": "es"}, 1, "1 día"),
        ({"language": "custom"}, {}, 1200, "1,200 days"),
        ({"language": "ru"}, {}, 21, "21 days"),
        ({"language": "ru"}, {"strings": {"{count} days": DAYS}}, 21, "21 день"),
        ({"language": "ru"}, {"strings": {"{count} days": DAYS}}, 5, "5 дней"),
        ({"language": "he"}, {}, 2, "\u20662 days\u2069"),
    ],
)
def test_a_count_takes_its_form_and_digits_from_the_language(theme, options, count, expected):
    assert site_language(theme, options).t("{count} days", one="{count} day", count=count) == expected


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        ('"Question {number}": "No. {numbr}"', 6, 'did you mean "{number}"?'),
        ('"Question {number}": Item', 6, "is missing {number}"),
        ('"Question {number}": {number}', 6, "put it in double quotes"),
        ("Hint: Tip\nYes: Da", 7, "put it in double quotes"),
        ("Check: [Go]", 6, "put it in double quotes"),
        ("Check:", 6, "has no wording"),
        ("Check: {one: Go, other: Go}", 6, "has no plural forms"),
        ('"{count} days": {one: "{count} d"}', 6, 'is missing the form "other"'),
        ('"{count} days": {two: "{count} d", other: "{count} d"}', 6, "its forms are one, few, many, other"),
        ('"[Ctrl]+[Enter] checks the task that you are in.": Press it.', 6, "needs [brackets]"),
        ("- Check", 5, '"strings" must list messages'),
    ],
)
def test_a_faulty_string_is_a_problem_at_its_line(tmp_path, lines, line, said):
    make_site(tmp_path, {**QUESTION, "mkdocs.yml": OPTIONS + re.sub("(?m)^", " " * 8, lines) + "\n"})
    for result in (coursebank(tmp_path, "check"), mkdocs(tmp_path, "build")):
        assert result.exit_code == 1
        assert re.search(rf"^mkdocs.yml:{line}: error: .*{re.escape(said)}", result.stderr, re.MULTILINE)


def test_an_unknown_string_is_a_warning_and_the_others_apply(tmp_path):
    lines = '"Chek": Go\nCheck: Submit it\n"zzzz qqqq": Go'
    make_site(tmp_path, {**QUESTION, "mkdocs.yml": OPTIONS + re.sub("(?m)^", " " * 8, lines) + "\n"})
    result = coursebank(tmp_path, "check")
    assert (result.exit_code, coursebank(tmp_path, "check", "--strict").exit_code) == (0, 1)
    assert 'mkdocs.yml:6: warning: "Chek" is not an interface message; did you mean "Check"?' in result.stderr
    assert re.search('mkdocs.yml:8: warning: .*run "coursebank strings"', result.stderr)
    assert any("Submit it" in path.read_text("utf-8") for path in build(tmp_path, strict=False).rglob("*.html"))


@pytest.mark.parametrize("language", ["en", "fr", "ar", "ja"])
def test_what_the_command_prints_can_be_pasted(tmp_path, language):
    start = OPTIONS.replace("ru}", f"{language}}}").removesuffix("      strings:\n")
    printed = coursebank(make_site(tmp_path, {**QUESTION, "mkdocs.yml": start}), "strings").stdout
    assert yaml.safe_load(printed)["strings"].keys() == english_messages().keys()
    assert ('"Check": "Vérifier"' in printed, "    two: " in printed) == (language == "fr", language == "ar")
    result = coursebank(make_site(tmp_path, {"mkdocs.yml": start + printed}), "check")
    assert result.exit_code == 0, result.output


def test_the_command_finds_messages_by_their_words(tmp_path):
    found = coursebank(tmp_path, "strings", "--language", "de", "erneut", "try", "versuchen").stdout
    assert yaml.safe_load(found)["strings"]["Try again"] == "Erneut versuchen"
    assert "Check" not in yaml.safe_load(found)["strings"]
    assert coursebank(tmp_path, "strings", "zzzz").exit_code == 1
    assert coursebank(tmp_path, "strings", "--language", "french").exit_code == 2


def test_a_sites_own_wording_stays_text(tmp_path):
    mark = "<i x>*a* \"b' </style>"
    strings = {message: f"{message} {mark}" for message in english_messages()}
    site = build(make_site(tmp_path, {"mkdocs.yml": config("en", strings=strings)}, "greek"))
    assert f"Question bank {mark}</h1>" in html.unescape(page(site, "bank"))
    assert [path.name for path in site.rglob("*.html") if "<i x>" in path.read_text("utf-8")] == []


def test_a_changed_string_is_not_hidden_by_the_cache(tmp_path):
    for word in ("Zebra", "Okapi"):
        site = build(make_site(tmp_path, {**QUESTION, "mkdocs.yml": config("en", strings={"Check": word})}))
        assert f">{word}</button>" in page(site, "a")


def _texts_of_downloads(site, scratch):
    folder = site / "downloads"
    yield (folder / "course.print.html").read_text("utf-8")
    with zipfile.ZipFile(folder / "course.apkg") as package:
        collection = package.extract("collection.anki2", scratch)
    with closing(sqlite3.connect(collection)) as database:
        yield " ".join(fields for (fields,) in database.execute("SELECT flds FROM notes"))
    with zipfile.ZipFile(folder / "course.qti.zip") as package:
        items = "".join(package.read(name).decode() for name in package.namelist() if name.endswith(".xml"))
    yield html.unescape(" ".join(re.findall(r'<mattext texttype="text/html">(.*?)</mattext>', items, re.DOTALL)))


def test_downloads_hold_no_english_and_name_their_language(tmp_path):
    site = greek_site(tmp_path, "he", strings=without_latin())
    for text in _texts_of_downloads(site, tmp_path):
        assert 'lang="he" dir="rtl"' in text
        words = re.sub(r"(?s)<(style|pre|annotation)\b.*?</\1>|<[^>]*>|\\\(.*?\\\)|blank\d", " ", text)
        assert latin_words(html.unescape(words)) == set()


def test_french_downloads_keep_their_answers_and_credit(tmp_path):
    site = greek_site(tmp_path, "fr")
    assert "3,142 ± 0,5\xa0%" in (site / "downloads/course.print.html").read_text("utf-8")
    for name in ("course.gift.txt", "course*.xml"):
        [path] = site.glob(f"downloads/{name}")
        assert "Conditions\xa0" in path.read_text("utf-8")
        questions = questions_in(path.rename(tmp_path.parent / f"{tmp_path.name}-{path.name}"))
        credit = {"author": "Το έργο", "source": "https://example.org/", "terms": "Ελεύθερη χρήση"}
        assert [question["credit"] for question in questions] == [credit] * len(questions)
        assert "3.142" in [str(q["answers"][0]["value"]) for q in questions if q["type"] == "numeric"]


def test_the_command_line_stays_english(tmp_path):
    make_site(tmp_path, {"mkdocs.yml": config("fr")}, "greek")
    said = coursebank(tmp_path, "convert", "content", "--to", "gift").stderr
    assert "GIFT cannot carry variants, so up to 20 become separate questions" in said
