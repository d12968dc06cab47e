"""Tables and typed questions whose key or options could be misread with no message."""

import pytest
from openpyxl import Workbook

from support import coursebank, make_site, questions_in, write


def read(folder, name, text):
    write(folder, {name: text})
    return questions_in(folder / name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "1. Smallest first\na) two\nb) three\nc) one\nAnswer: c, a, b\n"),
        ("a.txt", "1. Smallest first\nA. two\nB. three\nC. one\n\nAnswer Key\n1. C → A → B\n"),
        ("a.csv", 'Question,A,B,C,Answer\nSmallest first,two,three,one,"C,A,B"\n'),
    ],
)
def test_every_letter_out_of_turn_is_an_order(tmp_path, name, text):
    (question,) = read(tmp_path, name, text)
    assert (question["type"], question["steps"]) == ("order", ["one", "two", "three"])


def test_labelled_lines_are_no_part_of_the_last_option(tmp_path):
    below = "Hint: Think\nNote: It is so\nTeacher note: most pick P\nand so on\nDifficulty: easy"
    first, second = read(tmp_path, "a.txt", f"1. Which?\na) P\n*b) Q\n{below}\n\n2. How?\nHint: so\n*a) R\nb) S\n")
    assert [option["text"] for option in first["options"]] == ["P", "Q"]
    assert (first["hints"], first["explanation"]) == (["Think"], "Note: It is so")
    assert second["text"] == "How?<br>Hint: so" and "most pick" not in str(first)
    assert '"Teacher note" are not read' in coursebank(tmp_path, "check", "a.txt").stderr


@pytest.mark.parametrize(
    "text",
    [
        "question,option_1,option_2,correct_option_ids\nWhich?,x,y,2\n",
        'Question,"Options, split by |",Key\nWhich?,x|y,B\n',
    ],
)
def test_column_names_with_more_words(tmp_path, text):
    (question,) = read(tmp_path, "a.csv", text)
    assert [option["text"] for option in question["options"] if option["weight"] == 100] == ["y"]


def test_a_tables_numbered_categories_sort_naturally(tmp_path):
    rows = "".join(f"Is it {week}?,yes,no,A,Week {week}\n" for week in (1, 10, 2))
    make_site(tmp_path, {"content/a.questions.csv": f"Question,A,B,Answer,Category\n{rows}"})
    coursebank(tmp_path, "pages", "out")
    nav = (tmp_path / "mkdocs.out.yml").read_text()
    assert nav.index("week-1.") < nav.index("week-2.") < nav.index("week-10.")


def test_gaps_parts_and_labels_come_back_from_a_workbook(tmp_path):
    bank = """\
questions:
  - type: cloze
    text: It boils at [[heat]], as a [[state]] of [[H2O]].
    gaps:
      heat: {type: numeric, answer: 100, tolerance: 1, points: 2}
      state: {type: choice, options: [{text: gas, correct: true}, {text: solid, feedback: That is ice.}]}
  - type: parts
    text: A cart
    parts: [{type: numeric, text: How fast, answer: 3, hints: [Divide.]}, {type: true-false, text: "=1", answer: true}]
  - type: label
    text: Label it.
    image: https://example.org/a.png
    alt: A cell
    labels: [{text: wall, at: [10, 20.5], where: left}, {text: core, at: [60, 20], where: right}]
"""
    written = read(tmp_path, "a.yml", bank)
    coursebank(tmp_path, "convert", "a.yml", "--to", "xlsx", "-o", "a.xlsx")
    assert len(written) == 3 and questions_in(tmp_path / "a.xlsx") == written


def test_pages_says_that_it_writes_one_of_two_languages(tmp_path):
    config = "site_name: Test\nplugins: [coursebank, i18n: {languages: [{locale: en, default: true}, {locale: fr}]}]"
    pages = dict.fromkeys(("docs/index.md", "docs/index.fr.md", "content/a.md", "content/a.fr.md"), "# A")
    make_site(tmp_path, pages | {"mkdocs.yml": config})
    assert 'only the language "en" is written' in coursebank(tmp_path, "pages", "out").stderr
    written = (tmp_path / "mkdocs.out.yml").read_text()
    assert "index.md" in written and "fr" not in written.partition("\n")[2]


@pytest.mark.parametrize(("is_filtered", "texts"), [(False, ["Shown?"]), (True, ["Shown?", "Hidden?"])])
def test_a_row_hidden_by_hand_is_left_out(tmp_path, is_filtered, texts):
    workbook = Workbook()
    sheet = workbook.active
    for row in (["Question", "A", "B", "Answer"], ["Shown?", "x", "y", "A"], ["Hidden?", "x", "y", "B"]):
        sheet.append(row)
    sheet.row_dimensions[3].hidden = True
    if is_filtered:
        sheet.auto_filter.ref = "A1:D3"
        sheet.auto_filter.add_filter_column(3, ["A"])
    workbook.save(tmp_path / "a.xlsx")
    assert [question["text"] for question in questions_in(tmp_path / "a.xlsx")] == texts
    assert ("this row is hidden" in coursebank(tmp_path, "check", "a.xlsx").stderr) != is_filtered


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "1. Which? A. x B. y C. z Correct Answer: B\n"),
        ("a.txt", "1. Which?\na) x  b) y  c) z  Ans: b Explanation: So.\n"),
        ("a.txt", "1. Which?\na) x\n*b) y\nc) z Answer: B\n"),
        ("a.txt", "1) Which?\n\ni)x\nii)y\niii)z\n\nans: ii\n"),
        ("a.txt", "1. Which?\n(i) x\n*(ii) y\n(iii) z\nAnswer: (ii)\n"),
        ("a.txt", "Question 1-> Which?\n\t a )  x\n\t b )  y\n\t c )  z\nAnswer: b\n"),
        ("a.csv", ",MCQ,Choices,Correct\n0,Which?,a : x | b : y | c : z,b\n"),
    ],
)
def test_other_layouts_of_one_question(tmp_path, name, text):
    (question,) = read(tmp_path, name, text)
    assert (question["text"], question.get("explanation", "So.")) == ("Which?", "So.")
    assert [(option["text"], option["weight"]) for option in question["options"]] == [("x", 0), ("y", 100), ("z", 0)]


def test_what_only_looks_like_an_answer_or_like_options_stays_text(tmp_path):
    text = "1. Which?\n*a) Minor key: A\nb) Major key: C\n\n2. How many are wet?\ni) sea\nii) rain\nAnswer: 2\n"
    first, second = read(tmp_path, "a.txt", text)
    assert [option["text"] for option in first["options"]] == ["Minor key: A", "Major key: C"]
    assert (second["type"], "ii) rain" in second["text"]) == ("numeric", True)
