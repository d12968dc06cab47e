"""The interface's text and numbers, in the site's language. Every message is named by its English."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

CATALOGUES = Path(__file__).parent / "locale"
TEMPLATE = CATALOGUES / "coursebank.pot"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# The words of a message that become a link, a key or a menu's name.
BRACKETED = re.compile(r"\[([^][]+)\]")

# A message's forms by Unicode's plural categories. One that counts nothing has only "other".
Forms = Mapping[str, str]
# English that stands in for a translation keeps its own rule, so its singular has this name in place of "one".
EXACTLY_ONE = "1"


@dataclass(frozen=True)
class Language:
    tag: str = "en"
    # The site's own wording: each message, with its forms.
    overrides: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()
    # What was wrong with the rest of the site's wording, each with its key under `strings`.
    faults: tuple[tuple[object, str], ...] = field(default=(), compare=False)

    def __hash__(self) -> int:
        """Caches ask for it thousands of times in a build, and a site may have hundreds of overrides."""
        return hash(self.tag)

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.tag, sep="-")

    @cached_property
    def direction(self) -> str:
        return "ltr" if self.tag == "en" else self.locale.text_direction

    @cached_property
    def translations(self) -> dict[str, Forms]:
        return catalogue(self.tag.partition("-")[0]) | {message: dict(forms) for message, forms in self.overrides}

    def forms(self, message: str, one: str = "") -> Forms:
        if translated := self.translations.get(message):
            return translated
        english = {EXACTLY_ONE: one, "other": message} if one else {"other": message}
        return {name: _left_to_right(form) for name, form in english.items()} if self.direction == "rtl" else english

    def wording(self, message: str, one: str, count: object) -> str:
        forms = self.forms(message, one)
        if len(forms) == 1 or not isinstance(count, int | Decimal):
            return forms["other"]
        if EXACTLY_ONE in forms:
            return forms[EXACTLY_ONE if count == 1 else "other"]
        return forms.get(self.locale.plural_form(count)) or forms["other"]

    def number(self, value: int | Decimal, grouped_from: float = 10_000) -> str:
        """Every digit of it. Four whole digits stay ungrouped, since "1,000" can be read in two ways."""
        if type(value) is int and abs(value) < grouped_from:
            return str(value)
        plain = f"{Decimal(value):,f}" if abs(Decimal(value)) >= grouped_from else f"{Decimal(value):f}"
        return self.with_own_marks(plain)

    def with_own_marks(self, plain: str) -> str:
        """Takes a number as English writes it."""
        if self.tag == "en":
            return plain
        symbols = self.locale.number_symbols["latn"]
        return plain.translate({ord(","): symbols["group"], ord("."): symbols["decimal"]})

    def answer(self, value: Decimal) -> str:
        """Never grouped, so that it can be typed back as it stands."""
        return self.with_own_marks(with_exponent(value) or f"{value:f}")

    def t(self, message: str, /, one: str = "", **values: object) -> str:
        """The message in this language, with its {values}. `one` is its English for a `count` of one."""
        if isinstance(message, _Filled):
            return self.t(message.message, **message.values)
        return _filled(self.wording(message, one, values.get("count")), values, self)

    def t_html(self, message: str, /, one: str = "", tag: str = "", href: str = "", **values: object) -> Markup:
        """As `t`, with only Markup values left unescaped. Words in [brackets] go in a `tag`, or a link to `href`."""
        if isinstance(message, _Filled):
            return escape(self.t(message))
        wording = _escaped(self.wording(message, one, values.get("count")))
        if tag or href:
            opening, closing = (f'<a href="{escape(href)}">', "</a>") if href else (f"<{tag}>", f"</{tag}>")
            wording = BRACKETED.sub(lambda words: opening + words[1] + closing, wording)
        shown = {name: value if isinstance(value, int | Decimal) else escape(value) for name, value in values.items()}
        return Markup(_filled(wording, shown, self))

    def labelled(self, label: object, value: object) -> Markup:
        return self.t_html("{label}: {value}", label=label, value=value)

    def with_semicolons(self, parts: Iterable[object]) -> Markup:
        return reduce(lambda a, b: self.t_html("{first}; {second}", first=a, second=b), map(escape, parts))

    def percent(self, value: Decimal) -> str:
        return self.t("{percent}%", percent=self.number(value))

    def filters(self) -> dict[str, Any]:
        """For a Jinja environment."""
        remembered = lru_cache(maxsize=1024)(self.t_html)

        def t(message: str, /, **values: Any) -> Markup:
            # Values of other types can be equal and still read differently, as 1.0 and 1.00 do.
            is_plain = type(message) is str and (not values or {int, str}.issuperset(map(type, values.values())))
            return remembered(message, **values) if is_plain else self.t_html(message, **values)

        return {
            "t": t,
            **{name: getattr(self, name) for name in ("labelled", "with_semicolons", "number", "percent")},
        }


@lru_cache(maxsize=1024)
def _escaped(wording: str) -> str:
    return str(escape(wording))


def with_exponent(value: Decimal) -> str:
    """Such as 6.626e-34, for a number whose zeros would be hard to count. Otherwise nothing."""
    digits, size = f"{value:e}".partition("e")[0], value.adjusted()
    if size >= 15 and digits.endswith("000000"):
        return f"{digits.rstrip('0').rstrip('.')}e{size}"
    # A sum such as 50000000 stays as it was written, and so does 3e8.
    is_written_so = size >= 6 and "E" in str(value)
    return f"{digits}e{size}" if value and (is_written_so or size < -4) else ""


def _left_to_right(english: str) -> str:
    """Among right-to-left text, a full stop or a number at either end would go to the wrong side."""
    has_words = any(map(str.isalpha, PLACEHOLDER.sub("", english)))
    return f"\u2066{english}\u2069" if has_words and not (english[0] + english[-1]).isalpha() else english


def known_tag(name: str) -> str:
    """A theme's name for a language, as a tag that browsers know too. English if it names none."""
    if name == "en":
        return name
    from babel import Locale, UnknownLocaleError

    try:
        # Material's name for Sorani.
        locale = Locale.parse("ckb" if name == "ku-IQ" else name.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return known_tag(re.split("[-_]", name)[0]) if re.search("[-_]", name) else "en"
    return "-".join(filter(None, (locale.language, locale.script, locale.territory)))


@cache
def _read(path: Path) -> "Catalog":
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return read_po(file)


def _plural_positions(catalog: "Catalog") -> dict[str, int]:
    """Where each of Unicode's plural categories is among an entry's forms, which gettext only numbers."""
    from gettext import c2py

    from babel import Locale

    position, category = c2py(catalog.plural_expr), Locale.parse(catalog.locale).plural_form
    # In some languages only fractions are "other", and gettext has no form for those.
    return {"other": catalog.num_plurals - 1} | {category(count): position(count) for count in (*range(200), 10**6)}


def catalogue(code: str) -> dict[str, Forms]:
    if not (path := CATALOGUES / f"{code}.po").is_file():
        return {}
    positions = _plural_positions(catalog := _read(path))
    messages: dict[str, Forms] = {}
    for entry in catalog:
        if not entry.id or entry.fuzzy or not entry.string or not all(entry.string):
            continue
        if isinstance(entry.string, str):
            messages[str(entry.id)] = {"other": entry.string}
        else:
            messages[entry.id[1]] = {name: entry.string[position] for name, position in positions.items()}
    return messages


def english_messages() -> dict[str, str]:
    """Every message, with its form for a count of one if it has any."""
    ids = (entry.id for entry in _read(TEMPLATE) if entry.id)
    return dict((english, "") if isinstance(english, str) else (english[1], english[0]) for english in ids)


class _Filled(str):
    """English with its values in place, which can still be translated."""

    message: str
    values: Mapping[str, Any]


def translatable(message: str, /, **values: int) -> str:
    """Marks a message for the catalogues, where it is written down before it is shown. It stays English till then."""
    if not values:
        return message
    english = _Filled(_filled(message, values, Language()))
    english.message, english.values = message, values
    return english


def _filled(wording: str, values: Mapping[str, object], language: Language) -> str:
    def shown(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])
        if not isinstance(value, int | Decimal):
            return str(value)
        # A {number} names a thing, as in "Question 1000", and the others count things.
        return language.number(value, 10_000 if found[1] == "number" else 1000)

    return PLACEHOLDER.sub(shown, wording) if values else wording
