"""Reduces the HTML in questions to what cannot run, cover the page or fetch anything but images."""

import re

import nh3

_TAGS = nh3.ALLOWED_TAGS - {"map", "area", "nav", "header", "footer", "article", "aside"} | {
    *("tfoot", "font", "big", "audio", "video", "source"),
    # Written by Material's extensions for icons, tabs and task lists.
    *("svg", "path", "input", "label"),
    *("math", "mi", "mn", "mo", "mrow", "msup", "msub", "msubsup", "mfrac", "msqrt", "mroot", "mtext"),
    *("mtable", "mtr", "mtd", "mover", "munder", "munderover", "mspace", "mstyle", "semantics"),
}
_ATTRIBUTES = {
    "*": {"class", "id", "style", "title", "lang", "dir"},
    "a": {"href"},
    "img": {"src", "alt", "width", "height"},
    "audio": {"src", "controls"},
    "video": {"src", "controls", "width", "height"},
    "source": {"src", "type"},
    "ol": {"start", "type", "reversed"},
    "td": {"colspan", "rowspan", "align"},
    "th": {"colspan", "rowspan", "align", "scope"},
    "details": {"open"},
    "svg": {"viewBox"},
    "path": {"d"},
    "input": {"type", "name", "checked", "disabled"},
    "label": {"for"},
    "math": {"display"},
}
# Colours are left out: chosen for a white page, they can be unreadable on a dark one.
_STYLES = {"text-align", "text-decoration", "font-weight", "font-style", "vertical-align", "list-style-type"}
_EMBEDS = ("iframe", "object", "embed", "applet", "canvas")
_OTHER_ELEMENTS = {
    *_EMBEDS,
    *("script", "style", "link", "meta", "base", "html", "head", "body", "title", "form", "button", "select"),
    *("option", "textarea", "section", "article", "aside", "nav", "header", "footer", "main", "map", "area"),
    *("noscript", "template", "picture", "track", "param", "wbr", "annotation", "nolink", "address"),
}

EMBED = re.compile(rf"<({'|'.join(_EMBEDS)})\b", re.IGNORECASE)
_TAG_START = re.compile(r"<(?=/?([A-Za-z][\w:-]*+)([^<>]*+>)?)")
_UNSEEN = re.compile(r"[\x00-\x20]+")
_DATA_SCHEME = re.compile("data:", re.IGNORECASE)
_IMAGE_DATA = re.compile(r"data:image/(?:png|gif|jpe?g|webp|avif|bmp|svg\+xml)[;,]", re.IGNORECASE)
_EXTENSION_ID = re.compile(r"__(?:tabbed|codelineno|span)[\w-]*|fn(?:ref\d*)?:[\w-]+")
_OWN_CLASS = re.compile(r"(?<!\S)(?:cb|md)-\S*")


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    if name in ("href", "src") and _DATA_SCHEME.match(_UNSEEN.sub("", value)):
        return value if tag == "img" and _IMAGE_DATA.match(value) else None
    if name in ("id", "for", "name"):
        # The theme and the widgets find their own elements by id.
        return value if _EXTENSION_ID.fullmatch(value) else None
    if name == "class":
        return _OWN_CLASS.sub("", value).strip() or None
    if tag == "input" and name == "type":
        return value if value in ("radio", "checkbox") else "hidden"
    return value


_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    clean_content_tags={"script", "style", "annotation"},
    attributes=_ATTRIBUTES,
    attribute_filter=_filter_attribute,
    url_schemes={"http", "https", "mailto", "tel", "data"},
    filter_style_properties=_STYLES,
    link_rel=None,
)


def _keep_as_text(match: re.Match[str]) -> str:
    """`List<String>` and `a<b` are words, which an HTML parser would swallow."""
    name = match[1].lower()
    is_element = match[2] and (name in _TAGS or name in _OTHER_ELEMENTS or ":" in name or "=" in match[2])
    return "<" if is_element else "&lt;"


def sanitise(html: str) -> str:
    return _CLEANER.clean(_TAG_START.sub(_keep_as_text, html))
