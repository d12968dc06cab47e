"""Finds where a page has gone, so that a browser that shows it can follow."""

from pathlib import Path
from typing import NamedTuple

from coursebank.model.course import Lesson
from coursebank.targets.site import Site


class _Marks(NamedTuple):
    """What a page may keep when its URL changes, the surest first."""

    body: str
    id: str
    file: Path | None
    title: str


def _marks(page: Lesson) -> _Marks:
    body, file = (page.body.value, page.location.path) if page.body else ("", None)
    return _Marks(body, page.id, file, page.title.value)


class Moves:
    """URLs are from the site's root."""

    def __init__(self) -> None:
        self._pages: dict[str, _Marks] | None = None
        self._gone: dict[str, _Marks] = {}
        # The pages that have appeared since the preview began, the latest last.
        self._new: dict[str, _Marks] = {}

    def note(self, site: Site) -> None:
        """Call it whenever the pages may have changed, and just before, since an edit changes a page's marks."""
        new = {site.settings.url_of(page.uri): _marks(page) for page in site.course.pages()}
        old = new if self._pages is None else self._pages
        self._gone = {url: marks for url, marks in (self._gone | old).items() if url not in new}
        self._new = {url: new[url] for url in (*self._new, *sorted(new.keys() - old.keys())) if url in new}
        self._pages = new

    def new_url(self, url: str) -> str | None:
        if not (marks := self._gone.get(url)):
            return None
        likeness = {
            other: [bool(mark) and mark == its for mark, its in zip(marks, theirs, strict=True)]
            for other, theirs in self._new.items()
        }
        best = max(reversed(likeness), key=likeness.__getitem__, default=None)
        return best if best is not None and any(likeness[best]) else None
