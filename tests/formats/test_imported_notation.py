"""Wrapped GIFT, Anki's hints and Moodle's multilingual text are read as their own systems show them."""

import json
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest

from coursebank.formats.moodle.multilang import one_language
from coursebank.language import Language
from support import build, converted, coursebank, make_site, page, write


@pytest.mark.parametrize(
    ("answers", "options"),
    [
        ("{ ~%25%a\n~%25%b ~%25%c\n~%25%d ~%-100%e }", "abcde"),
        ("{\n~%50%a\n~%50%b~%-50%c\n~%-50%d\n}", "abcd"),
        ("{ =a\n~b ~c\n~d ~e }", "abcde"),
        ("{\n~a\n~b =c\n~d\n}", "abcd"),
        ("{ =a#Yes\n~b#No ~c\n~d ~e }", "abcde"),
        ("{\n=a\n~<p>b</p> ~<p>c</p>\n}", ["a", "<p>b</p>", "<p>c</p>"]),
        ("{=x = 1\n~y ~ x\n~z}", ["x = 1", "y ~ x", "z"]),
    ],
)
def test_gift_answers_may_wrap_anywhere(tmp_path, answers, options):
    result = coursebank(write(tmp_path, {"a.gift": f"Which?{answers}"}), "convert", "a.gift", "--to", "json")
    [question] = json.loads(result.stdout)["questions"]
    assert ([option["text"] for option in question["options"]], result.stderr) == (list(options), "")


def span(code, text):
    return f'<span lang="{code}" class="multilang">{text}</span>'


def block(code, text):
    return f"{{mlang {code}}}{text}{{mlang}}"


@pytest.mark.parametrize(
    ("site", "written", "shown"),
    [
        ("fr", f"A {span('en', 'cat')}\n{span('fr', 'chat')}.", "A chat."),
        ("de", span("es", "gato") + span("en", "cat"), "gato"),
        ("fr", span("en", "a") + "<span class='multilang' lang=FR><span>b</span>c</span>", "<span>b</span>c"),
        ("fr", f"<p>{span('en', 'a')}</p><p>{span('fr', 'b')}</p>", "<p></p><p>b</p>"),
        ("fr", f"{span('en', 'a')}{span('fr', 'b')} or {span('de', 'c')}{span('en', 'd')}", "b or c"),
        ("fr", span("en", "a") + span("fr", " "), "a"),
        ("fr", '<lang lang="en">a</lang><lang lang="fr">b</lang>', "b"),
        ("pt-BR", span("pt", "a") + span("pt_br", "b"), "b"),
        ("pt", span("en", "a") + span("pt_br", "b") + span("pt", "c"), "c"),
        ("es", span("en", "a") + span("es_mx", "b"), "b"),
        ("fr", f"{block('en', 'a')}{block('de, fr', 'b')} 5 {block('en', 'c')}{block('fr', 'd')}", "b 5 d"),
        ("fr", block("en", "a") + block("other", "b"), "b"),
        ("fr", block("en", "a") + block("de", "b"), "a"),
        ("fr", span("en", "alone"), None),
        ("fr", 'No multilang: <span lang="en">a</span><span lang="fr">b</span>', None),
        ("fr", "{mlang en}never closed", None),
    ],
)
def test_the_sites_language_is_picked_or_else_the_first(site, written, shown):
    assert one_language(written, Language(site)) == (shown or written)


def both(english, french):
    return f"<![CDATA[{span('en', english)}{span('fr', french)}]]>"


FILES = {
    "mkdocs.yml": "site_name: T\ntheme: {name: material, language: fr}\n"
    "plugins: [{coursebank: {downloads: [anki, moodle-xml]}}]",
    "content/deck.txt": "#separator:tab\n#html:true\n"
    "[[Ich]] {{c1::ging::gehen, <i>past</i>}} {{c2::heim}} {{c3::so: ::a::b}}\t\n"
    "\\(E = {{c1::mc^2::mass}}\\)\t\n",
    "content/bank.xml": f"""<quiz><question type="multichoice"><name><text>{both("ENGLISH", "Nom")}</text></name>
        <questiontext><text>{both("ENGLISH?", "Lequel ?")}</text></questiontext>
        <answer fraction="100"><text>{both("ENGLISH", "Eau")}</text>
        <feedback><text>{block("en", "ENGLISH")}{block("fr", "Bien")}</text></feedback></answer>
        <answer fraction="0"><text>Feu</text></answer></question></quiz>""",
    "content/more.gift": r"\{mlang en\}ENGLISH\{mlang\}\{mlang fr\}Couleur ?\{mlang\}{=\{mlang fr\}Bleu\{mlang\}}",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(make_site(tmp_path_factory.mktemp("notation"), FILES))


@pytest.fixture(scope="module")
def notes(site):
    """The Anki download's fronts, by their notes' identifiers."""
    with zipfile.ZipFile(site / "downloads/course.apkg") as package, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(package.read("collection.anki2"))
        return {guid: fields.split("\x1f")[0] for guid, fields in database.execute("SELECT guid, flds FROM notes")}


def test_every_text_of_a_question_is_in_one_language(site):
    shown = page(site, "bank-2") + page(site, "more") + (site / "downloads/course.xml").read_text("utf-8")
    assert all(word in shown for word in ("Nom", "Lequel", "Eau", "Bien", "Couleur", "Bleu"))
    assert "ENGLISH" not in shown and "mlang" not in shown


def test_gift_need_not_escape_a_language_block(tmp_path):
    write(tmp_path, {"a.gift": f"::{span('en', 'A')}{span('fr', 'B')}::{block('en', 'Q')}{{={block('en', 'a')} ~b}}"})
    [found] = json.loads(converted(tmp_path / "a.gift", "json"))["questions"]
    assert (found["title"], found["text"], found["options"][0]["text"]) == ("A", "Q", "a")


def test_a_hint_is_in_its_own_blank(site, notes):
    gaps = re.findall(r'class="cb-gap cb-hidden">(.*?)<span>(.*?)</span>', page(site, "deck"))
    hints = [(re.sub("<.*?>", "", hint), answer) for hint, answer in gaps]
    assert hints == [("", "Ich"), ("[gehen, past]", "ging"), ("", "heim"), ("[a::b]", "so:")]
    fronts = "".join(notes.values())
    assert "{{c1::Ich}} {{c1::ging::gehen, <i>past</i>}} {{c1::heim}} {{c1::so&#58;::a&#58;:b}}" in fronts
    assert "E = [mass]" in fronts


def test_hints_survive_conversion(site, tmp_path):
    write(tmp_path, {"deck.yml": converted(site.parent / "content/deck.txt", "yaml")})
    card = json.loads(converted(tmp_path / "deck.yml", "json"))["cards"][0]
    assert card["blank_hints"] == ["", "gehen, <i>past</i>", "", "a::b"]


def test_stored_keys_do_not_depend_on_hints_or_the_language_shown(site, notes):
    keys = re.findall(r'data-key="(.*?)"', page(site, "deck") + page(site, "bank-2") + page(site, "more"))
    assert keys == ["534c6e1c.77c7a4fa", "e8f60a71.0ea75607", "93f1f129.c0bb7ef1", "63073eab.1707d178"]
    assert sorted(notes) == [
        "0c1b66ed5e2e37187426d594",
        "45bf4c8f039ddf763020d61b",
        "79e047bae11d90c7c8040ad6",
        "a016545f9148813a937745f5",
    ]
