"""The site's templates and their filters. A widget's template lies beside its script and styles."""

import json
from decimal import Decimal
from functools import cache

from jinja2 import Environment
from markupsafe import Markup

from coursebank.formats.credits import credit_html
from coursebank.language import Language
from coursebank.markup.direction import dir_attribute, words_in_own_direction
from coursebank.render.page import address_of
from coursebank.templates.environment import new_environment
from coursebank.templates.escaping import trusted

_COMPACT_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


@cache
def _environment(language: Language) -> Environment:
    filters = language.filters() | {
        "address": lambda uri: Markup(address_of(uri)),
        "credit": lambda credit: Markup(credit_html(credit, language)),
        "in_own_direction": lambda words: words_in_own_direction(words, language),
        "dir_attribute": lambda words: dir_attribute(words, language),
        "plain": lambda number: f"{number.normalize():f}",
        "points": lambda points: _points(points, language),
        "value": lambda value: _control_value(value, language),
    }
    environment = new_environment(filters)
    # They are copied for every question that is rendered.
    environment.globals.clear()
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
    return trusted(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("'", "&#39;"))


class Templates:
    def __init__(self, language: Language) -> None:
        self._environment = _environment(language)

    def render(self, template: str, /, **values: object) -> Markup:
        found = self._environment.get_template(f"{template}.html")
        # `render` would copy the values, and look through the globals that we have none of.
        return trusted("".join(found.root_render_func(found.new_context(values, shared=True))))
