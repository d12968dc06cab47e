"""A simple line reaches no parser, in HTML or on its way to YAML, and comes out as if it had."""

from pathlib import Path
from random import Random

import pytest

from coursebank.formats.yaml_bank.as_markdown import MarkdownRewriter
from coursebank.markup import fragments
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.markdown import Extensions, MarkdownConverter
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text

ATOMS = [
    *("a", "b c", "hidden", "1.", "é", "**a**", "*b c*", "`a`", "<em>a</em>", "<strong>b c</strong>", "<code>c</code>"),
    *("<b>a</b>", "<em>", "</em>", "<br>", "&amp;", *" .:?()'\"-*`_>\xa0\n\uf061"),
]


def imported(value, text_format=Format.HTML):
    return Text(value, text_format, Location(Path("bank")), imported=True)


def results(texts):
    renderer, rewriter = FragmentRenderer(Extensions(), Problems()), MarkdownRewriter()
    return [(text, renderer.render(text).html, rewriter._text(text, False)) for text in texts]


def test_the_results_are_those_of_the_parsers(monkeypatch):
    draw = Random(1)
    lines = (draw.choice(["", " "]).join(draw.choices(ATOMS, k=draw.randint(1, 3))) for _ in range(600))
    formats = [Format.PLAIN, Format.HTML, Format.MOODLE]
    texts = [imported(draw.choice(["{}", "<p>{}</p>"]).format(line), draw.choice(formats)) for line in lines]
    quick = results(texts)
    monkeypatch.setattr(fragments, "simple_html", lambda _: None)
    monkeypatch.setattr(MarkdownRewriter, "_simple_line", lambda *_: None)
    assert results(texts) == quick


@pytest.mark.parametrize(
    ("line", "markdown"),
    [("<p>A <strong>b</strong> <code>c</code>.</p>", "A **b** `c`."), ("A *b* `c`.", r"A \*b\* \`c\`.")],
)
def test_no_parser_runs(monkeypatch, line, markdown):
    monkeypatch.setattr(fragments, "sanitise", None)
    monkeypatch.setattr(MarkdownConverter, "convert", None)
    [(_, shown, rewritten)] = results([imported(line)])
    assert rewritten.value == markdown
    assert results([rewritten])[0][1] == shown


def test_a_harmless_text_has_no_problem_link_or_math():
    atoms = [*ATOMS, "$x$", r"\(", r"\*", "[a](b)", "[[", "]]", "<iframe>", "<img src=a>", "--8<--", "- ", "{", "#"]
    draw, renderer, harmless = Random(2), FragmentRenderer(Extensions(["pymdownx.snippets"]), Problems()), 0
    for _ in range(2000):
        text = imported("".join(draw.choices(atoms, k=draw.randint(1, 3))), draw.choice(list(Format)))
        if renderer.is_harmless(text, inline := draw.random() < 0.5):
            harmless += 1
            assert renderer.render(text, inline, blanks=True)[1:] == ((), False), text
    assert harmless > 200
