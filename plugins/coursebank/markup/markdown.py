"""Markdown to HTML for the many small texts of questions, with the site's own extensions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from coursebank.markup.fences import blank_out, code_blocks
from coursebank.markup.shortcut import Shortcut
from coursebank.markup.splice import splice
from coursebank.markup.tokens import LINE_GUARD, TIMES

if TYPE_CHECKING:
    import markdown

# What lessons may use whatever the site has turned on, each with a mark that its syntax cannot do without.
_NEEDED_EXTENSIONS = {
    "tables": ("|",),
    "admonition": ("!!!",),
    "attr_list": ("{",),
    "pymdownx.blocks.caption": ("///",),
    "pymdownx.details": ("???",),
    "pymdownx.superfences": ("```", "~~~"),
}
# Opens a lesson that was written for GitHub, Jupyter or MyST, which have what these extensions add.
COMMONMARK = "<!-- commonmark -->"
_OF_COMMONMARK = ("footnotes", "md_in_html", "sane_lists", "pymdownx.magiclink", "pymdownx.tasklist", "pymdownx.tilde")
# attr_list would take a set such as {1, 2} for attributes and drop it, and 2*3*4 would lose its stars.
_MISTAKEN_FOR_MARKUP = re.compile(r"(?<!\\)\{(?!:| *(?:[.#][A-Za-z]|[a-z-]{3,}=)|[-+~=>]{2})|(?<=\d)\*(?=\d)")
_SNIPPETS = "pymdownx.snippets"
_MATH_EXTENSIONS = ("pymdownx.arithmatex", "mdx_math")
_MATH_SCRIPT = re.compile("mathjax|katex", re.IGNORECASE)


@dataclass(frozen=True)
class Extensions:
    """A site's `markdown_extensions`."""

    names: Sequence[Any] = ()
    configs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # The site's `extra_javascript`, where MathJax or KaTeX may be loaded with no extension to go with it.
    scripts: Sequence[str] = ()

    @cached_property
    def has_math_script(self) -> bool:
        return any(map(_MATH_SCRIPT.search, self.scripts))

    @property
    def has_own_math(self) -> bool:
        return self.has_math_script or any(name in self.names for name in _MATH_EXTENSIONS)

    def for_page(self, source: str) -> list[Any]:
        """The site's own, and those of ours that the page may use. Each one slows every page that loads it."""
        includes_files = "--8<--" in source
        needed = (
            name for name, marks in _NEEDED_EXTENSIONS.items() if includes_files or any(m in source for m in marks)
        )
        return list(dict.fromkeys([*self.names, *needed, *_OF_COMMONMARK * (COMMONMARK in source)]))


def page_html(source: str, extensions: Extensions) -> str:
    """As the builder will render it, or nothing if it cannot. The builder then says why."""
    import markdown

    try:
        return markdown.markdown(source, extensions=extensions.for_page(source), extension_configs=extensions.configs)
    # An extension may raise anything.
    except Exception:
        return ""


class MarkdownConverter:
    def __init__(self, extensions: Extensions) -> None:
        wanted = dict.fromkeys([*extensions.names, *_NEEDED_EXTENSIONS])
        # Math is taken out beforehand, and a heading in a question is no part of the page's contents.
        self._names = [name for name in wanted if name not in (*_MATH_EXTENSIONS, "toc", "meta")]
        self._configs = {name: dict(config) for name, config in extensions.configs.items()}
        self._configs.get(_SNIPPETS, {}).pop("auto_append", None)
        self.shortcut = Shortcut(self._names, self._configs)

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

    def convert(self, source: str, inline: bool, imported: bool) -> str:
        """With `inline`, a single line such as `1.` or `> 0.5` is not a list or a quotation."""
        if _MISTAKEN_FOR_MARKUP.search(source):
            found = _MISTAKEN_FOR_MARKUP.finditer(blank_out(source, code_blocks(source)))
            source = splice(source, ((*mark.span(), TIMES if mark[0] == "*" else LINE_GUARD + "{") for mark in found))
        if inline and "\n" not in source and not source.startswith("--8<--"):
            source = LINE_GUARD + source
        parser = self._for_imported_text if imported else self._for_own_text
        return parser.reset().convert(source).replace(LINE_GUARD, "").replace(TIMES, "*")
