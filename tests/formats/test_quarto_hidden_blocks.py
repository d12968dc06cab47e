from pathlib import Path

import pytest

from coursebank.course.lesson import read_lesson
from coursebank.language import Language
from coursebank.model.problems import Problems
from notebooks import code, markdown, notebook, printed

HIDDEN = [
    "::: {.content-hidden}\nINSIDE\n:::",
    ":::content-hidden\n# INSIDE\n:::",
    '::: {#key .content-hidden when-format="html"}\nINSIDE\n:::',
    '::: {.content-hidden unless-format="pdf"}\nINSIDE\n:::',
    '::: {.content-hidden unless-profile="teacher"}\nINSIDE\n:::',
    ":::: {.content-hidden}\n::: {.callout-note}\nINSIDE\n:::\n\nINSIDE\n::::",
    "::: {.content-hidden}\n```\n:::\n```\nINSIDE\n:::",
    "- Item\n\n    ::: {.content-hidden}\n    INSIDE\n    :::",
    "::: {.content-hidden}\n```question\ntype: note\ntext: INSIDE\n```\n:::",
]
SHOWN = [
    '::: {.content-hidden when-format="pdf"}\nINSIDE\n:::',
    '::: {.content-hidden unless-format="html"}\nINSIDE\n:::',
    "```markdown\n::: {.content-hidden}\nINSIDE\n:::\n```",
]


def published(*cells, problems):
    lesson = read_lesson(notebook(*cells).decode(), Path("a.ipynb"), problems, Language())
    assert not lesson.placed
    return lesson.body.value, lesson.notebook.download(None, Language()).decode()


@pytest.mark.parametrize("block", HIDDEN + SHOWN)
def test_a_block_is_published_only_if_html_shows_it(block):
    text, problems = f"Before\n\n{block}\n\nAfter\n", Problems()
    lesson = read_lesson(text, Path("a.md"), problems, Language())
    assert not lesson.placed
    for written in (lesson.body.value, *published(markdown(text), problems=problems)):
        assert ("INSIDE" in written) == (block in SHOWN)
        assert "Before" in written
        assert "After" in written
    assert not list(problems)


def test_a_block_may_span_cells():
    cells = markdown("::: {.content-hidden}"), code("INSIDE", printed("INSIDE")), markdown("INSIDE\n:::"), code("After")
    for written in published(*cells, problems=Problems()):
        assert "INSIDE" not in written
        assert "After" in written


def test_an_unclosed_block_hides_the_rest_with_its_questions_and_is_reported():
    text, problems = "Before\n\n::: {.content-hidden}\nINSIDE\n```question\nuse: exam\n```\n", Problems()
    lesson = read_lesson(text, Path("a.md"), problems, Language())
    assert (lesson.body.value.strip(), lesson.placed, lesson.claimed_ids) == ("Before", [], ("exam",))
    assert [(problem.location.line, problem.code.name) for problem in problems] == [(3, "unclosed-myst")]
