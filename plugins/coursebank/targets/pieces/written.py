"""A bundle once it is written: a file if it is light, and an outline if it is heavy."""

from collections.abc import Callable, Sequence

from coursebank.formats.writing.bundle import Bundle, as_bytes
from coursebank.targets.pieces.outlines import Copy, outline_of
from coursebank.targets.pieces.store import Store


class Written:
    """Its content is in the store, and `bundle` has only the facts. With no `is_heavy`, it is not weighed."""

    def __init__(self, bundle: Bundle, store: Store, is_heavy: Callable[[Sequence[Copy]], bool] | None) -> None:
        outline = outline_of(bundle.content, store)
        self.bundle = bundle._replace(content="")
        self.is_text = isinstance(bundle.content, str)
        self.is_heavy = bool(is_heavy and is_heavy(outline.copies()))
        self._store = store
        content = outline.emptied() if self.is_heavy else outline.filled()
        # What the site has of it.
        self.published = store.keep(as_bytes(content))
        self.size = self.published.size
        self.piece_names: list[str] = []
        if self.is_heavy:
            emptied = outline_of(content, store)
            self.size, self.piece_names = emptied.filled_size(), list(dict.fromkeys(emptied.names()))

    def content(self) -> str | bytes:
        """The whole file, even if it is heavy."""
        content = self.published.read().decode() if self.is_text else self.published.read()
        return outline_of(content, self._store).filled() if self.is_heavy else content
