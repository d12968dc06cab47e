"""Takes the steps of MkDocs's build that all pages share, and then makes each page or file when asked."""

import html
import logging
import re
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from coursebank.plugin.files import add_file, fill_page, source_of
from coursebank.plugin.preview.configuration import logged, our_plugin
from coursebank.plugin.preview.live_course import LiveCourse
from coursebank.plugin.preview.watching import Changes
from coursebank.plugin.quiz_options import follow_quiz_options
from coursebank.render.needs import Needs
from coursebank.render.page import RenderedPage
from coursebank.render.settings import Settings
from coursebank.targets.downloads import FOLDER as DOWNLOADS
from coursebank.targets.listing import Content
from coursebank.targets.site import Site

# What these do to a page depends on no other page.
_PAGE_BY_PAGE = ("coursebank.", "mkdocs.contrib.search", "material.plugins.search.", "material.plugins.offline.")
_PLAIN_HEADING = re.compile(r"\s*# [^\W_]+(?:(?:[,:.?]? |-)[^\W_]+)*\??\n")


class QuickSite:
    """`earlier` had the same configuration and theme, and must not be used again."""

    live: LiveCourse

    def __init__(self, config: MkDocsConfig, earlier: "QuickSite | None" = None) -> None:
        try:
            self._lay_out(config, earlier)
        except BaseException:
            # Python cannot exit while its JavaScript engine runs.
            if hasattr(self, "live"):
                self.live.close()
            raise

    def _lay_out(self, config: MkDocsConfig, earlier: "QuickSite | None") -> None:
        self._plugin = our_plugin(config)
        self._earlier = earlier.live if earlier else None
        config.plugins.on_startup(command="build", dirty=False)
        self._plugin.preview(lazy_site=self._read)
        config = self._config = config.plugins.on_config(config)
        config.plugins.on_pre_build(config=config)
        self.is_page_by_page = all(type(each).__module__.startswith(_PAGE_BY_PAGE) for each in config.plugins.values())
        files, env = get_files(config), config.theme.get_env()
        self._theme_files: Files = earlier._theme_files if earlier else Files([])
        if not earlier:
            self._theme_files.add_files_from_theme(env, config)
        for file in self._theme_files:
            if file.src_uri not in files.src_uris:
                files.append(copy(file))
        files = self._files = config.plugins.on_files(files, config=config)
        set_exclusions(files, config)
        self._nav = config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
        self._page_files = files.documentation_pages()
        self._pages = {file.dest_uri: file.page or Page(None, file, config) for file in self._page_files}
        self._unread: dict[str, dict[str, Any]] = {uri: dict(vars(page)) for uri, page in self._pages.items()}
        self._docs_pages = {Path(path): page for page in self._pages.values() if (path := page.file.abs_src_path)}
        self._give_titles()
        self._env = config.plugins.on_env(env, config=config, files=files)
        templates = {*config.theme.static_templates, *config.extra_templates}
        self._static = {
            file.dest_uri: file
            for file in files
            if file.inclusion.is_included() and not file.is_documentation_page() and file.dest_uri not in templates
        }
        self._outline = self.live.outline
        # What the pages that were made since the last edit load or link to.
        self._needed: dict[str, Content] = {}
        self._attached: list[File] = []

    def _read(self, settings: Settings) -> Site:
        if self._earlier and self._earlier.settings == settings:
            self.live = self._earlier
        else:
            finish = partial(follow_quiz_options, options=self._plugin.config, tell=lambda _: None)
            self.live = LiveCourse(settings, finish, self._earlier)
        self._earlier = None
        return self.live.site

    def holds(self, changes: Changes) -> bool:
        """Whether they leave the configuration and the theme as they were."""
        folders = [folder for folder in (self.live.settings.content_root, self.live.settings.docs_dir) if folder]
        beside_config, theme = Path(self._config.config_file_path).parent, self._config.theme.custom_dir
        return all(
            any(map(path.is_relative_to, folders))
            and not (theme and path.is_relative_to(theme))
            and (path.parent != beside_config or path in self._docs_pages)
            # Another plugin may take its settings or its code from any file of the docs folder.
            and (self.is_page_by_page or path.suffix == ".md" or self.live.settings.is_own(path))
            for path in changes.paths
        )

    def take(self, changes: Changes) -> bool:
        """False if the site's files or its navigation have changed, which calls for a new one."""
        if changes.came_or_went or not all(map(self.live.take_edit, changes.edited)):
            self.live = self.live.read_again()
            if not all(map(self.live.settings.is_own, changes.came_or_went)) or self.live.outline != self._outline:
                return False
        self._needed.clear()
        while self._attached:
            if (file := self._attached.pop()).src_uri in self._files.src_uris:
                self._files.remove(file)
        self._plugin.show(self.live.site)
        for page in filter(None, map(self._docs_pages.get, changes.edited)):
            self._title_docs_page(page)
        return True

    def has_page(self, uri: str) -> bool:
        return uri in self._pages

    def get(self, uri: str) -> bytes | None:
        """None if only a whole build can tell."""
        site = self.live.site
        if page := self._pages.get(uri):
            return None if page.file.src_uri in site.own_pages else self._make(page)
        if uri in self._needed:
            return _as_bytes(self._needed[uri])
        if uri in self._static:
            return self._static[uri].content_bytes
        if uri == site.index.uri:
            return _as_bytes(site.index.script.content)
        if uri.startswith(f"{DOWNLOADS}/") and not self.live.namesakes and uri in site.download_files:
            return _as_bytes(site.download_files[uri])
        return None

    def close(self) -> None:
        self._config.plugins.on_shutdown()

    def _give_titles(self) -> None:
        """The navigation shows other pages' titles, and what their front matter says, such as an icon."""
        context = self.live.site.context
        ours = [(page.uri, context.titles[page], page.front_matter) for page in context.course.root.walk()]
        ours += ((uri, context.language.t(page.title), "") for uri, page in self.live.site.own_pages.items())
        for uri, title, front_matter in ours:
            if (file := self._files.src_uris.get(uri)) and file.page:
                meta = get_data(source_of(front_matter, ""))[1] if front_matter else {}
                file.page.markdown, file.page.meta = "", meta | {"title": html.escape(title)}
        for page in self._docs_pages.values():
            self._title_docs_page(page)

    def _title_docs_page(self, page: Page) -> None:
        self._reset(page)
        page.markdown, page.meta = get_data(page.file.content_string)
        if not ("title" in vars(page) or "title" in page.meta or _PLAIN_HEADING.match(page.markdown)):
            self._reset(page)
            _populate_page(page, self._config, self._files)

    def _reset(self, page: Page) -> None:
        page.__dict__ = dict(self._unread[page.file.dest_uri])

    def _make(self, page: Page) -> bytes | None:
        config, site = self._config, self.live.site
        ours = site.page(page.file.src_uri)
        if ours and any(file.path in self.live.namesakes for file in ours.attachments):
            return None
        self._reset(page)
        self._provide_for(ours)
        if ours and not page.file.abs_src_path:
            fill_page(page.file, ours, config)
            page.edit_url = Page(None, copy(page.file), config).edit_url
        self._plugin.errors = self.live.errors
        written = Path(page.file.abs_dest_path)
        with logged(logging.WARNING) as warnings:
            _populate_page(page, config, self._files)
        # A link that seems broken may lead to a file that only a whole build lists.
        if warnings and page.file.abs_src_path:
            return None
        written.unlink(missing_ok=True)
        _build_page(page, config, self._page_files, self._nav, self._env)
        return written.read_bytes()

    def _provide_for(self, page: RenderedPage | None) -> None:
        self._needed.update((page.needs if page else Needs()).files(self.live.settings.language))
        for file in page.attachments if page else ():
            self._needed[file.uri] = file.content or file.path
            self._attached.append(add_file(self._files, self._config, file.uri, self._needed[file.uri]))


def _as_bytes(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content.encode() if isinstance(content, str) else content
