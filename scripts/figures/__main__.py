"""Draws the figures of the modules named, or of all: `python -m figures honest_evaluation`, from scripts/."""

import importlib
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path

from figures.style import as_svg

CONTENT = Path(__file__).parents[2] / "content"


def drawings(only: list[str]) -> Iterator[tuple[Path, str]]:
    """The function `draw_roc_curve` in `classification.py` makes content/NN-classification/roc-curve.svg."""
    for folder in sorted(CONTENT.glob("[0-9][0-9]-*/")):
        name = folder.name[3:].replace("-", "_")
        if only and name not in only:
            continue
        for title, draw in inspect.getmembers(importlib.import_module(f"figures.{name}"), inspect.isfunction):
            if title.startswith("draw_"):
                yield folder / f"{title.removeprefix('draw_').replace('_', '-')}.svg", as_svg(draw())


if __name__ == "__main__":
    for path, svg in drawings(sys.argv[1:]):
        path.write_text(svg, "utf-8", newline="\n")
        print(path.relative_to(CONTENT.parent))
