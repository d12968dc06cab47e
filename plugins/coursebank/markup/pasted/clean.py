"""Walks pasted HTML, and rewrites each element by what its style means."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from coursebank.markup.dom import parse, serialise, wrap_content
from coursebank.markup.pasted import MAX_DEPTH, Loss, NestedTooDeeply, colours, drawings, mathml, symbols
from coursebank.markup.pasted.colours import Colour, colour_in
from coursebank.markup.pasted.css import Style, first_font, pixels, style_of
from coursebank.model.problems import quoted

MAX_INDENT_PIXELS = 240

_AS_WRITTEN = (
    *("text-align", "text-decoration", "text-decoration-style", "text-transform", "font-weight", "font-style"),
    *("font-variant", "vertical-align", "list-style-type", "display", "border-collapse", "white-space"),
)
_DEFAULTS = {("text-decoration", "none"), ("font-variant", "normal"), ("vertical-align", "baseline")}
_BORDERS = ("border", "border-top", "border-right", "border-bottom", "border-left")
_MAY_BE_INDENTED = ("p", "div", "span", "h1", "h2", "h3", "h4", "h5", "h6")
_FIXED_WIDTH = re.compile(r"mono(?!type)|courier|consol|menlo|monaco")
_NOUGHT = re.compile(r"0*\.?0+[a-z%]*")
# The last is the drawn copy of a formula, which KaTeX puts beside its MathML.
_HIDING_CLASSES = {"hidden", "d-none", "katex-html"}


class _Inherited(NamedTuple):
    font: str = ""
    colour: Colour | None = None
    background: Colour | None = None
    is_shifted: bool = False
    depth: int = 0


def rewritten(markup: str) -> tuple[str, list[Loss]]:
    """The result is not yet safe."""
    root = parse(markup.replace("<mml:", "<").replace("</mml:", "</"))
    losses = [*_walk(root), *_office_objects(root)]
    for math in root.css("math:not(math *)"):
        losses += mathml.modernise(math)
    return serialise(root), losses


def is_best_as_written(markup: str) -> bool:
    """Whether rewriting takes away something that its author could edit: a drawing, hidden text or a colour."""
    for node in parse(markup).css("*"):
        style = style_of(node)
        colour = colour_in(style.get("color", ""))
        if node.tag == "svg" or _is_hidden(node, style) or (colour and not colour.is_grey):
            return True
    return False


def _walk(root: LexborNode) -> Iterator[Loss]:
    waiting = [(root, _Inherited())]
    while waiting:
        parent, inherited = waiting.pop()
        if inherited.depth > MAX_DEPTH:
            raise NestedTooDeeply
        for node in list(parent.iter(include_text=True)):
            if node.is_text_node:
                yield from _spell_signs(node, inherited.font)
            if not node.is_element_node:
                continue
            style = style_of(node)
            if _is_hidden(node, style):
                node.decompose()
            elif node.tag == "svg" and "twemoji" not in _classes(parent):
                yield from drawings.as_image(node)
            else:
                own = _handed_down(node, style, inherited)
                yield from _unseen_words(node, style, own)
                waiting.append((_restyle(node, style, inherited, own), own))


def _classes(node: LexborNode) -> list[str]:
    return (node.attrs.get("class") or "").split()


def _is_hidden(node: LexborNode, style: Style) -> bool:
    # A box may have no font size of its own, and hold words that have one.
    has_no_size = _NOUGHT.fullmatch(style.get("font-size", "")) and not any(node.iter())
    return bool(
        "hidden" in node.attrs
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or style.get("mso-hide") == "all"
        or _NOUGHT.fullmatch(style.get("opacity", ""))
        or has_no_size
        or _HIDING_CLASSES.intersection(_classes(node))
    )


def _handed_down(node: LexborNode, style: Style, inherited: _Inherited) -> _Inherited:
    background = colour_in(style.get("background-color", ""))
    return _Inherited(
        first_font(style.get("font-family", "")) or inherited.font,
        colour_in(style.get("color", "")) or inherited.colour,
        background if background and not background.is_paper else inherited.background,
        inherited.is_shifted or node.tag in ("sup", "sub") or bool(_shift(node, style)),
        inherited.depth + 1,
    )


def _restyle(node: LexborNode, style: Style, inherited: _Inherited, own: _Inherited) -> LexborNode:
    """Returns the element that now holds the content."""
    kept = {name: value for name, value in style.items() if name in _AS_WRITTEN and (name, value) not in _DEFAULTS}
    kept |= {name: _without_colour(style[name]) for name in _BORDERS if name in style}
    kept |= _colours(node, inherited, own)
    if node.tag in _MAY_BE_INDENTED:
        kept |= _indents(style)
    if _FIXED_WIDTH.search(first_font(style.get("font-family", ""))) and node.tag not in ("pre", "code"):
        kept["font-family"] = "monospace"
    if style.get("direction") in ("ltr", "rtl"):
        node.attrs["dir"] = style["direction"]
    if shift := _shift(node, style):
        kept.pop("vertical-align", None)
    if "katex-mathml" in _classes(node):
        # KaTeX's styles hide it.
        del node.attrs["class"]
    node.attrs["style"] = ";".join(f"{name}:{value}" for name, value in kept.items())
    return wrap_content(node, shift) if shift and not inherited.is_shifted else node


def _shift(node: LexborNode, style: Style) -> str:
    """The tag for text that is raised or lowered. Word also moves a formula's image, to line it up."""
    if node.tag not in ("span", "font", "b", "i", "u", "em", "strong", "small", "a"):
        return ""
    alignment = style.get("vertical-align", "")
    rise = {"super": 1, "sub": -1}.get(alignment) or pixels(alignment) or pixels(style.get("mso-text-raise"))
    if not rise and style.get("position") == "relative":
        rise = pixels(style.get("bottom")) or -pixels(style.get("top"))
    if abs(rise) < 1 or not node.text().strip():
        return ""
    return "sup" if rise > 0 else "sub"


def _indents(style: Style) -> Style:
    """Nothing is moved out of its own box, where it could cover the page."""
    sides = {
        f"margin-{side}": min(
            MAX_INDENT_PIXELS, sum(pixels(style.get(f"{box}-{side}")) for box in ("margin", "padding"))
        )
        for side in ("left", "right")
    }
    lengths = {name: length for name, length in sides.items() if length > 0}
    hanging = -max(lengths.values(), default=0)
    lengths["text-indent"] = max(hanging, min(MAX_INDENT_PIXELS, pixels(style.get("text-indent"))))
    return {name: f"{round(length)}px" for name, length in lengths.items() if round(length)}


def _without_colour(border: str) -> str:
    """A black line takes the text's colour, so that a dark page shows it."""
    colour = colour_in(border)
    if colour and not colour.is_grey:
        return border
    return " ".join(word for word in re.sub(r"\w+\([^()]*\)", "", border).split() if not colour_in(word))


def _colours(node: LexborNode, inherited: _Inherited, own: _Inherited) -> Style:
    colour, background = own.colour, own.background
    # The theme's colour for links was not chosen for a highlight.
    if (colour, background) == (inherited.colour, inherited.background) and not (background and node.tag == "a"):
        return {}
    if background:
        text = colours.readable_on(background, colour) if colour else colours.plain_on(background)
        fill = {"background-color": str(background)} if background != inherited.background else {}
        return fill | {"color": str(text)}
    if colour is None or colour.is_grey:
        # Editors paste in black on white, which a dark page cannot show.
        is_within_colour = inherited.colour and not inherited.colour.is_grey
        return {"color": "canvastext"} if is_within_colour else {}
    # A coloured shape may be there for its very colour.
    is_swatch = all("\u2580" <= sign <= "\u25ff" for sign in node.text().strip())
    return {"color": str(colour) if is_swatch else colours.for_both_schemes(colour)}


def _unseen_words(node: LexborNode, style: Style, own: _Inherited) -> Iterator[Loss]:
    is_unseen = "color" in style and own.colour and own.colour.contrast(own.background or colours.WHITE) < 1.05
    if is_unseen and (words := node.text(deep=False).strip()):
        message = (
            f"{quoted(words)} has the colour of its background, but is shown here; delete it, or remove the colour"
        )
        yield Loss(words, message)


def _spell_signs(node: LexborNode, font: str) -> Iterator[Loss]:
    written = node.text_content or ""
    if symbols.is_picture_font(font):
        signs = [symbols.in_unicode(character, font) for character in written]
        node.replace_with("".join(sign or "\ufffd" for sign in signs))
        if None in signs:
            yield Loss(
                font, f"a symbol in the font {quoted(font.title())} cannot be shown; type it as a Unicode character"
            )
    # An icon font has its own signs at these codes.
    elif (private := symbols.PRIVATE_SIGN.search(written)) and "awesome" not in font:
        message = f"U+{ord(private[0]):04X} is a sign from a font such as Symbol; type it as a Unicode character"
        yield Loss(private[0], message)


def _office_objects(root: LexborNode) -> Iterator[Loss]:
    """Word leaves its pictures in temporary files, and writes equations and shapes in tags of its own."""
    images = root.css("img")
    for image in images:
        if (url := image.attrs.get("src") or "").lower().startswith("file:"):
            yield Loss(
                url, f"the image {quoted(url)} is a file on one computer only; save it beside this file, and link to it"
            )
    for node in () if images else root.traverse():
        if node.tag in ("m:omath", "v:shape", "v:group", "v:rect", "v:oval", "v:line"):
            yield Loss(
                f"<{node.tag}", "a Word equation or shape cannot be shown; write it in TeX, or save it as an image"
            )
