"""The package has the shape that the architecture page describes. import-linter holds the rules on imports."""

import re
import tomllib
from collections import Counter

from support import ROOT

PACKAGE = ROOT / "plugins/coursebank"
PAGE = (ROOT / "docs/manual/architecture.md").read_text("utf-8")
MAX_MODULES = 15


def test_no_folder_has_too_many_modules():
    own = (path for path in PACKAGE.rglob("*") if {"vendor", "built"}.isdisjoint(path.relative_to(PACKAGE).parts))
    modules = [path for path in own if path.suffix in (".py", ".js") and not path.name.startswith("__")]
    counts = Counter((path.parent.relative_to(PACKAGE).as_posix(), path.suffix) for path in modules)
    assert {folder: count for folder, count in counts.items() if count > MAX_MODULES} == {}


def test_the_page_lists_every_folder_and_module_in_the_order_of_the_layers():
    table = PAGE.partition("| In `plugins/coursebank/`")[2].partition("\n\n")[0]
    rows = [re.findall(r"`(\w+)(?:/|\.py)`", row) for row in re.findall(r"(?m)^\| (.*?) \|", table)]
    listed = [name for row in rows for name in row]
    assert sorted(listed) == sorted(path.stem for path in PACKAGE.iterdir() if not path.name.startswith(("__", "py.")))
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    depths = {name: depth for depth, layer in enumerate(contracts[0]["layers"]) for name in layer.split(" | ")}
    in_page = [depths[name] for name in listed if name in depths]
    assert in_page == sorted(in_page)


def test_every_path_that_the_page_names_exists():
    paths = [
        path for path in re.findall(r"`([\w./*-]+(?:/|\.\w+|/[\w-]+))`", PAGE) if "/" in path and "NAME" not in path
    ]
    assert len(paths) > 20
    assert [path for path in paths if not any([*PACKAGE.glob(path), *ROOT.glob(path)])] == []
