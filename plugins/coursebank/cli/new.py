"""`coursebank new`."""

import os
import re
import shlex
from pathlib import Path

import click

from coursebank.cli.codes import CANNOT_WRITE, WOULD_OVERWRITE
from coursebank.cli.common import report, stop
from coursebank.codes import CANNOT_OPEN
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.project import absolute


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("sources", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
def new(folder: Path, sources: tuple[Path, ...]) -> None:
    """Create a site in DIR. Its content is your files or folders, or else a sample."""
    from coursebank import scaffold

    try:
        files = scaffold.planned_files(absolute(folder), list(map(absolute, sources)))
    except OSError as error:
        stop(Path(error.filename), f"cannot open this ({error.strerror}); check its permissions", CANNOT_OPEN)
    problems = Problems()
    for path in files:
        if path.exists():
            problems.error(
                Location(path),
                "this file already exists, so nothing was written; choose another folder",
                WOULD_OVERWRITE,
            )
    report(problems)
    try:
        scaffold.write_site(files)
    except OSError as error:
        stop(folder, f"cannot write here ({error.strerror}); choose another folder", CANNOT_WRITE)
    click.echo(f"Created a site in {folder}. Lessons and questions go in its content folder. To preview it, run:\n")
    click.echo(f"  cd {_for_shell(folder)}\n  coursebank serve")


def _for_shell(folder: Path) -> str:
    name = str(folder)
    if os.name != "nt":
        return shlex.quote(name)
    # Double quotes are the only ones that both cmd and PowerShell know.
    return name if re.fullmatch(r"[\w.:\\-]+", name) else f'"{name}"'
