import re

import pytest

from coursebank.course.assembly import read_course
from coursebank.model.notes import with_notes
from coursebank.model.problems import Problems
from support import build, make_site, page, write

BANK = """
    Alone{T}

    Passage

    Table

    One{T}

    // [id:two]
    Two{T}

    Chart

    Three{T}

    $CATEGORY: Elsewhere

    // [id:four]
    Four{T}
"""
LESSON = """
    # Lesson

    ```question
    {type: note, text: Reminder}
    ```

    ```question
    use: two
    ```

    ```question
    use: four
    ```

    ```question
    {type: true-false, text: Five, answer: true}
    ```
"""
FILES = {
    "content/bank.gift": BANK,
    "content/lesson.md": LESSON,
    "content/more.yml": "lesson: lesson\nquestions: [{type: true-false, text: Six, answer: true}]",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return read_course(write(tmp_path_factory.mktemp("notes"), FILES) / "content", Problems())


def texts(items):
    return " ".join(item.text.value for item in items)


def test_a_note_serves_the_questions_after_it_in_its_file_and_category(course):
    needed = {item.text.value: texts(course.notes[item.key]) for item in course.questions if item.key in course.notes}
    both = "Passage Table"
    assert needed == {"One": both, "Two": both, "Three": "Chart", "Four": "Reminder", "Five": "Reminder"}


@pytest.mark.parametrize(
    ("picked", "expected"),
    [
        ("Two", "Passage Table Two"),
        ("Two Alone One", "Passage Table Two One Alone"),
        ("Passage Table One Chart", "Passage Table One Chart"),
        ("Four Six Reminder Five", "Reminder Four Five Six"),
    ],
)
def test_a_subset_gets_each_note_once_before_its_questions(course, picked, expected):
    by_text = {item.text.value: item for item in course.questions}
    assert texts(with_notes([by_text[text] for text in picked.split()], course.notes)) == expected


def test_a_lesson_that_uses_a_question_shows_its_notes(tmp_path):
    site = build(make_site(tmp_path, FILES))
    shown = re.findall(r"\b(Reminder|Passage|Table|Chart|Two|Four)\b", page(site, "lesson").partition("<article")[2])
    assert shown == ["Reminder", "Passage", "Table", "Two", "Four"]
