"""Reading Excel and OpenDocument workbooks, and `--to xlsx`."""

import datetime
import io
import json
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from coursebank.formats.registry import FORMATS, read_bank
from coursebank.formats.yaml_bank.writer import as_data
from coursebank.language import Language
from coursebank.model.problems import Problems
from support import in_memory
from tables import as_ods, as_xlsx, read_items, read_table, shown

HEADER = ["Question", "A", "B", "C", "Correct"]
ROW = ["Q", "x", "y", "z", "B"]
TESTS = Path(__file__).parents[1]


def read_sheets(adjust=None, **sheets):
    return read_table(as_xlsx(adjust, **sheets), "quiz.xlsx")


def raised(base, top, level="superscript"):
    return CellRichText(base, TextBlock(InlineFont(vertAlign=level), top))


def test_cells_are_read_as_the_sheet_shows_them():
    cases = {
        "1 *2 0.3": [1, 2.0, 0.1 + 0.2, "B"],
        "*TRUE FALSE maybe": [True, False, "maybe", True],
        "5% *12.5% 100%": [(0.05, "0%"), (0.125, "0.0%"), (1, "0%"), (0.125, "0.0%")],
        "$2.50 *1,200 € 007": [(2.5, '"$"#,##0.00'), (1200, "#,##0\\ [$€-407]"), (7, "000"), 1200],
        "*1/2 1 1/4 6.02E+23": [(0.5, "# ?/?"), (1.25, "# ?/?"), (6.02e23, "0.00E+00"), "A"],
        "*x y *z": ["x", "y", "z", 1.3],
        "10³ *H₂O e<sup>x</sup>": [
            raised("10", "3"),
            CellRichText(*raised("H", "2", "subscript"), "O"),
            raised("e", "x"),
            "H2O",
        ],
    }
    entries, problems = read_sheets(Quiz=[HEADER, *(["Q", *cells] for cells in cases.values())])
    assert (list(map(shown, entries)), problems) == (list(cases), [])


def test_a_cell_that_the_spreadsheet_changed_is_named():
    day = datetime.date(1969, 7, 20)
    changed = [(day, "d-mmm"), "#DIV/0!", "=1+1", day, datetime.time(1, 2)]
    rows = [["Q", "x", cell, "z", "A"] for cell in changed]
    entries, problems = read_sheets(Quiz=[[], HEADER, *rows, ["Q", "4", "4.0", "5", 4]])
    assert list(map(shown, entries)) == ["*x 1969-07-20 z", "*x 1:02 z"]
    assert [f"{problem.location} {problem.severity} {problem.code}" for problem in problems] == [
        *(f"quiz.xlsx:Quiz!C{line} error changed-cell" for line in (3, 4, 5)),
        *(f"quiz.xlsx:Quiz!C{line} warning changed-cell" for line in (6, 7)),
        "quiz.xlsx:Quiz!E8 error ambiguous-key",
    ]


def test_a_fault_in_a_field_names_its_cell():
    _, (problem,) = read_sheets(Quiz=[[*HEADER, "Points"], [*ROW, "many"]])
    assert str(problem).startswith('quiz.xlsx:Quiz!F2: error: "many" is not a number')


def test_each_sheet_of_questions_is_a_category_and_the_others_are_named():
    def hide(workbook):
        workbook["Exam"].sheet_state = "hidden"

    table = [HEADER, ROW]
    entries, problems = read_sheets(hide, Notes=[["To do"]], Rivers=table, Seas=table, MCQ=table, Exam=table, Empty=[])
    assert [entry.get("category") for entry in entries] == [["Rivers"], ["Seas"], None]
    assert [(problem.location.sheet, problem.code.name) for problem in problems] == [
        ("Exam", "unused-sheet"),
        ("Notes", "unused-sheet"),
    ]


def test_kahoots_template():
    answers = [f"Answer {number} - max 75 characters" for number in (1, 2, 3)]
    header = [
        None,
        "Question - max 120 characters",
        *answers,
        "Time limit (sec)",
        "Correct answer(s) - choose at least one",
    ]
    rows = [
        [],
        [None, "Quiz template"],
        [None, "Add questions, and answers."],
        header,
        [1, "Q", 3, 1, 2, 20, 1],
        [2],
        [3],
    ]
    (entry,), problems = read_sheets(Sheet1=rows)
    assert (shown(entry), [problem.severity for problem in problems]) == ("*3 1 2", ["advice"])


def test_an_opendocument_sheet():
    percent = (
        '<table:table-cell office:value-type="percentage" office:value="0.5"><text:p>50%</text:p></table:table-cell>'
    )
    style = '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>'
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    row = ["Q", percent, 'm<text:span text:style-name="T1">2</text:span>', "z", "A", empty]
    (entry,), problems = read_table(as_ods([HEADER, row], style), "quiz.ods")
    assert (shown(entry), problems) == ("*50% m² z", [])


def test_a_workbook_past_a_limit_is_refused(monkeypatch):
    def stray(workbook):
        workbook["Quiz"]["XFD1048576"] = "x"

    _, (problem,) = read_sheets(stray, Quiz=[HEADER, ROW])
    assert str(problem).startswith("quiz.xlsx:Quiz!XFD1048576: error: this workbook has more than 5,000,000 cells")
    wide = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="9000000"/>'
    assert "has more than" in read_table(as_ods([[wide]]), "quiz.ods")[1][0].message
    monkeypatch.setattr("coursebank.formats.spreadsheet.workbook.sheets.MAX_UNPACKED_BYTES", 1000)
    assert "unpacks to over" in read_sheets(Quiz=[HEADER, ROW])[1][0].message


@pytest.mark.parametrize("name", ["quiz.xlsx", "quiz.ods"])
def test_damaged_workbooks_give_a_message_and_no_traceback(name):
    draw = random.Random(1)
    whole = as_xlsx(Quiz=[HEADER, ROW]) if name == "quiz.xlsx" else as_ods([HEADER, ROW])
    archive, codes = zipfile.ZipFile(io.BytesIO(whole)), set()
    for _ in range(60):
        file, victim = io.BytesIO(), draw.choice(archive.namelist())
        with zipfile.ZipFile(file, "w") as damaged:
            for member in archive.namelist():
                data = archive.read(member)
                at = draw.randrange(len(data))
                damaged.writestr(member, data[:at] + data[at + 3 :] if member == victim else data)
        codes |= {problem.code.name for problem in read_items(file.getvalue(), name)[1]}
    assert "unreadable-workbook" in codes
    assert "damaged" in read_items(whole[:-30], name)[1][0].message


def assert_reads_back(items):
    workbook = FORMATS["xlsx"].write_bank(items)
    again, problems = read_items(workbook, "bank.xlsx")
    assert (as_data(again), problems) == (as_data(items), [])
    return workbook


def from_json(data):

    problems = Problems()
    bank = FORMATS["json"].read(in_memory("bank.json", json.dumps(data)), problems, Language())
    assert not list(problems)
    return bank.questions


def test_every_question_of_the_manual_and_the_samples_reads_back():
    from coursebank.formats.yaml_bank.question import read_question
    from coursebank.model.location import Location
    from coursebank.schema.yaml_tree import read_yaml

    pages = [TESTS.parent / "docs/tutorial/question-types.md"]
    blocks = [block.partition("\n```")[0] for page in pages for block in page.read_text().split("\n```question\n")[1:]]
    nodes = [read_yaml(block + "\n", Location(Path("page.md")), Problems()) for block in blocks]
    items = [read_question(node, Problems(), Language()) for node in nodes]
    for path in sorted([*TESTS.glob("samples/**/*.*"), *TESTS.glob("courses/**/*.*")]):
        bank = path.name != "course.yml" and read_bank(path, Problems(), Language())
        items += bank.questions if bank else []
    items = [item for item in items if item]
    assert {item.type for item in items} >= {"match", "order", "formula", "code", "note", "card"}
    assert_reads_back(items)


AWKWARD = [
    "=1+1",
    "+1",
    "@x",
    "#N/A",
    "1/2",
    "007",
    "TRUE",
    "False",
    "A",
    "B",
    "2",
    "A. x",
    "B. y",
    "*x",
    "_x0041_",
    "a|b",
]
AWKWARD += ["a\x01b", "a, b / c", "two\n  lines", "…", "50%", "1 ± 2", "Question", "(required)", "x " * 20_000 + "y"]


@settings(max_examples=25)
@example([AWKWARD[-1], "x", "y", "z"])
@given(st.lists(st.sampled_from(AWKWARD), min_size=4, max_size=4, unique=True))
def test_awkward_text_reads_back_and_stays_text(texts):
    text, *others = texts
    label = text[:50]
    shared = {"text": text, "title": label, "explanation": text, "hints": others, "tags": [label], "category": [label]}
    weighed = [
        {"text": each, "weight": weight, "feedback": each} for each, weight in zip(others, (100, 1, 100), strict=True)
    ]
    questions = [
        {"type": "choice", "id": label, "options": [others[0], {"text": others[1], "correct": True}]},
        {"type": "choice", "options": weighed, "shuffle": False},
        {"type": "multiple", "options": [{"text": others[0], "correct": True}, *others[1:]], "format": "html"},
        {"type": "short", "answer": others[0]},
        {"type": "short", "answers": others, "case_sensitive": True},
        {"type": "numeric", "answer": "1e-7", "tolerance": "2%", "unit": label},
        {"type": "match", "pairs": [{"left": others[0], "right": others[1]}], "distractors": others[2:]},
        {"type": "order", "steps": others},
        {"type": "explain", "model_answer": text, "grader_notes": text, "credit": {"author": label}},
        {"type": "code", "solution": f"  {text}\n", "tests": "assert True\n"},
    ]
    cards = [{"front": text, "back": others}, {"cloze": f"[[a]] {text}"}]
    workbook = assert_reads_back(from_json({"questions": [shared | each for each in questions], "cards": cards}))
    sheets = openpyxl.load_workbook(io.BytesIO(workbook))
    assert {cell.data_type for sheet in sheets for row in sheet for cell in row if cell.value is not None} == {"s"}
