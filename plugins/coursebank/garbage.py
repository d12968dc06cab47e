"""A course is many small objects and few cycles, so Python's usual search for garbage mostly costs time."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_rarely() -> None:
    """New objects are searched in small batches, while the processor still holds them, and older ones seldom."""
    gc.set_threshold(5_000, 400)
    # Nor is there any point in searching them all as the process ends.
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)


@contextmanager
def not_collecting() -> Iterator[None]:
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@contextmanager
def kept_to_the_end() -> Iterator[None]:
    """For what a single build makes and needs throughout. A preview makes it many times, and must free it."""
    with not_collecting():
        yield
        # Together these count every object as old, without searching any.
        gc.freeze()
        gc.unfreeze()
