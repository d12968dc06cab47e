"""The templates and styles of the formats that are written as HTML."""

import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from coursebank.formats.credits import credit_paragraph
from coursebank.language import Language
from coursebank.model.scores import plain_number
from coursebank.templates.environment import new_environment


@cache
def _templates(language: Language) -> Environment:
    environment = new_environment(language.filters())
    environment.filters["credit"] = lambda credit: Markup(credit_paragraph(credit, language))
    environment.filters["plain"] = lambda value: Decimal(plain_number(value))
    environment.filters["css_string"] = _css_string
    environment.globals["language"] = language
    return environment


def _css_string(words: Markup) -> Markup:
    escaped = re.sub(r"[^\w ,]", lambda char: f"\\{ord(char[0]):06x} ", words.unescape())
    return Markup(f'"{escaped}"')


@cache
def macros(template: str, language: Language) -> Any:
    return _templates(language).get_template(template).module


def styles(name: str) -> str:
    """A format's styles, after those of the parts that formats share."""
    return "".join((files("coursebank") / path).read_text("utf-8") for path in ("formats/writing/static.css", name))
