import csv
import io
import json

import pytest

from support import COURSES, build, converted, coursebank, everything_in, make_site, page, write

ROWS = [["Ridge, or L2", "Squares; all stay"], ['The "LASSO"', "Absolute values:\nsome become 0"], ["Été", "$5"]]


def cards_in(tmp_path, name, content):
    return json.loads(converted(write(tmp_path, {name: content}) / name, "json"))["cards"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("above", [[], [["front", "back"]], [["Penalties", ""], [], [" Front", "BACK "]]])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_gives_the_same_cards_however_it_was_saved(tmp_path, separator, above, encoding):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([*above, *ROWS[:2], ["", ""], ROWS[2], []])
    cards = cards_in(tmp_path, "a.csv" if above else "a.cards.csv", table.getvalue().encode(encoding))
    assert cards == [{"front": front, "back": [back]} for front, back in ROWS]


def test_an_export_from_anki(tmp_path):
    settings = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    rows = 'a1\tBasic\tML\tWhy <b>so</b>?\t"Say ""so"""\tone two\nb2\tCloze\tML\t{{c1::a|b::hint}} and {{c2::c}}\t\t\n'
    assert cards_in(tmp_path, "export.txt", settings + rows) == [
        {"format": "html", "id": "a1", "front": "Why <b>so</b>?", "tags": ["one", "two"], "back": ['Say "so"']},
        {"format": "html", "id": "b2", "cloze": r"[[a\|b]] and [[c]]", "blank_hints": ["hint", ""]},
    ]


@pytest.mark.parametrize(
    ("row", "front", "back"),
    [
        ("a<b\t[$]x^2[/$]\ty", "a&lt;b", [r"\(x^2\)"]),
        ("\\(E = {{c1::mc^2}}\\)\t", r"\(E = […]\)", [r"\(E = mc^2\)"]),
        ("{{c1::a {{c2::b}} c}} d\t", "[…] d", ["a b c d"]),
        ("# A comment\nSay\t[sound:a.mp3]", "Say", ['<audio controls src="a.mp3"></audio>']),
    ],
)
def test_ankis_own_notation(tmp_path, row, front, back):
    [card] = cards_in(tmp_path, "export.txt", f"#separator:tab\n#html:false\n{row}\n")
    assert (card["front"], card["back"]) == (front, back)


def test_a_card_that_reads_like_a_header_costs_no_rows(tmp_path):
    assert len(cards_in(tmp_path, "a.cards.csv", "big,small\nquestion,answer\nup,down\n")) == 3
    write(tmp_path, {"b.cards.csv": "big,small\nfront,back\nup,down\n"})
    assert "b.cards.csv:2: error" in coursebank(tmp_path, "check", "b.cards.csv").stderr


def test_an_export_from_quizlet_which_quotes_nothing(tmp_path):
    cards = cards_in(tmp_path, "a.cards.txt", '"Bagging" means\tResample, fit; average\nA 5" disk\tSmall\n')
    assert [(card["front"], *card["back"]) for card in cards] == [
        ('"Bagging" means', "Resample, fit; average"),
        ('A 5" disk', "Small"),
    ]


def test_a_table_of_data_is_no_deck(tmp_path):
    write(tmp_path, {"prices.csv": "date,price\n2027-01-01,5\n"})
    assert "prices.csv:1: advice: left out" in coursebank(tmp_path, "check", ".").stderr


@pytest.mark.parametrize("suffix", ["json", "yaml"])
def test_converted_cards_read_back_the_same(tmp_path, suffix):
    again = cards_in(tmp_path, f"deck.{suffix}", converted(COURSES / "cards", suffix))
    assert again == json.loads(converted(COURSES / "cards", "json"))["cards"]


def test_cards_stand_on_their_pages_with_credit_and_keep_their_backs_out_of_search(tmp_path):
    files = {
        "content/lesson.md": "# Lesson\n\n```card\nfront: Inline\nback: Mnemonic\n```",
        "content/more.yml": """
            lesson: lesson
            credit: {author: Decks}
            cards: [{front: A, back: B}, {front: SECRET, draft: true}]
        """,
    }
    site = build(make_site(tmp_path, files, "cards"))
    assert [page(site, path).count("<cb-card") for path in ("logistic", "penalties", "lesson")] == [4, 2, 2]
    assert all("Decks" in page(site, path) for path in ("lesson", "credits"))
    index = (site / "search/search_index.json").read_text("utf-8")
    assert "The model is linear in the" in index
    assert not any(back in index for back in ("log-odds", "Mnemonic", "squared coefficients"))
    assert "SECRET" not in everything_in(site)
