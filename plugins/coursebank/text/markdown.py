"""Markdown to HTML for the many small texts of questions, with the site's own extensions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from coursebank.text.tokens import LINE_GUARD

if TYPE_CHECKING:
    import markdown

NEEDED_EXTENSIONS = ("tables", "admonition", "attr_list", "md_in_html", "pymdownx.superfences")

_SNIPPETS = "pymdownx.snippets"
_ARITHMATEX = "pymdownx.arithmatex"
_CORE_MARKUP = r"[\\`*_<>&\[\]{}\n\t\x00-\x1f]|^\s|\s$"
# What, besides core markup, makes each extension change one line of text. A line with none of these
# skips Markdown, which is forty times as fast. An extension that is not listed turns the shortcut off.
_TRIGGERS = {
    **dict.fromkeys(("toc", "abbr", "def_list", "footnotes", "fenced_code", "codehilite", "nl2br"), ""),
    **dict.fromkeys(("sane_lists", "wikilinks", "extra", *NEEDED_EXTENSIONS), ""),
    **dict.fromkeys(
        (f"pymdownx.{name}" for name in ("details", "highlight", "inlinehilite", "tabbed", "tasklist")), ""
    ),
    **dict.fromkeys(("pymdownx.betterem", "pymdownx.critic", "pymdownx.blocks.caption", _SNIPPETS), ""),
    "smarty": r"['\"]|--|\.\.\.",
    "pymdownx.caret": r"\^",
    "pymdownx.emoji": r":\S",
    "pymdownx.keys": r"\+\+",
    "pymdownx.magiclink": r"[:.@#]\S|@",
    "pymdownx.mark": "==",
    "pymdownx.smartsymbols": r"[(/\d]|--",
    "pymdownx.tilde": "~",
}


@dataclass(frozen=True)
class Extensions:
    """A site's `markdown_extensions`."""

    names: Sequence[Any] = ()
    configs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def has_own_math(self) -> bool:
        return _ARITHMATEX in self.names


class MarkdownConverter:
    def __init__(self, extensions: Extensions) -> None:
        wanted = dict.fromkeys([*extensions.names, *NEEDED_EXTENSIONS])
        # Math is taken out beforehand, and a heading in a question is no part of the page's contents.
        self._names = [name for name in wanted if name not in (_ARITHMATEX, "toc", "meta")]
        self._configs = {name: dict(config) for name, config in extensions.configs.items()}
        self._configs.get(_SNIPPETS, {}).pop("auto_append", None)
        triggers = [_TRIGGERS.get(str(name).removeprefix("markdown.extensions."), ".") for name in self._names]
        self._markup = re.compile("|".join([_CORE_MARKUP, *filter(None, triggers)]))

    def _create(self, names: Sequence[Any]) -> "markdown.Markdown":
        import markdown

        return markdown.Markdown(extensions=names, extension_configs=self._configs)

    @cached_property
    def _for_own_text(self) -> "markdown.Markdown":
        return self._create(self._names)

    @cached_property
    def _for_imported_text(self) -> "markdown.Markdown":
        # These two read files from disk.
        return self._create([name for name in self._names if name not in (_SNIPPETS, "pymdownx.b64")])

    def is_plain(self, source: str, inline: bool) -> bool:
        """Whether Markdown would only put a paragraph around this text."""
        starts_no_block = inline or source[:1].isalpha() or source.startswith("\ufdd0")
        return starts_no_block and not self._markup.search(source)

    def convert(self, source: str, inline: bool, imported: bool) -> str:
        """With `inline`, a single line such as `1.` or `> 0.5` is not a list or a quotation."""
        if inline and "\n" not in source and not source.startswith("--8<--"):
            source = LINE_GUARD + source
        parser = self._for_imported_text if imported else self._for_own_text
        return parser.reset().convert(source).replace(LINE_GUARD, "")
