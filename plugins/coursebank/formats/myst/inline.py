"""Within a paragraph: MyST's roles, math as MathJax finds it, and a notebook's raw HTML."""

import html
import re
from collections.abc import Callable, Sequence
from urllib.parse import quote, unquote

from markdown.extensions.toc import slugify

from coursebank.formats.myst import codes
from coursebank.formats.myst.lines import Line, joined
from coursebank.formats.myst.references import REFERENCE_ROLES, words_and_target
from coursebank.formats.myst.signs import CODE_SPAN, ROLE, Dialect
from coursebank.markup.sanitise import EMBED, is_image_data, sanitise
from coursebank.model.problems import Problems

# Words within a formula, which may hold formulas of their own.
_TEXT = r"\\(?:text(?:bf|it|rm|tt)?|mbox)\{(?:[^{}\\]|\\.|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_WORDS_IN_MATH = re.compile(_TEXT, re.DOTALL)
_SIGN_IN_WORDS = re.compile(r"\$[^$]*+\$|\\.|([_#%&])")
_MATH = (
    r"\$`(?P<github_math>[^`]++)`\$"
    r"|\$\$(?P<display>(?:[^$\\]|\\.|\$(?!\$))++)\$\$(?:[ \t]*+\((?P<label>[\w:.-]++)\)(?=[ \t]*+(?:\n|\Z)))?"
    rf"|\$(?P<inline>(?:[^$\\`]|{_TEXT}|\\.)++)\$"
    r"|\\begin\{(?P<environment>[A-Za-z]++\*?)\}(?:(?!\\(?:begin|end)\{(?P=environment)\}).)*+\\end\{(?P=environment)\}"
    r"|\\\((?:[^\\]|\\[^()])++\\\)|\\\[(?:[^\\]|\\[^][])++\\\]|\\(?:eq)?ref\{[\w:.-]*+\}"
)
_COMMENT = r"<!--(?![->])(?:(?!<!--|--!?>).)*+-->"
_UNTRUSTED = (
    r"(?P<script><(?P<element>(?i:script|style))\b(?:(?!</?(?i:script|style)\b).)*+</(?i:script|style)\s*+>)"
    r"|<(?:https?|mailto):[^<>\s]++>|<[\w.+-]++@[\w.-]++>"
    r"""|(?P<tag></?(?P<name>[A-Za-z][A-Za-z0-9]*+)(?=[\s/>])(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+>)"""
    r"|(?P<bracket><(?=[A-Za-z/!?])|\{(?! *+(?:#[\w:-]++|width=\"?\d++%?\"?) *+\}))"
    r"|(?P<opening>\]\(\s*+<?|\]:[ \t]*+<?)(?P<url>[^\s()<>]++)"
)
_TRUSTED = re.compile("|".join([ROLE, _MATH, CODE_SPAN, _COMMENT, r"\\[\\`$]"]), re.DOTALL)
_IN_NOTEBOOK = re.compile("|".join([ROLE, _MATH, CODE_SPAN, _COMMENT, _UNTRUSTED, r"\\[\\`${]"]), re.DOTALL)
# Inside a block of HTML, backticks are no code.
_IN_NOTEBOOK_HTML = re.compile("|".join([_COMMENT, _UNTRUSTED]), re.DOTALL)
_HTML_BLOCK = re.compile(r"</?(?:div|p|table|center|details|figure|section|ul|ol|h[1-6]|blockquote)\b", re.IGNORECASE)
_PRICES = re.compile(r"\s?\d[^\\^_={}<>]*+")
_SCHEME = re.compile(r"([^/?#:]*+):")
_ID = re.compile(r"""\s(?:id|name)\s*+=\s*+["']?([A-Za-z][\w.:-]*+)""")
_FONT_COLOUR = re.compile(r"""(?<!-)color\s*+[=:]\s*+["']?(#?\w{1,30}+(?:\([^()]{1,40}\))?)""", re.IGNORECASE)
_TABLE_CONTEXT = dict.fromkeys(("td", "th", "tr", "thead", "tbody", "tfoot", "caption", "col", "colgroup"), "<table>")
_NEED_NO_CLOSING = {"br", "hr", "img", "input", "source", "wbr", "p", "li", "dt", "dd", *_TABLE_CONTEXT}
_MAX_OPEN = 100
_LINK_IN_PAGE = re.compile(r"""(?<=href=["']#)[^"']++""")
_ATTACHMENT_SOURCE = re.compile(r"""(?<=src=["'])attachment:([^"']++)""")

_CODE_ROLES = (
    *("code", "literal", "file", "samp", "command", "program", "option", "envvar"),
    *("func", "mod", "class", "meth", "attr", "obj", "data", "exc", "const"),
)
_TAG_ROLES = {"sub": "sub", "subscript": "sub", "sup": "sup", "superscript": "sup", "kbd": "kbd", "del": "del"} | {
    **dict.fromkeys(("guilabel", "menuselection", "strong"), "strong"),
    **dict.fromkeys(("term", "dfn", "emphasis"), "em"),
}


def _anchor(name: str) -> str:
    """Jupyter's #My-Heading is MkDocs's #my-heading."""
    return slugify(unquote(name), "-")


def _with_plain_words(tex: str) -> str:
    r"""MathJax prints the _ of \text{n_estimators}, where KaTeX would refuse it."""

    def escaped(words: re.Match[str]) -> str:
        return _SIGN_IN_WORDS.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], words[0])

    return _WORDS_IN_MATH.sub(escaped, tex)


def _font_as_span(tag: str) -> str:
    """Its colour is kept, in a shade that both a light and a dark page can show."""
    from coursebank.markup.pasted.colours import colour_in, for_both_schemes

    if tag.startswith("</"):
        return "</span>"
    named = _FONT_COLOUR.search(tag)
    colour = named and (colour_in(named[1]) or colour_in(f"#{named[1]}"))
    return f'<span style="color:{for_both_schemes(colour)}">' if colour and not colour.is_grey else "<span>"


class Inline:
    def __init__(self, dialect: Dialect, problems: Problems) -> None:
        self._dialect = dialect
        self._problems = problems
        # The elements that a notebook's Markdown has opened and not yet closed.
        self._open: list[str] = []
        # The URL of an image that is attached to the cell being read.
        self.attached: Callable[[str, Line], str] = lambda name, line: name

    def lines(self, lines: Sequence[Line]) -> list[Line]:
        lines = [line.with_text(line.text.lstrip(" \t")) for line in lines]
        if self._dialect is not Dialect.JUPYTER:
            return self._rewritten(lines, _TRUSTED)
        return self._rewritten(lines, _IN_NOTEBOOK_HTML if _HTML_BLOCK.match(lines[0].text) else _IN_NOTEBOOK)

    def html(self, lines: Sequence[Line]) -> list[Line]:
        return self._rewritten(lines, _IN_NOTEBOOK_HTML) if self._dialect is Dialect.JUPYTER else list(lines)

    def text(self, text: str, line: Line) -> str:
        return joined(self.lines([line.with_text(text)]))

    def closing_tags(self) -> str:
        """What one cell leaves open must not take in the next, or the rest of the page."""
        still_open, self._open = self._open, []
        return "".join(f"</{name}>" for name in reversed(still_open))

    def fence_info(self, info: str, language: str) -> str:
        """Attributes could hold a script."""
        return re.sub(r"[^\w+#.-].*", "", language) if self._dialect is Dialect.JUPYTER else info

    def _rewritten(self, lines: Sequence[Line], pattern: re.Pattern[str]) -> list[Line]:
        source = joined(lines)
        pieces: list[str] = []
        position = number = 0
        while found := pattern.search(source, position):
            number += source.count("\n", position, found.start())
            replacement = self._replacement(found, lines[number])
            # A price is no formula, and the next dollar may open one.
            typed, replacement = ("$", "$") if replacement is None else (found[0], replacement)
            breaks = typed.count("\n")
            pieces += source[position : found.start()], replacement, "\n" * (breaks - replacement.count("\n"))
            position, number = found.start() + len(typed), number + breaks
        texts = ("".join(pieces) + source[position:]).split("\n")
        return [line.with_text(text) for line, text in zip(lines, texts, strict=True) if text or not line.text] or [
            lines[0].with_text("")
        ]

    def _replacement(self, found: re.Match[str], line: Line) -> str | None:
        parts = {name: value for name, value in found.groupdict().items() if value is not None}
        if "role" in parts:
            return self._role(found, line)
        if "github_math" in parts:
            return rf"\({parts['github_math']}\)"
        if "display" in parts:
            label = rf" \label{{{parts['label']}}}" if "label" in parts else ""
            return f"$${_with_plain_words(parts['display'])}{label}$$"
        if "inline" in parts:
            return self._math(found)
        if "script" in parts or ("tag" in parts and EMBED.match(parts["tag"])):
            name = parts.get("element") or parts["name"]
            message = f"<{name.lower()}> in a notebook is left out, since it can run scripts or restyle the site; "
            self._problems.advice(line.location, message + "remove it, or link to it instead", codes.BLOCKED_HTML)
            return ""
        if "tag" in parts:
            return self._tag(parts["tag"], parts["name"].lower(), line)
        if "bracket" in parts:
            return f"&#{ord(parts['bracket'])};"
        if "url" in parts:
            return self._link(found, line)
        return found[0]

    def _math(self, found: re.Match[str]) -> str | None:
        """Jupyter and MyST allow `$ x $`, which in a lesson is two dollars."""
        tex, is_digit_next = found["inline"], found.string[found.end() : found.end() + 1].isdigit()
        if tex == tex.strip() and not is_digit_next and not _WORDS_IN_MATH.search(tex):
            return found[0]
        if (self._dialect is Dialect.GITHUB and "\\" not in tex) or _PRICES.fullmatch(tex) or not tex.strip():
            return None
        return rf"\({_with_plain_words(tex)}\)"

    def _link(self, found: re.Match[str], line: Line) -> str:
        opening, url = found["opening"], found["url"]
        if url.startswith("attachment:"):
            return opening + self.attached(url.removeprefix("attachment:"), line)
        if url.startswith("#"):
            return f"{opening}#{_anchor(url)}"
        scheme = _SCHEME.match(re.sub(r"[\x00-\x20]", "", html.unescape(url)))
        runs = scheme and scheme[1].lower() in ("javascript", "vbscript", "data") and not is_image_data(url)
        return opening + ("#" if runs else url)

    def _tag(self, tag: str, name: str, line: Line) -> str:
        """The sanitiser's verdict on one tag. One that it does not know is words, as in List<String>."""
        if name == "font":
            tag, name = _font_as_span(tag), "span"
        tag = _ATTACHMENT_SOURCE.sub(lambda found: self.attached(found[1], line), tag)
        tag = _LINK_IN_PAGE.sub(lambda found: _anchor(found[0]), tag)
        is_closing = tag.startswith("</")
        cleaned = sanitise(_TABLE_CONTEXT.get(name, "") + (f"<{name}>" if is_closing else tag))
        kept = re.search(rf'<{name}(?: (?:[^">]|"[^"]*+")*+)?>', cleaned)
        if kept is None:
            return "" if EMBED.match(f"<{name}") else html.escape(tag).replace("{", "&#123;")
        if is_closing and name in _NEED_NO_CLOSING:
            return f"</{name}>"
        if is_closing:
            was_open = name in self._open[-_MAX_OPEN:]
            while was_open and self._open.pop() != name:
                pass
            return f"</{name}>" if was_open else ""
        if name not in _NEED_NO_CLOSING:
            self._open.append(name)
        # A notebook's table of contents links to these.
        anchor = _ID.search(tag) if name in ("a", "span") else None
        return (
            kept[0]
            .replace("\n", " ")
            .replace(f"<{name}", f'<{name} id="{_anchor(anchor[1])}"' if anchor else f"<{name}", 1)
        )

    def _role(self, found: re.Match[str], line: Line) -> str:
        name, content = found["role"].lower().removeprefix("py:"), found["content"].replace("\n", " ")
        words, target = words_and_target(content)
        if name in REFERENCE_ROLES:
            return found[0].replace("\n", " ")
        if name in ("math", "m"):
            return rf"\({content}\)"
        if name in _CODE_ROLES:
            return f"`{words or (target.rpartition('.')[2].lstrip('~') if target.startswith('~') else target)}`"
        shown = html.escape(words or target, quote=False)
        if name in _TAG_ROLES:
            return f"<{_TAG_ROLES[name]}>{shown}</{_TAG_ROLES[name]}>"
        if name == "download":
            return self.text(f"[{shown}]({quote(target, safe='%/:?#=&')})", line)
        if name == "pep" and target.isdecimal():
            return f"[PEP {target}](https://peps.python.org/pep-{target.zfill(4)}/)"
        if name == "abbr":
            return shown
        message = f"the MyST role {{{name}}} is not supported, so its text appears as typed; rewrite it in Markdown"
        self._problems.warning(line.location, message, codes.UNKNOWN_MYST)
        return f"&#91;{shown}&#93;" if name.startswith("cite") else shown
