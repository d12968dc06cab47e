"""Makes a site's settings: from MkDocs's configuration, or from its file without loading plugins or running hooks."""

import os
import posixpath
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mkdocs.config.base import ValidationError
from mkdocs.config.config_options import MarkdownExtensions
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from pathspec import GitIgnoreSpec

from coursebank.codes import BAD_SETTING
from coursebank.formats.registry import DEFAULT_DOWNLOADS, DOWNLOADS
from coursebank.markup.markdown import Extensions
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.plugin.i18n import docs_in, locales_of, options_in
from coursebank.project import absolute
from coursebank.render.settings import DEFAULT_CACHE_DIR, DEFAULT_CONTENT_DIR, Settings
from coursebank.targets.manifest import survey
from coursebank.wording import site_language


def as_written(path: Path) -> Any:
    """The configuration before MkDocs validates it, which is when it loads plugins and hooks."""
    config = MkDocsConfig(config_file_path=str(path))
    with path.open("rb") as file:
        config.load_file(file)
    return config


def plugins_of(config: Any) -> list[tuple[str, dict[str, Any]]]:
    """Each plugin's name and options, in whichever of MkDocs's forms they were written."""
    listed = config.get("plugins") or []
    entries = [listed] if isinstance(listed, Mapping) else [{e: {}} if isinstance(e, str) else e for e in listed]
    # Once MkDocs has loaded a plugin, its options are its `config`.
    return [(name, getattr(its, "config", its) or {}) for entry in entries for name, its in entry.items()]


def is_offline_plugin(name: str) -> bool:
    return name.rpartition("/")[2] == "offline"


def is_offline(config: Any) -> bool:
    """Whether the site is being built for file://."""
    return any(is_offline_plugin(name) and its.get("enabled", True) for name, its in plugins_of(config))


def blog_post_folders(config: Any) -> tuple[str, ...]:
    blogs = (options for name, options in plugins_of(config) if name.rpartition("/")[2] == "blog")
    folders = (its.get("post_dir", "{blog}/posts").replace("{blog}", its.get("blog_dir", "blog")) for its in blogs)
    return tuple(f"{posixpath.normpath(folder)}/" for folder in folders)


def theme_of(config: Any) -> dict[str, Any]:
    theme = config.get("theme") or {}
    return {"name": theme} if isinstance(theme, str) else dict(theme)


def read_settings(path: Path, locale: str | None = None) -> Settings:
    try:
        return _from_file(as_written(path), locale)
    # The last four come of a value in the wrong shape, which MkDocs itself describes best.
    except (MkDocsException, ValidationError, OSError, AttributeError, KeyError, TypeError, ValueError) as error:
        mark = getattr(error.__context__, "problem_mark", None)
        raise Unreadable(
            Location(path, mark.line + 1 if mark else 1),
            'this configuration cannot be read; run "mkdocs build" to see why, and fix it',
            BAD_SETTING,
        ) from None


def _from_file(config: Any, locale: str | None) -> Settings:
    extensions: Any = MarkdownExtensions()
    extensions.pre_validation(config, "markdown_extensions")
    config["markdown_extensions"] = extensions.validate(config.get("markdown_extensions") or [])
    config["mdx_configs"] = extensions.configdata
    settings = make_settings(config, dict(plugins_of(config)).get("coursebank", {}), locale)
    docs_dir = settings.docs_dir
    assert docs_dir
    unpublished = [
        ".*",
        "/templates/",
        *f"{config.get('exclude_docs') or ''}\n{config.get('draft_docs') or ''}".splitlines(),
    ]
    is_unpublished = GitIgnoreSpec.from_lines(unpublished).match_file
    site_dir = absolute(settings.config_file.parent / (config.get("site_dir") or "site"))
    paths: list[Path] = []
    # MkDocs follows links to folders, and `rglob` does not.
    for folder, inner, names in os.walk(docs_dir, followlinks=True):
        inner[:] = (name for name in inner if (path := Path(folder, name)) != site_dir and not settings.is_own(path))
        paths += (Path(folder, name) for name in names)
    docs = {path.relative_to(docs_dir).as_posix(): path for path in sorted(paths) if path.is_file()}
    generated = survey(docs_dir).own
    docs = {uri: path for uri, path in docs.items() if not is_unpublished(uri) and uri not in generated}
    return replace(settings, docs=docs_in(settings.locales, docs) if settings.locales else docs)


def make_settings(config: Any, options: Mapping[str, Any], locale: str | None = None) -> Settings:
    """`config` and the plugin's `options` may be as written or as MkDocs validated them. The caller lists `docs`."""
    config_file = absolute(Path(config.config_file_path or "mkdocs.yml"))

    def inside(name: str) -> Path:
        return absolute(config_file.parent / name)

    scripts = [str(script) for script in config.get("extra_javascript") or ()]
    offline = is_offline(config)
    content_root = inside(options.get("content_dir") or DEFAULT_CONTENT_DIR)
    site_url = str(config.get("site_url") or "")
    if locales := locales_of(config, dict(plugins_of(config)).get("i18n", {}), locale):
        options, site_url = options_in(locales, options), site_url and f"{site_url.rstrip('/')}/{locales.prefix}"
    return Settings(
        content_dir=locales.folder_in(content_root) if locales else content_root,
        content_root=content_root,
        locales=locales,
        docs_dir=inside(config.get("docs_dir") or "docs"),
        cache_dir=inside(options.get("cache_dir") or DEFAULT_CACHE_DIR),
        include=[str(glob) for glob in options.get("include") or ()],
        exclude=[str(glob) for glob in options.get("exclude") or ()],
        ignore_advice=[str(name) for name in options.get("ignore_advice") or ()],
        run_python=options.get("run_python") is True,
        python_runtime=str(options.get("python_runtime") or ""),
        config_file=config_file,
        downloads=[str(name) for name in options.get("downloads", DEFAULT_DOWNLOADS) if name in DOWNLOADS],
        extensions=Extensions(tuple(config["markdown_extensions"]), config["mdx_configs"], scripts),
        language=site_language(theme_of(config), options),
        site_name=str(config.get("site_name") or ""),
        site_url=site_url,
        directory_urls=config.get("use_directory_urls") is not False and not offline,
        offline=offline,
    )
