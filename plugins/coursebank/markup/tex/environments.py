"""LaTeX's environments for equations: those that KaTeX lacks, and the numbers of their rows."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from coursebank.markup.scan import EQUATION_LABEL
from coursebank.markup.tex.tokens import joined, split

_EQNARRAY = re.compile(r"\\begin\{eqnarray(\*?)\}((?:(?!\\(?:begin|end)\{eqnarray).)*+)\\end\{eqnarray\1\}", re.DOTALL)
_RENAMED = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\\begin\{multline(\*?)\}", r"\\begin{equation\1}\\begin{gathered}"),
        (r"\\end\{multline(\*?)\}", r"\\end{gathered}\\end{equation\1}"),
        (r"\\(begin|end)\{multlined\}", r"\\\1{gathered}"),
        (r"\\(begin|end)\{flalign(\*?)\}", r"\\\1{align\2}"),
        (r"\\(?:begin|end)\{(?:displaymath|subequations)\}", ""),
        (r"(\\begin\{(?:aligned|gathered|array)\})\[[tbc]\]", r"\1"),
    )
]
_COLUMNS = re.compile(r"(?<=\\begin\{array\}\{)(?:[^{}]|\{[^{}]*+\})*+(?=\})")
_REPEATED_OR_SPACE = re.compile(r"\*\{([0-9]{1,2})\}\{([lcr|: ]{1,20})\}|@\{(?:\\[,;:! ]|\\q?quad|\s)*\}")
_NUMBERED = re.compile(r"(\\(?:begin|end)\{(?:equation|align|alignat|gather))\}")
_WITH_ROWS = re.compile(
    r"(\\begin\{(?:(?:fl)?align|alignat|gather|eqnarray)\*?\})(.*)(\\end\{\w+\*?\}[^{}]*)", re.DOTALL
)
_TAG = re.compile(r"\\tag\*?\s*\{([^{}]*)\}")


def _divided(tex: str, mark: str) -> list[str]:
    """At each mark that is in no braces and no inner environment."""
    pieces: list[list[str]] = [[]]
    depth = 0
    for token in split(tex):
        depth += (token in ("{", r"\begin")) - (token in ("}", r"\end"))
        if token == mark and not depth:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return list(map(joined, pieces))


def _as_align(eqnarray: re.Match[str]) -> str:
    """The relation in the middle column joins the right side."""
    rows = (_divided(row, "&") for row in _divided(eqnarray[2], r"\\"))
    body = r"\\".join("&".join([cells[0], " ".join(cells[1:])]) if cells[1:] else cells[0] for cells in rows)
    return rf"\begin{{align{eqnarray[1]}}}{body}\end{{align{eqnarray[1]}}}"


def with_known_environments(tex: str) -> str:
    if r"\begin" not in tex:
        return tex
    tex = _EQNARRAY.sub(_as_align, tex)
    for pattern, plain in _RENAMED:
        tex = pattern.sub(plain, tex)
    return _COLUMNS.sub(lambda columns: _REPEATED_OR_SPACE.sub(_written_out, columns[0]), tex)


def _written_out(columns: re.Match[str]) -> str:
    return columns[2] * int(columns[1]) if columns[1] else ""


def _rows(tex: str) -> tuple[str, list[str], str]:
    """What can each have a number, with what comes before and after them."""
    whole = _WITH_ROWS.fullmatch(tex.strip())
    return (whole[1], _divided(whole[2], r"\\"), whole[3]) if whole else ("", [tex], "")


def labelled_rows(tex: str) -> Iterator[tuple[list[str], str | None]]:
    r"""The labels of each row that has any, and its own \tag."""
    for row in _rows(tex)[1]:
        if labels := EQUATION_LABEL.findall(row):
            yield labels, (tag := _TAG.search(row)) and tag[1]


class Numbered(NamedTuple):
    tex: str
    # The number to show beside the whole, unless its rows show their own.
    number: str = ""


def numbered(tex: str, numbers: Mapping[str, str]) -> Numbered:
    """Only labelled rows are numbered, since KaTeX's own count would not agree with the page's references."""
    opening, rows, closing = _rows(_NUMBERED.sub(r"\1*}", tex))
    labels = (None if _TAG.search(row) else EQUATION_LABEL.search(row) for row in rows)
    shown = [numbers.get(label[1], "") if label else "" for label in labels]
    if len(rows) == 1:
        return Numbered(opening + rows[0] + closing, shown[0])
    tagged = (row + rf"\tag{{{number}}}" * bool(number) for row, number in zip(rows, shown, strict=True))
    return Numbered(opening + r"\\".join(tagged) + closing)
