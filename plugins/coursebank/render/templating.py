"""The Jinja environment. A widget's template lies beside its script and styles."""

import json
from decimal import Decimal
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from coursebank.cache import Cache
from coursebank.formats.credits import credit_html
from coursebank.language import Language
from coursebank.markup.direction import dir_attribute, words_in_own_direction
from coursebank.render.bytecode import TemplateCache
from coursebank.render.page import address_of

_PACKAGE = Path(__file__).parents[1]
_COMPACT_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


@cache
def _environment(language: Language) -> Environment:
    """One for each language, since a message without values is translated as its template is compiled."""
    environment = Environment(
        loader=FileSystemLoader([_PACKAGE / "web", _PACKAGE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,
        cache_size=-1,
    )
    # They are copied for every question that is rendered.
    environment.globals.clear()
    environment.filters |= language.filters() | {
        "address": lambda uri: Markup(address_of(uri)),
        "credit": lambda credit: Markup(credit_html(credit, language)),
        "in_own_direction": lambda words: words_in_own_direction(words, language),
        "dir_attribute": lambda words: dir_attribute(words, language),
        "plain": lambda number: f"{number.normalize():f}",
        "points": lambda points: _points(points, language),
        "value": lambda value: _control_value(value, language),
    }
    return environment


def _points(points: Decimal, language: Language) -> str:
    return language.t("{count} pts", one="{count} pt", count=points.normalize()).replace(" ", "\N{NO-BREAK SPACE}")


def _control_value(value: bool | float | str | None, language: Language) -> str:
    if value is None:
        return "None"
    if isinstance(value, bool):
        return language.t("Yes") if value else language.t("No")
    return value if isinstance(value, str) else language.number(Decimal(repr(value)).normalize())


def for_attribute(value: object) -> Markup:
    """JSON that is safe between single quotes, which spares escaping its many double ones."""
    text = _COMPACT_JSON.encode(value)
    return Markup(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("'", "&#39;"))


class Templates:
    """Those of web/, and those of a part or a format by their path in the package."""

    def __init__(self, language: Language, cache: Cache) -> None:
        self._environment = _environment(language)
        # Messages, and our filters' results on constants, are worked into the compiled code.
        sources = (
            path for pattern in ("*.py", "render/*.py", "markup/*.py", "locale/*") for path in _PACKAGE.glob(pattern)
        )
        stamps = sorted((path.name, path.stat().st_mtime_ns) for path in sources)
        self._environment.bytecode_cache = TemplateCache(cache, language, stamps)

    def render(self, template: str, /, **values: object) -> Markup:
        found = self._environment.get_template(f"{template}.html")
        # `render` would copy the values, and look through the globals that we have none of.
        return Markup("".join(found.root_render_func(found.new_context(values, shared=True))))
