"""The Jinja environment. A widget's template lies beside its script and styles."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from coursebank.model.names import counted
from coursebank.site.page import address_of
from coursebank.text.credits import credit_html


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("coursebank", "web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # They are copied for every question that is rendered.
    environment.globals.clear()
    environment.filters["address"] = lambda uri: Markup(address_of(uri))
    environment.filters["credit"] = lambda credit: Markup(credit_html(credit))
    environment.filters["plain"] = lambda number: f"{number.normalize():f}"
    environment.filters["points"] = lambda number: (
        f"{number.normalize():f}\N{NO-BREAK SPACE}pt{'' if number == 1 else 's'}"
    )
    environment.filters["counted"] = counted
    return environment


def render(template: str, /, **values: object) -> Markup:
    return Markup(_environment().get_template(f"{template}.html").render(values))
