"""Adds the course to MkDocs's navigation, where the author has placed it or else after their own pages."""

import html
from collections.abc import Iterable, Iterator
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from coursebank.targets.navigation import COURSE_ENTRY, NavGroup, NavLink, course_navigation
from coursebank.targets.site import Site


def add_course(nav: Navigation, site: Site, files: Files, config: MkDocsConfig) -> list[StructureItem]:
    """Returns every entry that it added, at any depth."""

    def items_for(entries: Iterable[NavLink | NavGroup]) -> Iterator[StructureItem]:
        for entry in entries:
            # Themes print titles as HTML.
            title = html.escape(entry.title)
            if isinstance(entry, NavGroup):
                section = Section(title, list(items_for(entry.entries)))
                for child in section.children:
                    child.parent = section
                yield section
            elif file := files.get_file_from_path(entry.uri):
                page = file.page or Page(None, file, config)
                page.title = title
                yield page

    listed = {page.file.src_uri for page in nav.pages}
    added = list(items_for(course_navigation(site, config.theme.get("features") or [], listed)))
    marks = (index for index, item in enumerate(nav.items) if isinstance(item, Link) and item.url == COURSE_ENTRY)
    place = next(marks, len(nav.items))
    nav.items[place : place + 1] = added
    nav.pages = [item for item in _walk(nav.items) if isinstance(item, Page)]
    for previous, following in pairwise(nav.pages):
        previous.next_page, following.previous_page = following, previous
    nav.homepage = next((page for page in nav.pages if page.file.src_uri == "index.md"), nav.homepage)
    return list(_walk(added))


def _walk(items: Iterable[StructureItem]) -> Iterator[StructureItem]:
    for item in items:
        yield item
        if isinstance(item, Section):
            yield from _walk(item.children)
