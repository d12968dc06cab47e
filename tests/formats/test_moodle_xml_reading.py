import json

import pytest

from support import build, converted, coursebank, make_site, page, questions_in, write

DOT = "R0lGODlhAQABAAAAACw="
YES_OR_NO = '<answer fraction="100"><text>Yes</text></answer><answer fraction="0"><text>No</text></answer>'


def question(moodle_type, inside="", text="Q", files=""):
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<question type="{moodle_type}"><name><text>N</text></name>{stem}{inside}</question>'


def quiz(*questions):
    """The first question is on line 3."""
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *questions, "</quiz>"])


def run(tmp_path, content):
    return coursebank(write(tmp_path, {"bank.xml": content}), "convert", "bank.xml", "--to", "json")


def read(tmp_path, *written):
    result = run(tmp_path, quiz(*written))
    assert (result.exit_code, result.stderr) == (0, "")
    [found] = json.loads(result.stdout)["questions"]
    return found


def test_an_export_is_read_without_the_editors_stock_words(tmp_path):
    category = '<question type="category"><category><text>$course$/top/A//B/C</text></category></question>'
    inside = f"""
        <generalfeedback format="html"><text><![CDATA[<p dir="ltr"><br></p>]]></text></generalfeedback>
        <defaultgrade>2.0000000</defaultgrade><penalty>0.3333333</penalty><hidden>0</hidden><idnumber></idnumber>
        <single>true</single><shuffleanswers>1</shuffleanswers><answernumbering>abc</answernumbering>
        <correctfeedback><text><![CDATA[<p>Your answer is correct.</p>]]></text></correctfeedback>
        <incorrectfeedback format="markdown"><text>*Again*</text></incorrectfeedback>{YES_OR_NO}
        <hint format="html"><text></text><shownumcorrect/></hint><hint format="html"><text>H</text></hint>"""
    assert read(tmp_path, category, question("multichoice", inside)) == {
        **{"type": "choice", "format": "html", "title": "N", "text": "Q", "points": 2, "category": ["A/B", "C"]},
        **{"if_wrong": "*Again*", "formats": {"if_wrong": "markdown"}, "hints": ["H"]},
        "options": [{"text": "Yes", "weight": 100}, {"text": "No", "weight": 0}],
    }


def test_without_settings_options_are_lettered_and_fixed_as_in_moodle(tmp_path):
    found = read(tmp_path, question("multichoice", YES_OR_NO))
    assert (found["shuffle"], found["letters"]) == (False, True)


@pytest.mark.parametrize(
    ("first", "second", "answer"), [("false", "true", True), ("TRUE", "False", False), ("Vrai", "Faux", False)]
)
def test_true_and_false_in_any_order_or_language(tmp_path, first, second, answer):
    inside = f'<answer fraction="0"><text>{first}</text></answer><answer fraction="100"><text>{second}</text></answer>'
    assert read(tmp_path, question("truefalse", inside))["answer"] is answer


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a[{1:SA:=x~%100%y|z~no}] {:MW:=\\}}", {"type": "cloze", "text": "a&#91;[[x|y\\|z]]] [[}]]", "points": 2}),
        ("Is {2:NM:=3,5:0.1~*#Low} m", {"type": "numeric", "text": "Is _____ m", "points": 2, "if_wrong": "Low"}),
        ("{1:SAC:=a#Yes~%50%b}", {"type": "short", "case_sensitive": True}),
        ("{1:MCV:a~=b}", {"options": [{"text": "a", "weight": 0}, {"text": "b", "weight": 100}], "shuffle": False}),
        ("{1:MRS:=a~=b~c}", {"options": [{"text": t, "weight": w} for t, w in (("a", 50), ("b", 50), ("c", -50))]}),
    ],
)
def test_embedded_answers(tmp_path, text, expected):
    assert read(tmp_path, question("cloze", text=text)).items() >= expected.items()


@pytest.mark.parametrize(
    ("written", "named"),
    [
        (question("ddmarker"), '"ddmarker"'),
        (question("cloze", text='<a title="{1:MC:=a~b}">c</a> {1:SA:=c}'), "inside a tag"),
        (question("numerical", '<answer fraction="100"><text>*</text></answer>'), "any number"),
    ],
)
def test_what_cannot_be_shown_is_named_at_its_line_and_the_rest_is_read(tmp_path, written, named):
    result = run(tmp_path, quiz(question("essay"), written, question("description")))
    assert [found["type"] for found in json.loads(result.stdout)["questions"]] == ["explain", "note"]
    assert result.stderr.startswith('bank.xml:4: warning: "N" is left out') and named in result.stderr


def test_an_embedded_image_is_on_the_page_and_in_the_downloads(tmp_path):
    files = f'<file name="a (1).gif" path="/in/" encoding="base64">{DOT[:8]}\n{DOT[8:]}</file>'
    bank = quiz(question("essay", text='<img src="@@PLUGINFILE@@/in/a%20(1).gif?time=1" alt="dot">', files=files))
    site = build(make_site(tmp_path, {"content/dots.xml": bank}))
    assert f'src="data:image/gif;base64,{DOT}"' in page(site, "dots")
    for name in ("course.gift.txt", "course.xml"):
        assert f"data:image/gif;base64,{DOT}" in questions_in(site / "downloads" / name)[0]["text"]


def test_the_image_of_an_old_export(tmp_path):
    found = read(tmp_path, question("essay", f"<image>pics/a.gif</image><image_base64>{DOT}</image_base64>"))
    assert found["text"] == f'Q <img src="data:image/gif;base64,{DOT}">'


def test_a_file_that_is_no_image_must_be_saved_beside_the_bank(tmp_path):
    files = '<file name="a.pdf" encoding="base64">aGk=</file>'
    written = question("essay", text='<a href="@@PLUGINFILE@@/a.pdf">A</a>', files=files)
    assert 'bank.xml:3: warning: the file "a.pdf" is not an image' in run(tmp_path, quiz(written)).stderr
    assert read(write(tmp_path, {"a.pdf": "hi"}), written)["text"] == '<a href="a.pdf">A</a>'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (quiz(question("essay", "<x>a & b</x>")), "3: error: this is not well-formed XML"),
        ("\r\n\r\n" + quiz(question("essay", "<x>&nbsp;</x>")), "5: error: this is not well-formed XML (undefined"),
        ('<!DOCTYPE quiz SYSTEM "q.dtd">\n<quiz>' + question("essay", "&nbsp;"), "2: error: this is not well-formed"),
        (quiz(question("essay")).removesuffix("\n</quiz>"), "3: error: this is not well-formed XML (no element"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]>\n<quiz>' + question("essay"), "1: error: this DOCTYPE declares"),
        (quiz(question("essay", "<a>" * 50)), "3: error: elements nest over 40"),
        (quiz(question("essay", "<a/>" * 50_000)), "3: error: there are over 50,000 elements"),
        (quiz(question("essay", "\n<hint><b>H</b></hint>")), "4: warning: left out, since <b> is not allowed"),
        (quiz(question("multichoice", YES_OR_NO.replace("100", "1"))), "3: warning: left out, since no answer"),
        (
            quiz(question("multichoice", "\n" + YES_OR_NO.replace("100", "all"))),
            '4: warning: left out, since "all" is not',
        ),
        (quiz(question("truefalse", YES_OR_NO.replace('"0"', '"100"'))), "3: warning: left out, since this needs"),
        (quiz(question("cloze")), "3: warning: left out, since this cloze has no blank"),
        (quiz(question("essay", text="é")).encode("latin-1"), "3: error: this file is not UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_faults(tmp_path, content, message):
    result = run(tmp_path, content if isinstance(content, bytes) else content.encode())
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"bank.xml:{message}" in result.stderr


def test_one_image_cannot_be_multiplied_without_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("coursebank.formats.moodle_xml.texts.MAX_IMAGE_CHARACTERS", 100)
    written = question("essay", text='<img src="@@PLUGINFILE@@/a.gif">' * 6, files=f'<file name="a.gif">{DOT}</file>')
    assert "bank.xml:3: error: this file shows over" in run(tmp_path, quiz(written)).stderr


def test_other_xml_is_no_bank(tmp_path):
    files = {"content/a.md": "# A\n[Data](data.xml)", "content/data.xml": "<rows><question>Why?</question></rows>"}
    assert (build(make_site(tmp_path, files)) / "data.xml").is_file()


@pytest.mark.parametrize(
    ("markup", "markdown"),
    [
        ('<p dir="ltr" style="text-align: left;">A <b>bold </b><span>move</span><br></p>', "A **bold** move"),
        (r"<p>If \(a &lt; b\), use <code>min_of</code>.</p>", "If $a < b$, use `min_of`."),
        ("<p>Two:</p><ul><li>one</li><li>two</li></ul>", "Two:\n\n- one\n- two"),
        ('H<sub>2</sub>O, <a href="https://example.org/">see</a>', "H<sub>2</sub>O, [see](https://example.org/)"),
        ("Is *p a pointer to *q*?", r"Is \*p a pointer to \*q\*?"),
        ("1. or 2.", r"1\. or 2."),
        ("The &lt;b&gt; tag", "The &lt;b&gt; tag"),
        ("<table><tbody><tr><td>a</td></tr></tbody></table>", "<table><tbody><tr><td>a</td></tr></tbody></table>"),
    ],
)
def test_yaml_has_markdown_where_json_has_the_text_as_written(tmp_path, markup, markdown):
    assert read(tmp_path, question("essay", text=markup))["text"] == markup
    write(tmp_path, {"bank.yml": converted(tmp_path / "bank.xml", "yaml")})
    [found] = questions_in(tmp_path / "bank.yml")
    assert (found["format"], found["text"]) == ("markdown", markdown)


def test_imported_text_never_becomes_a_snippet(tmp_path):
    read(tmp_path, question("essay", text='--8&lt;-- "mkdocs.yml"'))
    assert "format: html" in converted(tmp_path / "bank.xml", "yaml")


def test_yaml_uses_shorthands(tmp_path):
    write(tmp_path, {"bank.gift": "A{#5:1}\n\nB{=x}\n\nC{=x =y}\n\nD{~%50%p ~%50%q ~%-100%r}"})
    expected = """
        questions:
          - type: numeric
            text: A
            answer: 5
            tolerance: 1

          - type: short
            text: B
            answer: x

          - type: short
            text: C
            answers:
              - x
              - y

          - type: multiple
            text: D
            options:
              - text: p
                correct: true
              - text: q
                correct: true
              - r
    """
    assert converted(tmp_path / "bank.gift", "yaml") == (write(tmp_path, {"e": expected}) / "e").read_text()
