"""The entries that the course adds to a site's navigation, whichever builder makes it."""

from collections.abc import Collection
from typing import NamedTuple

from coursebank.model.course import Lesson, Section
from coursebank.targets.site import Site
from coursebank.targets.site_pages import SITE_PAGES

# An entry at the top of the author's `nav`, which the course replaces. MkDocs takes it for an external link.
COURSE_ENTRY = "coursebank:course"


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

    def below(page: Lesson) -> list[NavLink | NavGroup]:
        return [entry for child in page.children for entry in entries(child)] if isinstance(page, Section) else []

    def entries(page: Lesson) -> list[NavLink | NavGroup]:
        title = site.context.titles[page]
        if not isinstance(page, Section):
            return link(page.uri, title)
        inside = link(page.uri, title if "navigation.indexes" in features else language.t("Overview")) + below(page)
        return [NavGroup(title, inside)] if inside else []

    root, language = site.course.root, site.settings.language
    if "navigation.tabs" in features and root.children:
        added = entries(root)
        # The header gives the site's name already.
        if added and added[0].title == site.settings.site_name:
            added[0] = added[0]._replace(title=language.t("Course"))
    else:
        added = link(root.uri, language.t("Home") if root.uri == "index.md" else language.t("Contents")) + below(root)
    return added + [entry for uri, page in SITE_PAGES.items() for entry in link(uri, language.t(page.title))]
