import json
import re
import shutil

import pytest

from coursebank.course.assembly import read_course
from coursebank.course.choice import FileChoice
from coursebank.model.problems import Problems
from notebooks import markdown, notebook
from support import build, coursebank, everything_in, make_site, page, write

NOTEBOOK = notebook(markdown("# Notebook\n\n```gift\nWater is wet.{T}\n```"))


def paths_in(folder, files):
    problems = Problems()
    course = read_course(write(folder, files), problems)
    return [each.path for each in course.root.walk()][1:], [str(problem) for problem in problems]


def test_a_readme_is_its_folders_page_unless_there_is_an_index(tmp_path):
    files = {
        "content/README.md": "# Welcome\n\n[a](a/) [b](./b) [c](a/readme.md#week-a) [d](d)",
        "content/a/ReadMe.md": "---\ncredit: {author: A's project}\norder: 3\n---\n# Week A\n\n[up](..) [b](../b/)",
        "content/a/one.md": "# One",
        "content/b/index.md": "# B",
        "content/b/README.md": "# For developers",
        "content/c/README.md": "---\ndraft: true\n---",
        "content/c/hidden.md": "# Hidden",
        "content/d/two.md": "# Two",
    }
    site = build(make_site(tmp_path, files))
    pages = {path.parent.relative_to(site).as_posix() for path in site.glob("[a-d]/**/index.html")}
    assert pages == {"a", "a/one", "b", "b/readme", "d", "d/two"}
    links = '<a href="../a/">a</a> <a href="../b/">b</a> <a href="../a/#week-a">c</a> <a href="../d/">d</a>'
    assert links in page(site, "course")
    assert '<a href="../course/">up</a>' in page(site, "a")
    assert "s project" in page(site, "a/one")


def test_an_index_notebook_is_its_folders_page_unless_there_is_a_readme(tmp_path):
    write(tmp_path, {"a/Index.ipynb": NOTEBOOK, "a/README.md": "# A", "b/index.ipynb": NOTEBOOK})
    course = read_course(tmp_path, Problems(), FileChoice(tmp_path, ["*.ipynb"]))
    assert [each.path for each in course.root.walk() if each.questions] == ["a/notebook", "b"]


def test_json_gives_a_problems_cell(tmp_path):
    write(tmp_path, {"a.ipynb": notebook(markdown("# A"), markdown("\n$\\nosuch$"))})
    problem = json.loads(coursebank(tmp_path, "check", "--json", "a.ipynb").stdout)["problems"][0]
    assert (problem["cell"], problem["line"]) == (2, 2)


def test_a_readme_does_not_rename_the_course(tmp_path):
    assert read_course(write(tmp_path, {"README.md": "# my-repository"}), Problems()).root.title.value == ""


def test_order_comes_first_and_the_rest_follow_by_name(tmp_path):
    files = dict.fromkeys(["a.md", "02-b.md", "c/x.md", "c/y.md", "c/z.md", "d.md"], "Text") | {
        "course.yml": "order:\n  - C/\n  - d.md\n  - b\n  - e.md",
        "c/README.md": "---\norder: [z, y.md]\n---",
    }
    paths, [problem] = paths_in(tmp_path, files)
    assert paths == ["c", "c/z", "c/y", "c/x", "d", "b", "a"]
    assert 'course.yml:5: warning: this folder has no file or folder named "e.md"' in problem


def test_numbered_categories_sort_naturally_and_the_rest_keep_their_places(tmp_path):
    names = ["Warm up", "Week 1", "Week 10", "Week 2/Part 10", "Week 2/Part 9", "Extras"]
    bank = "".join(f"$CATEGORY: {name}\n\nIs it {name}?{{T}}\n\n" for name in names)
    paths, _ = paths_in(tmp_path, {"bank.gift": bank})
    assert paths == ["warm-up", "week-1", "week-2", "week-2/part-9", "week-2/part-10", "week-10", "extras"]


def test_a_new_kind_of_file_is_published_only_when_named(tmp_path):
    names = ["a.questions.ipynb", "week/b.ipynb", "week/left.ipynb", "c [1].ipynb"]
    config = "site_name: Test\nplugins: [coursebank: {include: [week/], exclude: [left.ipynb]}]"
    make_site(tmp_path, {f"content/{name}": NOTEBOOK for name in names} | {"mkdocs.yml": config})
    result = coursebank(tmp_path, "check", "--ignore", "duplicate-question")
    assert result.stdout.startswith("Checked 2 questions")
    assert result.stderr == (
        "content/c [1].ipynb:1: advice: this notebook is not published as a lesson; to publish every notebook, "
        'add include: ["*.ipynb"] under coursebank in mkdocs.yml [not-included]\n'
    )
    assert coursebank(tmp_path, "check", "content/c [1].ipynb").stdout.startswith("Checked 1 question")


def test_a_table_or_package_waits_to_be_named_and_then_only_its_questions_are_published(tmp_path):
    make_site(tmp_path, {"one.gift": "Ice is cold.{T}", "content/a.csv": "Question,A,B,Answer\nWet?,water,sand,A\n"})
    coursebank(tmp_path, "convert", "one.gift", "--to", "qti", "-o", "one.zip")
    shutil.unpack_archive(tmp_path / "one.zip", tmp_path / "content/my-export")
    lines = re.findall(r'include: \["(.*?)"\]', coursebank(tmp_path, "check").stderr)
    assert lines == ["/a.csv", "/my-export/imsmanifest.xml"]
    config = f"site_name: Test\nplugins: [coursebank: {{include: {lines}}}]"
    site = build(write(tmp_path, {"mkdocs.yml": config, "content/my-export/notes.md": "SECRET"}))
    assert "Wet?" in page(site, "a") and "Ice is cold." in page(site, "my-export")
    assert "SECRET" not in everything_in(site)


def test_a_file_that_is_named_as_questions_and_has_none_is_a_warning(tmp_path):
    names = ["a.questions.csv", "b.csv", "data/c.csv", "d.tsv"]
    problems, choice = Problems(), FileChoice(tmp_path, ["b.csv", "data/", "*.tsv"])
    read_course(write(tmp_path, dict.fromkeys(names, "x,y\n1,2\n")), problems, choice)
    assert [problem.location.path.name for problem in problems if problem.code.name == "not-questions"] == names[:2]


def test_a_new_course_includes_notebooks(tmp_path):
    coursebank(tmp_path, "new", "mine")
    write(tmp_path, {"mine/content/a.ipynb": NOTEBOOK})
    assert "Water is wet." in coursebank(tmp_path / "mine", "convert", "content", "--to", "gift").stdout


FOREIGN = {
    "quiz.doc": (b"\xd0\xcf", "save it as .docx"),
    "quiz.XLS": (b"\xd0\xcf", "save it as .xlsx"),
    "backup.mbz": (b"\x1f\x8b", "a Moodle backup"),
    "midterm.pdf": (b"%PDF", "questions in a PDF"),
    "examples.pdf": (b"%PDF", "link to it, or exclude it"),
    "exam.tex": (b"\\begin{questions}", "a LaTeX exam"),
    "notes.tex": (b"\\begin{document}", "link to it, or exclude it"),
    "trivia.json": (b'[{"question": "A?", "correct_answer": "B"}]', "another program's questions"),
    "data.json": (b'{"prices": [1, 2]}', "link to it, or exclude it"),
    "quiz.rst": (b"1. Which?\n\na) one\nb) two\nc) three\n", "typed questions"),
}


def test_check_says_what_an_unread_file_looks_like(tmp_path):
    write(tmp_path, {name: content for name, (content, _) in FOREIGN.items()})
    said = {line.partition(":")[0]: line for line in coursebank(tmp_path, "check", ".").stderr.splitlines()}
    assert {name: words for name, (_, words) in FOREIGN.items() if words not in said[name]} == {}


@pytest.mark.parametrize("command", [("check",), ("convert", "--to", "gift")])
def test_so_does_a_command_that_is_given_one(command, tmp_path):
    assert "save it as .docx" in coursebank(write(tmp_path, {"quiz.odt": b"PK"}), *command, "quiz.odt").stderr
