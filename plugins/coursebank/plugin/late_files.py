"""Files whose content is made as they are written, so that a build never holds the bytes of them all in memory."""

from collections.abc import Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from coursebank.formats.writing.bundle import as_bytes
from coursebank.plugin.files import put_file
from coursebank.targets.listing import Content


class _LateFile(File):
    listing: Mapping[str, Content]
    listed_as: str
    _given: str | bytes | None = None

    # MkDocs reads this wherever it needs a generated file's content, and another plugin may replace it.
    @property
    def _content(self) -> str | bytes | None:
        if self._given is not None:
            return self._given
        content = self.listing[self.listed_as]
        return content.read_bytes() if isinstance(content, Path) else as_bytes(content)

    @_content.setter
    def _content(self, content: str | bytes | None) -> None:
        self._given = content


def add_late_file(files: Files, config: MkDocsConfig, uri: str, listing: Mapping[str, Content]) -> File:
    file = _LateFile.generated(config, uri, content=b"", inclusion=InclusionLevel.INCLUDED)
    assert isinstance(file, _LateFile)
    file.listing, file.listed_as, file._given = listing, uri, None
    return put_file(files, file)
