"""What only KaTeX has is rewritten for the systems that use MathJax."""

import zipfile

import pytest

from coursebank.formats.writing.mathjax import as_mathjax
from coursebank.markup.tex.macros import expand
from coursebank.markup.tex.tokens import BadFormula
from exports import bank, export


@pytest.mark.parametrize(
    ("tex", "rewritten"),
    [
        (r"\argmax_x f(\bm{x+y}) \in \R^n", r"\operatorname*{arg\,max}_x f(\boldsymbol{x+y}) \in \mathbb{R}^n"),
        (r"\hat\R x^\N \bm\Alpha", r"\hat{\mathbb{R}} x^{\mathbb{N}} \boldsymbol{\mathrm{A}}"),
        (r"\v{s} \text{\v s}", r"\textit{š} \text{š}"),
        (r"a \coloneqq b", r"a \mathrel{:=} b"),
        (r"\text{5\% off}", r"{\text{5}\%\text{ off}}"),
        (r"\textbf{a\_b $x_\R$}", r"{\textbf{a}\_\textbf{b $x_{\mathbb{R}}$}}"),
        (r"\text{caf\'e \emph{au} lait}", r"{\text{café }\textit{au}\text{ lait}}"),
        (r"\begin{dcases}a\end{dcases}", r"\begin{cases}a\end{cases}"),
        (r"\begin{rcases}a\end{rcases}", r"\left.\begin{array}{ll}a\end{array}\right\}"),
        (r"\xRightarrow[a]{b}", r"\mathrel{\underset{a}{\overset{b}{\Rightarrow}}}"),
    ],
)
def test_rewriting(tex, rewritten):
    assert as_mathjax(tex, lost := set()) == rewritten
    assert not lost


@pytest.mark.parametrize(
    "tex", [r"\Re \Rightarrow a \\R", r"\text{ if \$5 }", r"\renewcommand{\R}{r}\R", r"\def\v{a}\v"]
)
def test_what_mathjax_has_stays(tex):
    assert as_mathjax(tex, set()) == tex


def test_what_has_no_equivalent_is_reported():
    as_mathjax(r"\raisebox{1em}{a}", lost := set())
    assert lost == {"math commands that MathJax lacks"}


def test_macros_may_use_others_but_not_run_for_ever():
    macros = {r"\E": r"\op[#1|#2]", r"\op": r"\mu", r"\dot": r"\cdot#1", r"\loop": r"\loop\loop"}
    assert expand(r"\E{ab} c \dot{x}", macros) == r"\mu[ab|c] \cdot x"
    with pytest.raises(BadFormula, match="too far"):
        expand(r"\loop", macros)


@pytest.mark.parametrize("to", ["qti", "anki"])
def test_canvas_and_anki_get_it_too(tmp_path, to):
    output, _ = export(bank(tmp_path, r"questions: [{type: numeric, text: '$\R$ is _____', unit: m, answer: 1}]"), to)
    with zipfile.ZipFile(output) as archive:
        assert rb"\(\mathbb{R}\) is _____ m" in b"".join(map(archive.read, archive.namelist()))
