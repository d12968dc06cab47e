"""Shows on a terminal how far a build is, once it has had many formulas to typeset."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar

import click

from coursebank.markup.katex import Katex

T = TypeVar("T")

# About half a second's work. Formulas from the cache do not count.
SHOWN_FROM = 1000
_REDRAWN_EVERY = 50


def with_progress(pages: Sequence[T], katex: Katex) -> Iterator[T]:
    """The bar follows the pages, and the count beside it moves within a long one."""
    formulas = done = 0
    bar: Any = None
    stack = ExitStack()

    def count() -> None:
        nonlocal formulas, bar
        formulas += 1
        if formulas == SHOWN_FROM and sys.stderr.isatty():
            bar = stack.enter_context(
                click.progressbar(
                    length=len(pages),
                    label="Formulas",
                    file=sys.stderr,
                    # Narrow enough for an experiment's bar to cover it.
                    width=16,
                    show_eta=False,
                    item_show_func=lambda _: f"{formulas:,}",
                )
            )
        if bar and formulas % _REDRAWN_EVERY == 0:
            bar.update(done - bar.pos)
            bar.render_progress()

    with stack:
        katex.on_typeset = count
        stack.callback(setattr, katex, "on_typeset", None)
        for page in pages:
            yield page
            done += 1
        if bar:
            bar.update(done - bar.pos)
