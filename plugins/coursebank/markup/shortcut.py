"""The HTML of one simple line, without running Markdown, which takes twenty times as long.

A line is simple if its only markup is emphasis or code around ordinary words, or an escaped mark. A property
test holds the result equal to Markdown's own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from coursebank.markup.tokens import TOKEN_START

_CORE_MARKUP = r"\\`*<>&\[\]{}\x00-\x1f"
_SIMPLE_LINE = re.compile(
    rf"(?:[^_{_CORE_MARKUP}]++|\\[*`_]|(?<![^ (])"
    rf"(?:(\*\*?)(?=[^\W_])[^_{_CORE_MARKUP}]++(?<=[^\W_])\1|`(?=[^\W_])[^{_CORE_MARKUP}]++(?<=[^\W_])`)"
    r"(?![^ .,;:!?)]))*"
)
_TAGS = {"**": "strong", "*": "em", "`": "code"}
_WORDS_IN_HTML = r"[^<>&\x00-\x1f\x7f-\xa0\uf020-\uf0ff\ufeff]++"
_SIMPLE_HTML = re.compile(rf"(<p>)?((?:{_WORDS_IN_HTML}|<(strong|em|code|b|i)>{_WORDS_IN_HTML}</\3>)+)(?(1)</p>)")
_WRITTEN_TAGS = re.compile(f"</?(?:{'|'.join(_TAGS.values())})>")

# Extensions that leave a simple line as it is.
_QUIET = (
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "extra", "fenced_code", "footnotes"),
    *("md_in_html", "nl2br", "sane_lists", "tables", "toc", "wikilinks"),
)
_QUIET_PYMDOWNX = ("betterem", "critic", "details", "highlight", "inlinehilite", "superfences", "tabbed", "tasklist")
# What else makes each extension change a line. One that is not listed turns the shortcut off.
_TRIGGERS = {
    **dict.fromkeys((*_QUIET, *(f"pymdownx.{name}" for name in _QUIET_PYMDOWNX)), ""),
    "smarty": r"['\"]|--|\.\.\.",
    "pymdownx.blocks.caption": "^///",
    "pymdownx.caret": r"\^",
    "pymdownx.emoji": r":\S",
    "pymdownx.keys": r"\+\+",
    "pymdownx.magiclink": r"[:.#]\S|@",
    "pymdownx.mark": "==",
    "pymdownx.smartsymbols": r"[(/=\d]|--",
    "pymdownx.snippets": "--8",
    "pymdownx.tilde": "~",
}


class Shortcut:
    def __init__(self, extensions: Sequence[Any], configs: Mapping[str, Mapping[str, Any]]) -> None:
        names = [str(name).removeprefix("markdown.extensions.") for name in extensions]
        triggers = [_TRIGGERS.get(name, ".") for name in names]
        # With options, these style code, or give words a meaning of their own.
        if configs.get("pymdownx.inlinehilite"):
            triggers.append("`")
        if configs.get("abbr") or configs.get("extra"):
            triggers.append(".")
        self._trigger = re.compile("|".join(filter(None, triggers))) if any(triggers) else None

    def takes(self, line: str, inline: bool) -> bool:
        may_start_block = not (inline or line.lstrip("*`\\")[:1].isalpha() or line.startswith(TOKEN_START))
        if may_start_block or line != line.strip() or (self._trigger and self._trigger.search(line)):
            return False
        return _SIMPLE_LINE.fullmatch(line) is not None

    def html(self, line: str, inline: bool) -> str | None:
        """What Markdown would put inside its paragraph, or None if only Markdown can tell."""
        if not self.takes(line, inline):
            return None
        if "\\" not in line:
            return _tagged(line)
        # A simple line has no control characters of its own.
        held = line.replace("\\*", "\0").replace("\\`", "\1").replace("\\", "")
        return _tagged(held).replace("\0", "*").replace("\1", "`")


def _tagged(line: str) -> str:
    """In a simple line, each mark is followed by the one that closes it."""
    for mark, tag in _TAGS.items():
        if mark in line:
            pieces = line.split(mark)
            for index in range(1, len(pieces), 2):
                pieces[index] = f"<{tag}>{pieces[index]}</{tag}>"
            line = "".join(pieces)
    return line


def simple_html(markup: str) -> str | None:
    """What sanitising would leave inside the paragraph of a simple line in HTML, or None if it is not one."""
    found = _SIMPLE_HTML.fullmatch(markup)
    return found[2] if found and (found[1] or markup == markup.strip()) else None


def without_simple_tags(markup: str) -> str:
    """Takes out the tags that a simple line has, so that its words can be read without the HTML parser."""
    return _WRITTEN_TAGS.sub("", markup) if "<" in markup else markup
