"""The Jinja environment. A widget's template lies beside its script and styles."""

import json
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from coursebank.cache import Cache
from coursebank.formats.credits import credit_html
from coursebank.language import FILTERS, Language, active_language, t
from coursebank.markup.direction import dir_attribute, words_in_own_direction
from coursebank.render.bytecode import TemplateCache
from coursebank.render.page import address_of

_COMPACT_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class _QuickTemplate(Template):
    """Jinja wraps each printed value in a new Markup, only to join them. Strings join faster."""

    @classmethod
    def from_code(cls, *given: Any, **more: Any) -> Template:
        template = super().from_code(*given, **more)
        template.root_render_func.__globals__["escape"] = _escaped
        return template


def _escaped(value: object) -> str:
    if type(value) is Markup or (type(value) is str and value.isalnum()):
        return value
    return escape(value)


@cache
def _environment(language: Language) -> Environment:
    """One for each language, since a message without values is translated as its template is compiled."""
    environment = Environment(
        loader=PackageLoader("coursebank", "web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,
    )
    environment.template_class = _QuickTemplate
    # They are copied for every question that is rendered.
    environment.globals.clear()
    environment.filters["address"] = lambda uri: Markup(address_of(uri))
    environment.filters["credit"] = lambda credit: Markup(credit_html(credit))
    environment.filters["in_own_direction"] = words_in_own_direction
    environment.filters["dir_attribute"] = dir_attribute
    environment.filters["plain"] = lambda number: f"{number.normalize():f}"
    environment.filters["points"] = _points
    environment.filters.update(FILTERS)
    environment.filters["number"] = language.number
    environment.filters["value"] = _control_value
    return environment


def _points(points: Decimal) -> str:
    return t("{count} pts", one="{count} pt", count=points.normalize()).replace(" ", "\N{NO-BREAK SPACE}")


def _control_value(value: bool | float | str | None) -> str:
    if value is None:
        return "None"
    if isinstance(value, bool):
        return t("Yes") if value else t("No")
    return value if isinstance(value, str) else active_language().number(Decimal(repr(value)).normalize())


def for_attribute(value: object) -> Markup:
    """JSON that is safe between single quotes, which spares escaping its many double ones."""
    text = _COMPACT_JSON.encode(value)
    return Markup(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("'", "&#39;"))


def keep_compiled(cache: Cache) -> None:
    """Messages, and our filters' results on constants, are worked into the compiled code."""
    language, package = active_language(), Path(__file__).parents[1]
    sources = (*package.glob("site/*.py"), *package.glob("text/*.py"), *package.glob("locale/*"))
    stamps = sorted((path.name, path.stat().st_mtime_ns) for path in sources)
    _environment(language).bytecode_cache = TemplateCache(cache, language, stamps)


def render(template: str, /, **values: object) -> Markup:
    return Markup(_environment(active_language()).get_template(f"{template}.html").render(values))
