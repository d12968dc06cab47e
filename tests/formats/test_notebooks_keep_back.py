"""What a notebook must not publish: an autograder's solutions, and markup that runs only once it is rendered."""

import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from notebooks import WITH_NOTEBOOKS, code, markdown, notebook, printed
from support import build, coursebank, everything_in, make_site, page

IMAGE = "<img src=https://example.org/x onerror=HARM>"
# Each looks like code, math or plain words until Markdown has read it.
DISGUISED = [
    f"\\begin{{foo}}{IMAGE}\\end{{foo}}",
    f"<dl>\n`{IMAGE}`\n</dl>",
    f"text\n<div>`{IMAGE}`</div>",
    f"<quiz-x>{IMAGE}</quiz-x>",
    f"[^a]: `\n[^b]: {IMAGE}`",
    "[a][r]\n\n[r]:\n  javascript:HARM",
]


def raw(source):
    return {"cell_type": "raw", "source": source}


GRADED = notebook(
    markdown('# Graded\n<font color="red">Warm</font> and <font size=5 color=black>plain</font>'),
    code("def f():\n    ### BEGIN SOLUTION\n    return SECRET\n    ### END SOLUTION\nf()", printed("SECRET")),
    code("assert f()\n### BEGIN HIDDEN TESTS\nassert SECRET\n### END HIDDEN TESTS"),
    markdown("Why?\n\n=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="),
    code("SECRET", nbgrader={"solution": True}),
    code("# YOUR CODE HERE", nbgrader={"solution": True, "checksum": "1"}),
    code("total = SECRET # SOLUTION"),
    code("// BEGIN SOLUTION\nSECRET, and no end"),
    *(raw("# BEGIN TESTS"), code("# HIDDEN\nSECRET"), raw("# END TESTS")),
    code("#| echo: False\nSECRET"),
    raw("By the author"),
    code("last", printed("kept")),
)
OTTER = notebook(
    markdown("**Solution:** a worked example"),
    markdown("Why?\n\n```\nBEGIN QUESTION\nname: q1\n```"),
    markdown("**SOLUTION:** SECRET"),
    *(code("## Hidden Test ##\nSECRET"), code("# IGNORE\nSECRET"), code("SECRET", tags=["otter_ignore"])),
    markdown("```otter\n# BEGIN QUESTION\n```\nHow so?\n```otter\n# BEGIN SOLUTION\n```\nSECRET"),
    *(code("SECRET"), markdown("```otter\n# END SOLUTION\n```")),
    raw("# END QUESTION"),
    code("# hidden layers\nlast"),
)
FOLDED = notebook(
    {**markdown("Task"), "metadata": {"solution2": "hidden", "solution2_first": True}},
    code("by_extension", solution2="hidden"),
    code("in_colab", cellView="form"),
)
MYST_CELLS = '+++ {"tags": ["remove-cell"]}\nSECRET\n\nSECRET\n+++\nkept\n+++ {"tags": ["remove_cell"]}\nSECRET\n'
MYST_CELLS += "```{code-cell}\nlast\n```"
FAILURE = {"output_type": "error", "ename": "KeyError", "evalue": "x", "traceback": ["----> 1 SECRET"]}
REMOVED = notebook(
    markdown(":::{code-cell} python\n:tags: [remove-cell]\nSECRET\n:::\n\n:::{note}\nkept\n:::"),
    markdown("```{only} teacher\nSECRET\n```\n\n::::{only} teacher\n:::{note}\nSECRET\n:::\nSECRET\n::::\nlast"),
    code("#| hide\nSECRET"),
    code("SECRET", FAILURE, tags=["remove-input"]),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kept-back")
    files = {f"content/n{number}.ipynb": notebook(markdown(text)) for number, text in enumerate(DISGUISED)}
    files["content/removed.ipynb"] = REMOVED
    files |= {"content/otter.ipynb": OTTER, "content/folded.ipynb": FOLDED, "content/cells.md": MYST_CELLS}
    make_site(folder, files | {"content/graded.ipynb": GRADED, "mkdocs.yml": WITH_NOTEBOOKS})
    build(folder, strict=False)
    return folder


@pytest.mark.parametrize("number", range(len(DISGUISED)))
def test_disguised_markup_cannot_run(folder, number):
    elements = LexborHTMLParser(page(folder / "site", f"n{number}")).css("article *")
    assert elements and not [each.html for each in elements if "HARM" in str(each.attributes)]


def test_pages_for_another_builder_refuses_what_it_cannot_sanitise(folder):
    result = coursebank(folder, "pages", "out")
    refused = [line.partition(":")[0] for line in result.stderr.splitlines() if "[notebook-script]" in line]
    assert result.exit_code and refused == [f"content/n{number}.ipynb" for number in range(len(DISGUISED))]


def test_solutions_and_hidden_tests_are_nowhere(folder):
    assert "SECRET" not in everything_in(folder / "site")
    (download,) = (folder / "site").rglob("graded*.ipynb")
    assert [cell["source"].strip() for cell in json.loads(download.read_text())["cells"][1:]] == [
        *("def f():\n    ...\nf()", "assert f()", "Why?", "...", "# YOUR CODE HERE", "total = ...", "...", "last")
    ]


def test_what_is_left_out_is_reported(folder):
    messages = coursebank(folder, "check", "content/graded.ipynb").stderr
    assert "cell 2:1: advice: solutions and hidden tests are left out of 7 cells" in messages
    assert 'cell 13:1: advice: the raw cell "By the author" is left out' in messages


def test_otters_cells_are_left_out_with_one_message_and_the_rest_stay(folder):
    assert all(words in page(folder / "site", "otter") for words in ("a worked example", "How so?", "hidden layers"))
    assert coursebank(folder, "check", "content/otter.ipynb").stderr.count("[hidden-cell]") == 1


def test_a_removed_myst_cell_ends_at_the_next_cell(folder):
    assert re.search("(?s)<p>kept</p>.*>last<", page(folder / "site", "cells"))


def test_solutions_that_other_editors_fold_are_folded(folder):
    folds = LexborHTMLParser(page(folder / "site", "folded")).css("article details.quote")
    assert [fold.text().split()[-1] for fold in folds] == ["by_extension", "in_colab"]


def test_a_font_keeps_its_colour_for_both_schemes(folder):
    (coloured,) = LexborHTMLParser(page(folder / "site", "graded")).css("article span[style]")
    assert coloured.text() == "Warm" and "light-dark(" in coloured.attrs["style"]


def test_the_download_keeps_what_the_page_shows_around_removed_blocks(folder):
    (download,) = (folder / "site").rglob("removed*.ipynb")
    first, second, failed = json.loads(download.read_text())["cells"]
    assert (first["source"].strip(), second["source"].strip()) == (":::{note}\nkept\n:::", "last")
    assert failed["outputs"][0]["traceback"] == ["KeyError: x"]
