"""Compiles the package's templates into templates/built/. With --check, only says whether that is up to date."""

import sys
from pathlib import Path
from typing import NoReturn

from jinja2 import nodes

from coursebank.templates.environment import BUILT, FOLDERS, built_file, new_environment


def _not_yet(*given: object, **named: object) -> NoReturn:
    """Stands for each of our filters. Jinja would otherwise work one language's results into the code."""
    raise nodes.Impossible


def built_files() -> dict[Path, str]:
    environment, files = new_environment({}), {}
    for path in sorted(FOLDERS[-1].rglob("*.html")):
        name = next(path.relative_to(folder).as_posix() for folder in FOLDERS if path.is_relative_to(folder))
        source = path.read_text("utf-8")
        for used in environment.parse(source).find_all(nodes.Filter):
            environment.filters.setdefault(used.name, _not_yet)
        files[built_file(name, source)] = environment.compile(source, name, raw=True) + "\n"
    return files


if __name__ == "__main__":
    made, on_disk = built_files(), {file: file.read_text("utf-8") for file in BUILT.glob("*.py")}
    stale = sorted(file for file in made | on_disk if made.get(file) != on_disk.get(file))
    if stale and "--check" in sys.argv:
        sys.exit(f"templates/built/ is out of date ({', '.join(file.name for file in stale)}); run scripts/bundle")
    BUILT.mkdir(exist_ok=True)
    for file in stale:
        if file in made:
            file.write_bytes(made[file].encode())
        else:
            file.unlink()
