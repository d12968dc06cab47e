"""Reduces the HTML in questions to what cannot run, cover the page or fetch anything but images and recordings."""

import re
from functools import cache

import nh3

from coursebank.markup.dom import parse

MATH_TAGS = {
    *("math", "mi", "mn", "mo", "ms", "mrow", "msup", "msub", "msubsup", "mfrac", "msqrt", "mroot", "mtext"),
    *("mtable", "mtr", "mtd", "mover", "munder", "munderover", "mspace", "mstyle", "semantics"),
    *("mmultiscripts", "mprescripts", "none", "mpadded", "mphantom", "merror"),
}
SVG_TAGS = {
    *("svg", "g", "defs", "symbol", "use", "title", "desc", "path", "rect", "circle", "ellipse", "line", "polyline"),
    *("polygon", "text", "tspan", "textPath", "image", "marker", "pattern", "clipPath", "mask", "stop"),
    *("linearGradient", "radialGradient"),
}
_MATH_ATTRIBUTES = {
    *("mathvariant", "displaystyle", "scriptlevel", "linethickness", "accent", "accentunder", "columnspan", "rowspan"),
    *("form", "fence", "separator", "stretchy", "symmetric", "largeop", "movablelimits", "columnalign"),
}
_TAGS = nh3.ALLOWED_TAGS - {"map", "area", "nav", "header", "footer", "article", "aside"} | {
    *("tfoot", "font", "big", "audio", "video", "source", "track"),
    # Written by Material's extensions for icons, tabs and task lists.
    *("svg", "path", "input", "label"),
    *MATH_TAGS,
}
_ATTRIBUTES = {
    "*": {"class", "id", "style", "title", "lang", "dir"},
    "a": {"href"},
    "table": {"border"},
    "img": {"src", "alt", "width", "height"},
    "audio": {"src", "controls", "aria-label"},
    "video": {"src", "controls", "aria-label", "width", "height"},
    "track": {"src", "kind", "srclang", "label", "default"},
    "source": {"src", "type"},
    "ol": {"start", "type", "reversed"},
    "li": {"value"},
    "td": {"colspan", "rowspan", "align"},
    "th": {"colspan", "rowspan", "align", "scope"},
    "details": {"open"},
    "svg": {"viewBox"},
    "path": {"d"},
    "input": {"type", "name", "checked", "disabled"},
    "label": {"for"},
    **dict.fromkeys(MATH_TAGS, _MATH_ATTRIBUTES),
    "math": {"display", "displaystyle"},
    "mspace": {"width"},
}
_STYLES = {
    *("text-align", "text-decoration", "font-weight", "font-style", "vertical-align", "list-style-type"),
    *("color", "background-color", "display", "border", "border-collapse", "white-space"),
    *("text-decoration-style", "text-transform", "font-variant", "font-family", "text-indent"),
    *("margin-left", "margin-right", "border-top", "border-right", "border-bottom", "border-left"),
    # These draw what MathML encloses or strikes out.
    *("border-radius", "padding", "background-image"),
}
_URL_SCHEMES = {"http", "https", "mailto", "tel", "data"}
_NEED_NO_CLOSING = {"br", "hr", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody", "col"}
_EMBEDS = ("iframe", "object", "embed", "applet", "canvas")
_ACTIVE = (*_EMBEDS, "script", "style", "link", "meta", "base", "form", "template", "noscript")
_OTHER_ELEMENTS = {
    *_EMBEDS,
    *("script", "style", "link", "meta", "base", "html", "head", "body", "title", "form", "button", "select"),
    *("option", "textarea", "section", "article", "aside", "nav", "header", "footer", "main", "map", "area"),
    *("noscript", "template", "picture", "param", "wbr", "annotation", "nolink", "address"),
}

MAX_REPEATED_CHARS = 20_000_000
_ELEMENT_COST = 50
_FORMATTING = {"a", "b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
_ANY_TAG = re.compile(r"""<(/?)(\w*+)(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+(>?)""")

EMBED = re.compile(rf"<({'|'.join(_EMBEDS)})\b", re.IGNORECASE)
_TAG_START = re.compile(r"<(?=/?([A-Za-z][\w:-]*+)([^<>]*+>)?)")
_CLOSING_TAG = re.compile(r"</([A-Za-z][\w:-]*+)")
_UNSAFE_STYLE = re.compile(
    r"\\|/\*|(?<![\w-])(?!(?:rgba?|hsla?|light-dark|linear-gradient)\()[\w-]*+\(|margin-\w++\s*+:\s*+-", re.IGNORECASE
)
_FOREIGN_ROOTS = {"svg", "math"}
_UNSEEN = re.compile(r"[\x00-\x20]+")
_DATA_SCHEME = re.compile("data:", re.IGNORECASE)
_IMAGE_DATA = re.compile(r"data:image/(?:png|gif|jpe?g|webp|avif|bmp|svg\+xml)[;,]", re.IGNORECASE)
_RECORDING_DATA = re.compile(r"data:(?:(?:audio|video)/[\w.+-]+|text/vtt);base64,")
_EXTENSION_ID = re.compile(r"__(?:tabbed|codelineno|span)[\w-]*|fn(?:ref\d*)?:[\w-]+")
_RESERVED_ENTITY = re.compile(
    r"&#(?:x0*+fd[de][0-9a-f](?![0-9a-f])|0*+6(?:497[6-9]|49[89]\d|500[0-7])(?!\d));?", re.IGNORECASE
)
_OWN_CLASS = re.compile(r"(?<!\S)(?:cb|md)-\S*")


def is_image_data(url: str) -> bool:
    return _IMAGE_DATA.match(url) is not None


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    if name in ("href", "src") and _DATA_SCHEME.match(_UNSEEN.sub("", value)):
        return (
            value
            if name == "src" and (is_image_data(value) if tag == "img" else _RECORDING_DATA.match(value))
            else None
        )
    if name in ("id", "for", "name"):
        # The theme and the widgets find their own elements by id.
        return value if _EXTENSION_ID.fullmatch(value) else None
    if name == "style":
        return value if value and not _UNSAFE_STYLE.search(value) else None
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
    url_schemes=_URL_SCHEMES,
    filter_style_properties=_STYLES,
    link_rel=None,
)


@cache
def _page_cleaner() -> nh3.Cleaner:
    """A page also has what Markdown's extensions and our own blocks add, such as anchors and our classes."""
    added = {"role", "tabindex", "loading", "target", "rel", "align"}
    return nh3.Cleaner(
        tags=_TAGS,
        clean_content_tags={"script", "style"},
        attributes=_ATTRIBUTES | {"*": _ATTRIBUTES["*"] | added},
        generic_attribute_prefixes={"aria-", "data-"},
        attribute_filter=lambda tag, name, value: (
            value if name in ("id", "for", "name", "class") else _filter_attribute(tag, name, value)
        ),
        url_schemes={*_URL_SCHEMES, "ftp"},
        filter_style_properties=_STYLES | {"width"},
        link_rel=None,
    )


def repeats_too_much(html: str) -> bool:
    """An HTML parser copies a tag such as `<b>` into each block that it is left open across.

    This errs on the safe side: a tag that is not closed within its own run of text counts as open to the end.
    """
    if len(html) * html.count("<") <= MAX_REPEATED_CHARS:
        return False
    in_run: list[tuple[str, int]] = []
    left_open = repeated = 0
    for tag in _ANY_TAG.finditer(html):
        is_closing, name, is_whole = tag[1], tag[2].lower(), tag[3]
        if name in _FORMATTING and not is_closing:
            in_run.append((name, len(tag[0]) + _ELEMENT_COST if is_whole else len(html) - tag.start()))
        elif is_closing and in_run and in_run[-1][0] == name:
            in_run.pop()
        elif not is_whole or name not in ("span", "br", "sub", "sup", "img"):
            left_open += sum(size for _, size in in_run)
            in_run.clear()
            repeated += left_open
    return repeated > MAX_REPEATED_CHARS


def without_reserved_entities(markup: str) -> str:
    """A parser would make tokens of them. Something takes their place, or what stood around one could join up."""
    return _RESERVED_ENTITY.sub("\ufffd", markup)


def with_words_escaped(html: str, expects_html: bool) -> str:
    """`List<String>`, `a<b` and "the <script> tag" are words, which an HTML parser would swallow."""
    closed = {name.lower() for name in _CLOSING_TAG.findall(html)}
    # Drawings and formulas have many tags of their own.
    has_foreign_tags = not _FOREIGN_ROOTS.isdisjoint(closed)

    def keep_words(match: re.Match[str]) -> str:
        name, rest = match[1].lower(), match[2] or ""
        if "=" in rest or (has_foreign_tags and rest and (name in closed or rest.endswith("/>"))):
            return "<"
        is_known = name in _TAGS or name in _OTHER_ELEMENTS or ":" in name
        may_stay_open = (
            name in _NEED_NO_CLOSING or (":" in name and rest.endswith("/>")) or (expects_html and name in _TAGS)
        )
        return "<" if rest and is_known and (name in closed or may_stay_open) else "&lt;"

    return _TAG_START.sub(keep_words, without_reserved_entities(html))


def sanitise(html: str) -> str:
    return _CLEANER.clean(html)


def sanitise_page(html: str) -> str:
    """For a notebook once it is rendered, since only then is it certain what is a tag and what is code or math."""
    return _page_cleaner().clean(html)


def can_run(html: str) -> bool:
    """Whether `sanitise_page` would remove a script from it, or something that can load one."""
    return any(
        element.tag in _ACTIVE
        or any(
            name.startswith("on")
            or (name not in ("alt", "title") and "javascript:" in _UNSEEN.sub("", value or "").lower())
            for name, value in element.attributes.items()
        )
        for element in parse(html).traverse()
    )
