"""Gives a site what coursebank's pages need, and keeps its theme from calling other hosts."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin

from coursebank.language import Language
from coursebank.plugin.config_file import is_offline
from coursebank.render import assets

# What Material fetches from Google when the author has chosen no fonts.
_DEFAULT_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
_HIGHLIGHT = "pymdownx.highlight"
_DARK_MODE = "js/darkmode.js"


def uses_pagefind(config: MkDocsConfig) -> bool:
    """MaterialX's search reads the finished pages, where other plugins index them on the way."""
    return any(options.get("provider") == "pagefind" for options in _options_of_plugins(config))


def _options_of_plugins(config: MkDocsConfig) -> list[Any]:
    """A site's `hooks` are listed among its plugins, and have no options."""
    return [plugin.config for plugin in config.plugins.values() if isinstance(plugin, BasePlugin)]


def blog_post_urls(config: MkDocsConfig) -> dict[str, str]:
    """Material's blog marks its posts as excluded until it makes the navigation. Its drafts are not among these."""
    blogs = (getattr(plugin, "blog", None) for plugin in config.plugins.values())
    return {post.file.src_uri: post.file.url for blog in blogs for post in getattr(blog, "posts", ())}


def prepare_theme(config: MkDocsConfig, language: Language, prefix: str) -> list[assets.Asset]:
    """Returns the files that only this theme needs. `prefix` is the folder of the language that is being built."""
    if config.theme.name == "materialx":
        _check_materialx()
    # MkDocs's own themes have keyboard shortcuts, and highlight code in the browser.
    scripts = [assets.lone_script("shortcuts")] if config.theme.get("shortcuts") else []
    if config.theme.get("color_mode", "light") != "light" or config.theme.get("user_color_mode_toggle"):
        scripts.append(assets.lone_script("print"))
    # Material's own search plugin has another name.
    if is_offline(config) and "search" in config.plugins and not config.theme.get("search_index_only"):
        scripts.append(assets.lone_script("search"))
    if config.theme.get("highlightjs") and not {_HIGHLIGHT, "pymdownx.superfences", "codehilite"}.intersection(
        config.markdown_extensions
    ):
        config.markdown_extensions.append(_HIGHLIGHT)
        config.mdx_configs[_HIGHLIGHT] = {"use_pygments": False}
    # Each language of a site is built with the configuration that the last one left.
    own_styles, own_scripts = [assets.styles()], [assets.script("main", language), *scripts]
    for listed, own in ((config.extra_css, own_styles), (config.extra_javascript, own_scripts)):
        listed[:] = [*(prefix + asset.uri for asset in own), *(uri for uri in listed if assets.FOLDER not in str(uri))]
    if config.theme.get("font") == _DEFAULT_FONTS:
        config.theme["font"] = False
    if is_offline(config):
        config.extra["polyfills"] = [assets.SEARCH_SHIM, *config.extra.get("polyfills", [])]
        # These fetch pages, which file:// forbids.
        features = config.theme.get("features") or []
        config.theme["features"] = [name for name in features if not name.startswith("navigation.instant")]
        return [*scripts, *_without_highlighter(config)]
    return scripts


def _without_highlighter(config: MkDocsConfig) -> list[assets.Asset]:
    """MkDocs's own themes fetch highlight.js from another host. Returns the theme's files that must change with it."""
    if not config.theme.get("highlightjs"):
        return []
    config.theme["highlightjs"] = False
    # The switch to dark mode fails unless it finds the highlighter's two style sheets.
    stand_ins = "".join(f'<link id="hljs-{mode}">' for mode in ("light", "dark"))
    adding = f"document.head.insertAdjacentHTML('beforeend', '{stand_ins}');\n"
    switches = (Path(folder, _DARK_MODE) for folder in config.theme.dirs)
    return [assets.Asset(_DARK_MODE, adding + path.read_text("utf-8")) for path in switches if path.is_file()][:1]


def _check_materialx() -> None:
    """MaterialX and Material, which coursebank requires, install into one folder, where the later one wins."""
    from importlib import import_module, metadata

    wanted = metadata.version("mkdocs-materialx")
    if import_module("material").__version__ != wanted:
        raise PluginError(
            'coursebank: Material was installed over MaterialX; run "pip uninstall mkdocs-material", '
            f'and then "pip install --force-reinstall --no-deps mkdocs-materialx=={wanted}"'
        )


def without_repository_facts(page: str, config: MkDocsConfig) -> str:
    """Material asks GitHub for the repository's stars on every visit, unless this mark is gone."""
    return page.replace(' data-md-component="source"', "") if config.repo_url else page
