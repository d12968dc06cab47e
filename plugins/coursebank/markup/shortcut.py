"""The HTML of one simple line, without running Markdown, which takes twenty times as long.

A line is simple if its only markup is emphasis or code around ordinary words. A property test holds
the result equal to Markdown's own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from coursebank.markup.tokens import TOKEN_START

_CORE_MARKUP = re.compile(r"[\\`*_<>&\[\]{}\x00-\t\v-\x1f]")
_SPAN = re.compile(r"(?=[*`])(?<![^ (])(\*\*?|`)([^\W_](?:[^\\`*<>&\[\]{}]*[^\W_])?)\1(?![^ .,;:!?)])")
_TAGS = {"*": "em", "**": "strong", "`": "code"}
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

    def html(self, line: str, inline: bool) -> str | None:
        """What Markdown would put inside its paragraph, or None if only Markdown can tell."""
        may_start_block = not (inline or line.lstrip("*`")[:1].isalpha() or line.startswith(TOKEN_START))
        if may_start_block or "\n" in line or (parts := self._parts(line)) is None:
            return None
        if len(parts) == 1:
            return line
        for at in range(1, len(parts), 3):
            parts[at : at + 2] = f"<{parts[at]}>", f"{parts[at + 1]}</{parts[at]}>"
        return "".join(parts)

    def _parts(self, text: str) -> list[str] | None:
        """A simple line as: plain text, a tag's name, what it marks, plain text, and so on."""
        if text != text.strip() or (self._trigger and self._trigger.search(text)):
            return None
        if not _CORE_MARKUP.search(text):
            return [text]
        parts = _SPAN.split(text)
        if _CORE_MARKUP.search("".join(parts[::3])):
            return None
        for at in range(1, len(parts), 3):
            mark, marked = parts[at : at + 2]
            if _CORE_MARKUP.search(marked.replace("_", "") if mark == "`" else marked):
                return None
            parts[at] = _TAGS[mark]
        return parts


def without_simple_tags(markup: str) -> str:
    """Takes out the tags that a simple line has, so that its words can be read without the HTML parser."""
    return _WRITTEN_TAGS.sub("", markup) if "<" in markup else markup
