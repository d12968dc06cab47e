"""Macros, chemistry, units and environments, from an author's text to what KaTeX is given."""

from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from coursebank.cache import Cache
from coursebank.markup.engine import Engine
from coursebank.markup.katex import BadFormula, Katex
from coursebank.markup.scan import scan
from coursebank.markup.tex.commands import COMMANDS
from coursebank.markup.tex.faults import unreadable_message
from coursebank.markup.tex.scopes import Scopes
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text

COURSE = SimpleNamespace(macros={r"\E": r"\mathbb{E}[#1]"}, pages=list, questions=(), cards=())


@pytest.fixture(scope="module")
def katex():
    with closing(Engine()) as engine:
        yield Katex(engine, Cache(None))


def formulas(source, text_format=Format.MARKDOWN):
    text = Text(source, text_format, Location(Path("a.md")))
    return text, [span for span in scan(source, text_format) if span.kind in ("inline", "display")]


def standard(source, problems=None):
    text, spans = formulas(source)
    scopes = Scopes(COURSE, Problems() if problems is None else problems)
    return [scopes.standard(span, text) for span in spans]


@pytest.mark.parametrize(
    ("source", "last"),
    [
        (r"$\E{x+y}$", r"\mathbb{E}[x+y]"),
        (r"$\renewcommand\E{e}$ $\E x$", "e x"),
        (r"$\newcommand{\R}{r}$ $\R$", "r"),
        (r"$\newcommand{\p}[2][2]{#2^#1}$ $\p{a}\p[3]b$", "a^2b^3"),
        (r"$\def\at#1/#2.{#2-#1}$ $\at ab/c.$", "c- ab"),
        (r"$\def\n{ab}$ $\frac\n\n x^\n \n$", r"\frac{ab}{ab} x^{ab} ab"),
        (r"$\def\a{\alpha}$ $\def\b{\a}\def\a{z}$ $\b$", "z"),
        (r"$\let\old\phi \renewcommand\phi{\old_0}$ $\phi$", r"\phi_0"),
        (r"$\providecommand{\E}{no}$ $\E1$", r"\mathbb{E}[1]"),
        (r"$\DeclareMathOperator*{\amin}{arg\,min}$ $\amin_x$", r"\operatorname*{arg\,min}_x"),
        (r"$\DeclarePairedDelimiter\f{\lfloor}{\rfloor}$ $\f*{x}$", r"\left\lfloor x\right\rfloor"),
        ("\\newcommand{\\v}{w}\n\n$\\v$", "w"),
        (r"$\def\SI{mine}$ $\SI$", "mine"),
        (r"$\renewcommand{\arraystretch}{2}x$", r"\def\arraystretch{2}x"),
        (r"$\def\a{1}\edef\b{\a}\b$", r"\def\a{1}\edef\b{\a}\b"),
        (r"$1 \mbox{ if max_x }$", r"1 \text{ if max\_x }"),
        (r"$\SI{9.8}{\metre\per\second\squared}$", r"{9.8\,\mathrm{m\,s^{-2}}}"),
        (r"$\qty[mode=text]{1,5e-3}{kg.m/s^2}$", r"{1{,}5\times10^{-3}\,\mathrm{kg\,m/s^2}}"),
        (r"$\si{\kilo\joule\per\cubic\centi\meter\per\kelvin}$", r"{\mathrm{kJ\,cm^{-3}\,K^{-1}}}"),
        (r"$\si{\micro\ohm m}\si{\per\second^2}$", r"{\mathrm{\mu{}\Omega\,m}}{\mathrm{s^{-2}}}"),
        (r"$\num{1234567.12345}\num{e-18}$", r"{1\,234\,567.12345}{10^{-18}}"),
        (r"$\SI{5+-1}{\percent}\ang{1;;3}$", r"{(5\pm 1)\,\mathrm{\%}}{1{}^\circ3{}''}"),
        (r"$\SIrange{1}{2}{\volt}$", r"{{1\,\mathrm{V}}\text{–}{2\,\mathrm{V}}}"),
        (r"$\qty(a(b))\abs*{x}$", r"\left(a(b)\right)\left|x\right|"),
        (r"$\pdv[2]{f}{x}$", r"\frac{\partial^{2} f}{\partial x^{2}}"),
        (r"$\require{cancel}\unicode{x2103}$", r"\text{℃}"),
        (r"\begin{eqnarray*}a&=&\begin{matrix}1&2&3\end{matrix}\\&&c\end{eqnarray*}",
         r"\begin{align*}a&= \begin{matrix}1&2&3\end{matrix}\\& c\end{align*}"),
        (r"\begin{multline}a\\b\end{multline}", r"\begin{equation}\begin{gathered}a\\b\end{gathered}\end{equation}"),
        (r"\begin{array}{@{}*{2}{c}}\multicolumn{2}{c}{a}\end{array}", r"\begin{array}{cc}a&\end{array}"),
        ("$$\n% why\na \\\\ % how\nb \\% \\verb|%|\n$$", "a \\\\\nb \\% \\verb|%|"),
    ],
)  # fmt: skip
def test_what_katex_is_given(katex, source, last):
    assert standard(source, problems := Problems())[-1] == last
    assert not list(problems)
    katex.typeset(last, display=True)


def test_a_definition_lasts_until_the_next_and_a_new_name_may_be_used_above_it():
    source = r"$\n\vec a$ $\newcommand\n{1}\renewcommand\vec{2}$ $\n\vec$ $\renewcommand\n{3}$ $\n$"
    assert standard(source) == [r"1\vec a", "", "12", "", "3"]


def test_each_added_command_is_one_that_katex_lacks_and_gives_what_it_has(katex):
    arguments = {r"\mspace": "{2mu}", r"\multicolumn": "{1}{c}{x}", r"\unicode": "{65}"}
    for name in COMMANDS:
        with pytest.raises(BadFormula, match="Undefined"):
            katex.typeset(name, display=True)
        katex.typeset(*standard(f"$${name}{arguments.get(name, '{1}{2}{3}')}$$"), display=True)


@pytest.mark.parametrize("tex", [r"\def\a{\a}\a", r"\def\a#1{\a{#1#1}}\a x", r"\mbox{" * 400 + "x" + "}" * 400])
def test_endless_expansion_is_refused(tex):
    with pytest.raises(BadFormula, match="too far"):
        standard(f"${tex}$")


def test_chemistry(katex):
    assert katex.typeset(r"\ce{CH4 + 2O2 -> CO2 + 2H2O}", display=False).words.startswith("CH_4 + 2")
    assert "kJ" in katex.typeset(r"\pu{123 kJ//mol}", display=False).words
    katex.typeset(r"\ce{" + " + ".join(["^{227}_{90}Th^4+ (aq)"] * 30) + "}", display=True)
    with pytest.raises(BadFormula, match="mhchem does not know"):
        katex.typeset(r"\ce{A\bond{?}B}", display=False)


ALIGN = "\\begin{align}\na &= b*c*d\n\n\\end{align}"
NESTED = r"\begin{bmatrix}\begin{bmatrix}a\end{bmatrix}\end{bmatrix}"


@pytest.mark.parametrize(
    ("source", "found"),
    [
        (f"So\n{ALIGN}\nholds", [("display", ALIGN)]),
        (f"$ {ALIGN}\n$", [("display", ALIGN)]),
        (f"$${ALIGN}$$ $x$", [("display", ALIGN), ("inline", "x")]),
        (r"\(\begin{gather}a\end{gather}\)", [("display", r"\begin{gather}a\end{gather}")]),
        (f"{NESTED} ${NESTED}$ ${NESTED} x$", [("display", NESTED), ("inline", NESTED), ("inline", f"{NESTED} x")]),
        ("> \\begin{cases}\n> a\n> \\end{cases}", [("display", "\\begin{cases}\n a\n \\end{cases}")]),
        (r"`\begin{align}` a `\end{align}`, \begin{itemize}b\end{itemize}, \begin{align} c", []),
        (r"\newcommand{\a}{b}", []),
        (r"\[$w$\] \[\text{if $x$}\]", [("inline", "w"), ("display", r"\text{if $x$}")]),
    ],
)
def test_what_is_a_formula(source, found):
    assert [(span.kind, span.content) for span in formulas(source)[1]] == found


@pytest.mark.parametrize(
    ("field", "found"),
    [
        (r"\textbf{one} half of $x$", [r"\text{\textbf{one}}", "x"]),
        (r"\frac{1}{2} &lt; 1", [r"\frac{1}{2} < 1"]),
        (r"\begin{displaymath}<br>\sum x\end{displaymath}", [r"\begin{displaymath} \sum x\end{displaymath}"]),
    ],
)
def test_ankis_latex(field, found):
    assert [span.content for span in formulas(f"[latex]{field}[/latex]", Format.HTML)[1] if span.content] == found


def test_a_percent_sign_is_an_error_at_its_line_and_hides_nothing():
    assert standard("$$\nx\nr = 5% + y\n$$", problems := Problems()) == ["x\nr = 5\\% + y"]
    assert [(problem.location.line, problem.severity) for problem in problems] == [(3, "error")]


@pytest.mark.parametrize(
    ("source", "is_money"), [("$5 for #1 or 6$", True), ("5$/#2 and x$", True), ("$x^$", False), (r"\(5^\)", False)]
)
def test_the_message_speaks_of_money_only_where_that_is_likely(source, is_money):
    text, [span] = formulas(source)
    assert ("money" in unreadable_message(span, text, BadFormula("why"))) == is_money
