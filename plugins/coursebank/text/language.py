"""The interface's text and numbers, in the site's language. Every message is named by its English."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

CATALOGUES = Path(__file__).parents[1] / "locale"
PLACEHOLDER = re.compile(r"\{(\w+)\}")

# A message's forms by Unicode's plural categories. One that counts nothing has only "other".
Forms = Mapping[str, str]


@dataclass(frozen=True)
class Language:
    tag: str = "en"
    # The site's own wording: each message, with its forms.
    overrides: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.tag, sep="-")

    @cached_property
    def _messages(self) -> dict[str, Forms]:
        return catalogue(self.tag.partition("-")[0]) | {message: dict(forms) for message, forms in self.overrides}

    def forms(self, message: str, one: str = "") -> Forms:
        return self._messages.get(message) or ({"one": one, "other": message} if one else {"other": message})

    def wording(self, message: str, one: str, count: object) -> str:
        forms = self.forms(message, one)
        if len(forms) == 1 or not isinstance(count, int | Decimal):
            return forms["other"]
        # English stands in for what is not translated, and keeps its own rule.
        is_english = self.tag == "en" or message not in self._messages
        category = ("one" if count == 1 else "other") if is_english else self._locale.plural_form(count)
        return forms.get(category) or forms["other"]

    def number(self, value: int | Decimal) -> str:
        """Every digit of it. Four whole digits stay ungrouped, since "1,000" can be read in two ways."""
        plain = f"{Decimal(value):,f}" if abs(Decimal(value)) >= 10_000 else f"{Decimal(value):f}"
        if self.tag == "en":
            return plain
        symbols = self._locale.number_symbols["latn"]
        return plain.translate({ord(","): symbols["group"], ord("."): symbols["decimal"]})


def known_tag(name: str) -> str:
    """A theme's name for a language, as a tag that browsers know too. English if it names none."""
    if name == "en":
        return name
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(name.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return "en"
    return "-".join(filter(None, (locale.language, locale.script, locale.territory)))


@cache
def catalogue(code: str) -> dict[str, Forms]:
    path = CATALOGUES / f"{code}.po"
    if not path.is_file():
        return {}
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        entries = [(entry.id, entry.string) for entry in read_po(file) if entry.id and not entry.fuzzy]
    messages: dict[str, Forms] = {}
    for english, translated in entries:
        if isinstance(translated, str) and translated:
            messages[str(english)] = {"other": translated}
        elif translated and all(translated):
            messages[english[1]] = {"one": translated[0], "other": translated[1]}
    return messages


_ACTIVE = ContextVar("language", default=Language())  # noqa: B039 - it is frozen
active_language = _ACTIVE.get
activate = _ACTIVE.set


def t(message: str, /, one: str = "", **values: object) -> str:
    """The message in the active language, with its {values}. `one` is its English for a `count` of one."""
    return filled(active_language().wording(message, one, values.get("count")), values)


def filled(wording: str, values: Mapping[str, object]) -> str:
    def shown(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])
        return active_language().number(value) if isinstance(value, int | Decimal) else str(value)

    return PLACEHOLDER.sub(shown, wording) if values else wording


def translatable(message: str) -> str:
    """Marks a message for the catalogues, where it is written down before it is shown."""
    return message
