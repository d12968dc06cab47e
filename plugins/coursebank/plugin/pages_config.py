"""The configuration that builds what `coursebank pages` wrote: the site's own, with the plugin's changes to it."""

import html
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml
from mkdocs.utils import dirname_to_title

from coursebank.plugin.config_file import as_written, theme_of
from coursebank.render import assets
from coursebank.render.settings import Settings
from coursebank.targets.navigation import COURSE_ENTRY, NavGroup, NavLink, course_navigation
from coursebank.targets.site import Site

_LIST = "tag:yaml.org,2002:seq"


def pages_config(site: Site, settings: Settings, docs_dir: str) -> str:
    """Lists are taken over as they were typed, so that `!ENV` and Python names stay what they are."""
    path = settings.config_file
    config = as_written(path)
    theme = theme_of(config)
    features = theme.get("features") or []
    nav = config.get("nav") or _folder_nav(
        [
            uri.split("/")
            for uri, file in settings.docs.items()
            if uri.endswith(".md") and (file or not settings.locales)
        ]
    )
    place = nav.index(COURSE_ENTRY) if COURSE_ENTRY in nav else len(nav)
    changes: dict[str, Any] = {
        "INHERIT": path.name,
        "docs_dir": docs_dir,
        "nav": [*nav[:place], *_nav(course_navigation(site, features, set(_listed(nav)))), *nav[place + 1 :]],
    }
    if "font" not in theme:
        changes["theme"] = {**({"name": theme["name"]} if "name" in theme else {}), "font": False}
    if settings.offline:
        polyfills = (config.get("extra") or {}).get("polyfills", [])
        changes["extra"] = {"polyfills": [assets.SEARCH_SHIM, *polyfills]}
    tree = _node(changes)
    lists = {"plugins": [entry for entry in _typed(path, "plugins") if _name(entry) not in ("coursebank", "i18n")]}
    # For a site that lists no extensions, Zensical has a list of its own, with nearly all of ours.
    if extensions := _typed(path, "markdown_extensions"):
        needed = settings.extensions.for_page(
            "\n".join(page.markdown for page in (*site.pages.values(), *site.lesson_pages.values()))
        )
        lists["markdown_extensions"] = extensions + [_node(n) for n in needed if n not in settings.extensions.names]
    tree.value += [(_node(key), yaml.SequenceNode(_LIST, entries)) for key, entries in lists.items() if config.get(key)]
    return str(yaml.serialize(tree, allow_unicode=True))


def _node(value: object) -> Any:
    return yaml.compose(yaml.safe_dump(value, sort_keys=False, allow_unicode=True))


def _typed(path: Path, key: str) -> list[Any]:
    """The entries of a list in this file or, as INHERIT has it, in those above. A mapping may stand for a list."""
    tree: Any = yaml.compose(path.read_bytes())
    top = {name.value: value for name, value in tree.value}
    node = top.get(key)
    if isinstance(node, yaml.SequenceNode):
        return list(node.value)
    inherited = _typed(path.parent / top["INHERIT"].value, key) if "INHERIT" in top else []
    own = [yaml.MappingNode(node.tag, [pair]) for pair in node.value] if isinstance(node, yaml.MappingNode) else []
    return list({_name(entry): entry for entry in inherited + own}.values())


def _name(entry: Any) -> str:
    return str(entry.value[0][0].value if isinstance(entry, yaml.MappingNode) and entry.value else entry.value)


def _nav(entries: Iterable[NavLink | NavGroup]) -> list[dict[str, Any]]:
    return [
        {html.escape(entry.title, quote=False): _nav(entry.entries) if isinstance(entry, NavGroup) else entry.uri}
        for entry in entries
    ]


def _listed(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _listed(entry)


def _folder_nav(pages: list[list[str]], depth: int = 0) -> list[Any]:
    """As MkDocs orders a site with no `nav`: a folder's index, its other pages, and then its folders."""
    here = [parts for parts in pages if len(parts) == depth + 1]
    nav: list[Any] = [
        "/".join(parts) for parts in sorted(here, key=lambda parts: (parts[-1] not in ("index.md", "README.md"), parts))
    ]
    below = groupby(sorted(parts for parts in pages if len(parts) > depth + 1), lambda parts: parts[depth])
    return nav + [{dirname_to_title(name): _folder_nav(list(inside), depth + 1)} for name, inside in below]
