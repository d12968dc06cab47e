import re

import pytest

from exports import bank, export
from notebooks import markdown, notebook

LESSON = "".join(f"```question\ntype: true-false\ntext: Step {number}\nanswer: true\n```\n\n" for number in range(6))


@pytest.mark.parametrize("name", ["lesson.md", "lesson.markdown", "lesson.ipynb"])
def test_no_version_shuffles_the_questions_of_a_lesson(tmp_path, name):
    source = bank(tmp_path, notebook(markdown(LESSON)) if name.endswith(".ipynb") else LESSON, name)
    exams = export(source, "print", "--versions", 2)[0].read_text("utf-8").partition('id="key-A"')[0]
    assert "".join(re.findall(r"Step (\d)", exams)) == "012345" * 2
