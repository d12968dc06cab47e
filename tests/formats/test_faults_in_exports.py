"""In another system's export, one faulty item costs only itself, and what is private there stays private."""

import json

import pytest

from support import coursebank, everything_in, make_site, mkdocs, write

RIGHT, WRONG = '<answer fraction="100"><text>{}</text></answer>', '<answer fraction="0"><text>{}</text></answer>'
TRUE = RIGHT.format("true") + WRONG.format("false")
ANKI = "#separator:tab\n#html:true\n"


def question(text, inside=TRUE, moodle_type="truefalse"):
    return f'<question type="{moodle_type}"><questiontext><text>{text}</text></questiontext>{inside}</question>'


def escaped(markup):
    return f"<![CDATA[{markup}]]>"


# Each item is on one line. Those that say LOST are left out, and those that say KEPT are published.
XML = [
    question("LOST empty options", RIGHT.format(" ") + WRONG.format(" "), "multichoice"),
    question("LOST one option", RIGHT.format("a") + WRONG.format("") + "<idnumber>one</idnumber>", "multichoice"),
    question("LOST not a number", RIGHT.format("many") + "<name><text>Named</text></name>", "numerical"),
    question("LOST one step", RIGHT.format("a"), "ordering"),
    question("LOST {a}+{b}", "", "calculated"),
    question("LOST {1:SHORTANSWR:=a} {1:SA:=b}", "", "cloze"),
    question(escaped("LOST" + "<br>" * 20_001)),
    question("KEPT1<br/>H<sub>2</sub>O"),
    question(r"KEPT2 \(\nosuchmacro{x}\)"),
    question(r"KEPT3 \eqref{nowhere}"),
    question(escaped('KEPT4 <a href="gone.pdf">a link</a>')),
    question(escaped('KEPT5 <img src="@@PLUGINFILE@@/gone.png">')),
]
NOTES = [
    "\t<br>",
    "<br>\tLOST front",
    "LOST back\t",
    "LOST {{c1::}}\t",
    "{{c1::image-occlusion:rect}}\tLOST",
    "KEPT6\t[$]\\nosuchmacro[/$]",
    '"LOST quote\tb',
]
GIFT = ["LOST {=a ~#Why}", "LOST {~a ~b}", "LOST {#many}", "LOST {=a", r"KEPT7 \\(\\nosuchmacro\\) {T}"]
FILES = {
    "content/bank.xml": "\n".join(["<quiz>", *XML, question("KEPT8\vpasted\x02"), "</quiz>"]),
    "content/notes.txt": ANKI + "\n".join([*NOTES, "KEPT9\tb"]),
    "content/moodle.gift": "".join(f"// question: {n}  name: Q\n{item}\n\n" for n, item in enumerate(GIFT)),
    "content/lesson.md": "# L\n\n```question\nuse: one\n```\n\n```question\nuse: Named\n```\n",
}
PLACES = {
    *(f"content/bank.xml:{2 + n}" for n in range(len(XML))),
    *(f"content/notes.txt:{3 + n}" for n in range(len(NOTES))),
    *(f"content/moodle.gift:{2 + 3 * n}" for n in range(len(GIFT))),
}


def places(said, severity):
    return {line.partition(f": {severity}: ")[0] for line in said.splitlines() if f": {severity}: " in line}


def test_a_strict_build_publishes_the_rest_and_warns_at_each_line(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    result = mkdocs(make_site(tmp_path, FILES), "build", "--strict")
    assert result.exit_code == 0, result.output
    assert places(result.stderr, "warning") == PLACES
    assert places(result.stdout.replace("::warning title=coursebank::", ""), "warning") == PLACES
    published = "".join(path.read_text("utf-8") for path in tmp_path.glob("site/*/index.html"))
    assert all(f"KEPT{number}" in published for number in range(1, 10))
    assert "KEPT1<br>H<sub>2</sub>O" in published and "KEPT8 pasted" in published
    assert "LOST" not in everything_in(tmp_path / "site/downloads") + published


def test_check_fails_on_them_only_when_strict(tmp_path):
    write(tmp_path, {"notes.txt": ANKI + "a\tb\n\t<br>\n"})
    assert [coursebank(tmp_path, "check", "notes.txt", *flag).exit_code for flag in ([], ["--strict"])] == [0, 1]


def test_an_authors_own_warning_still_stops_a_strict_build(tmp_path):
    files = {"content/notes.txt": ANKI + "a\tb\n\t<br>\n", "content/own.gift": "Ice floats.{t}"}
    assert mkdocs(make_site(tmp_path, files), "build", "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("added.gift", "// question: 1  name: Q\nQ{T}\n\nBy hand{~a ~b}", 4),
        ("pasted.md", "# L\n\n```gift\n// question: 1  name: Q\nQ{~a ~b}\n```", 5),
        ("deck.csv", "front,back\na,b\nc,", 3),
        ("cut.xml", f"<quiz>\n{question('Q')}\n<question", 3),
    ],
)
def test_what_an_author_wrote_and_a_broken_file_are_still_errors(tmp_path, name, content, line):
    result = coursebank(write(tmp_path, {name: content}), "check", name)
    assert (result.exit_code, places(result.stderr, "error")) == (1, {f"{name}:{line}"})


@pytest.mark.parametrize(("mark", "remedy"), [("|", "#separator:pipe"), (":", "#separator:colon"), (" - ", "a tab")])
def test_another_separator_is_named_once(tmp_path, mark, remedy):
    write(tmp_path, {"a.cards.txt": f"cat{mark}chat\ndog{mark}chien\nyes{mark}oui, si\n"})
    [said] = coursebank(tmp_path, "check", "a.cards.txt").stderr.splitlines()
    assert said.startswith(f'a.cards.txt:1: error: these rows are divided by "{mark}"') and remedy in said


def test_what_moodle_hides_is_held_back_as_a_draft_is(tmp_path):
    hiding = ["<hidden>1</hidden>", "<hidden> TRUE </hidden>", "<hidden>draft</hidden>", "<status>hidden</status>"]
    showing = ["", "<hidden>0</hidden>", "<hidden/>", "<status>ready</status>"]
    bank = [
        *(question("SECRET", TRUE + mark) for mark in hiding),
        question("SECRET<br/>", "<hidden>1</hidden><idnumber>exam</idnumber>", "calculated"),
        *(question(f"Open {number}", TRUE + mark) for number, mark in enumerate(showing)),
    ]
    write(tmp_path, {"bank.xml": f"<quiz>{''.join(bank)}</quiz>", "l.md": "# L\n\n```question\nuse: exam\n```"})
    result = coursebank(tmp_path, "convert", ".", "--to", "json")
    assert [found["text"] for found in json.loads(result.stdout)["questions"]] == [f"Open {n}" for n in range(4)]
    [said] = result.stderr.splitlines()
    assert said.startswith("bank.xml:1: advice: Moodle marks 5 questions as hidden")


@pytest.mark.parametrize(
    ("header", "publishing", "hiding"),
    [
        (
            "front;back;draft",
            ["", "FALSCH", "Faux", "no", "0", "ЛОЖЬ", "YANLIŞ"],
            ["WAHR", "VRAI", "x", "ask Ann", "?"],
        ),
        ("front;back;Hidden", ["", "non"], ["oui"]),
        ("front;back;published", ["yes", "WAHR"], ["", "no", "soon"]),
        ("#separator:;\n#columns:Word;Meaning;draft", [""], ["1"]),
        ("#separator:;\n#columns:Spanish;English;draft", [""], ["1"]),
    ],
)
def test_only_a_known_word_publishes_a_row(tmp_path, header, publishing, hiding):
    rows = [f"Open;b;{cell}".rstrip(";") for cell in publishing] + [f"SECRET;b;{cell}".rstrip(";") for cell in hiding]
    write(tmp_path, {"deck.csv": "\n".join([header, *rows])})
    result = coursebank(tmp_path, "convert", "deck.csv", "--to", "json")
    assert [card["front"] for card in json.loads(result.stdout)["cards"]] == ["Open"] * len(publishing)
    assert result.stderr.count("[held-back]") == len({"ask Ann", "?", "soon"} & set(hiding))
