"""Publish a question bank and its lessons as a self-check site."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coursebank.api.public import FORMATS, CoursebankError, Output, Source, read, write
    from coursebank.model.problems import Problem

__all__ = ["FORMATS", "CoursebankError", "Output", "Problem", "Source", "read", "write"]


def __getattr__(name: str) -> object:
    """The API is loaded on first use, since every build and command passes through this module."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.api.public"), name)
