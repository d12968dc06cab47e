"""Word's equations as TeX."""

import re
from xml.etree.ElementTree import Element

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "−": "-", "\xa0": " ", "\u2061": "", "\u200b": ""}
)
# Each name in angle brackets is one of the element's children.
_SHAPES = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}{<e>}",
    "rad": r"\sqrt[<deg>]{<e>}",
    "func": r"\mathop{<fName>}{<e>}",
    "limLow": r"\underset{<lim>}{<e>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "borderBox": r"\boxed{<e>}",
    "box": "<e>",
}
_FRACTIONS = {"lin": "{<num>}/{<den>}", "noBar": r"{<num>\atop <den>}"}
_ACCENTS = {
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "bar",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u20d7": "vec",
}
_OPERATORS = {"∫": "int", "∬": "iint", "∭": "iiint", "∮": "oint", "∑": "sum", "∏": "prod", "⋃": "bigcup", "⋂": "bigcap"}
_BRACKETS = {"": ".", "{": r"\{", "}": r"\}", "‖": r"\|", "〈": r"\langle ", "〉": r"\rangle "} | {
    sign: sign for sign in "()[]|⟨⟩⌊⌋⌈⌉"
}
_ALPHABETS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}


class UnknownMath(Exception):
    pass


def as_tex(element: Element) -> str:
    """Raises UnknownMath."""
    return "".join(map(_piece, element))


def _setting(element: Element, name: str, otherwise: str = "") -> str:
    found = element.find(f"*/{MATH}{name}")
    return otherwise if found is None else found.get(f"{MATH}val", "1")


def _known(table: dict[str, str], name: str) -> str:
    if name not in table:
        raise UnknownMath
    return table[name]


def _filled(shape: str, element: Element) -> str:
    tex = re.sub(r"<(\w+)>", lambda name: "".join(map(as_tex, element.findall(MATH + name[1]))), shape)
    return tex.replace(r"\sqrt[]", r"\sqrt").replace("_{}", "").replace("^{}", "")


def _each(element: Element, joint: str) -> str:
    return joint.join(map(as_tex, element.findall(f"{MATH}e")))


def _piece(element: Element) -> str:
    tag = element.tag.rpartition("}")[2]
    if tag.endswith("Pr") or tag in ("del", "bookmarkStart", "bookmarkEnd", "proofErr"):
        return ""
    match tag:
        case "oMath" | "ins":
            return as_tex(element) + " " * (tag == "oMath")
        case "r":
            return _text(element)
        case "f" if (kind := _setting(element, "type")) in _FRACTIONS:
            return _filled(_FRACTIONS[kind], element)
        case "d":
            left, right = _setting(element, "begChr", "("), _setting(element, "endChr", ")")
            inside = _each(element, _setting(element, "sepChr", "|").translate(_SIGNS))
            return rf"\left{_known(_BRACKETS, left)}{inside}\right{_known(_BRACKETS, right)}"
        case "nary":
            return _filled(rf"\{_known(_OPERATORS, _setting(element, 'chr', '∫'))}_{{<sub>}}^{{<sup>}}{{<e>}}", element)
        case "acc":
            accent = _known(_ACCENTS, _setting(element, "chr", "\u0302"))
            return _filled(rf"\{accent}{{<e>}}", element)
        case "bar":
            return _filled(r"\overline{<e>}" if _setting(element, "pos") == "top" else r"\underline{<e>}", element)
        case "m":
            rows = r" \\ ".join(_each(row, "&") for row in element.findall(f"{MATH}mr"))
            return rf"\begin{{matrix}}{rows}\end{{matrix}}"
        case "eqArr":
            rows = _each(element, r" \\ ").replace(r"\&", "&")
            return rf"\begin{{aligned}}{rows}\end{{aligned}}"
    return _filled(_known(_SHAPES, tag), element)


def _text(run: Element) -> str:
    text = "".join(part.text or "" for part in run.findall("{*}t")).translate(_SIGNS)
    if alphabet := _ALPHABETS.get(_setting(run, "scr")):
        return rf"\{alphabet}{{{text}}}"
    text = re.sub(r"(?<=[^\W\d]) (?=[^\W\d])", "~", text)
    is_upright = _setting(run, "sty") == "p" or _setting(run, "nor")
    return rf"\mathrm{{{text}}}" if is_upright and re.search("[A-Za-z]", text) else text
