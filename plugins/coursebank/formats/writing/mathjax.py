"""TeX for the MathJax of Moodle, Canvas and Anki, which lacks some of what the site's KaTeX has.

No extension is asked for, since each system has its own version and loads its own set.
"""

import html
import re
import unicodedata
from functools import lru_cache

from coursebank.formats.writing.portable import with_math
from coursebank.language import translatable
from coursebank.markup.scan import Span
from coursebank.markup.tex.macros import defined_in, expand
from coursebank.markup.tex.tokens import BadFormula, Tokens, joined

_SPELLINGS = {
    r"\mathbb{R}": "R reals Reals",
    r"\mathbb{N}": "N natnums",
    r"\mathbb{Z}": "Z",
    r"\mathbb{C}": "Complex cnums",
    r"\boldsymbol{#1}": "bm",
    r"\mathbf{#1}": "bold",
    r"\operatorname*{arg\,max}": "argmax",
    r"\operatorname*{arg\,min}": "argmin",
    r"\operatorname*{plim}": "plim",
    r"\operatorname*": "operatornamewithlimits",
    r"\uparrow": "uarr",
    r"\downarrow": "darr",
    r"\leftarrow": "larr",
    r"\rightarrow": "rarr",
    r"\leftrightarrow": "harr lrarr",
    r"\Uparrow": "uArr Uarr",
    r"\Downarrow": "dArr Darr",
    r"\Leftarrow": "lArr Larr",
    r"\Rightarrow": "rArr Rarr",
    r"\Leftrightarrow": "hArr Harr lrArr Lrarr",
    r"\mathrel{↤}": "mapsfrom",
    r"\mathrel{⊶}": "origof",
    r"\mathrel{⊷}": "imageof",
    r"\langle": "lang",
    r"\rangle": "rang",
    "(": "lparen",
    ")": "rparen",
    r"[\![": "llbracket",
    r"]\!]": "rrbracket",
    r"\{\!|": "lBrace",
    r"|\!\}": "rBrace",
    r"\aleph": "alef alefsym",
    r"\bullet": "bull",
    r"\cdot": "sdot",
    r"\clubsuit": "clubs",
    r"\diamondsuit": "diamonds",
    r"\heartsuit": "hearts",
    r"\spadesuit": "spades",
    r"\dagger": "dag",
    r"\ddagger": "ddag Dagger",
    r"\emptyset": "empty",
    r"\exists": "exist",
    r"\Im": "image",
    r"\Re": "real",
    r"\in": "isin",
    r"\not\ni": "notni",
    r"\infty": "infin",
    r"\pm": "plusmn",
    r"\subset": "sub",
    r"\subseteq": "sube",
    r"\supseteq": "supe",
    r"\vartheta": "thetasym",
    r"\wp": "weierp",
    r"\ldots": "mathellipsis dotsx",
    r"\vdots": "varvdots",
    r"\mathop{∯}\nolimits": "oiint",
    r"\mathop{∰}\nolimits": "oiiint",
    r"\:": "medspace",
    r"\;": "thickspace",
    r"\enspace": "enskip",
    r"\scriptsize": "footnotesize",
    r"\tiny": "sixptsize",
    r"\textit": "emph",
    r"\textrm": "textmd",
    r"\text{KaTeX}": "KaTeX",
    r"\underline{\text{#1}}": "underbar",
    r"\llap{#1}": "mathllap",
    r"\rlap{#1}": "mathrlap",
    r"{#1}": "mathclap",
    r"\text{#1}": "clap",
    r"\overset{\vee}{#1}": "widecheck",
    r"\underset{\sim}{#1}": "utilde",
    r"\overset{\Longrightarrow}{#1}": "Overrightarrow",
    r"\overset{\leftharpoonup}{#1}": "overleftharpoon",
    r"\overset{\rightharpoonup}{#1}": "overrightharpoon",
    r"\overparen": "overgroup",
    r"\underparen": "undergroup",
    r"\overline": "overlinesegment",
    r"\underline": "underlinesegment",
    r"\overbrace": "overbracket",
    r"\underbrace": "underbracket",
    r"\enclose{horizontalstrike}": "sout",
    r"\enclose{actuarial}": "angl",
    r"\enclose{actuarial}{n}": "angln",
    r"\enclose{phasorangle}": "phase",
    r"\enclose{circle}": "textcircled",
    r"\text{©}": "textcopyright",
    r"\text{®}": "textregistered",
    r"\def": "gdef",
    r"\newcommand": "providecommand",
    "": "nobreak allowbreak relax global long DOTSB DOTSI DOTSX",
    **{rf"\mathrel{{{sign}}}": names for sign, names in {
        ":": "vcentcolon ratio ordinarycolon",
        "::": "dblcolon coloncolon",
        ":=": "coloneqq colonequals",
        "::=": "Coloneqq coloncolonequals",
        "=:": "eqqcolon equalscolon",
        "=::": "Eqqcolon equalscoloncolon",
        ":-": "coloneq colonminus",
        "::-": "Coloneq coloncolonminus",
        "{-}{:}": "eqcolon minuscolon",
        "{-}{::}": "Eqcolon minuscoloncolon",
        r":\approx": "colonapprox",
        r"::\approx": "Colonapprox coloncolonapprox",
        r":\sim": "colonsim",
        r"::\sim": "Colonsim coloncolonsim",
        r"\approx:": "approxcolon",
        r"\approx::": "approxcoloncolon",
        r"\sim:": "simcolon",
        r"\sim::": "simcoloncolon",
    }.items()},
}  # fmt: skip
_CAPITALS = "Alpha Beta Epsilon Zeta Eta Iota Kappa Mu Nu Omicron Rho Tau Chi"
_FUNCTIONS = "arctg arcctg ch cosec cotg ctg cth sh tg th"
_COLOURS = "blue gray green orange pink purple red"
_MACROS = {
    **{f"\\{name}": tex for tex, names in _SPELLINGS.items() for name in names.split()},
    **{f"\\{name}": rf"\mathrm{{{latin}}}" for name, latin in zip(_CAPITALS.split(), "ABEZHIKMNOPTX", strict=True)},
    **{f"\\{name}": rf"\operatorname{{{name}}}" for name in _FUNCTIONS.split()},
    **{f"\\{name}": rf"{{\color{{{name}}}{{#1}}}}" for name in _COLOURS.split()},
    **{f"\\{name}": rf"\text{{{sign}}}" for name, sign in {
        "degree": "°", "pounds": "£", "mathsterling": "£", "copyright": "©", "P": "¶", "sect": "§", "AA": "Å",
        "aa": "å", "lq": "‘", "rq": "’", "minuso": "⦵",
    }.items()},
}  # fmt: skip
_ENVIRONMENTS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\\(begin|end)\{d(cases|array)\}", r"\\\1{\2}"),
        (r"\\begin\{d?rcases\}", r"\\left.\\begin{array}{ll}"),
        (r"\\end\{d?rcases\}", r"\\end{array}\\right\\}"),
        (r"\\(begin|end)\{([pbBvV]?matrix)\*\}(?:\[[lcr]\])?", r"\\\1{\2}"),
    )
]
# MathJax stretches only two arrows under a label. These keep their own length.
_LABELLED_ARROW = re.compile(
    r"\\x((?:Left|Right|Leftright|leftright|hookleft|hookright)arrow|(?:left|right)harpoon(?:up|down)"
    r"|(?:rightleft|leftright)harpoons|rightleftarrows)(?![A-Za-z])(?:\[([^][]*)\])?"
)
_NO_STAND_IN = re.compile(
    r"\\(?:raisebox|(?:math)?reflectbox|char|tmspace|[ex]def|futurelet|expandafter|noexpand|TextOrMath|[be]group"
    r"|(?:begin|end)group|x(?:left|right)equilibrium|ka(?:Blue|Green)"
    r"|(?:blue|teal|green|gold|red|maroon|purple|mint|gray)[A-I])(?![A-Za-z])"
)

# In text, MathJax prints a command as it is typed.
_TEXT = re.compile(r"\\(?:text(?:rm|bf|it|sf|tt|up|normal)?|[mh]box)")
# KaTeX takes these in math too.
_LETTER_ACCENT = re.compile(r"\\[urHvc](?![A-Za-z])")
_SAFE_IN_TEXT = (r"\$", r"\{", r"\}")
_ACCENTS = dict(
    zip("`'^~=u.\"rHvc", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", strict=True)
)
_TEXT_SIGNS = {
    "~": "\xa0", "\\ ": " ", r"\ss": "ß", r"\ae": "æ", r"\AE": "Æ", r"\oe": "œ", r"\OE": "Œ", r"\o": "ø", r"\O": "Ø",
    r"\i": "ı", r"\S": "§", r"\textdegree": "°", r"\textendash": "–", r"\textemdash": "—", r"\textellipsis": "…",
    r"\textless": "<", r"\textgreater": ">", r"\textbar": "|", r"\textunderscore": "_", r"\textasciitilde": "~",
    r"\textasciicircum": "^", r"\textdollar": r"\$", r"\textbraceleft": r"\{", r"\textbraceright": r"\}",
    r"\textsterling": "£", r"\textcopyright": "©", r"\textregistered": "®", r"\textdagger": "†", r"\textdaggerdbl": "‡",
    r"\textquoteleft": "‘", r"\textquoteright": "’", r"\textquotedblleft": "“", r"\textquotedblright": "”",
}  # fmt: skip


def for_mathjax(markup: str, lost: set[str]) -> str:
    """Rewrites each formula of portable HTML."""

    def write(formula: Span) -> str:
        if (tex := as_mathjax(formula.content, lost)) == formula.content:
            return markup[formula.start : formula.end]
        opening, closing = markup[formula.start : formula.start + 2], markup[formula.end - 2 : formula.end]
        return opening + html.escape(tex, quote=False) + " " * tex.endswith("\\") + closing

    return with_math(markup, write)


def as_mathjax(tex: str, lost: set[str]) -> str:
    if _NO_STAND_IN.search(tex):
        lost.add(translatable("math commands that MathJax lacks"))
    return _rewritten(tex)


@lru_cache(maxsize=4096)
def _rewritten(tex: str) -> str:
    for pattern, plain in _ENVIRONMENTS if "\\begin" in tex else ():
        tex = pattern.sub(plain, tex)
    arrows = {}

    def as_macro(arrow: re.Match[str]) -> str:
        sign = rf"\{arrow[1]}"
        arrows[rf"\x{arrow[1]}"] = rf"\mathrel{{\underset{{#1}}{{\overset{{#2}}{{{sign}}}}}}}"
        return rf"\x{arrow[1]}{{{arrow[2] or ''}}}"

    tex = _LABELLED_ARROW.sub(as_macro, tex)
    try:
        return _with_plain_text(expand(tex, _MACROS | arrows if arrows else _MACROS))
    except (BadFormula, RecursionError):
        return tex


def _with_plain_text(tex: str) -> str:
    if not (_TEXT.search(tex) or _LETTER_ACCENT.search(tex)):
        return tex
    own = defined_in(tex)
    rest, done = Tokens(tex), []
    while rest:
        token = rest.take()
        if _LETTER_ACCENT.fullmatch(token) and token not in own:
            done.append(_text(r"\textit", [token, "{", *rest.argument(), "}"]))
        else:
            done.append(_text(token, rest.argument()) if _TEXT.fullmatch(token) else token)
    return joined(done)


def _text(command: str, argument: list[str]) -> str:
    r"""Closes the text round each command in it, as in \text{5}\%\text{ off}."""
    rest = Tokens("")
    rest.put_back(argument)
    pieces: list[str] = []
    words = ""
    while rest:
        token = rest.take()
        if token[1:].isalpha():
            rest.skip_spaces()
        if token in ("$", r"\("):
            words += f"${_with_plain_text(_taken_until(token.replace('(', ')'), rest))}$"
        elif token[0] == "\\" and token[1:] in _ACCENTS:
            words += unicodedata.normalize("NFC", "".join(rest.argument()).replace(r"\i", "i") + _ACCENTS[token[1:]])
        elif token in _TEXT_SIGNS or token in _SAFE_IN_TEXT or token[0] != "\\":
            words += "" if token in "{}" else _TEXT_SIGNS.get(token, token)
        else:
            pieces += [f"{command}{{{words}}}"] * bool(words)
            pieces.append(_command_in_text(token, rest, command))
            words = ""
    if not pieces:
        return f"{command}{{{words}}}"
    return "{" + "".join(pieces) + f"{command}{{{words}}}" * bool(words) + "}"


def _taken_until(closing: str, rest: Tokens) -> str:
    """All the rest, if nothing closes it."""
    return joined(list(iter(lambda: rest.take() if rest else closing, closing)))


def _command_in_text(token: str, rest: Tokens, outer: str) -> str:
    if _TEXT.fullmatch(token):
        return _text(outer if token == r"\text" else token, rest.argument())
    if token in (r"\textcolor", r"\enclose"):
        return f"{token}{{{joined(rest.argument())}}}{{{_text(outer, rest.argument())}}}"
    if token in (r"\underline", r"\overline", r"\cancel", r"\boxed", r"\fbox", r"\phantom"):
        return f"{token}{{{_text(outer, rest.argument())}}}".replace(r"\fbox", r"\boxed")
    if token in (r"\color", r"\hspace") or token.startswith((r"\math", r"\bold")):
        return f"{token}{{{joined(rest.argument())}}}"
    return r"\backslash" if token == r"\textbackslash" else token
