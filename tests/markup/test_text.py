from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursebank.markup import fragments
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.markdown import Extensions, MarkdownConverter
from coursebank.markup.scan import scan
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text


def formulas(source, text_format=Format.MARKDOWN):
    return [span.content for span in scan(source, text_format) if span.kind in ("inline", "display")]


def html_of(value, text_format=Format.MARKDOWN, extensions=None, imported=False):
    text = Text(value, text_format, Location(Path("bank")), imported=imported)
    return FragmentRenderer(extensions or Extensions(), Problems()).render(text).html


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("$25,000 up to $200,000", []),
        ("$0–$25,000", []),
        ("($50K-$100K)", []),
        ("from $5 to US$ 7", []),
        ("5$, 10$ or 20$", []),
        ("$400 ($L$)", ["L"]),
        ("$2,4,6,8$ and $60/20/20$ and $2 TP + FP$", ["2,4,6,8", "60/20/20", "2 TP + FP"]),
        ("the $2$nd", ["2"]),
        ("$5 and $x$", ["x"]),
        (r"\$x\$ and $a \$ b$", [r"a \$ b"]),
        ("`$x$` and ``a ` $y$``", []),
        ("$5 for `a$b`", []),
        ("```\n$x$\n```\n$y$", ["y"]),
        ("Code:\n\n    $x$\n\n!!! note\n\n    $y$\n\n- item\n\n    $z$", ["y", "z"]),
        ("$x\n\ny$", []),
        ("$$\na\n\nb\n$$", ["a\n\nb"]),
        (r"\(a\) \[b\] $$c$$", ["a", "b", "c"]),
        ("$$\na \\\\[2pt] b\n$$", ["a \\\\[2pt] b"]),
        ("> $$\n> a\n> $$", ["a"]),
        ("[a](https://example.org/$x$y)", []),
    ],
)
def test_math_and_money(source, expected):
    assert formulas(source) == expected


def test_math_in_html_has_its_entities_undone_and_skips_code():
    assert formulas(r"<code>\(a\)</code> \(b &lt; c<br>\)", Format.HTML) == ["b < c"]


def test_plain_text_is_only_text():
    assert html_of("*a* $x$ <b> & \\(y\\)\nb", Format.PLAIN) == "*a* $x$ &lt;b&gt; &amp; \\(y\\)<br>b"


def test_moodle_text_keeps_its_line_breaks():
    assert html_of("a\nb<ul>\n<li>c</li>\n</ul>", Format.MOODLE) == "a<br>b<ul>\n<li>c</li>\n</ul>"


@pytest.mark.parametrize(
    ("option", "expected"),
    [("1.", "1."), ("> 0.5", "&gt; 0.5"), ("- 3", "- 3"), ("2*3*4", "2*3*4"), ("# of *trees*", "# of <em>trees</em>")],
)
def test_one_line_is_inline_text(option, expected):
    assert html_of(option) == expected


@pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.MOODLE])
@pytest.mark.parametrize("words", ["The <script> tag runs", "<br>", "<b>", "<!-- c -->", "Is a<b and c>d?"])
def test_tags_that_are_talked_about_stay(words, text_format):
    assert html_of(words, text_format) == words.replace("<", "&lt;").replace(">", "&gt;")


def test_braces_stay_unless_they_hold_attributes():
    assert html_of("The set *S*{1,2} is\n{1, 2}") == "The set <em>S</em>{1,2} is\n{1, 2}"
    assert html_of("*S*{ .wide }") == '<em class="wide">S</em>'


def test_colours_stay_unless_they_are_greys():
    markup = '<i style="color: #000">a</i><i style="color:navy">b</i>'
    assert html_of(markup, Format.HTML).startswith('<i>a</i><i style="color:#000080;')


@pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.HTML, Format.MOODLE])
def test_angle_brackets_that_are_words_stay(text_format):
    assert html_of("List<String> if a<b", text_format) == "List&lt;String&gt; if a&lt;b"


@pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.HTML, Format.MOODLE])
@pytest.mark.parametrize(
    "markup",
    [
        "<script>alert(1)</script>",
        '<img src="https://example.org/a.png" onerror="alert(1)">',
        '<a href="java&#9;script:alert(1)">a</a>',
        '<a href=" DATA:text/html,alert(1)">a</a>',
        '<iframe srcdoc="alert(1)"></iframe>',
        '<svg onload="alert(1)"><a xlink:href="javascript:alert(1)">a</a></svg>',
        '<p style="background: url(https://example.org/alert)">a</p>',
        '<p id="alert" class="md-alert cb-alert" data-action="alert">a</p>',
    ],
)
def test_markup_that_could_run_or_fetch_is_removed(markup, text_format):
    assert "alert" not in html_of(markup, text_format)


def test_markdown_links_and_attributes_are_sanitised_too():
    assert html_of('[a](javascript:alert) *b*{: onclick="alert" }') == "<a>a</a> <em>b</em>"


def test_snippets_work_in_own_questions_only_and_are_not_appended(tmp_path):
    (tmp_path / "a.md").write_text("included")
    (tmp_path / "b.md").write_text("appended")
    config = {"base_path": [str(tmp_path)], "auto_append": ["b.md"]}
    extensions = Extensions(["pymdownx.snippets", "pymdownx.mark"], {"pymdownx.snippets": config})
    assert html_of('--8<-- "a.md"', extensions=extensions) == "included"
    assert html_of("==a==", extensions=extensions) == "<mark>a</mark>"
    assert "included" not in html_of('--8<-- "a.md"', extensions=extensions, imported=True)


PYMDOWNX = "betterem caret critic details emoji highlight inlinehilite keys magiclink mark smartsymbols tabbed tilde"
CONVERTERS = [
    MarkdownConverter(Extensions(names))
    for names in ([], ["smarty", "extra", "nl2br", "sane_lists"], [f"pymdownx.{name}" for name in PYMDOWNX.split()])
]
ATOMS = [
    *" .,:;!?()'\"-+=/|#~^%_*`",
    " ",
    " ",
    "a",
    "a",
    "b c",
    "1",
    "é",
    "**a**",
    "*b c*",
    "`a_b`",
    *("\\", "\\*", "\\`", "\\_"),
    "--",
    "==",
    "www.a.org",
]


@pytest.mark.parametrize("converter", CONVERTERS)
@given(st.lists(st.sampled_from(ATOMS), min_size=1, max_size=7).map("".join), st.booleans())
def test_the_shortcut_gives_what_markdown_gives(converter, line, inline):
    if (quick := converter.shortcut.html(line, inline)) is not None:
        assert f"<p>{quick}</p>" == converter.convert(line, inline, imported=False)


def test_the_shortcut_takes_simple_markup_and_yields_to_unknown_extensions():
    assert CONVERTERS[0].shortcut.html("A **b** (`c_d`).", False) == "A <strong>b</strong> (<code>c_d</code>)."
    assert MarkdownConverter(Extensions(["legacy_em"])).shortcut.html("Plain", False) is None


def test_a_simple_line_never_reaches_markdown(monkeypatch):
    monkeypatch.setattr(MarkdownConverter, "convert", None)
    assert html_of("A **b**.") == "A <strong>b</strong>."


def test_the_words_of_a_simple_line_are_the_parser_s_but_do_not_need_it(monkeypatch):
    markup = "a<em>b</em> <strong>c &amp; d</strong>&nbsp;<code>&lt;em&gt;</code>"
    parsed = fragments.words(f"<p>{markup}</p>")
    monkeypatch.setattr(fragments, "parse", None)
    assert fragments.words(markup) == parsed == "ab c & d <em>"
