"""Everyday commands of LaTeX, MathJax and the physics package that KaTeX lacks, in terms that it has."""

import re

from coursebank.markup.tex.macros import Command, Macro, expand
from coursebank.markup.tex.tokens import BadFormula, Tokens, joined, split
from coursebank.markup.tex.units import UNIT_COMMANDS

_SPELLINGS = {
    r"\text{#1}": "mbox textsc",
    r"\textit": "textsl",
    r"{}^{\text{#1}}": "textsuperscript",
    r"{}_{\text{#1}}": "textsubscript",
    r"\text{#1}\\": "intertext shortintertext",
    "{#1}": "ensuremath shoveleft shoveright",
    r"\mathrlap{\displaystyle #1}\qquad": "lefteqn",
    r"\mathbb": "mathds mathbbm",
    r"\mathit": "mit",
    r"\boldsymbol": "mathbfit symbf",
    r"\mathrm": "mathup",
    r"\dot": "Dot",
    r"\hat": "Hat",
    r"{}^{#1}\!/_{#2}": "nicefrac sfrac",
    r"\cancel{#2}^{#1}": "cancelto",
    r"{}^{#1}_{#2}{#3}": "prescript",
    r"\overgroup": "overarc overparen wideparen",
    r"\int\cdots\int": "idotsint",
    r"\int\!\!\!\iiint": "iiiint",
    r"\mathinner{⋰}": "iddots",
    r"\mathop{\Large\times}": "bigtimes",
    r"\ldots": "hdots",
    r"\quad": "hfill hfil",
    r"\mkern #1": "mspace",
    r"{}^\circ\mathrm{C}": "celsius textcelsius",
    r"\Omega": "ohm",
    r"\mu": "micro upmu",
    r"\pi": "uppi",
    r"\text{€}": "euro texteuro",
    r"\text{‰}": "permil textperthousand",
    r"\begin{aligned}#1\end{aligned}": "eqalign",
    r"\begin{gathered}#1\end{gathered}": "displaylines",
    r"\begin{matrix}#1\end{matrix}": "matrix",
    r"\begin{pmatrix}#1\end{pmatrix}": "pmatrix pmqty",
    r"\begin{bmatrix}#1\end{bmatrix}": "bmqty",
    r"\begin{vmatrix}#1\end{vmatrix}": "vmqty",
    "": "protect xspace displaybreak allowdisplaybreaks qedhere noindent centering boldmath unboldmath",
    r"\nabla": "grad",
    r"\nabla\times": "curl",
    r"\nabla^2": "laplacian",
    r"\cdot": "vdot",
    r"\times": "cross",
    r"\quad\text{#1}\quad": "qq",
    r"\left|#1\middle\rangle\!\middle\langle #2\right|": "ketbra",
}
# A star after one of these changes only its size or its slant.
_STARRED = {
    r"\left|#1\right|": "abs",
    r"\left\|#1\right\|": "norm",
    r"\mathbf{#1}": "vb",
    r"\vec{\mathbf{#1}}": "va",
    r"\hat{\mathbf{#1}}": "vu",
    r"\left[#1,#2\right]": "comm",
    r"\left\{#1,#2\right\}": "acomm",
    r"\left\langle #1\middle|#2\middle|#3\right\rangle": "mel",
    r"\mathcal{O}\left(#1\right)": "order",
}
_OPERATORS = "sgn tr Tr rank erf erfc sech csch arccot arcsec arccsc"
_BRACKETS = {"(": ")", "[": "]", "|": "|"}
_PLAIN_TEXT = re.compile(r"\\text(?:rm|bf|it|sf|tt)?\{(?:[^{}$\\]|\\[^(A-Za-z])*+\}")
_SPECIAL_IN_TEXT = re.compile(r"(?<!\\)[_&#]")


def _without_star(tex: str) -> Command:
    def command(rest: Tokens) -> list[str]:
        rest.skip("*")
        return Macro.of(tex)(rest)

    return command


def _ignored(rest: Tokens) -> list[str]:
    rest.skip("*")
    rest.optional()
    rest.argument()
    return []


def _box(rest: Tokens) -> list[str]:
    is_framed = "border" in joined(rest.optional() or [])
    return [*[r"\boxed"] * is_framed, "{", *rest.argument(), "}"]


def _multicolumn(rest: Tokens) -> list[str]:
    """KaTeX joins no cells, so the content is in the first of them."""
    count, _, content = rest.text().strip(), rest.argument(), rest.argument()
    if not re.fullmatch("[0-9]{1,2}", count):
        raise BadFormula(r"\multicolumn needs a number of columns")
    return [*content, *"&" * (int(count) - 1)]


def _unicode(rest: Tokens) -> list[str]:
    rest.optional()
    code = re.fullmatch("0?x([0-9A-Fa-f]{1,5})|([0-9]{1,6})", rest.text().strip())
    if not code or not (sign := chr(int(code[1], 16) if code[1] else int(code[2]))).isprintable():
        raise BadFormula(r"\unicode needs a character's number, such as x2103")
    return [r"\text", "{", "\\" * (sign in "#$%&_{}") + sign, "}"]


def _differential(rest: Tokens) -> list[str]:
    order = rest.optional()
    return split(r"\mathop{}\!\mathrm{d}" + (f"^{{{joined(order)}}}" if order else ""))


def _derivative(sign: str) -> Command:
    r"""\dv{x}, \dv[2]{f}{x} and \pdv{f}{x}{y}."""

    def command(rest: Tokens) -> list[str]:
        rest.skip("*")
        order = joined(rest.optional() or [])
        given = [rest.text()]
        while rest.peek() == "{" and len(given) < 2 + (sign == r"\partial"):
            given.append(rest.text())
        function, *variables = given if len(given) > 1 else ["", *given]
        power = f"^{{{order}}}" if order else ""
        below = r"\,".join(f"{sign} {variable}" for variable in variables) + power * (len(variables) == 1)
        return split(rf"\frac{{{sign}{power or '^2' * (len(variables) > 1)} {function}}}{{{below}}}")

    return command


def _expectation(rest: Tokens) -> list[str]:
    rest.skip("*")
    inside = rest.text()
    if rest.peek() == "{":
        state = rest.text()
        inside = rf"{state}\middle|{inside}\middle|{state}"
    return split(rf"\left\langle {inside}\right\rangle")


def _quantity(rest: Tokens) -> list[str]:
    r"""The physics package's \qty(x) is brackets, and siunitx's \qty[options]{1}{m} a number with its unit."""
    if (opening := rest.peek()) in _BRACKETS:
        rest.skip(opening)
        inside = rest.until(_BRACKETS[opening], opening.replace("|", "{"))
        if not (opening == "[" and rest.peek() == "{"):
            return [r"\left", opening, *inside, r"\right", _BRACKETS[opening]]
    return UNIT_COMMANDS[r"\SI"](rest)


COMMANDS: dict[str, str | Command] = {
    **{f"\\{name}": tex for tex, names in _SPELLINGS.items() for name in names.split()},
    **{f"\\{name}": _without_star(tex) for tex, name in _STARRED.items()},
    **{f"\\{name}": rf"\operatorname{{{name}}}" for name in _OPERATORS.split()},
    **dict.fromkeys((r"\require", r"\usepackage", r"\sisetup", r"\vspace"), _ignored),
    **UNIT_COMMANDS,
    r"\qty": _quantity,
    r"\bbox": _box,
    r"\multicolumn": _multicolumn,
    r"\unicode": _unicode,
    r"\dd": _differential,
    r"\dv": _derivative(r"\mathrm{d}"),
    r"\pdv": _derivative(r"\partial"),
    r"\expval": _expectation,
}


def with_known_commands(tex: str) -> str:
    r"""Raises BadFormula. As in MathJax, \text{max_depth} needs no backslash."""
    return _PLAIN_TEXT.sub(lambda text: _SPECIAL_IN_TEXT.sub(r"\\\g<0>", text[0]), expand(tex, COMMANDS))
