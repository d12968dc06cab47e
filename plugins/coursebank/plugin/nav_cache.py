"""Spares Material from rendering the same thing for every page: its own labels, and our part of the navigation.

Without this, the navigation takes time in the square of the number of lessons. A site's own templates are left alone.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from jinja2 import Environment
from mkdocs.structure.pages import Page

from coursebank.plugin.template_edits import edit_materials_own

# Added to the end of these templates, where each line wraps a macro that is defined above it.
_ENDINGS = {
    "partials/nav-item.html": "{% set render = coursebank_navigation(render, page) %}",
    "partials/language.html": "{% set t = coursebank_label(t) %}",
}
# As `drop_spare_space` leaves it.
_TOP_LEVEL_LOOP = """{% for nav_item in nav.items -%}
{% set path = "__nav_" ~ loop.index -%}
{{ item.render(nav_item, path, 1) }}
{% endfor -%}"""

Macro = Callable[..., str]
Folders = tuple[str, ...]


def remember_repeats(env: Environment, own_items: Collection[int]) -> None:
    """`own_items` are the id()s of the course's entries in the navigation, which no other plugin changes."""
    edit_materials_own(env, _edited)
    env.globals |= {
        "coursebank_navigation": _navigation(own_items),
        "coursebank_label": _label(),
        "coursebank_top_level": _top_level,
    }


def _edited(name: str, source: str) -> str:
    if name == "partials/nav.html":
        return source.replace(_TOP_LEVEL_LOOP, "{{ coursebank_top_level(item.render, nav.items) -}}")
    return source + _ENDINGS.get(name, "")


def _top_level(render: Macro, items: list[Any]) -> str:
    """In Jinja, this loop takes longer than its remembered entries do."""
    return "".join([render(item, f"__nav_{number}", 1) + "\n" for number, item in enumerate(items, 1)])


def _label() -> Callable[[Macro], Macro]:
    known: dict[str, str] = {}
    return lambda macro: lambda key: known.get(key) or known.setdefault(key, macro(key))


def _navigation(own_items: Collection[int]) -> Callable[[Macro, Page | None], Macro]:
    known: dict[tuple[Any, ...], str] = {}
    folders_by_item: dict[int, set[Folders]] = {}

    def folders_in(item: Any) -> set[Folders]:
        """The URL prefixes of all its descendants."""
        if id(item) not in folders_by_item:
            own = _starts(item.url) if isinstance(item, Page) else [()]
            folders_by_item[id(item)] = set(own).union(*map(folders_in, item.children or ()))
        return folders_by_item[id(item)]

    def for_page(macro: Macro, page: Page | None) -> Macro:
        if not isinstance(page, Page):
            return macro
        # A relative link depends on how deep the page lies, and on the folders that it shares with the target.
        starts = _starts(page.url.rpartition("/")[0])

        def render(item: Any, path: str, level: int, *parent: Any) -> str:
            if id(item) not in own_items or item.active:
                return macro(item, path, level, *parent)
            shared = next(filter(folders_in(item).__contains__, starts))
            key = (id(item), path, len(starts), shared, bool(parent and parent[0].active))
            return known.get(key) or known.setdefault(key, macro(item, path, level, *parent))

        return render

    return for_page


@cache
def _starts(url: str) -> list[Folders]:
    """The longest first, down to none."""
    parts = tuple(part for part in url.split("/") if part not in ("", "."))
    return [parts[:length] for length in range(len(parts), -1, -1)]
