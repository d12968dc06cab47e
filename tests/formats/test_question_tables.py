"""Questions in CSV, TSV and Blackboard's upload file."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursebank.formats.registry import read_bank
from coursebank.language import Language
from coursebank.model.problems import Problems
from tables import as_csv, read_items, read_table, shown

ABC = "Question,A,B,C,Correct\n"


def faults(problems):
    return [(problem.location.line, problem.code.name) for problem in problems if problem.severity != "advice"]


@pytest.mark.parametrize(
    "header",
    [
        "Question,A,B,C,Answer",
        "questionText,OptionA,OptionB,OptionC,CorrectAnswer",
        "QUESTIONS,ANSWER_1,ANSWER_2,ANSWER_3,CORRECT_ANSWERS",
        "TEXT,choice1,choice2,choice3,Correct Choice",
        "prompt,optiona,optionb,optionc,correctoption",
        "Question,a_1,a_2,a_3,Corect Anwser",
        "Question,Option,Option,Option,Key",
        "Frage,Antwort 1,Antwort 2,Antwort 3 (optional),Richtige Antwort",
        "Aufgabe,Aussage1,Aussage2,Aussage3,Lösung",
        "Pregunta,Opción A,Opción B,Opción C,Respuesta correcta",
        "Énoncé,Choix 1,Choix 2,Choix 3,Bonne réponse",
        "Questão,Alternativa A,Alternativa B,Alternativa C,Gabarito",
        "Vraag,A,B,C,Answer",
        "Question,Options,,,Answer\n,A,B,C,",
        "Question,Keuze 1,Keuze 2,Keuze 3,Answer",
    ],
)
def test_columns_are_known_by_the_names_that_people_use(header):
    (entry,), problems = read_table(f"{header}\nWhich?,x,y,z,B")
    assert (entry["text"], shown(entry), problems) == ("Which?", "x *y z", [])


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        *[
            (key, "red *green blue")
            for key in ("b", "B)", "(B)", "2", "2.0", "Option B", "option2", "GREEN", "B. green")
        ],
        *[(key, "*red green *blue") for key in ("A, C", "AC", "1;3", "1 3", "a and c", "red|blue", '["red", "blue"]')],
    ],
)
def test_a_key_is_a_letter_a_number_a_text_or_several(key, expected):
    (entry,), problems = read_table(ABC + as_csv([["Which?", "red", "green", "blue", key]]))
    assert (shown(entry), entry["type"], problems) == (expected, ["choice", "multiple"][expected.count("*") - 1], [])


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (ABC + "Q,x,,z,C", "x *z"),
        ("Question,Option C,Option A,Option B,Correct\nQ,z,x,y,A", "*x y z"),
        ("Question,Option 0,Option 1,Correct\nQ,x,y,1", "x *y"),
        ("Question,Options,Answer\nQ,&&;||;!,||", "&& *|| !"),
        ('Question,Choices,Answer\nQ,"1,5|2,5","2,5"', "1,5 *2,5"),
        ("Question,Choices,Answer\nQ,\"['x', 'y']\",y", "x *y"),
        ("Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nQ,2,1,3", "*2 1 3"),
        ("Question,Answer,Fraction,Answer,Fraction\nQ,x,0,y,100", "x *y"),
        ("Question,Answer 1,Weight 1,Answer 2,Weight 2,Answer 3,Weight 3\nQ,x,0.5,y,-1,z,0.5", "*x y *z"),
        ("Question,Option 1,Correct 1,Option 2,Correct 2\nQ,x,0,y,1", "x *y"),
        ("Question,Answer,Is correct\nQ,x,false\n,y,true\nQ,z,false", "x *y z"),
        ("Question,Answer 1 (correct),Answer 2\nQ,x,y", "*x y"),
        ("Format,Unit,Question,A,B,Correct\nMCQ,Unit 2,Q,x,y,A", "*x y"),
        ("Question,A,B\nQ,x,*y", "x *y"),
        (ABC + "Q,A) x,B) y,C) z,y", "x *y z"),
        ('Question,Answer\n"Q\nA. x\nB. y",B', "x *y"),
        (ABC + "Q,Co,CO,co,CO", "Co *CO co"),
        (ABC + "Q,4,4.0,5,4.0", "4 *4.0 5"),
        ("Question,A,B,C,Correct text\nQ,1,3,4,3", "1 *3 4"),
        ("Question,A,B,C,Correct number\nQ,1,3,4,3", "1 3 *4"),
        ("Question,A,B,C,Correct (from 0)\nQ,x,y,z,1", "x *y z"),
        (ABC + "Q,1,3,4,3\nR,x,y,z,y\nS,5,6,7,7", "1 *3 4"),
        (ABC + "Q,1,3,4,3\nR,x,y,z,2\nS,5,6,7,1", "1 3 *4"),
        (ABC + "Q,C,A,B,A\nR,x,y,z,B\nS,5,6,7,C", "*C A B"),
    ],
)
def test_layouts(table, expected):
    entries, problems = read_table(table)
    assert (entries[0]["text"], shown(entries[0]), problems) == ("Q", expected, [])


@pytest.mark.parametrize(
    ("table", "line", "code", "words"),
    [
        (ABC + "Q,1,3,4,3", 2, "ambiguous-key", 'by its number the option "4"'),
        (ABC + "Q,1,3,4,3\nR,x,y,z,y\nS,x,y,z,z\nT,x,y,z,1", 2, "ambiguous-key", "Correct text"),
        (ABC + "Q,1,3,4,3\nR,True,False,,True\nS,True,False,,False", 2, "ambiguous-key", "Correct text"),
        (ABC + "Q,B,A,AB,A", 2, "ambiguous-key", 'by its letter the option "B"'),
        (ABC + "Q,x,y,x,x", 2, "ambiguous-key", "both option A and option C"),
        (ABC + "Q,10,20,30,2\nR,x,y,z,y", 2, "ambiguous-key", "mistyped value"),
        (ABC + "Q,x,y,z,1\nR,x,y,z,0", 1, "ambiguous-key", "from 0 or from 1"),
        ("Question,A,B,C,correctIndex\nQ,x,y,z,1", 1, "ambiguous-key", "from 0 or from 1"),
        (ABC + "Q,x,y,z,0\nR,x,y,z,0", 1, "assumed-key", "counted from 0"),
        ("Question,Answer,Option 1,Option 2\nQ,red,x,y\nR,blue,x,y", 1, "assumed-key", "read as the right answer"),
        (ABC + "Q,x,y,,C", 2, "bad-key", "does not match an option"),
        (ABC + "Q,x,y,z,B. x", 2, "bad-key", "does not match an option"),
        (ABC + "Q,x,y,z,", 2, "bad-key", "no right answer"),
        ("Question,A,B\nQ,x,y\nR,x,y", 1, "bad-key", "no column gives"),
        ("Question,Red,Green,Answer\nQ,x,y,2\nR,x,y,1", 1, "bad-key", "no options were found"),
        (ABC + "Q,,,,B\nR,x,y,z,A", 2, "bad-row", "fewer than two options"),
        ("Which?,x,y,z,B\nAnd which?,x,y,z,C", 1, "bad-header", "no row names the columns"),
        (ABC + ",x,y,z,B", 2, "bad-row", "no question"),
        (ABC + "Well, then?,x,y,z,B", 2, "bad-row", "an extra cell"),
        (ABC + '"Q,x,y,z,B\nR,x,y,z,A', 2, "bad-row", "quotation marks"),
        (ABC + "Chapter two\nQ,x,y,z,B", 2, "skipped-row", "Chapter two"),
        ("Question,Answer,Points\nQ,x,1.5\nTotal,,1.5", 3, "skipped-row", "Total"),
        ("Type,Question,A,B,Correct\nPoll,Q,x,y,", 2, "skipped-row", "Poll"),
        ("MC\tWhich is it?\tx\tcorrect\ty", 1, "bad-row", '"y" needs "correct"'),
        ("TF\tIs it so?\ttrue\nFIL\tHand it in.", 2, "skipped-row", "file upload"),
    ],
)
def test_what_is_in_doubt_is_reported_with_its_cause(table, line, code, words):
    _, problems = read_table(table)
    assert faults(problems) == [(line, code)]
    assert words in "".join(problem.message for problem in problems)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (",Q,,,,wahr", {"type": "true-false", "answer": True}),
        (",Q,,,,F", {"type": "true-false", "answer": False}),
        (",Q,Faux,Vrai,,A", {"type": "true-false", "answer": False}),
        ("True/False,Q,,,,0", {"type": "true-false", "answer": False}),
        (",Q,,,,2.5 ± 0.1", {"type": "numeric", "answer": 2.5, "tolerance": 0.1}),
        ("Numerical,Q,,,,40%", {"type": "numeric", "answer": 40, "unit": "%"}),
        (",Q,,,,007", {"type": "short", "answer": "007"}),
        (",Q,,,,grey | gray", {"type": "short", "answers": ["grey", "gray"]}),
        (",Q,,,,P(A|B)", {"type": "short", "answer": "P(A|B)"}),
        ("Fill-in-the-Blank,Q,grey,gray,,", {"type": "short", "answers": ["grey", "gray"]}),
        ("Fill-in-the-Blank,Q,x,y,,y", {"type": "choice", "options": ["x", {"text": "y", "correct": True}]}),
        ("Ordering,Q,x,y,z,", {"type": "order", "steps": ["x", "y", "z"]}),
        ("Ordering,Q,x,y,z,C A B", {"type": "order", "steps": ["z", "x", "y"]}),
        (
            "Matching,Q,x -> 1,y -> 2,,",
            {"type": "match", "pairs": [{"left": "x", "right": "1"}, {"left": "y", "right": "2"}]},
        ),
        ("Essay,Q,,,,", {"type": "explain"}),
        ("Cloze,A ___ b ___,x,y,,", {"type": "cloze", "text": "A [[x]] b [[y]]"}),
    ],
)
def test_types(row, expected):
    assert read_table(f"Type,{ABC}{row}") == ([{"format": "plain", "text": "Q", **expected}], [])


def test_the_other_columns():
    table = {
        "ID": "seas",
        "Question": "Q",
        "Option A": "x",
        "Feedback A": "No.",
        "Option B": "y",
        "Answer": "B",
        "Explanation": "Since.",
        "Hint": "Think.",
        "Points": "2",
        "Subject": "Earth",
        "Topic": "Water",
        "Tags": "a, b",
        "Difficulty": "hard",
        "Author": "A. Writer",
        "Image": "sea.png",
        "Reviewer": "secret",
        "is_draft": "",
    }
    (entry,), (advice,) = read_table(
        as_csv([table, table.values(), ["other", "R", "x", "", "y", "A", *[""] * 10, "yes"]])
    )
    assert entry["options"][0]["feedback"] == "No."
    assert entry["text"] == 'Q<p><img src="sea.png" alt=""></p>'
    assert [entry[name] for name in ("id", "explanation", "hints", "points")] == ["seas", "Since.", ["Think."], 2]
    assert (entry["category"], entry["tags"]) == (["Earth", "Water"], ["a", "b", "hard"])
    assert entry["credit"] == {"author": "A. Writer"}
    assert '"Reviewer" is not read' in advice.message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[(text, "plain") for text in ("2*3*4", "__init__", "<p>", "a < b > c", "$5 or $6", "$HOME/$USER", "&nbsp;")],
        ("Which HTML is <b>bold</b>?", "plain"),
        ('`x` --8<-- "secret.txt"', "plain"),
        *[(text, "markdown") for text in ("Solve $x^2 = 4$.", "Call `len`.", "Which is **not** so?")],
        *[(text, "html") for text in ("H<sub>2</sub>O", "<p>One<br>two</p>")],
    ],
)
def test_a_cell_is_plain_text_unless_it_is_clearly_marked_up(text, expected):
    (entry,), _ = read_table(ABC + as_csv([[text, "x", "y", "z", "A"]]))
    assert (entry["text"], entry["format"]) == (text, expected)


def test_an_option_stays_plain_beside_a_formula():
    (entry,), _ = read_table(ABC + "Which gives $x^2$?,**,`pow`,square,A")
    assert [entry["format"], entry["options"][0]["format"], entry["options"][1]] == ["markdown", "plain", "`pow`"]


def test_a_simple_choice_is_the_same_as_one_that_went_through_the_schema(monkeypatch):
    table = 'Question,A,B,Correct,Explanation,Tags,Topic\nQ,x,y,B,Since.,"a  b, c",One /  two\nR $x$,x,y,A,,,'
    quickly, _ = read_items(table, "quiz.csv")
    monkeypatch.setattr("coursebank.formats.spreadsheet.items._SIMPLE_KEYS", set())
    assert read_items(table, "quiz.csv") == (quickly, [])
    assert quickly[0].category == ("One", "two")


def test_blookets_template():
    table = (
        '"Blooket\nImport Template",,,,,,,\n'
        'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)",'
        '"Correct Answer(s)\n(Only include Answer #)",\n'
        "1,One and one?,2,1,3,20,1,\n2,Type it,ten,10,,20,,typing\n3,,,,,20,,\n"
    )
    (choice, typed), problems = read_table(table)
    assert (shown(choice), typed["answers"], faults(problems)) == ("*2 1 3", ["ten", "10"], [])


def test_blackboards_upload_file():
    rows = [
        'MC|"Both" is <b>what</b>?|x|incorrect|y|Correct',
        "MA|Q|x|correct|y|incorrect|z|correct||",
        "TF|Q|false",
        "NUM|Q|3.50|0.1",
        "FIB|Q|grey|gray",
        "FIB_PLUS|[a] and [b]|a|x|y||b|z",
        "MAT|Q|x|1|y|2",
        "ORD|Q|x|y",
        "ESS|Q|Like so.",
    ]
    entries, problems = read_table("\r\n".join(rows).replace("|", "\t"), "upload.txt")
    choice, multiple, truth, number, short, cloze, match, order, essay = entries
    assert (choice["text"], choice["format"]) == ('"Both" is <b>what</b>?', "html")
    assert (shown(choice), shown(multiple), truth["answer"]) == ("x *y", "*x y *z", False)
    assert (number["answer"], number["tolerance"], short["answers"]) == (3.5, 0.1, ["grey", "gray"])
    assert (cloze["text"], match["pairs"][1], order["steps"]) == (
        "[[x|y]] and [[z]]",
        {"left": "y", "right": "2"},
        ["x", "y"],
    )
    assert (essay["model_answer"], problems) == ("Like so.", [])


def test_moodefs_table():
    rows = [",Q,,x,y", ",Q,,3,-3", ",Q,,x<|>1,y<|>2", "h,Q,,x,y", ",Q,,,", ",[[2]] or [[1]],,x,y"]
    (choice, number, match, order, essay, cloze), problems = read_table(
        "\n".join(["type,question,image_alt,answer,a_1", *rows])
    )
    assert (shown(choice), number["answers"], match["pairs"][0]["right"]) == ("*x y", [3, -3], "1")
    assert (order["steps"], essay["type"], problems) == (["x", "y"], "explain", [])
    assert (cloze["text"], menu_keys(cloze)) == ("[[gap1]] or [[gap2]]", ["x *y", "*x y"])


def menu_keys(cloze):
    return [shown(gap) for gap in cloze["gaps"].values()]


def test_blackboards_jumbled_sentence():
    (cloze,), problems = read_table("JUMBLED_SENTENCE\tFrom [a] to [b].\tx\tb\t\ty\t\tz\ta", "upload.txt")
    assert (cloze["text"], menu_keys(cloze), problems) == ("From [[gap2]] to [[gap1]].", ["*x y z", "x y *z"], [])


@pytest.mark.parametrize(
    ("name", "text", "named", "unnamed"),
    [
        ("a.csv", "front,back\nQuestion,Answer", "card", "card"),
        ("a.cards.csv", "question,answer\nQ,x", "card", "card"),
        ("a.cards.csv", "question,answer,example 1,example 2\nQ,x,y,z", "card", "card"),
        ("a.cards.txt", "MA\tMaster of Arts\nTF\tTask Force", "card", "card"),
        ("a.csv", "front;back\nWho?, or a, b, c;x\nWhy?, or a, b, c;y", "card", "card"),
        ("a.csv", "question,answer\nQ,x", "short", None),
        ("a.cards.csv", ABC + "Q,x,y,z,A", "choice", None),
        ("a.csv", ABC + "Which side?,Front,Back,Top,A", "choice", None),
        ("a.txt", "MC\tWhich side?\tfront\tcorrect\tback\tincorrect", "choice", None),
        ("a.csv", "state,city\nMA,Boston\nMA,Salem", None, None),
        ("a.csv", "id,text,label\n1,good,1", None, None),
    ],
)
def test_a_deck_stays_a_deck_and_questions_are_never_one(tmp_path, name, text, named, unnamed):
    (tmp_path / name).write_text(text)
    banks = [read_bank(tmp_path / name, Problems(), Language(), is_named) for is_named in (True, False)]
    assert [bank and bank.questions[0].type for bank in banks] == [named, unnamed]


CELLS = st.sampled_from(["1", "2", "3", "A", "b", "C", "1,2", "A and B", "x; y", 'say "so"', "two\nlines", "é", "0"])
ROWS = st.tuples(st.lists(CELLS, min_size=3, max_size=3, unique=True), st.integers(0, 2))


@settings(max_examples=100)
@given(
    rows=st.lists(ROWS, min_size=1, max_size=5),
    notation=st.sampled_from(["text", "letter", "number"]),
    separator=st.sampled_from(",;\t"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    above=st.sampled_from([[], [["My quiz"], []]]),
    case=st.sampled_from([str, str.upper, str.lower]),
    is_stated=st.booleans(),
)
def test_a_key_is_read_rightly_or_refused(rows, notation, separator, line_end, above, case, is_stated):
    table = [*above, list(map(case, ["Question", "A", "B", "C", "Correct " + notation * is_stated]))]
    for number, (options, right) in enumerate(rows):
        key = {"text": options[right], "letter": "ABC"[right], "number": right + 1}[notation]
        table += [[f"Q{number}", *options, key], []]
    entries, problems = read_table("\ufeff" + as_csv(table, separator, line_end))
    for entry in entries:
        options, right = rows[int(entry["text"][1:])]
        assert shown(entry) == " ".join("*" * (place == right) + text for place, text in enumerate(options))
    assert [code for _, code in faults(problems)] == ["ambiguous-key"] * (len(rows) - len(entries))
    assert len(entries) == len(rows) or not is_stated


def test_damaged_tables_give_messages_and_no_traceback():
    draw = random.Random(1)
    tables = [
        "Type,Question,A,Weight A,Match A,B,Correct,Tolerance,Image,YAML\n"
        "mc,Q,x,50%,,y,B,,a.png,\nnum,Q,,,,,3,0.1,,\nmatch,Q,x,,1,y,,,,\norder,Q,x,,,y,2 1,,,\ncode,Q,,,,,,,,tests: x",
        "MC\tIs it so?\tx\tcorrect\ty\tincorrect\nFIB_PLUS\t[a] b\ta\tx\nNUM\tQ\t1\t2\nMAT\tQ\tx\t1\nTF\tQ\ttrue",
        "type,question,image_alt,answer,a_1\n,Q [[1]],,x,y\n,Q,,1<|>2,\n",
        "Question,Options,Correct\nQ,x;y,1\n,z,0\n,w,0",
    ]
    reported = 0
    for _ in range(600):
        chars = list(draw.choice(tables))
        for _ in range(draw.randint(1, 5)):
            at = draw.randrange(len(chars))
            chars[at : at + draw.randint(0, 4)] = draw.choice([*',\t\n"[0²*', "", ",,"])
        reported += bool(read_items("".join(chars), "quiz.csv")[1])
    assert reported > 200
