"""Gives a site what coursebank's pages need, and keeps its theme from calling other hosts."""

from mkdocs.config.defaults import MkDocsConfig

from coursebank.site import assets

# What Material fetches from Google when the author has chosen no fonts.
_DEFAULT_FONTS = {"text": "Roboto", "code": "Roboto Mono"}


def prepare_theme(config: MkDocsConfig) -> bool:
    """Returns whether the site is being built for file://."""
    config.extra_css.insert(0, assets.styles().uri)
    config.extra_javascript.insert(0, assets.script().uri)
    if config.theme.get("font") == _DEFAULT_FONTS:
        config.theme["font"] = False
    is_offline = any(
        name.rpartition("/")[2] == "offline" and plugin.config.get("enabled", True)
        for name, plugin in config.plugins.items()
    )
    if is_offline:
        config.extra["polyfills"] = [assets.SEARCH_SHIM, *config.extra.get("polyfills", [])]
        # These fetch pages, which file:// forbids.
        features = config.theme.get("features") or []
        config.theme["features"] = [name for name in features if not name.startswith("navigation.instant")]
    return is_offline


def without_repository_facts(page: str, config: MkDocsConfig) -> str:
    """Material asks GitHub for the repository's stars on every visit, unless this mark is gone."""
    return page.replace(' data-md-component="source"', "") if config.repo_url else page
