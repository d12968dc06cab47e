"""Macros, bare environments and recordings, on the site and in its downloads."""

import json
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config

from coursebank.markup.dom import parse
from exports import export
from support import MINIMAL_CONFIG, build, converted, coursebank, make_site, page, write

FILES = {
    "content/course.yml": r"macros: {'\E': '\mathbb{E}', half: '\frac{#1}{2}'}",
    "content/one.md": r"""
        # One

        $\newcommand{\vv}{\mathbf{v}}$

        \begin{align}
        a &= \E \label{eq:a} \\
        b &= c*d*e \\
        f &= \vv \label{eq:f}
        \end{align}

        $$ g \tag{*} \label{eq:g} $$

        See \eqref{eq:f} and \eqref{eq:g}.

        ![Say $x$](<my clip.mp3>) ![A film](film.MP4 "Title"){ width=200 }

        <!-- ![Private](private.mp3) ![Private][unused] -->

        ![By $x$][The Film]{ width=100 } ![the film][] ![the film] `![Code][the film]` [A link][the film]

        [the film]: film.MP4 "Title"
        [unused]: private.mp3

        ```question
        {type: choice, text: '$\def\w{w}\half\vv$ ![Listen](my%20clip.mp3)', options: [{text: $\w$, correct: true}, B]}
        ```

        ```question
        use: first
        ```
    """,
    "content/two.md": "# Two\n\n$\\def\\vv{u}$\n\n```question\nuse: second\n```\n",
    "content/bank.yml": r"""
        questions:
          - {id: first, type: true-false, text: $1\vv$, answer: true}
          - {id: second, type: true-false, text: '$2\vv \SI{3}{m}$', answer: true}
    """,
    "content/aiken.txt": "Which is $a<b$?\nA) $\\Omega$\nB) $HOME/$USER\nC) $5 or $6\nANSWER: A\n",
    "content/anki.txt": "#separator:tab\n#html:true\nHalf? [sound:my clip.mp3]\t[latex]\\textbf{one} half[/latex]\n",
    "content/my clip.mp3": b"sound",
    "content/my clip.vtt": "WEBVTT\n\nNOTE aside\n\n1\n00:00.000 --> 00:01.000\n<v Ann>1 &lt; <i>2</i>\n",
    "content/film.MP4": b"film",
    "content/private.mp3": b"private",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(make_site(tmp_path_factory.mktemp("notation"), FILES))


def typeset(markup):
    return re.findall(r'x-tex">([^<]*)', markup)


def test_each_page_and_its_questions_have_their_own_macros(site):
    assert typeset(page(site, "one"))[-3:] == [r"\frac{\mathbf{v}}{2}", "w", r"1\mathbf{v}"]
    assert typeset(page(site, "two")) == [r"2u {3\,\mathrm{m}}"]


def test_each_labelled_row_has_the_number_that_its_references_show(site):
    lesson = parse(page(site, "one"))
    assert re.findall(r"align\*|\\tag\{.\}", "".join(typeset(page(site, "one")))) == [
        *("align*", r"\tag{1}", r"\tag{2}", "align*", r"\tag{*}")
    ]
    assert [link.text() for link in lesson.css(".cb-eqref")] == ["(2)", "(*)"]
    assert lesson.css("#eq-a") and lesson.css("#eq-f") and not lesson.css(".cb-equation-number")


def test_the_math_of_aiken_and_anki_is_typeset(site):
    assert sorted(typeset(page(site, "aiken"))) == [r"\Omega", "a&lt;b"]
    assert r"\text{\textbf{one}}" in typeset(page(site, "anki"))
    assert "[latex]" not in page(site, "anki")


def test_an_aiken_question_keeps_the_key_that_learners_have_stored(site):
    assert re.findall(r'data-key="([^"]*)', page(site, "aiken")) == ["f7c66a6b.4f518968"]


def test_an_image_that_names_a_recording_is_a_player_with_its_captions(site):
    lesson = parse(page(site, "one"))
    players = [(player.tag, player.attributes["aria-label"]) for player in lesson.css("[controls]")]
    by_label = [("video", "By x"), ("video", "the film"), ("video", "the film")]
    assert players == [("audio", "Say x"), ("video", "A film"), *by_label, ("audio", "Listen")]
    assert [video.attributes.get("width") for video in lesson.css("video")] == ["200", "100", None, None]
    assert {video.attributes["src"] for video in lesson.css("video")} == {"../film.MP4"}
    assert [track.attributes["src"] for track in lesson.css("audio > track")] == ["../my%20clip.vtt"] * 2
    assert [transcript.text() for transcript in lesson.css("details p")] == ["Ann: 1 < 2"] * 2
    assert [(site / name).exists() for name in ("my clip.mp3", "my clip.vtt", "private.mp3")] == [True, True, False]


def test_moodle_gets_plain_tex_and_the_sound(site):
    xml = converted(site.parent / "content", "moodle-xml")
    assert all(tex in xml for tex in (r"\(1\mathbf{v}\)", r"\(2u ", r"\(w\)"))
    [name] = re.findall(r'<audio [^>]*src="@@PLUGINFILE@@/([^"]*mp3)"', xml)
    assert f'<file name="{name}" path="/" encoding="base64">c291bmQ=</file>' in xml


def test_anki_gets_its_own_tag_for_the_sound(site):
    with zipfile.ZipFile(export(site.parent / "content", "anki")[0]) as package:
        [name] = json.loads(package.read("media")).values()
        assert package.read("0") == b"sound"
        with closing(sqlite3.connect(":memory:")) as notes:
            notes.deserialize(package.read("collection.anki2"))
            assert sum(f"[sound:{name}]" in fields for (fields,) in notes.execute("SELECT flds FROM notes")) == 2


def test_a_converted_bank_needs_none_of_the_macros(tmp_path):
    lesson = r"""
        $\def\half#1{\frac{#1}{2}}$

        ```question
        {type: numeric, variables: {n: [12, 14]}, text: '$\half{{ n }}$ or $\SI{1}{m}$', answer: 1, hints: [$\half1$]}
        ```
    """
    source = write(tmp_path, {"from/one.md": lesson}) / "from/one.md"
    [question] = json.loads(converted(source, "json"))["questions"]
    assert (question["text"], question["hints"]) == (r"\(\frac{{{ n }}}{2}\) or $\SI{1}{m}$", [r"\(\frac{1}{2}\)"])


def test_faults_in_macros_are_named_at_their_lines(tmp_path):
    files = {
        "content/course.yml": "macros:\n  a: b\n  x1: y\n",
        "content/a.md": "$\\def\\v{v}$",
        "content/b.md": "\n$\\vv$",
    }
    said = coursebank(make_site(tmp_path, files), "check").output
    assert re.search(r'course.yml:3: error: "x1" cannot name a macro', said)
    assert re.search(r"b.md:1: error: .*Undefined control sequence.*macros", said)


def test_a_rebuild_follows_an_edited_macro(tmp_path, monkeypatch):
    files = {name: FILES[name] for name in ("content/two.md", "content/course.yml")}
    files["content/bank.yml"] = r"questions: [{id: second, type: true-false, text: $\vv\E$, answer: true}]"
    monkeypatch.chdir(make_site(tmp_path, {"mkdocs.yml": MINIMAL_CONFIG.replace("search, ", ""), **files}))
    load_config().plugins.on_startup(command="serve", dirty=False)
    try:
        for edit, tex in [
            ({}, r"u\mathbb{E}"),
            ({"content/two.md": files["content/two.md"].replace("{u}", "{t}")}, r"t\mathbb{E}"),
            ({"content/course.yml": "macros: {E: e}"}, "te"),
        ]:
            write(tmp_path, edit)
            build_site(load_config())
            assert typeset(page(tmp_path / "site", "two")) == [tex]
    finally:
        load_config().plugins.on_shutdown()
