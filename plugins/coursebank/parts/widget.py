"""What a part's widget is made of, and made with."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from markupsafe import Markup

from coursebank.model.items import Question
from coursebank.model.names import digest
from coursebank.model.text import Text

if TYPE_CHECKING:
    from coursebank.render.page_text import PageText

# Multiplying by this hides the pattern that a checksum leaves.
_GOLDEN = 0x9E3779B1


class Choosable(NamedTuple):
    """Something to pick, pair or move. Its key follows its wording, never its position."""

    key: str
    html: Markup
    # Set where the markup alone gives assistive technology no name for it.
    name: str = ""
    letter: str = ""


class Widget(NamedTuple):
    # What the part's script scores by.
    answer_key: dict[str, Any]
    # For its `widget.html`.
    values: Mapping[str, Any] = {}
    # Texts that the script shows when they are earned, by the names that it knows them by.
    held_back: Mapping[str, Text | None] = {}
    stem: Markup | None = None


class Drawing(NamedTuple):
    """One question on one page."""

    question: Question
    text: "PageText"
    # The same in every build.
    seed: str
    # Starts the ids of its elements.
    anchor: str

    def held(self, question: Question, number: int) -> "Drawing":
        return Drawing(question, self.text, self.seed, f"{self.anchor}:{number}")

    def choosables(self, texts: Sequence[Text], named: bool = False) -> list[Choosable]:
        made = []
        for text, key in zip(texts, _keys(texts), strict=True):
            markup = self.text.html(text)
            made.append(Choosable(key, markup, self.text.words(text) if named or 'class="katex' in markup else ""))
        return made

    def mixed(self, items: Sequence[Choosable]) -> list[Choosable]:
        """An order that says nothing of the answer, for paper and for pages without scripts."""
        return sorted(items, key=lambda item: crc32((item.key + self.seed).encode()) * _GOLDEN % 2**32)

    def out_of_order(self, items: list[Choosable]) -> list[Choosable]:
        mixed = self.mixed(items)
        return mixed[1:] + mixed[:1] if [item.html for item in mixed] == [item.html for item in items] else mixed


def _keys(texts: Iterable[Text]) -> list[str]:
    """A text that appears twice gets the same digest, then a dash and its count."""
    seen: dict[str, int] = {}
    owners: dict[str, str] = {}
    keys = []
    for text in texts:
        wording = text.neutral or text.value
        key = digest(wording, 5)
        if owners.setdefault(key, wording) != wording:
            key = digest(wording, 16)
        seen[key] = seen.get(key, 0) + 1
        keys.append(key if seen[key] == 1 else f"{key}-{seen[key]}")
    return keys
