import base64
import html
import json
import random
import zipfile

import pytest

from as_data import options_of, read
from coursebank.formats.containers import archive
from damage import damaged
from exports import bank, export
from support import build, coursebank, everything_in, make_site, questions_in, write

GIF = b"GIF89a\1\0\1\0\0\0\0;"


def material(markup):
    return f'<material><mattext texttype="text/html">{html.escape(markup)}</mattext></material>'


def menu(name, *texts, prompt=""):
    labels = "".join(f'<response_label ident="{text}">{material(text)}</response_label>' for text in texts)
    inside = f"{prompt and material(prompt)}<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="{name}">{inside}</response_lid>'


def rule(tests, score=100, shows="", variable="SCORE"):
    action = f'<setvar varname="{variable}">{score}</setvar>' + f'<displayfeedback linkrefid="{shows}"/>' * bool(shows)
    return f"<respcondition><conditionvar>{tests}</conditionvar>{action}</respcondition>"


def equal(value, name="r"):
    return f'<varequal respident="{name}">{value}</varequal>'


def item(kind, text, responses="", rules="", rest="", ident="i", copy_of=""):
    fields = {"question_type": kind and f"{kind}_question", "assessment_question_identifierref": copy_of}
    entries = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        for label, entry in fields.items()
    )
    return (
        f'<item ident="{ident}" title="Question"><itemmetadata><qtimetadata>{entries}</qtimetadata></itemmetadata>'
        f"<presentation>{material(text)}{responses}</presentation><resprocessing>{rules}</resprocessing>{rest}</item>\n"
    )


def choice(text, **more):
    return item("multiple_choice", text, menu("r", "x", "y"), rule(equal("y")), **more)


def quiz(*items, ident="q", tag="assessment"):
    opening = f'<{tag} ident="{ident}" title="Quiz {ident[-1]}">'
    return f"<questestinterop>\n{opening}\n{''.join(items)}</{tag}></questestinterop>"


def item2(body, key, kind='cardinality="single"', rest=""):
    values = "".join(f"<value>{value}</value>" for value in key)
    return (
        f'<assessmentItem><responseDeclaration identifier="R" {kind}><correctResponse>{values}</correctResponse>'
        f"</responseDeclaration><itemBody>{body}</itemBody>{rest}</assessmentItem>"
    )


def interaction(name, option, *idents, inside=""):
    options = "".join(f'<{option} identifier="{ident}">{ident}</{option}>' for ident in idents)
    return f'<{name}Interaction responseIdentifier="R">{options}{inside}</{name}Interaction>'


def read_xml(folder, xml):
    (folder / "quiz.xml").write_text(xml, encoding="utf-8")
    return read(folder / "quiz.xml")


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return path


BOX = '<response_str ident="r"><render_fib/></response_str>'
SETS = "".join(f'<var_set><var name="side a">{n}</var><answer>{n * n}.0</answer></var_set>' for n in (2, 3, 2))
EVERY_TYPE = quiz(
    item("true_false", "Ice floats.", menu("r", "False", "True"), rule(equal("True"))),
    item(
        "multiple_answers",
        "Odd?",
        menu("r", "1", "2", "3"),
        rule(f"<and>{equal(1)}<not>{equal(2)}</not>{equal(3)}</and>"),
    ),
    item("short_answer", "A gas?", BOX, rule(equal("neon") + equal("argon"))),
    item("numerical", "Pi?", BOX, rule('<vargte respident="r">3.1</vargte><varlte respident="r">3.2</varlte>')),
    item(
        "matching",
        "Pair.",
        menu("a", "u", "v", "w", prompt="U") + menu("b", "u", "v", "w", prompt="V") + menu("c", "u"),
        rule(equal("u", "a")) + rule(equal("v", "b")),
    ),
    item(
        "fill_in_multiple_blanks",
        "<code>x[[f]] = [g]</code>",
        menu("response_f", "0", "nil"),
        rule(equal(0, "response_f")),
    ),
    item("multiple_dropdowns", "Snow is [c].", menu("response_c", "red", "white"), rule(equal("white", "response_c"))),
    item(
        "calculated",
        "Square [side a].",
        BOX,
        rest=f"<calculated><answer_tolerance>1%</answer_tolerance><var_sets>{SETS}</var_sets></calculated>",
    ),
    item("essay", "Discuss.", BOX),
    item("text_only", "Read on."),
)


def test_canvas_types(tmp_path):
    (truth, odd, gas, pi, pairs, blanks, snow, square, essay, note), problems = read_xml(tmp_path, EVERY_TYPE)

    assert not problems
    assert (truth["answer"], options_of(odd), essay["type"], note["type"]) == (
        True,
        ["*1", "2", "*3"],
        "explain",
        "note",
    )
    assert "neon" in str(gas) and "argon" in str(gas)
    assert [(float(each["value"]), float(each["tolerance"])) for each in pi["answers"]] == [(3.15, 0.05)]
    assert pairs["pairs"] == [{"left": "U", "right": "u"}, {"left": "V", "right": "v"}]
    assert blanks["text"] == '<span style="font-family:monospace">x&#91;[[0|nil]]] = [g]</span>'
    assert (snow["text"], options_of(snow["gaps"]["gap1"])) == ("Snow is [[gap1]].", ["red", "*white"])
    assert (square["text"], square["answers"][0]["tolerance"]) == ("Square {{ v1 }}.", "1%")
    assert [(float(row["v1"]), float(row["answer"])) for row in square["rows"]] == [(2, 4), (3, 9)]


def test_feedback_and_scores_of_other_programs(tmp_path):
    said = "".join(
        f'<itemfeedback ident="{name}">{material(name)}</itemfeedback>' for name in ("always", "on-x", "else")
    )
    rules = rule("<other/>", 0, "always") + rule(equal("x"), 1, "on-x", "D2L_Incorrect") + rule(equal("y"), 4)
    rules += rule(equal("z"), 1) + rule("<other/>", 0, "else")

    (question,), _ = read_xml(tmp_path, quiz(item("", "Which?", menu("r", "x", "y", "z"), rules, said)))

    assert (question["explanation"], question["if_wrong"], question["options"][0]["feedback"]) == (
        "always",
        "else",
        "on-x",
    )
    assert (options_of(question), float(question["options"][2]["weight"])) == (["x", "*y", "*z"], 25)


def test_a_faulty_item_is_a_warning_at_its_line(tmp_path):
    faulty = (
        item("multiple_choice", "Survey?", menu("r", "x", "y")),
        item("hot_spot", "Where?", '<response_xy ident="r"/>'),
    )

    questions, problems = read(zipped(tmp_path / "a.zip", {"in/q.xml": quiz(*faulty, choice("Fine?"))}))

    assert [question["text"] for question in questions] == ["Fine?"]
    assert [(p.location.sheet, p.location.line, p.severity) for p in problems] == [
        ("in/q.xml", n, "warning") for n in (3, 4)
    ]


@pytest.mark.parametrize("is_zipped", [True, False])
def test_images_come_only_from_inside_the_package(tmp_path, is_zipped):
    (tmp_path / "secret.gif").write_bytes(GIF + b"secret")
    text = (
        '<img src="%24IMS-CC-FILEBASE%24/My%20Files/dot?canvas_download=1"> <img src="../../secret.gif" alt="gone"> '
        '<img class="equation_image" src="/equation_images/x%255E2%253Cy?scale=1">'
    )
    files = {
        "imsmanifest.xml": b"<manifest>qti</manifest>",
        "q/q.xml": quiz(choice(text)).encode(),
        "web_resources/My Files/dot": GIF,
    }
    for name, content in files.items():
        (tmp_path / "package" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "package" / name).write_bytes(content)

    (question,), (problem,) = read(
        zipped(tmp_path / "a.imscc", files) if is_zipped else tmp_path / "package/imsmanifest.xml"
    )

    assert (
        question["text"] == rf'<img src="data:image/gif;base64,{base64.b64encode(GIF).decode()}"> [gone] \(x^2&lt;y\)'
    )
    assert '"secret.gif" is not in the package' in problem.message


@pytest.mark.parametrize("form", ["zip", "folder"])
def test_repeats_are_read_once_and_unpublished_quizzes_reach_no_site(tmp_path, tmp_path_factory, form):
    public, private, unfiled, pool = (f"g{digit * 32}" for digit in "1234")
    draw = f"<sourcebank_ref>{pool}</sourcebank_ref>"
    files = {
        "imsmanifest.xml": "<manifest>qti</manifest>",
        f"{public}/assessment_qti.xml": quiz(choice("Shared?"), ident=public),
        f"non_cc_assessments/{public}.xml.qti": quiz(choice("Shared?", copy_of="s"), ident=public),
        f"{private}/assessment_meta.xml": "<quiz><available>false</available></quiz>",
        f"non_cc_assessments/{private}.xml.qti": quiz(
            choice("Shared?"), choice("Secret one?", copy_of="t"), draw, ident=private
        ),
        "non_cc_assessments/a.xml.qti": quiz(
            *(choice("Stale?", ident="s"), choice("Secret draft?", ident="t"), choice("Spare?")),
            ident=unfiled,
            tag="objectbank",
        ),
        "non_cc_assessments/b.xml.qti": quiz(choice("Secret two?"), ident=pool, tag="objectbank"),
    }
    make_site(tmp_path, {"content/index.md": "# Course"})
    path = tmp_path / "content/canvas.questions.imscc"
    write(path, files) if form == "folder" else zipped(path, files)

    build(tmp_path)

    published = everything_in(tmp_path / "site")
    assert "Shared?" in published and "Spare?" in published
    assert "Secret" not in published and "Stale?" not in published
    path = path.rename(tmp_path_factory.mktemp("outside") / path.name)
    assert sorted(question["text"] for question in questions_in(path)) == [
        "Secret one?",
        "Secret two?",
        "Shared?",
        "Spare?",
    ]


def test_version_2_choice_with_feedback(tmp_path):
    shows = '<setOutcomeValue identifier="F"><baseValue>{}</baseValue></setOutcomeValue>'.format
    rest = (
        '<responseProcessing><responseCondition><responseIf><match><variable identifier="R"/><baseValue>c2</baseValue>'
        f"</match>{shows('yes')}</responseIf><responseElse>{shows('no')}</responseElse></responseCondition></responseProcessing>"
    ) + "".join(
        f'<modalFeedback outcomeIdentifier="F" identifier="{name}">{name}</modalFeedback>' for name in ("yes", "no")
    )
    third = '<simpleChoice identifier="c3">c3<feedbackInline identifier="c3">Too far.</feedbackInline></simpleChoice>'
    body = '<p>Pick.</p><rubricBlock view="scorer">Private</rubricBlock>'
    body += interaction("choice", "simpleChoice", "c1", "c2", inside=third)

    (question,), (problem,) = read_xml(tmp_path, item2(body, ["c002"], rest=rest))

    assert (question["text"], options_of(question)) == ("<p>Pick.</p>", ["c1", "*c2", "c3"])
    assert (question["if_right"], question["if_wrong"], question["options"][2]["feedback"]) == ("yes", "no", "Too far.")
    assert "notes for teachers" in problem.message


def test_version_2_types(tmp_path):
    several = 'cardinality="multiple"'
    option = '<simpleAssociableChoice identifier="{0}">{0}</simpleAssociableChoice>'.format
    sets = "".join(f"<simpleMatchSet>{''.join(map(option, names))}</simpleMatchSet>" for names in ("ab", "xy"))
    tolerance = '<equal toleranceMode="relative" tolerance="5"><variable identifier="R"/></equal>'
    box = '<textEntryInteraction responseIdentifier="R"/>'
    prompted = interaction("choice", "simpleChoice", "a", "b", inside="<prompt>Part?</prompt>")
    items = [
        item2("Tick" + interaction("choice", "simpleChoice", "a", "b", "c"), "ac", several),
        item2("Sort" + interaction("order", "simpleChoice", "a", "b"), "ba", 'cardinality="ordered"'),
        item2("Pair" + interaction("match", "", inside=sets), ["a y", "b x"], several),
        item2("It is " + interaction("inlineChoice", "inlineChoice", "a", "b"), "b"),
        item2(interaction("gapMatch", "gapText", "a", "b", inside='So <gap identifier="G"/>'), ["b G"], several),
        item2(f"Mass: {box} kg", ["2.5"], 'baseType="float"', tolerance),
        item2(f"Both{prompted}{prompted}", "a"),
    ]

    questions, problems = read(zipped(tmp_path / "a.zip", {f"{n}.xml": xml for n, xml in enumerate(items)}))

    ticks, order, pairs, inline, dragged, mass, parts = questions
    assert (options_of(ticks), order["steps"], problems) == (["*a", "b", "*c"], ["b", "a"], [])
    assert pairs["pairs"] == [{"left": "a", "right": "y"}, {"left": "b", "right": "x"}]
    assert options_of(inline["gaps"]["gap1"]) == options_of(dragged["gaps"]["gap1"]) == ["a", "*b"]
    assert (mass["text"], float(mass["answers"][0]["value"]), mass["answers"][0]["tolerance"]) == (
        "Mass: _____ kg",
        2.5,
        "5%",
    )
    assert list(map(options_of, parts["parts"])) == [["*a", "b"]] * 2


def test_our_own_package_reads_back(tmp_path):
    questions = [
        {
            "type": "choice",
            "text": "Is $a<b$?",
            "options": [{"text": "yes", "correct": True, "feedback": "So."}, "no"],
            "shuffle": False,
            "explanation": "Look.",
            "credit": {"author": "The course team", "licence": "CC0"},
            "points": 2,
            "title": "Less",
        },
        {"type": "true-false", "text": "Snow is hot.", "answer": False, "if_wrong": "It melts."},
        {"type": "numeric", "text": "Pi?", "answer": 3.14, "tolerance": 0.01},
        {"type": "cloze", "text": "A [[cat|kitten]] purrs."},
        {"type": "match", "text": "Pair.", "pairs": [{"left": "a", "right": "1"}, {"left": "b", "right": "2"}]},
    ]
    source = bank(tmp_path, json.dumps({"questions": questions}), "bank.json")
    (tmp_path / "back.zip").write_bytes(export(source, "qti")[0].read_bytes())

    back, problems = read(tmp_path / "back.zip")

    def comparable(question):
        text = question["text"].removeprefix("<p>").removesuffix("</p>").replace(r"\(a&lt;b\)", "$a<b$")
        explanation = question.get("explanation", "").replace("<p>", "").replace("</p>", "")
        pairs = sorted(map(str, question.get("pairs", ())))
        return question | {"text": text, "format": "", "explanation": explanation, "pairs": pairs}

    assert not problems
    for found, written in zip(back, read(source)[0], strict=True):
        assert comparable(found) == comparable(written)


@pytest.mark.parametrize(
    ("limit", "words"),
    [("MAX_MEMBERS", "files; split"), ("MAX_MEMBER_BYTES", "smaller"), ("MAX_UNPACKED_BYTES", "MB; split")],
)
def test_an_archive_past_a_limit_is_refused(tmp_path, monkeypatch, limit, words):
    monkeypatch.setattr(archive, limit, 1)

    _, (problem,) = read(zipped(tmp_path / "a.zip", {"a.xml": EVERY_TYPE, "b.xml": EVERY_TYPE}))

    assert (problem.severity, words in problem.message) == ("error", True)


@pytest.mark.parametrize(
    "xml", ['<!DOCTYPE q [<!ENTITY e "x">]><questestinterop>&e;</questestinterop>', quiz("<a>" * 200), EVERY_TYPE[:-30]]
)
def test_xml_that_cannot_be_read_is_an_error(tmp_path, xml):
    _, (problem,) = read_xml(tmp_path, xml)

    assert (problem.severity, str(problem.code)) == ("error", "damaged-xml")


def test_damaged_items_give_questions_or_problems(tmp_path):
    source = random.Random(1)

    outcomes = [read_xml(tmp_path, damaged(EVERY_TYPE, source)) for _ in range(60)]

    assert sum(bool(questions or problems) for questions, problems in outcomes) > 55


def test_a_packages_quizzes_are_sorted_by_title_in_the_course(tmp_path):
    titles = ["Week 10", "Midterm", "Week 2", "atoms"]
    files = {f"{n}.xml": quiz(choice(title)).replace("Quiz q", title) for n, title in enumerate(titles)}
    zipped(make_site(tmp_path, {"content/index.md": "# Course"}) / "content/a.questions.zip", files)
    coursebank(tmp_path, "pages", "out")
    nav = (tmp_path / "mkdocs.out.yml").read_text()
    assert sorted(titles, key=nav.index) == ["atoms", "Midterm", "Week 2", "Week 10"]


def test_a_match_whose_rows_are_groups(tmp_path):
    rows = (menu("a", "u", "v", prompt="U") + menu("b", "u", "v", prompt="V")).replace("response_lid", "response_grp")
    rules = rule(equal("u", "a")) + rule(equal("v", "b"))
    (question,), _ = read_xml(tmp_path, quiz(item("", "Pair.", rows, rules)))
    assert question["pairs"] == [{"left": "U", "right": "u"}, {"left": "V", "right": "v"}]
