"""Rewrites older MathML as MathML Core, which is all that Chrome and Edge draw."""

import unicodedata
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from coursebank.markup.dom import wrap_content
from coursebank.markup.pasted import Loss
from coursebank.markup.sanitise import MATH_TAGS
from coursebank.model.problems import quoted

_LINE = "linear-gradient(to {},transparent 47%,currentcolor 48% 52%,transparent 53%)"
_ENCLOSURES = {
    **{side: f"border-{side}:1px solid" for side in ("top", "bottom", "left", "right")},
    "box": "border:1px solid",
    "roundedbox": "border:1px solid;border-radius:.3em",
    "circle": "border:1px solid;border-radius:50%",
    "longdiv": "border-top:1px solid;border-left:1px solid",
    "actuarial": "border-top:1px solid;border-right:1px solid",
    "madruwb": "border-bottom:1px solid;border-right:1px solid",
}
_STRIKES = {
    "updiagonalstrike": "bottom right",
    "downdiagonalstrike": "top right",
    "horizontalstrike": "top",
    "verticalstrike": "right",
}
# Unicode's names for a variant's letters, where they are not the variant's own. A few have an older name.
_ALPHABETS = {"bold-sans-serif": "SANS-SERIF BOLD", "double-struck": "DOUBLE-STRUCK"}
_OLDER_NAMES = {"FRAKTUR": "BLACK-LETTER"}


def modernise(math: LexborNode) -> Iterator[Loss]:
    math.strip_tags(["annotation", "annotation-xml"])
    variants: dict[int, str | None] = {}
    for node in list(math.traverse(include_text=True)):
        variant = variants.get(node.parent.mem_id) if node.parent else None
        if node.is_element_node:
            variants[node.mem_id] = node.attrs.get("mathvariant") or variant
        elif node.is_text_node and variant and variant != "normal":
            node.replace_with("".join(_in_variant(letter, variant) for letter in node.text_content or ""))
    for node in reversed(list(math.traverse())):
        if node.tag == "mfenced":
            _fence(node)
        elif node.tag == "menclose":
            yield from _enclose(node)
        elif node.tag == "mlabeledtr":
            wrap_content(node, "mtr")
        elif node.tag == "maction":
            for other in list(node.iter())[1:]:
                other.decompose()
        elif node.is_element_node and node.tag not in MATH_TAGS:
            yield Loss(f"<{node.tag}", f"browsers cannot draw the MathML <{node.tag}>; write this formula in TeX")


def _in_variant(letter: str, variant: str) -> str:
    name = unicodedata.name(letter, "").removeprefix("LATIN ").removeprefix("GREEK ").replace(" LETTER", "")
    alphabet = _ALPHABETS.get(variant) or variant.upper().replace("-", " ").replace("SANS SERIF", "SANS-SERIF")
    for candidate in (f"MATHEMATICAL {alphabet} {name}", f"{_OLDER_NAMES.get(alphabet, alphabet)} {name}"):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return letter


def _fence(node: LexborNode) -> None:
    given = {"open": "(", "close": ")", "separators": ","} | {k: v or "" for k, v in node.attributes.items()}
    separators = "".join(given["separators"].split())
    parts = [child for child in node.iter() if child.is_element_node]

    def operator(sign: str) -> LexborNode:
        made = node.parser.create_node("mo")
        made.insert_child(sign)
        return made

    for at, part in enumerate(parts[:-1] if separators else ()):
        part.insert_after(operator(separators[min(at, len(separators) - 1)]), move=True)
    if given["open"] and parts:
        parts[0].insert_before(operator(given["open"]), move=True)
    elif given["open"]:
        node.insert_child(operator(given["open"]), move=True)
    if given["close"]:
        node.insert_child(operator(given["close"]), move=True)
    wrap_content(node, "mrow")


def _enclose(node: LexborNode) -> Iterator[Loss]:
    notations = (node.attrs.get("notation") or "longdiv").split()
    rules = [_ENCLOSURES[name] for name in notations if name in _ENCLOSURES]
    if strikes := [_LINE.format(_STRIKES[name]) for name in notations if name in _STRIKES]:
        rules.append(f"background-image:{','.join(strikes)}")
    row = wrap_content(node, "msqrt" if "radical" in notations else "mrow")
    if rules:
        row.attrs["style"] = ";".join([*rules, "padding:.15em"])
    for name in set(notations) - {"radical", *_ENCLOSURES, *_STRIKES}:
        yield Loss(name, f"browsers cannot draw the MathML notation {quoted(name)}; write this formula in TeX")
