import re
import zipfile

import pytest

from exports import export
from support import converted, coursebank, make_site, write

QUESTION = "questions: [{type: true-false, text: Q, answer: true}]"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bank.yml", "--to", "qti"], "as in -o course.qti.zip"),
        (["bank.yml", "--to", "ANKI"], "as in -o course.apkg"),
        (["bank.yml", "--to", "gift", "--seed", "3"], "--seed is only for --to print"),
        (["bank.yml", "--to", "print", "--versions", "0"], "1<=x<=26"),
        (["deck.yml", "--to", "print"], "only cards, which print cannot hold; convert it to anki"),
        (["deck.yml", "--to", "anki", "-o", "deck.yml"], "one of the files being converted"),
        (["empty", "--to", "anki", "-o", "a.apkg"], "no questions were found"),
    ],
)
def test_what_cannot_be_done_is_said(tmp_path, arguments, message):
    write(tmp_path, {"bank.yml": QUESTION, "deck.yml": "cards: [{front: F, back: B}]", "empty/a.md": "# A"})
    result = coursebank(tmp_path, "convert", *arguments)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert message in result.stderr


def test_cards_that_are_left_out_are_counted(tmp_path):
    folder = write(tmp_path / "content", {"bank.yml": QUESTION, "deck.yml": "cards: [{front: F, back: B}]"})
    assert "GIFT cannot carry cards (1 left out)" in export(folder, "gift")[1]
    assert export(folder, "anki")[1] == ""


@pytest.mark.parametrize(
    ("files", "in_site", "path", "title"),
    [
        ({"content/course.yml": "title: Finance"}, True, "content/01-week_one.yml", "Finance"),
        ({"content/index.md": "# All of *it*, and $x^2$"}, True, "content", "All of it, and x^2"),
        ({}, True, "content", "Test"),
        ({"content/01-week_one.yml": f"title: Risk\n{QUESTION}"}, False, "content/01-week_one.yml", "Risk"),
        ({}, False, "content/01-week_one.yml", "Week one"),
        ({"content/02-more.yml": QUESTION}, False, "content", "Content"),
    ],
)
def test_the_title(tmp_path, files, in_site, path, title):
    (make_site if in_site else write)(tmp_path, {"content/01-week_one.yml": QUESTION, **files})
    assert f"<title>{title}</title>" in converted(tmp_path / path, "print")


@pytest.mark.parametrize("to", ["qti", "anki", "print"])
def test_each_credit_is_carried_even_that_of_an_image(tmp_path, to):
    files = {
        "course.yml": "credit: {author: Team one}\ncredit_for: {'*.svg': {author: Team two}}",
        "a.svg": "<svg/>",
        "bank.yml": """
            questions:
              - {type: true-false, answer: true, text: '![A](a.svg)'}
              - {type: note, text: Read., credit: {author: Team three}}
        """,
    }
    output, _ = export(write(tmp_path / "content", files), to)
    if to == "print":
        content = output.read_bytes()
    else:
        with zipfile.ZipFile(output) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    assert set(re.findall(rb"Team (one|two|three)", content)) == {b"one", b"two", b"three"}


@pytest.mark.parametrize("name", ["course.yml", "course.yaml", "Course.YML"])
def test_the_course_file_gives_its_credit_and_is_kept_by_any_of_its_names(tmp_path, name):
    write(tmp_path, {name: "credit: {author: The project}", "week/bank.yml": QUESTION})
    assert "Author: The project" in converted(tmp_path / "week/bank.yml", "gift")
    assert "one of the files being converted" in coursebank(tmp_path, "convert", ".", "--to", "yaml", "-o", name).stderr
