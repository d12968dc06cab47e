"""Draws the figures of the modules named, or of all: `python -m figures honest_evaluation`, from scripts/."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path

from figures.style import as_svg

CONTENT = Path(__file__).parents[2] / "content"


def modules() -> dict[str, Path]:
    """The folders of content/ that have a module here, by that module's name."""
    folders = {folder.name[3:].replace("-", "_"): folder for folder in sorted(CONTENT.glob("[0-9][0-9]-*/"))}
    return {name: folder for name, folder in folders.items() if importlib.util.find_spec(f"figures.{name}")}


def drawings(name: str) -> Iterator[tuple[Path, str]]:
    """The function `draw_roc_curve` in `classification.py` makes content/NN-classification/roc-curve.svg."""
    for title, draw in inspect.getmembers(importlib.import_module(f"figures.{name}"), inspect.isfunction):
        if title.startswith("draw_"):
            yield modules()[name] / f"{title.removeprefix('draw_').replace('_', '-')}.svg", as_svg(draw())


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in modules()]:
        sys.exit(f"There are no figures for {', '.join(unknown)}; choose from {', '.join(modules())}.")
    for name in names or modules():
        for path, svg in drawings(name):
            path.write_text(svg, "utf-8", newline="\n")
            print(path.relative_to(CONTENT.parent))


if __name__ == "__main__":
    main(sys.argv[1:])
