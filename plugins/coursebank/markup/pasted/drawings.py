"""An inline SVG as an image, which can neither run nor restyle the page, and which every download can carry."""

from collections.abc import Iterator

import nh3
from selectolax.lexbor import LexborNode

from coursebank.markup.media.kinds import data_url
from coursebank.markup.pasted import Loss
from coursebank.markup.sanitise import SVG_TAGS, is_image_data
from coursebank.markup.tokens import TOKEN, TOKEN_START

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_ATTRIBUTES = """
    id class style href viewBox preserveAspectRatio transform transform-origin x y x1 x2 y1 y2 cx cy r rx ry fx fy dx dy
    d points width height rotate offset orient refX refY markerWidth markerHeight markerUnits gradientUnits
    gradientTransform spreadMethod patternUnits patternContentUnits patternTransform clipPathUnits maskUnits
    pathLength textLength lengthAdjust startOffset color opacity display visibility overflow direction mask paint-order
    dominant-baseline alignment-baseline baseline-shift letter-spacing word-spacing writing-mode vector-effect
    fill stroke
"""
_FAMILIES = {"fill-", "stroke-", "font-", "text-", "marker-", "stop-", "clip-"}


def _filter_attribute(_: str, name: str, value: str) -> str | None:
    if name == "href" and not (value.startswith("#") or is_image_data(value)):
        return None
    # What HTML allows in a name or a value, XML may not.
    return value.replace("<", "") if name.replace("-", "").isalnum() else None


_CLEANER = nh3.Cleaner(
    tags={*SVG_TAGS, "style"},
    clean_content_tags={"script", "metadata"},
    attributes={"*": set(_ATTRIBUTES.split())},
    generic_attribute_prefixes=_FAMILIES,
    attribute_filter=_filter_attribute,
    url_schemes={"data"},
    link_rel=None,
)


def as_image(svg: LexborNode) -> Iterator[Loss]:
    """Puts the image in the drawing's place."""
    source = svg.html or ""
    if TOKEN_START in source:
        yield Loss("<svg", "a formula or blank inside an <svg> cannot be shown; put it beside the drawing")
    if "<foreignObject" in source or any(_is_fetched(node) for node in svg.css("image, use")):
        yield Loss("<svg", "this <svg> contains HTML or another file, which cannot be shown; save it as a PNG image")
    labels = svg.css("title, desc") or svg.css("text")
    image = svg.parser.create_node("img")
    description = svg.attrs.get("aria-label") or " ".join(label.text() for label in labels)
    image.attrs["alt"] = " ".join(TOKEN.sub("…", description).split())
    # Its colours were chosen for a white page.
    svg.attrs["style"] = f"background:#fff;{svg.attrs.get('style') or ''}"
    clean = _CLEANER.clean(TOKEN.sub("…", svg.html or ""))
    document = clean.replace("<svg", f"<svg {_NAMESPACES}", 1).replace("&nbsp;", "&#160;")
    image.attrs["src"] = data_url("image/svg+xml", document.encode())
    svg.replace_with(image, move=True)


def _is_fetched(node: LexborNode) -> bool:
    return not (node.attributes.get("href") or node.attributes.get("xlink:href") or "#").startswith(("#", "data:"))
