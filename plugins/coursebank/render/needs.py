"""The scripts, styles and fonts that a page needs besides the main ones. A target links or embeds them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from coursebank.language import Language
from coursebank.render import assets


@dataclass(slots=True)
class Needs:
    # Each names a script and its styles.
    widgets: set[str] = field(default_factory=set)
    math: bool = False
    # Widgets that have no script, or whose script the page fetches when it needs it.
    styles_only: set[str] = field(default_factory=set)

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(self.widgets | other.widgets, self.math or other.math, self.styles_only | other.styles_only)

    @property
    def style_names(self) -> list[str]:
        return sorted(self.widgets | self.styles_only | ({"math"} if self.math else set()))

    def styles(self) -> list[str]:
        return [assets.KATEX_STYLES] * self.math + [assets.styles(name).uri for name in self.style_names]

    def scripts(self, language: Language) -> list[str]:
        return [assets.script(name, language).uri for name in sorted(self.widgets)]

    def files(self, language: Language) -> Iterator[tuple[str, str | Path]]:
        """With the main ones, and all that the scripts and styles load in turn."""
        for name in ("main", *sorted(self.widgets)):
            yield assets.script(name, language)
            yield from assets.libraries_of(name)
        yield from map(assets.styles, ("main", *self.style_names))
        if self.math:
            yield from assets.library_files("katex", scripts=False)
