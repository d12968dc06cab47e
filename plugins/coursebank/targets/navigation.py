"""The entries that the course adds to a site's navigation, whichever builder makes it."""

from collections.abc import Collection
from typing import NamedTuple

from coursebank.language import t
from coursebank.targets.site import NavItem, Site


class NavLink(NamedTuple):
    title: str
    uri: str


class NavGroup(NamedTuple):
    title: str
    entries: list["NavLink | NavGroup"]


def course_navigation(site: Site, features: Collection[str], listed: Collection[str]) -> list[NavLink | NavGroup]:
    """`features` are the theme's. The pages in `listed` are left out, since the author has placed them."""

    def link(uri: str, title: str) -> list[NavLink | NavGroup]:
        return [] if uri in listed else [NavLink(title, uri)]

    def below(item: NavItem) -> list[NavLink | NavGroup]:
        return [entry for child in item.children or () for entry in entries(child)]

    def entries(item: NavItem) -> list[NavLink | NavGroup]:
        page = item.page
        if item.children is None:
            return link(page.uri, page.title)
        inside = link(page.uri, page.title if "navigation.indexes" in features else t("Overview")) + below(item)
        return [NavGroup(page.title, inside)] if inside else []

    course = site.course
    if "navigation.tabs" in features and course.children:
        added = entries(course)
    else:
        added = link(course.page.uri, t("Home") if course.page.uri == "index.md" else t("Contents")) + below(course)
    return added + [entry for page in site.listings for entry in link(page.uri, page.title)]
