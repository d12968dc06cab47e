"""Our pages and files as MkDocs's files."""

import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from coursebank.render.page import RenderedPage
from coursebank.targets.listing import Content


def add_file(files: Files, config: MkDocsConfig, uri: str, content: Content) -> File:
    if isinstance(content, Path):
        file = File.generated(config, uri, abs_src_path=str(content), inclusion=InclusionLevel.INCLUDED)
    else:
        # On Windows, MkDocs would change the line ends of text.
        exact = content.encode() if isinstance(content, str) else content
        file = File.generated(config, uri, content=exact, inclusion=InclusionLevel.INCLUDED)
    return put_file(files, file)


def put_file(files: Files, file: File) -> File:
    """In place of any that has its name."""
    if existing := files.src_uris.get(file.src_uri):
        files.remove(existing)
    files.append(file)
    return file


def add_empty_page(files: Files, config: MkDocsConfig, uri: str) -> File:
    file = add_file(files, config, uri, b"")
    file.inclusion = InclusionLevel.NOT_IN_NAV
    return file


def fill_page(file: File, page: RenderedPage, config: MkDocsConfig) -> None:
    file.content_string = source_of(page.front_matter, page.markdown)
    # On Windows, no relative path leads to another drive.
    if page.source and page.source.drive.lower() == Path(config.docs_dir).drive.lower():
        file.edit_uri = Path(os.path.relpath(page.source, config.docs_dir)).as_posix()


def source_of(front_matter: str, markdown: str) -> str:
    opening = f"---\n{front_matter}\n---\n" if front_matter else ""
    # The blank line keeps MkDocs from reading an opening "Word: ..." as metadata.
    return f"{opening}\n{markdown}"
