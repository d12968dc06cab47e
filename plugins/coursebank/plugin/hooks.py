"""The MkDocs plugin. Its hooks only translate between MkDocs and the rest of the package."""

import html
import logging
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext

from coursebank import garbage
from coursebank.cache import Cache
from coursebank.formats.registry import DEFAULT_DOWNLOADS, DOWNLOADS
from coursebank.model.problems import Problem, Problems, Severity, Unreadable
from coursebank.plugin.config_file import make_settings
from coursebank.plugin.files import add_empty_page, add_file, fill_page
from coursebank.plugin.i18n import localise, uri_of
from coursebank.plugin.landmarks import name_landmarks
from coursebank.plugin.late_files import add_late_file
from coursebank.plugin.nav_cache import remember_repeats
from coursebank.plugin.navigation import add_course
from coursebank.plugin.quiz_options import QuizOptions, follow_quiz_options
from coursebank.plugin.template_edits import drop_spare_space
from coursebank.plugin.theme import (
    blog_post_urls,
    prepare_theme,
    uses_pagefind,
    without_repository_facts,
)
from coursebank.plugin.theme_env import tune_environments
from coursebank.project import load_course
from coursebank.rebuild_cache import RebuildCache
from coursebank.render.page import Insert, RenderedPage, with_links
from coursebank.render.settings import DEFAULT_CACHE_DIR, DEFAULT_CONTENT_DIR, Settings
from coursebank.targets.downloads import FOLDER as DOWNLOADS_FOLDER
from coursebank.targets.guards import for_pagefind, with_lone_dollars
from coursebank.targets.manifest import survey
from coursebank.targets.saved_site import make_savable
from coursebank.targets.site import Site, build_site
from coursebank.targets.site_pages import own_pages

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = logging.getLogger("mkdocs.plugins.coursebank")


class CoursebankConfig(QuizOptions):
    content_dir = config_options.Type(str, default=DEFAULT_CONTENT_DIR)
    downloads = config_options.ListOfItems(config_options.Choice(tuple(DOWNLOADS)), default=[*DEFAULT_DOWNLOADS])
    include = config_options.ListOfItems(config_options.Type(str), default=[])
    exclude = config_options.ListOfItems(config_options.Type(str), default=[])
    ignore_advice = config_options.ListOfItems(config_options.Type(str), default=[])
    run_python = config_options.Type(bool, default=False)
    python_runtime = config_options.Type(str, default="")
    strings = config_options.Optional(config_options.Type(object))
    cache_dir = config_options.Type(str, default=DEFAULT_CACHE_DIR)


class CoursebankPlugin(BasePlugin[CoursebankConfig]):
    _is_serving = False
    _rebuilds: RebuildCache | None = None
    _site: Site
    _files: dict[str, File]
    _is_previewing = False
    _lazy_site: Callable[[Settings], Site] | None = None
    # They are shown at the top of each page.
    errors: Sequence[Problem] = ()

    def preview(
        self, rebuilds: RebuildCache | None = None, lazy_site: Callable[[Settings], Site] | None = None
    ) -> None:
        """Errors no longer stop the build. With `lazy_site`, the pages are listed, and the caller fills them in."""
        self._is_previewing, self._rebuilds, self._lazy_site = True, rebuilds, lazy_site

    @property
    def _is_live(self) -> bool:
        """Under `mkdocs serve` or `coursebank serve`."""
        return self._is_serving or self._is_previewing

    def show(self, site: Site) -> None:
        self._site, self._pages = site, site.pages

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"
        self._rebuilds = RebuildCache() if self._is_serving else None
        garbage.collect_rarely()

    # Before Material's offline plugin, which would otherwise add a script from another host.
    @event_priority(50)
    def on_config(self, config: MkDocsConfig) -> None:
        self._settings = make_settings(config, self.config)
        content_dir, locales = self._settings.content_root, self._settings.locales
        assert content_dir
        for name in ("docs_dir", "site_dir"):
            other = Path(config[name])
            if other.is_relative_to(content_dir) or (name == "site_dir" and content_dir.is_relative_to(other)):
                raise PluginError(f"coursebank: content_dir and {name} overlap; keep them as separate folders")
        if self.config.content_dir != DEFAULT_CONTENT_DIR and not content_dir.is_dir():
            raise PluginError(
                f'coursebank: there is no folder "{self.config.content_dir}"; set content_dir to an existing folder'
            )
        tune_environments(config.theme, Cache(self._settings.cache_dir))
        self._theme_files = prepare_theme(config, self._settings.language, locales.prefix if locales else "")

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any) -> None:
        if (folder := self._settings.content_root) and folder.is_dir():
            server.watch(str(folder))

    # First, so that no plugin publishes the banks and drafts of a content folder that lies inside the docs folder.
    @event_priority(100)
    def _hide_sources(self, files: Files, /, *, config: MkDocsConfig) -> None:
        folders = (self._settings.content_root, self._settings.cache_dir)
        if any(folder and folder.is_relative_to(config.docs_dir) for folder in folders):
            for file in [file for file in files if self._settings.is_own(Path(file.abs_src_path or ""))]:
                files.remove(file)

    # Just after Material's blog, which gives its posts their URLs.
    @event_priority(-51)
    def _add_in_one_language(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not self._settings.locales:
            self._add_course(files, config)

    # After mkdocs-static-i18n, which takes only files that are on disk.
    @event_priority(-101)
    def _add_in_this_language(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if locales := self._settings.locales:
            added = self._add_course(files, config)
            uris = {locale: self._uris_in(locale, config) for locale in locales.every if locale != locales.current}
            for file in added:
                localise(file, locales, uris)

    on_files = CombinedEvent(_hide_sources, _add_in_one_language, _add_in_this_language)

    def _uris_in(self, locale: str, config: MkDocsConfig) -> set[str]:
        settings = replace(make_settings(config, self.config, locale), docs=dict.fromkeys(self._settings.docs))
        course = load_course(settings, Problems())
        return {*own_pages(course, settings), *(page.uri for page in course.root.walk())}

    def _add_course(self, files: Files, config: MkDocsConfig) -> list[File]:
        self._uses_pagefind = uses_pagefind(config)
        # What `coursebank pages` wrote into the docs folder is made afresh here.
        for uri in survey(Path(config.docs_dir)).own:
            if written := files.get_file_from_path(uri):
                files.remove(written)
        moved = blog_post_urls(config)
        published = [
            file
            for file in files
            if (file.inclusion.is_in_serve() if self._is_serving else file.inclusion.is_included())
            or file.src_uri in moved
        ]
        docs: dict[str, Path | None] = dict.fromkeys(file.src_uri for file in published)
        docs |= {uri_of(file): Path(file.abs_src_path) for file in published if file.abs_src_path}
        # A blog moves its images, and one with no translation stays where the default language has it.
        prefix = self._settings.locales.prefix if self._settings.locales else ""
        media = (file for file in published if (prefix or file.dest_uri != file.src_uri) and file.is_media_file())
        moved |= {uri: get_relative_url(file.url, prefix) for file in media for uri in (file.src_uri, uri_of(file))}
        # Other plugins may have changed the configuration since `on_config`, where the script's language was fixed.
        settings = self._settings = replace(
            make_settings(config, self.config),
            docs=docs,
            moved=moved,
            language=self._settings.language,
            is_savable=not self._settings.offline,
        )
        self.show(self._lazy_site(settings) if self._lazy_site else self._build(config))
        added = [add_empty_page(files, config, uri) for uri in self._pages]
        if not self._lazy_site:
            for file in added:
                fill_page(file, self._pages[file.src_uri], config)
            made = self._site.files
            for uri in made:
                # Text that is encoded now would be held twice.
                is_late = uri.startswith(f"{DOWNLOADS_FOLDER}/") or isinstance(made[uri], str)
                added.append(
                    add_late_file(files, config, uri, made) if is_late else add_file(files, config, uri, made[uri])
                )
        added += (add_file(files, config, uri, content) for uri, content in self._theme_files)
        self._files = {uri: file for file in files for uri in (file.src_uri, uri_of(file))}
        return added

    def _build(self, config: MkDocsConfig) -> Site:
        settings, problems = self._settings, Problems()
        if self._rebuilds:
            self._rebuilds.begin(settings.for_questions())
        try:
            with nullcontext() if self._is_live else garbage.kept_to_the_end():
                course = load_course(settings, problems, rebuilds=self._rebuilds)
                course = follow_quiz_options(course, self.config, log.info)
                site = build_site(course, settings, problems, self._rebuilds)
        except Unreadable as reason:
            raise PluginError(f"coursebank: {reason.message} [{reason.code}]") from None
        self._report(problems, config)
        return site

    def _add_to_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav_items = add_course(nav, self._site, files, config)

    # With a folder for each language, mkdocs-static-i18n keeps only that folder's entries.
    @event_priority(-101)
    def _keep_in_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._settings.locales:
            kept = set(map(id, nav.items))
            nav.items += [item for item in self._nav_items if item.is_top_level and id(item) not in kept]

    on_nav = CombinedEvent(_add_to_nav, _keep_in_nav)

    # First, so that other plugins' changes to a docs page are made to ours and not lost.
    @event_priority(100)
    def _supply_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if made := self._pages.get(page.file.src_uri):
            page.meta["title"] = html.escape(made.title)
            return markdown
        changed = self._site.page(uri_of(page.file))
        return changed.markdown if changed else markdown

    @event_priority(-100)
    def _choose_extensions(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        config.markdown_extensions = self._settings.extensions.for_page(markdown)

    on_page_markdown = CombinedEvent(_supply_markdown, _choose_extensions)

    @event_priority(100)
    def on_page_content(self, rendered: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        config.markdown_extensions = list(self._settings.extensions.names)
        if (ours := self._site.page(uri_of(page.file))) is None:
            return rendered
        page.title = page.title and ours.in_words(page.title)
        if ours.uri in self._settings.moved:
            # The blog makes its excerpts from this.
            page.markdown = ours.in_words(page.markdown or "")
        _spell_out(page.toc, ours)
        page.present_anchor_ids = (page.present_anchor_ids or set()) | ours.anchors
        return ours.for_search(rendered)

    # Last, when other plugins have added what they will.
    @event_priority(-100)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        name_landmarks(env)
        drop_spare_space(env)
        # It looks for lines as they are without that space.
        remember_repeats(env, set(map(id, self._nav_items)))

    # After the search plugin has indexed the page.
    @event_priority(-100)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        def link_to(uri: str) -> str:
            file = self._files.get(uri)
            return get_relative_url(file.url if file else quote(uri), page.url)

        self._searched = page.content or ""
        if ours := self._site.page(uri_of(page.file)):
            page.content = with_links(self._site.head(ours.needs), link_to) + ours.complete(
                self._searched, link_to, self._markup_of
            )
            if self._settings.extensions.has_math_script and ours.uri in self._pages:
                page.content = with_lone_dollars(page.content)
        if errors := list(map(str, self.errors)):
            page.content = "".join([self._site.context.render("page/errors", errors=errors), page.content or ""])

    # Before a minifier takes the quotes from the attribute that is looked for.
    @event_priority(50)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        # MkDocs keeps every page until the end, and needs the widgets no longer.
        page.content = self._searched
        return without_repository_facts(output, config)

    @event_priority(50)
    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return without_repository_facts(output, config)

    # After every plugin that writes files, and after mkdocs-static-i18n has built its other languages.
    @event_priority(-101)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # A saved preview would hide the author's next edit.
        if self._settings.is_savable and not self._is_serving:
            make_savable(Path(config.site_dir), self._settings)

    def _markup_of(self, insert: Insert) -> str:
        markup = for_pagefind(insert) if self._uses_pagefind else insert.html
        return with_lone_dollars(markup) if self._settings.extensions.has_math_script else markup

    def _report(self, problems: Problems, config: MkDocsConfig) -> None:
        """Problems go out bare, since editors cannot follow a line that MkDocs has prefixed and wrapped."""
        for problem in problems:
            print(problem, file=sys.stderr)
            if problem.location.is_exported and problem.severity is Severity.WARNING and os.getenv("GITHUB_ACTIONS"):
                print(_annotation(problem))
        self.errors = [problem for problem in problems if problem.severity is Severity.ERROR]
        warnings = problems.count(Severity.WARNING)
        summary = f"coursebank: {len(self.errors)} error(s) and {warnings} warning(s), listed above"
        if not self._is_live and problems.stop_build(config.strict):
            raise PluginError(summary)
        if self.errors or warnings:
            log.info(summary)


def _annotation(problem: Problem) -> str:
    """Nobody opens the log of a run that passed, so this puts a warning on the run's summary page."""
    return "::warning title=coursebank::" + " ".join(str(problem).replace("%", "%25").splitlines())


def _spell_out(headings: Iterable[AnchorLink], page: RenderedPage) -> None:
    for heading in headings:
        heading.title = page.in_words(heading.title)
        _spell_out(heading.children, page)
