"""A download keeps the notes that its questions need, and the identifiers that learners hold."""

import sqlite3
import zipfile
from contextlib import closing

from exports import bank, export, xml_files
from support import write

LESSON = """
    # Lesson

    ```question
    {type: note, text: The passage., category: One}
    ```

    ```question
    {type: true-false, text: First?, answer: true, category: One}
    ```

    ```question
    {type: true-false, text: Second?, answer: true, category: Two}
    ```
"""


def from_anki(path, query):
    with zipfile.ZipFile(export(path, "anki")[0]) as archive, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(archive.read("collection.anki2"))
        return [value for (value,) in database.execute(query)]


def test_a_note_is_on_each_card_and_in_each_quiz_that_needs_it(tmp_path):
    course = write(tmp_path / "content", {"lesson.md": LESSON})
    assert [fields.count("The passage.") for fields in from_anki(course, "SELECT flds FROM notes")] == [1, 1, 1]
    quizzes = [quiz for root in xml_files(export(course, "qti")[0]).values() for quiz in root.iter("assessment")]
    titles = [[item.get("title") for item in quiz.iter("item")] for quiz in quizzes]
    assert titles == [["The passage.", "First?"], ["The passage.", "Second?"]]


def test_a_better_title_does_not_change_ankis_identifiers(tmp_path):
    path = bank(tmp_path, "Who?{=a ~b}\n", "U.S. History.gift")
    assert from_anki(path, "SELECT guid FROM notes") == ["037e5ad1a9ea063f0acf62eb"]
    assert "U.S. History" in from_anki(path, "SELECT decks FROM col")[0]
