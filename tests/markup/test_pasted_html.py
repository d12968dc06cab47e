"""What Word, Google Docs, LibreOffice and Moodle's editors put in a question keeps its meaning."""

import re
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursebank.markup.fragments import FragmentRenderer, words
from coursebank.markup.markdown import Extensions
from coursebank.markup.pasted import colours, may_be_pasted
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text
from support import converted, write


def rendered(markup):
    problems = Problems()
    text = Text(markup, Format.HTML, Location(Path("bank"), 10))
    return FragmentRenderer(Extensions(), problems).render(text).html, list(problems)


def shown(markup):
    html, problems = rendered(markup)
    assert not problems
    return html


def styled(style, content="a", tag="span"):
    return f"<{tag} style='{style}'>{content}</{tag}>"


@pytest.mark.parametrize(
    ("markup", "said"),
    [
        ("5 " + styled("font-family:Symbol", "m") + "m", "5 μm"),
        ('<font face="Symbol, serif"><i>D</i>&#xF0A3;</font>x', "Δ≤x"),
        (styled('FONT: 12pt "Symbol"', "W³"), "Ω≥"),
        (styled("font-family:Symbol", "·" + styled('font:7.0pt "Times New Roman"', "a")), "•a"),
        (styled("font-family:Arial,Symbol;mso-bidi-font-family:Symbol"), "a"),
        (styled('font-family:"Segoe UI Symbol"'), "a"),
        (styled("font-family:Symbol", "α &lt; b"), "α < β"),
        (styled("font-family:Wingdings", "üûà\uf04a"), "✓✗→☺"),
        (styled('font-family:"Wingdings 2"', "P"), "✓"),
        *((f"b{styled(style)}", "b") for style in ("display:none", "visibility: hidden", "mso-hide:all")),
        *((f"b{styled(style)}", "b") for style in ("font-size:0px", "opacity:0.0")),
        (styled("font-size:0", styled("font-size:12px")), "a"),
        ('b<p hidden>a</p><p class="d-none">a</p>', "b"),
        ("<p class=MsoNormal><![if !supportLists]>1.<![endif]> a<o:p></o:p><w:x/></p>", "1. a"),
        ('<math><mi mathvariant="bold">v</mi><mi mathvariant="double-struck">R</mi></math>', "𝐯ℝ"),
        ('<math><mstyle mathvariant="bold-italic"><mi>α</mi><mi mathvariant="normal">d</mi></mstyle></math>', "𝜶d"),
        ("<math><mfenced><mi>a</mi><mi>b</mi></mfenced></math>", "(a,b)"),
        ('<math><mfenced open="[" close="" separators="; |"><mi>a</mi><mi>b</mi><mi>c</mi></mfenced></math>', "[a;b|c"),
        ("<mml:math><mml:mfenced><mml:mi>a</mml:mi></mml:mfenced></mml:math>", "(a)"),
        ('<math><semantics><mi>a</mi><annotation-xml encoding="x"><ci>b</ci></annotation-xml></semantics></math>', "a"),
    ],
)
def test_the_words_are_those_that_the_editor_showed(markup, said):
    assert words(shown(markup)) == said


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("position:relative;top:-4pt", "<span><sup>a</sup></span>"),
        ("position:relative;top:3.0pt;mso-text-raise:-3.0pt", "<span><sub>a</sub></span>"),
        ("font-size:0.6em;vertical-align:super", "<span><sup>a</sup></span>"),
        ("vertical-align:-30%", "<span><sub>a</sub></span>"),
        ("top:-4pt", "<span>a</span>"),
        ("text-decoration-line: underline", '<span style="text-decoration:underline">a</span>'),
        ("text-decoration:line-through", '<span style="text-decoration:line-through">a</span>'),
        ("border-top:solid rgb(0, 0, 0) 1pt", '<span style="border-top:solid 1pt">a</span>'),
        ("background:yellow;mso-highlight:yellow", '<span style="background-color:#ffff00;color:#000000">a</span>'),
        ("background:silver", '<span style="background-color:#c0c0c0;color:#000000">a</span>'),
        ("background:navy", '<span style="background-color:#000080;color:#ffffff">a</span>'),
        ("color:#000;background-color:transparent;vertical-align:baseline", "<span>a</span>"),
        ("color:rgb(33, 37, 41);background:white", "<span>a</span>"),
        ('font-family:"Courier New"', '<span style="font-family:monospace">a</span>'),
        ("direction:rtl", '<span dir="rtl">a</span>'),
        ("padding-left:40px", '<span style="margin-left:40px">a</span>'),
        ("margin:0 0 0 .5in;text-indent:-.25in", '<span style="margin-left:48px;text-indent:-24px">a</span>'),
        ("margin-left:-900px;text-indent:-1e999px;position:fixed", "<span>a</span>"),
        ("display:url(x);background-image:url(https://example.org/)", "<span>a</span>"),
    ],
)
def test_a_style_becomes_what_it_means(style, expected):
    assert shown(styled(style)) == expected


@pytest.mark.parametrize(
    ("markup", "kept"),
    [
        ('<menclose notation="radical"><mi>x</mi></menclose>', "<msqrt><mi>x</mi></msqrt>"),
        ('<menclose notation="top"><mi>x</mi></menclose>', "border-top:1px solid"),
        ('<menclose notation="updiagonalstrike"><mi>x</mi></menclose>', "linear-gradient(to bottom right"),
        ('<mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac>', '<mfrac linethickness="0">'),
        ("<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>", "<none></none><mn>14</mn>"),
    ],
)
def test_mathml_becomes_what_every_browser_draws(markup, kept):
    assert kept in shown(f"<math>{markup}</math>")


def test_a_drawing_becomes_an_image_without_its_scripts():
    html = shown(
        '<svg viewBox="0 0 9 9" onload="alert(1)"><script>alert(1)</script><style>g > a { fill: red }</style>'
        '<defs><circle id="c" r="2" stroke-width="3"/></defs><g><use xlink:href="#c"/></g>'
        "<text>r&nbsp;&lt;</text></svg>"
    )
    assert words(html) == "r <"
    document = b64decode(re.search('base64,(.*?)"', html)[1]).decode()
    svg = ElementTree.fromstring(document)
    assert "alert" not in document
    assert svg.get("viewBox") == "0 0 9 9"
    assert svg.find(".//{*}circle").attrib == {"id": "c", "r": "2", "stroke-width": "3"}
    assert svg.find(".//{*}use").get("{http://www.w3.org/1999/xlink}href") == "#c"
    assert svg.find("{*}style").text == "g > a { fill: red }"


@pytest.mark.parametrize(
    ("markup", "named"),
    [
        (styled("font-family:Webdings"), "Webdings"),
        ("5 \uf06dm", "U+F06D"),
        (styled("color:white", "The answer is B"), "The answer is B"),
        ("<math><mlongdiv><mn>1</mn></mlongdiv></math>", "<mlongdiv>"),
        ('<math><menclose notation="phasorangle"><mn>1</mn></menclose></math>', "phasorangle"),
        (r"<svg><text>\(x\)</text></svg>", "formula or blank"),
        ("<svg><foreignObject><p>a</p></foreignObject></svg>", "contains HTML"),
        ('<img src="file:///C:/Temp/clip_image002.png">', "clip_image002"),
        ("<m:oMath><m:r>x</m:r></m:oMath>", "Word equation"),
    ],
)
def test_what_cannot_be_shown_is_a_warning_at_its_line(markup, named):
    [problem] = rendered(f"<p>One</p>\n<p>Two</p>\n{markup}")[1]
    assert (problem.location.line, problem.severity) == (12, "warning")
    assert named in problem.message


def test_each_place_of_a_repeated_text_is_warned_of():
    renderer = FragmentRenderer(Extensions(), Problems())
    for line in (1, 5):
        renderer.render(Text("\uf06d", Format.HTML, Location(Path("bank"), line)))
    assert [problem.location.line for problem in renderer.problems] == [1, 5]


@given(*[st.builds(colours.Colour, *[st.integers(0, 255)] * 3)] * 2)
def test_any_colour_is_readable_on_any_background(colour, background):
    html = shown(styled(f"background:{background}", styled(f"color:{colour}", "<b>a</b>")))
    found = [colours.colour_in(value) for value in re.findall("#[0-9a-f]{6}", html)]
    if not background.is_paper:
        assert found[-1].contrast(background) >= 4.5
    elif not colour.is_grey:
        assert min(found[1].contrast(colours.LIGHT_PAGE), found[2].contrast(colours.DARK_PAGE)) >= 4.5


def test_a_link_on_a_highlight_is_readable():
    assert '<a href="b" style="color:#000000">' in shown(styled("background:yellow", '<a href="b">a</a>'))


def test_a_second_pass_changes_nothing():
    once = shown(
        styled("color:gold", "a" + styled("vertical-align:sub;background:#eee"))
        + styled("margin-left:1cm", "<math><mfenced><mi>a</mi></mfenced></math>", "p")
    )
    assert shown(once) == once


@pytest.mark.parametrize(
    "markup", ["<p>A <b>b</b></p>", '<td style="text-align: right;">', '<span class="twemoji"><svg viewBox="0 0 2 2">']
)
def test_ordinary_markup_is_spared_the_parser(markup):
    assert not may_be_pasted(markup)


@pytest.mark.parametrize("to", ["gift", "moodle-xml", "print"])
def test_downloads_carry_the_meaning(tmp_path, to):
    write(tmp_path, {"bank.gift": "[html]5 <font face\\='Symbol'>m</font>m<span hidden>Secret</span>{T}"})
    content = converted(tmp_path / "bank.gift", to)
    assert "μ" in content
    assert "Secret" not in content


@pytest.mark.parametrize("markup", ['<span color="red">a</span>', "<span hidden>a</span>", "<svg><g></g></svg>"])
def test_yaml_keeps_what_its_author_may_want_to_edit(tmp_path, markup):
    write(tmp_path, {"bank.gift": "[html]See " + markup.replace("=", "\\=") + "{T}"})
    assert markup in converted(tmp_path / "bank.gift", "yaml")


@pytest.mark.parametrize(
    "markup", ['<span style="color:red">' * 501, styled("color:" + "(" * 5000)], ids=["tags", "css"]
)
def test_nesting_past_the_limit_is_refused(markup):
    [problem] = rendered(markup)[1]
    assert "over 500 deep" in problem.message
