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
    ":::: {.content-hidden}\n::: {.callout-note}\nINSIDE\n:::\n\nINSIDE\n::::",
    "::: {.content-hidden}\n```\n:::\n```\nINSIDE\n:::",
    "- Item\n\n    ::: {.content-hidden}\n    INSIDE\n    :::",
    "::: {.content-hidden}\n```question\ntype: note\ntext: INSIDE\n```\n:::",
    '::: {.content-visible when-format="pdf"}\nINSIDE\n:::',
    '::: {.content-visible when-format="pdf" when-profile="a"}\nINSIDE\n:::',
    "::: {.content-visible unless-format=html}\nINSIDE\n:::",
    '::: {.content-visible when-format="html"}\n::: {.content-hidden}\nINSIDE\n:::\n:::',
    '```{.python .content-visible when-format="pdf"}\nINSIDE\n```',
    '<div class="content-hidden"><div>INSIDE</div>\n\nINSIDE\n</div>',
    'It is <span class="content-hidden">INSIDE</span>.',
    "It is [INSIDE]{.content-hidden}.",
    '# Title [INSIDE]{.content-visible when-format="pdf"}',
    "[INSIDE [a](b.md), `]`, \\] and\n$[0, 1)$ INSIDE]{.content-hidden} for $5",
    '[a [INSIDE]{.content-hidden}]{.content-visible when-format="html"}',
    "![INSIDE](a.png){.content-hidden}",
]
UNDECIDED = [
    '::: {.content-hidden unless-profile="teacher"}\nINSIDE\n:::',
    '::: {.content-visible when-profile="solutions"}\nINSIDE\n:::',
    '::: {.content-visible unless-profile="student"}\nINSIDE\n:::',
    '[INSIDE]{.content-visible when-format="html" when-meta="params.key"}',
]
SHOWN = [
    '::: {.content-visible when-format="pdf" when-format="html" unless-format="revealjs"}\nINSIDE\n:::',
    '::: {.content-hidden when-format="pdf" when-profile="a"}\nINSIDE\n:::',
    "`[INSIDE]{.content-hidden}` and `<div class='content-hidden'>`",
    '::: {.content-hidden when-format="pdf"}\nINSIDE\n:::',
    '::: {.content-hidden unless-format="html"}\nINSIDE\n:::',
    "```markdown\n::: {.content-hidden}\nINSIDE\n:::\n```",
]


def published(*cells, problems):
    lesson = read_lesson(notebook(*cells).decode(), Path("a.ipynb"), problems, Language())
    assert not lesson.placed
    return lesson.body.value, lesson.notebook.download(None, Language()).decode()


@pytest.mark.parametrize("block", HIDDEN + UNDECIDED + SHOWN)
def test_a_block_is_published_only_if_html_shows_it(block):
    text, problems = f"Before\n\n{block}\n\nAfter\n", Problems()
    lesson = read_lesson(text, Path("a.md"), problems, Language())
    assert not lesson.placed
    for written in (lesson.body.value, *published(markdown(text), problems=problems)):
        assert ("INSIDE" in written) == (block in SHOWN)
        assert "Before" in written
        assert "After" in written
    assert lesson.body.value.count("\n") == text.count("\n")
    expected = {(3, "quarto-condition")} if block in UNDECIDED else set()
    assert {(problem.location.line, problem.code.name) for problem in problems} == expected


def test_what_is_shown_loses_its_marks_and_stays_one_paragraph():
    text = """::: {.content-visible when-format="html"}
Some text
[in PDF]{.content-visible when-format="pdf"}
[in *HTML*]{.content-visible when-format="html"}, and [a link](a.md){.content-visible}.
:::"""
    lesson = read_lesson(text, Path("a.md"), Problems(), Language())
    assert lesson.body.value.strip() == "Some text\nin *HTML*, and [a link](a.md)."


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


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('::: {.callout-tip collapse="true"}\n## Solution\nIt is 2.\n:::', '??? tip "Solution"\n    It is 2.'),
        (':::{#a .callout-note title="Mind 2.x"}\nWords\n:::', '!!! note "Mind 2.x"\n    Words'),
        (":::: {.columns}\n::: {.column}\nOne\n:::\n::: {.column}\nTwo\n:::\n::::", "One\n\nTwo"),
        ("::: {.question}\nWhy?\n:::", "Why?"),
        ("::: {.notes}\nWords\n:::", '??? note "Show more"\n    Words'),
    ],
)
def test_quartos_other_blocks_are_callouts_or_only_their_content(typed, shown):
    written, _ = published(markdown(f"{typed}\nAfter"), problems=Problems())
    assert written.partition("\n\n")[2].strip() == f"{shown}\n\nAfter"
