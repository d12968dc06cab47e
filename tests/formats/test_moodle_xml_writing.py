"""What Moodle's importer needs to find in our XML."""

import base64
from xml.etree import ElementTree

import pytest

from seen import seen_in
from support import converted, coursebank, large_bank, questions_in, write

DOT = base64.b64decode("R0lGODlhAQABAAAAACw=")
EVERY_FIELD = """
    credit: {author: The test project, licence: CC0}
    category: [Top & tail, a/b]
    questions:
      - type: multiple
        id: primes
        title: Primes
        text: Which are prime, if $a < b$?
        points: 2.5
        letters: true
        options: [{text: 2, correct: true, feedback: "Even, ]]> too"}, {text: 3, correct: true}, 4]
        if_right: All found.
        if_wrong: Divide each.
        explanation: Only two divisors.
        hints: [First, Second]
        tags: [maths, first year]
      - {type: choice, text: Fixed?, shuffle: false, options: [{text: Up, correct: true}, Down]}
      - {type: choice, text: Named?, options: [Up, Down, {text: Both A and B, correct: true}]}
      - {type: true-false, text: Snow is hot., answer: false, if_right: Quite., if_wrong: Touch it.}
      - {type: numeric, text: Mass?, label: $m =$, unit: kg, answer: 2.5, tolerance: 0.1, if_wrong: Weigh it.}
      - {type: short, text: Symbol?, answer: Co, case_sensitive: true}
      - {type: cloze, text: "Both [[a|b]] and [[c]].", points: 4, case_sensitive: true}
      - {type: match, text: Pair., pairs: [{left: "**a**", right: x}, {left: b, right: y}], distractors: [z]}
      - {type: order, text: Sort., steps: [0, $x$, c], if_right: Sorted.}
      - {type: explain, text: Why?, rubric: [One, "**Two**"], model_answer: Because.}
      - {type: note, text: Read on., explanation: Afterwards.}
"""


def written(tmp_path, bank, **files):
    """The question elements, and the advice given."""
    result = coursebank(write(tmp_path, {"bank.yml": bank, **files}), "convert", "bank.yml", "--to", "moodle-xml")
    assert result.exit_code == 0, result.stderr
    return list(ElementTree.fromstring(result.stdout)), result.stderr


def one(tmp_path, question):
    [element], advice = written(tmp_path, f"questions:\n  - {question}")
    return element, advice


def answers(element):
    return [(a.get("fraction"), a.findtext("text"), a.findtext("feedback/text")) for a in element.iter("answer")]


def test_every_field_that_moodle_has_comes_back(tmp_path):
    write(tmp_path, {"bank.yml": EVERY_FIELD})
    result = coursebank(tmp_path, "convert", "bank.yml", "--to", "moodle-xml", "-o", "bank.xml")
    assert (result.exit_code, result.stderr) == (0, "")
    assert seen_in(tmp_path / "bank.xml") == seen_in(tmp_path / "bank.yml")


def test_the_elements_are_those_that_moodle_reads(tmp_path):
    (category, *questions), _ = written(tmp_path, EVERY_FIELD)
    multiple, fixed, named, true_false, numeric, short, cloze, match, order, essay, note = questions
    assert category.findtext("category/text") == "$course$/top/Top & tail/a//b"
    assert [question.get("type") for question in questions[2:]] == [
        *("multichoice", "truefalse", "numerical", "shortanswer", "cloze"),
        *("matching", "ordering", "essay", "description"),
    ]
    for question in questions:
        assert question.findtext("name/text")
        assert "The test project" in question.findtext("generalfeedback/text")
    paths = ("idnumber", "defaultgrade", "single", "questiontext/text", "partiallycorrectfeedback/text")
    assert list(map(multiple.findtext, paths)) == [
        *("primes", "2.5", "false", r"Which are prime, if \(a &lt; b\)?", "Divide each.")
    ]
    assert [text.text for text in multiple.findall("hint/text") + multiple.findall("tags/tag/text")] == [
        *("First", "Second", "maths", "first year")
    ]
    assert [fraction for fraction, _, _ in answers(multiple)] == ["50", "50", "-100"]
    assert [(q.findtext("shuffleanswers"), q.findtext("answernumbering")) for q in (multiple, fixed, named)] == [
        *(("false", "ABCD"), ("false", "none"), ("false", "ABCD"))
    ]
    assert answers(true_false) == [("0", "true", "Touch it."), ("100", "false", "Quite.")]
    assert answers(numeric) == [("100", "2.5", None), ("0", "*", "Weigh it.")]
    assert (numeric.findtext("answer/tolerance"), numeric.findtext("units/unit/unit_name")) == ("0.1", "kg")
    assert short.findtext("usecase") == "1"
    assert cloze.findtext("questiontext/text") == "Both {2:SHORTANSWER_C:=a~=b} and {2:SHORTANSWER_C:=c}."
    assert [(row.findtext("text"), row.findtext("answer/text")) for row in match.iter("subquestion")][2] == ("", "z")
    assert (order.findtext("selecttype"), order.findtext("shownumcorrect")) == ("ALL", "1")
    assert "Because." in essay.findtext("graderinfo/text")
    assert note.findtext("defaultgrade") == "0"


def test_a_large_bank_keeps_its_feedback_lessons_and_notice(tmp_path):
    source = write(tmp_path, {"bank.gift": large_bank()}) / "bank.gift"
    xml = converted(source, "moodle-xml")
    assert (xml.count("<feedback "), xml.count("(c) The coursebank project.")) == (108, 27)
    assert seen_in(write(tmp_path, {"bank.xml": xml}) / "bank.xml") == seen_in(source)


def test_an_image_is_a_file_beside_the_text_that_shows_it(tmp_path):
    bank = "questions:\n  - {type: choice, text: Which?, options: [{text: '![dot](dot.gif)', correct: true}, None]}"
    [question], _ = written(tmp_path, bank, **{"dot.gif": DOT})
    file = question.find("answer/file")
    assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("answer/text")
    assert (file.get("path"), file.get("encoding"), base64.b64decode(file.text)) == ("/", "base64", DOT)


@pytest.mark.parametrize("spelling", ["a}b", "C#", "~x", "2*3", "a<b & c>", r"\}", "R&", "&amp;", "{1:SA:=x}", "%50%"])
def test_a_blanks_spelling_stays_text(tmp_path, spelling):
    text = f"Not {{1:SA:=this}} but [[{spelling}|y]] and [[z]]."
    write(tmp_path, {"bank.yml": f"questions:\n  - type: cloze\n    text: |\n      {text}"})
    [question] = questions_in(write(tmp_path, {"b.xml": converted(tmp_path / "bank.yml", "moodle-xml")}) / "b.xml")
    assert question["text"] == text.replace("Not {", "Not &#123;")


def test_characters_that_xml_forbids_do_not_spoil_the_file(tmp_path):
    write(tmp_path, {"bank.gift": "// [id:a\x01<]\n::b\x02::Bell\x07 \uffff{=c\x03 ~d}"})
    [question] = ElementTree.fromstring(converted(tmp_path / "bank.gift", "moodle-xml"))
    assert question.findtext("questiontext/text") == "Bell\ufffd \ufffd"


def test_feedback_on_the_whole_of_a_typed_answer_joins_each_answers(tmp_path):
    question, _ = one(tmp_path, "{type: short, text: Q, answers: [a, {text: b, weight: 50}], if_right: R, if_wrong: W}")
    assert answers(question) == [("100", "a", "R"), ("50", "b", "W"), ("0", "*", "W")]


@pytest.mark.parametrize("to", ["gift", "moodle-xml"])
def test_code_becomes_an_essay_with_its_starter_and_solution(tmp_path, to):
    bank = "questions:\n  - {type: code, text: Q, starter: 'a = 1 < 2', solution: 'a = True', tests: assert a}"
    result = coursebank(write(tmp_path, {"bank.yml": bank}), "convert", "bank.yml", "--to", to)
    assert "cannot carry code that runs" in result.stderr
    name = "out.gift" if to == "gift" else "out.xml"
    [essay] = questions_in(write(tmp_path, {name: result.stdout}) / name)
    assert (essay["type"], essay["text"]) == ("explain", "Q<pre><code>a = 1 &lt; 2</code></pre>")
    assert essay["explanation"] == "<pre><code>a = True</code></pre>"


@pytest.mark.parametrize(
    ("question", "loss"),
    [
        ("{type: explain, text: Q, hints: [H]}", "hints on an essay"),
        ("{type: explain, text: Q, max_chars: 9}", "length limits"),
        ("{type: cloze, text: '[[a]] [[b]]'}", "a cloze's points"),
        ("{type: cloze, text: '[[a]]', if_right: R}", "feedback on the whole answer"),
        ("{type: formula, text: Q, answer: x}", "formulas"),
        ("{type: numeric, text: Q, answer: 5, tolerance: 2%}", "relative tolerances"),
        ("{type: short, text: Q, answers: [a, {text: b, weight: 15}]}", "every weight"),
        (f"{{type: note, text: Q, id: {'x' * 101}}}", "ids past 100"),
    ],
)
def test_each_loss_is_named(tmp_path, question, loss):
    assert f"Moodle XML cannot carry {loss}" in one(tmp_path, question)[1]
