"""What the generated site needs to know about the site around it."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from coursebank.course.choice import Locales
from coursebank.formats.registry import DEFAULT_DOWNLOADS
from coursebank.language import Language
from coursebank.markup.links import Target
from coursebank.markup.markdown import Extensions

DEFAULT_CONTENT_DIR = "content"
DEFAULT_CACHE_DIR = ".cache/coursebank"


@dataclass(frozen=True, kw_only=True)
class Settings:
    content_dir: Path
    # The option `content_dir`, in which a site with several languages may have a folder for each.
    content_root: Path | None = None
    docs_dir: Path | None = None
    # The site's own files by their place in it. One that another plugin made has no path.
    docs: Mapping[str, Path | None] = field(default_factory=dict)
    # The URLs of those that another plugin publishes elsewhere.
    moved: Mapping[str, str] = field(default_factory=dict)
    cache_dir: Path | None = None
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    downloads: Sequence[str] = DEFAULT_DOWNLOADS
    ignore_advice: Sequence[str] = ()
    run_python: bool = False
    # A folder or a URL. Empty for the public build.
    python_runtime: str = ""
    config_file: Path = Path("mkdocs.yml")
    extensions: Extensions = field(default_factory=Extensions)
    language: Language = field(default_factory=Language)
    locales: Locales | None = None
    site_name: str = ""
    site_url: str = ""
    directory_urls: bool = True
    offline: bool = False
    # Whether the finished site gets a service worker, which `coursebank pages` cannot add.
    is_savable: bool = False

    @property
    def opens_from_disk(self) -> bool:
        """Whether the site's links work from file://, where a page can read nothing but scripts."""
        return self.offline or not self.directory_urls

    def is_own(self, path: Path) -> bool:
        """Whether a file is the course's or the cache's, though it may lie inside the docs folder."""
        return any(folder and path.is_relative_to(folder) for folder in (self.content_root, self.cache_dir))

    def for_questions(self) -> object:
        """Equal for two builds that make the same of a question without links."""
        # The table of contents is no part of a question, and its options may hold a new function each time.
        configs = {name: options for name, options in self.extensions.configs.items() if name != "toc"}
        return replace(self, docs={}, moved={}, extensions=replace(self.extensions, configs=configs))

    def url_of(self, uri: str) -> str:
        """The address of a page or file, from the site's root."""
        if uri in self.moved:
            return self.moved[uri]
        stem, extension = posixpath.splitext(uri)
        if extension != ".md":
            return quote(uri)
        folder, name = posixpath.split(stem)
        if name in ("index", "README"):
            return quote(posixpath.join(folder, "" if self.directory_urls else "index.html"))
        return quote(f"{stem}/" if self.directory_urls else f"{stem}.html")

    def full_url(self, target: Target) -> str | None:
        return f"{self.site_url.rstrip('/')}/{self.url_of(target.uri)}{target.suffix}" if self.site_url else None
