"""Reads an element's `style`, and the old attributes that say the same."""

from selectolax.lexbor import LexborNode
from tinycss2 import parse_blocks_contents, parse_component_value_list, parse_one_component_value, serialize

Style = dict[str, str]

_PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16, "ex": 8}
_ATTRIBUTES = {"color": "color", "mathcolor": "color", "face": "font-family"} | dict.fromkeys(
    ("bgcolor", "mathbackground"), "background-color"
)
_SAME_AS = {
    **dict.fromkeys(("background", "mso-highlight"), "background-color"),
    "font-variant-caps": "font-variant",
    "text-decoration-line": "text-decoration",
}
_FONT_KEYWORDS = {"bold": "font-weight", "italic": "font-style", "small-caps": "font-variant"}


def style_of(element: LexborNode) -> Style:
    """In lower case, with shorthands spelled out."""
    attributes = element.attributes
    style = {name: value.lower() for old, name in _ATTRIBUTES.items() if (value := attributes.get(old))}
    if (side := attributes.get("align")) and element.tag not in ("img", "table", "td", "th"):
        style["text-align"] = side.lower()
    for rule in parse_blocks_contents((attributes.get("style") or "").lower()):
        if rule.type != "declaration":
            continue
        name, value = _SAME_AS.get(rule.name, rule.name), serialize(rule.value).strip()
        if name == "font":
            style |= _font(value)
        elif name in ("margin", "padding") and (sides := value.split()):
            right = sides[1] if len(sides) > 1 else sides[0]
            style |= {f"{name}-right": right, f"{name}-left": sides[3] if len(sides) > 3 else right}
        # One of our own downloads has the plain colour before this.
        elif not value.startswith("light-dark("):
            style[name] = value
    return style


def _font(shorthand: str) -> Style:
    parts = parse_component_value_list(shorthand)
    sizes = [at for at, part in enumerate(parts) if part.type in ("dimension", "percentage", "number")]
    keywords = {_FONT_KEYWORDS[word]: word for word in shorthand.split() if word in _FONT_KEYWORDS}
    return keywords | {"font-family": serialize(parts[sizes[-1] + 1 :])} if sizes else keywords


def pixels(length: str | None) -> float:
    """0 for what is no length. A percentage is of the font's size."""
    value = parse_one_component_value(length) if length else None
    if value is None or value.type not in ("dimension", "percentage"):
        return 0
    per_unit: float = 0.16 if value.type == "percentage" else _PIXELS.get(value.lower_unit, 0)
    return max(-10_000, min(10_000, float(value.representation))) * per_unit


def first_font(families: str) -> str:
    return families.partition(",")[0].strip(" \"'")
