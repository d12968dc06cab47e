import json
import re
import shutil
import zipfile
from decimal import Decimal
from html import unescape

import pytest

from exports import bank, export, qti_items, xml_files
from support import COURSES, ROOT, large_bank, questions_in, write


def field(item, label):
    return next(f.findtext("fieldentry") for f in item.iter("qtimetadatafield") if f.findtext("fieldlabel") == label)


def stem(item):
    return item.findtext("presentation/material/mattext")


def options(item):
    return [label.findtext(".//mattext") for label in item.iter("response_label")]


def feedback(item):
    return {node.get("ident"): node.findtext(".//mattext") for node in item.iter("itemfeedback")}


def attempt(item, *answers):
    """The score and feedback, by the rules of QTI 1.2, for one answer to each response. A list is several ticks."""
    given = {}
    for response, answer in zip(item.findall("presentation/*[@rcardinality]"), answers, strict=True):
        idents = {label.findtext(".//mattext"): label.get("ident") for label in response.iter("response_label")}
        given[response.get("ident")] = [
            idents.get(text, text) for text in (answer if isinstance(answer, list) else [answer])
        ]

    def holds(test):
        values = given.get(test.get("respident"), [])
        match test.tag:
            case "varequal":
                return test.text.lower() in map(str.lower, values)
            case "vargte":
                return Decimal(values[0]) >= Decimal(test.text)
            case "varlte":
                return Decimal(values[0]) <= Decimal(test.text)
            case "not":
                return not holds(test[0])
            case "and" | "other":
                return all(map(holds, test))
            # Canvas lists a short answer's spellings side by side.
            case "or" | "conditionvar":
                return any(map(holds, test))

    score, shown = 0, []
    for condition in item.iter("respcondition"):
        if holds(condition.find("conditionvar")):
            for change in condition.iter("setvar"):
                score = Decimal(change.text) + (score if change.get("action") == "Add" else 0)
            shown += [feedback(item)[link.get("linkrefid")] for link in condition.iter("displayfeedback")]
            if condition.get("continue") == "No":
                break
    return round(score), " ".join(shown)


def one(folder, question):
    package, advice = export(bank(folder, f"questions:\n- {question}\n"), "qti")
    [item] = qti_items(package)
    return item, advice


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return export(shutil.copytree(COURSES / "every-type", tmp_path_factory.mktemp("qti") / "content"), "qti")[0]


@pytest.fixture(scope="module")
def items(package):
    return {item.get("title"): item for item in qti_items(package)}


@pytest.mark.parametrize(
    ("title", "kind", "answers", "score", "says"),
    [
        ("The nearest planet", "multiple_choice", ["Mercury"], 100, "It circles in 88 days."),
        ("The nearest planet", "multiple_choice", ["Venus"], 0, "(50%)"),
        ("The nearest planet", "multiple_choice", ["Jupiter"], 0, "The order is Mercury"),
        ("math", "multiple_choice", [r"\(\frac{1}{1 + e^{-z}}\)"], 100, r"At \(z = 0\)"),
        ("multiple", "multiple_answers", [["2", "7"]], 100, "The only even one."),
        ("multiple", "multiple_answers", [["2", "7", "9"]], 0, "Three threes."),
        ("true-false", "true_false", ["True"], 100, "It is less dense."),
        ("true-false", "true_false", ["False"], 0, "Think of an iceberg."),
        ("numeric", "numerical", ["2.72"], 100, "The signs add up."),
        ("numeric", "numerical", ["2.721"], 0, "Subtract one"),
        ("numeric", "numerical", ["1.5"], 0, "One of them is negative."),
        ("short", "short_answer", ["occam’s"], 100, ""),
        ("short", "short_answer", ["Occam"], 0, "Nearly."),
        ("cloze", "fill_in_multiple_blanks", ["alarm", "negative"], 100, ""),
        ("cloze", "fill_in_multiple_blanks", ["positive", "positive"], 50, ""),
        ("match", "matching", ["newton", "joule"], 100, ""),
        ("match", "matching", ["watt", "joule"], 50, ""),
        ("explain", "essay", ["…"], 0, "Its score is then too hopeful"),
    ],
)
def test_marks_and_feedback(items, title, kind, answers, score, says):
    assert field(items[title], "question_type") == f"{kind}_question"
    earned, shown = attempt(items[title], *answers)
    assert earned == score
    assert says in shown
    assert "CC BY 4.0" in shown


def test_an_order_is_matched_with_places_and_not_given_away(items):
    steps = [response.findtext("material/mattext") for response in items["order"].iter("response_lid")]
    right = ["Split", "Fit", "Tune", "Test"]
    assert steps != right
    assert attempt(items["order"], *(str(right.index(step) + 1) for step in steps))[0] == 100


def test_partners_with_math_are_listed_by_letter(items):
    item = items["match-math"]
    letters = ["A", "B"] if stem(item).index("TP + FP") < stem(item).index("TP + FN") else ["B", "A"]
    assert attempt(item, *letters)[0] == 100


def test_blanks_and_notes(items):
    assert "a false [blank1], and a miss is a false [blank2]." in stem(items["cloze"])
    assert [r.get("ident") for r in items["cloze"].iter("response_lid")] == ["response_blank1", "response_blank2"]
    assert (field(items["note"], "points_possible"), "CC BY 4.0" in stem(items["note"])) == ("0", True)


def test_the_manifest_lists_every_file_and_images_are_among_them(package, items):
    with zipfile.ZipFile(package) as archive:
        listed = {file.get("href") for file in xml_files(package)["imsmanifest.xml"].iter("file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
        [image] = [name for name in listed if name.endswith(".svg")]
        assert archive.read(image) == (COURSES / "every-type/01-basics/curve.svg").read_bytes()
    assert f'src="{image}"' in stem(items["math"])


def test_the_same_sources_give_the_same_bytes(package, tmp_path):
    elsewhere = shutil.copytree(COURSES / "every-type", tmp_path / "other", copy_function=shutil.copyfile)
    assert export(elsewhere, "qti")[0].read_bytes() == package.read_bytes()


def test_a_bank_keeps_its_questions_feedback_categories_and_notice(tmp_path):
    package, advice = export(bank(tmp_path, large_bank(), "bank.gift"), "qti")
    items = qti_items(package)
    assert (len(items), advice) == (27, "")
    for item in items:
        for number, option in enumerate(options(item)):
            score, shown = attempt(item, option)
            assert score == (0 if number else 100)
            assert option.replace("Pick", "Reason") + ": so." in shown
            assert "(c) The coursebank project." in shown
    quizzes = [root for root in xml_files(package).values() if root.tag == "quiz"]
    assert [quiz.findtext("title") for quiz in quizzes] == [f"Part {number}" for number in range(7)]
    assert {quiz.findtext("shuffle_answers") for quiz in quizzes} == {"true"}


@pytest.mark.parametrize("path", sorted((ROOT / "tests/gift_cases/same").glob("*.gift")), ids=lambda path: path.stem)
def test_no_question_or_feedback_is_dropped(path, tmp_path):
    copy = write(tmp_path, {path.name: path.read_bytes()}) / path.name
    questions, items = questions_in(copy), qti_items(export(copy, "qti")[0])
    assert len(items) == len(questions)
    said = unescape(" ".join(text for item in items for text in feedback(item).values()))
    for question in questions:
        texts = [answer.get("feedback", "") for answer in question.get("options", question.get("answers", []))]
        for text in [*texts, question.get("if_right", ""), question.get("if_wrong", "")]:
            assert all(word in said for word in text.split() if word.isalpha())


@pytest.mark.parametrize(
    ("question", "reason", "key"),
    [
        ("{type: short, text: Q, answer: Co, case_sensitive: true}", "case-sensitive answers", "Co"),
        ("{type: cloze, text: 'Q [[Co]]', case_sensitive: true}", "case-sensitive answers", "Co"),
        ("{type: short, text: Q, answer: 'regul*', wildcards: true}", "wildcards", "regul…"),
        (
            "{type: numeric, text: Q, answers: [{value: 5, weight: 0}, {value: 6, tolerance: 2}]}",
            "wrong answers that overlap right ones",
            "6 ± 2",
        ),
        ("{type: order, text: Q, steps: [Stir, Wait, Stir]}", "repeated items in a match or an order", "Wait"),
        ("{type: formula, text: Q, answer: x^2, symbols: [x]}", "formulas", "x^2"),
        ("{type: code, text: Q, solution: 'y = 1 < 2', tests: assert y}", "code that runs", "y = 1 &lt; 2"),
    ],
)
def test_what_canvas_would_mismark_is_marked_by_hand(tmp_path, question, reason, key):
    item, advice = one(tmp_path, question)
    assert field(item, "question_type") == "essay_question"
    assert re.search(f"{reason}, so .* become essays", advice)
    assert key in feedback(item)["general_fb"]
    assert "[blank" not in stem(item)


@pytest.mark.parametrize(("wrong", "differs"), [("c, d", False), ("c", True)])
def test_other_weights_than_canvas_gives_are_reported(tmp_path, wrong, differs):
    right = "{text: a, correct: true}, {text: b, correct: true}"
    _, advice = one(tmp_path, f"{{type: multiple, text: Q, options: [{right}, {wrong}]}}")
    assert ("each tick" in advice) == differs


def test_options_are_mixed_where_canvas_may_not_shuffle(tmp_path):
    free = [{"type": "choice", "text": f"Q{n}", "options": [{"text": "r", "correct": True}, *"wxy"]} for n in range(8)]
    fixed = free[0] | {"text": "Fixed", "letters": True}
    package, _ = export(bank(tmp_path, json.dumps({"questions": [fixed, *free]})), "qti")
    fixed, *free = qti_items(package)
    assert options(fixed) == ["A. r", "B. w", "C. x", "D. y"]
    assert len({options(item).index("r") for item in free}) > 1
    assert {attempt(item, "r")[0] for item in free} == {100}
    assert [root.findtext("shuffle_answers") for root in xml_files(package).values() if root.tag == "quiz"] == ["false"]


def test_variants_are_a_group_of_which_one_is_dealt(tmp_path):
    question = (
        "{type: numeric, points: 2.5, variables: {n: [1, 2, 3], m: 2 * n}, text: 'Twice {{ n }}', answer: '{{ m }}'}"
    )
    package, _ = export(bank(tmp_path, f"questions: [{question}]"), "qti")
    [group] = [group for root in xml_files(package).values() for group in root.findall(".//section/section")]
    assert (group.findtext(".//selection_number"), group.findtext(".//points_per_item")) == ("1", "2.5")
    assert [attempt(item, "4")[0] for item in group.iter("item")] == [0, 100, 0]


def test_text_stays_text_and_display_math_is_in_dollars(tmp_path):
    text = r"'Is `<b>` ]]> [blank1] $$a<b$$ [[x & y]]?'"
    item, _ = one(tmp_path, f'{{type: cloze, title: "a\\"<b>", text: {text}}}')
    assert stem(item) == "<div>Is <code>&lt;b&gt;</code> ]]&gt; [blank1] $$a&lt;b $$ [blankx1]?</div>"
    assert (item.get("title"), options(item)) == ('a"<b>', ["x & y"])


def test_a_text_that_canvas_would_replace_is_left_out(tmp_path):
    package, advice = export(bank(tmp_path, f"{'word ' * 4000}{{T}}\n\nShort{{F}}\n", "bank.gift"), "qti")
    assert [stem(item) for item in qti_items(package)] == ["<div>Short</div>"]
    assert re.search(r'bank.gift:1: advice: in "word word.*which is left out', advice)
