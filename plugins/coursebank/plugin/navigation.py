"""Adds the course to MkDocs's navigation, after the author's own pages."""

import html
from collections.abc import Iterable, Iterator
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from coursebank.site.build import NavItem, Site
from coursebank.site.page import SitePage


def add_course(nav: Navigation, site: Site, files: Files, config: MkDocsConfig) -> None:
    features = config.theme.get("features") or []
    listed = {page.file.src_uri for page in nav.pages}

    def page_for(made: SitePage, title: str = "") -> list[StructureItem]:
        """Nothing for a page that the author has listed in `nav`."""
        file = files.get_file_from_path(made.uri)
        if file is None or made.uri in listed:
            return []
        page = file.page or Page(None, file, config)
        # Themes print titles as HTML.
        page.title = html.escape(title or made.title)
        return [page]

    def items_for(item: NavItem) -> list[StructureItem]:
        if item.children is None:
            return page_for(item.page)
        index = page_for(item.page, "" if "navigation.indexes" in features else "Overview")
        children = index + [made for child in item.children for made in items_for(child)]
        section = Section(html.escape(item.page.title), children)
        for child in children:
            child.parent = section
        return [section] if children else []

    course = site.course
    is_home = course.page.uri == "index.md"
    if "navigation.tabs" in features:
        added = items_for(course)
    else:
        added = page_for(course.page, "Home" if is_home else "Contents")
        added += [made for child in course.children or () for made in items_for(child)]
    nav.items += added + [made for page in site.listings for made in page_for(page)]
    nav.pages = list(_pages(nav.items))
    for previous, following in pairwise(nav.pages):
        previous.next_page, following.previous_page = following, previous
    nav.homepage = next((page for page in nav.pages if page.file.src_uri == "index.md"), nav.homepage)


def _pages(items: Iterable[StructureItem]) -> Iterator[Page]:
    for item in items:
        if isinstance(item, Page):
            yield item
        elif isinstance(item, Section):
            yield from _pages(item.children)
