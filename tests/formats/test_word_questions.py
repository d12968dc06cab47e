import base64
import random
import zipfile

import pytest

from as_data import options_of, read
from support import questions_in

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:m="{OFFICE}/officeDocument/2006/math" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" xmlns:v="urn:schemas-microsoft-com:vml"'
)
LEVEL = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'
NUMBERING = (
    f'<w:abstractNum w:abstractNumId="0">{LEVEL.format(0, "decimal", "%1.")}{LEVEL.format(1, "lowerLetter", "%2)")}'
    f'</w:abstractNum><w:abstractNum w:abstractNumId="1">{LEVEL.format(0, "upperLetter", "%1.")}</w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>'
    '<w:num w:numId="3"><w:abstractNumId w:val="1"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
)
HIGHLIGHT = '<w:highlight w:val="yellow"/>'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, number=0, level=0):
    numbered = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>' * bool(number)
    return f"<w:p><w:pPr>{numbered}</w:pPr>{''.join(each if each[0] == '<' else run(each) for each in runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def picture(name):
    return f'<w:r><w:pict><v:shape><v:imagedata r:id="{name}"/></v:shape></w:pict></w:r>'


def document(folder, *blocks):
    links = "".join(f'<Relationship Id="{name}" Type="image" Target="media/{name}"/>' for name in ("a.png", "b.emf"))
    with zipfile.ZipFile(path := folder / "quiz.docx", "w") as file:
        file.writestr("word/document.xml", f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>")
        file.writestr("word/numbering.xml", f"<w:numbering {NAMESPACES}>{NUMBERING}</w:numbering>")
        relationships = f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{links}</Relationships>'
        file.writestr("word/_rels/document.xml.rels", relationships)
        file.writestr("word/media/a.png", PNG)
        file.writestr("word/media/b.emf", b"\1\0\0\0")
    return path


@pytest.mark.parametrize(
    "mark", ["<w:b/>", HIGHLIGHT, '<w:shd w:fill="FFFF00"/>', f'<w:b/><w:u w:val="single"/>{HIGHLIGHT}']
)
def test_the_mark_of_the_right_option_is_read_and_removed(tmp_path, mark):
    stem = paragraph(run("Is it ", "<w:b/>"), run("wet", "<w:b/><w:i/>"), run("?", "<w:b/>"), number=1)
    water = paragraph(
        run("H", mark), run("2", f'{mark}<w:vertAlign w:val="subscript"/>'), run("O", mark), number=1, level=1
    )

    (question,), problems = read(document(tmp_path, stem, paragraph("Sand", number=1, level=1), water))

    assert (question["text"], options_of(question), problems) == (
        "Is it <em>wet</em>?",
        ["Sand", "*H<sub>2</sub>O"],
        [],
    )


def test_automatic_numbers_tables_and_a_key_in_a_table(tmp_path):
    path = document(
        tmp_path,
        *(paragraph("One?", number=1), paragraph("u", number=2), paragraph("v", number=2)),
        *(
            paragraph("Two?", number=1),
            table(["x", "y"], ["1", "2"]),
            paragraph("w", number=3),
            paragraph("z", number=3),
        ),
        *(paragraph("Three?", number=1), table(["a) p", "c) r"], ["b) q", "d) s"])),
        *(paragraph("Answer Key"), table(["Question", "Answer"], ["1", "B"], ["2", "A"], ["3", "C"])),
    )

    questions, problems = read(path)

    assert (list(map(options_of, questions)), problems) == ([["u", "*v"], ["*w", "z"], ["p", "q", "*r", "s"]], [])
    assert "<td><p>y</p></td>" in questions[1]["text"]


def test_images_and_equations_are_kept_or_reported(tmp_path):
    one, x = "<m:r><m:t>1</m:t></m:r>", "<m:r><m:t>x</m:t></m:r>"
    fraction = f"<m:oMath><m:f><m:num>{one}</m:num><m:den><m:rad><m:deg/><m:e>{x}</m:e></m:rad></m:den></m:f></m:oMath>"
    path = document(
        tmp_path,
        paragraph("1. Which?", picture("a.png"), run("It is A.", "<w:vanish/>")),
        paragraph("*a) ", fraction),
        paragraph("b) ", "<m:oMath><m:groupChr/></m:oMath>"),
        paragraph("c) See", picture("b.emf")),
    )

    (question,), problems = read(path)

    assert base64.b64encode(PNG).decode() in question["text"]
    assert "It is A" not in str(question)
    assert options_of(question) == [r"*\(\frac{1}{\sqrt{x}}\)", "[equation]", "See<br>[image]"]
    lost = [(problem.location.line, problem.severity, problem.message.partition(" near")[0]) for problem in problems]
    assert lost == [(1, "warning", "hidden text"), (3, "warning", "an equation"), (4, "warning", "an image")]


def test_questions_without_numbers(tmp_path):
    lines = ["Water is", "A. wet", "B. dry", "ANSWER: A", "Sand is", "A. wet", "B. dry", "ANSWER: B"]

    questions, problems = read(document(tmp_path, *map(paragraph, lines)))

    assert [(q["text"], options_of(q)) for q in questions] == [
        ("Water is", ["*wet", "dry"]),
        ("Sand is", ["wet", "*dry"]),
    ]
    assert not problems


def test_a_handout_is_no_bank(tmp_path):
    assert read(document(tmp_path, paragraph("Week one", number=1), paragraph("Read it.", number=1, level=1))) == (
        [],
        [],
    )


def test_a_damaged_document_is_an_error(tmp_path):
    path = document(tmp_path, paragraph("1. Which?"), paragraph("*a) x"), paragraph("b) y"))
    whole, source = path.read_bytes(), random.Random(1)
    codes = set()
    for _ in range(40):
        place = source.randrange(len(whole))
        path.write_bytes(whole[:place] + source.randbytes(3) + whole[place + source.choice([3, 3, 5000]) :])
        codes |= {str(problem.code) for problem in read(path)[1]}

    assert codes == {"bad-archive"}


def test_raised_and_lowered_text_is_a_superscript_and_a_subscript(tmp_path):
    shifted = [run(text, f'<w:position w:val="{shift}"/>') for text, shift in (("4", -2), ("2-", 8), (" ions?", 1))]
    path = document(tmp_path, paragraph("1. SO", *shifted), paragraph("*a) yes"), paragraph("b) no"))
    (question,) = questions_in(path)
    assert question["text"] == "SO<sub>4</sub><sup>2-</sup> ions?"


def test_markdowns_stars_are_bold_and_give_nothing_away(tmp_path):
    lines = ["**1.** What is 2**3?", "a) 6", "**b) 8**", "**Answer:** B"]
    (question,), problems = read(document(tmp_path, *map(paragraph, lines)))
    assert (question["text"], options_of(question), problems) == ("What is 2**3?", ["6", "*8"], [])


def test_a_paragraph_straight_below_the_options_is_no_note(tmp_path):
    long = "It is an option that was so long that its line was"
    lines = ["1. Why?", "*a) So", f"b) {long}", "broken in two.", "So is right.", "", "2. How?", "*a) x", "b) y"]
    (first, _), _ = read(document(tmp_path, *(paragraph(line) if line else paragraph() for line in lines)))
    assert (first["options"][1]["text"], first["explanation"]) == (f"{long}<br>broken in two.", "So is right.")


def test_a_key_in_rows_is_read_where_one_paragraph_holds_them_all(tmp_path):
    lines = [line for number in range(1, 5) for line in (f"{number}. Which is it?", "a) One", "b) Two")]
    rows = "<w:r><w:br/></w:r>".join(map(run, ["1 2", "A B", "3 4", "B A"]))

    questions, problems = read(document(tmp_path, *map(paragraph, [*lines, "Answer Key", rows])))

    first, second = ["*One", "Two"], ["One", "*Two"]
    assert (list(map(options_of, questions)), problems) == ([first, second, second, first], [])
