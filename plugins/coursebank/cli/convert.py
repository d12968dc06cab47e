"""`coursebank convert`."""

from pathlib import Path

import click

from coursebank.api.conversion import MAX_VERSIONS, converted
from coursebank.api.loading import load
from coursebank.cli.codes import WOULD_OVERWRITE
from coursebank.cli.common import OUTPUT, report, save_or_print
from coursebank.formats.registry import WRITABLE
from coursebank.model.course import Course, course_file_in
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.project import absolute

_HELP = f"""Convert questions and lessons to another format.

PATH is a bank, a deck, a lesson or a content folder. Anything that the format cannot carry is reported. The formats:

\b
{chr(10).join(f"  {to.name:11} {to.summary}{'' if to.is_text else ' (needs -o)'}" for to in WRITABLE.values())}

\b
For example:
  coursebank convert content --to qti -o course.qti.zip
  coursebank convert bank.gift --to print --versions 4 -o exam.html
"""


@click.command(help=_HELP)
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--to",
    "name",
    required=True,
    metavar="FORMAT",
    type=click.Choice(list(WRITABLE), False),
    help="One of the formats above.",
)
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="The file to write. Default: standard output.")
@click.option(
    "--versions", metavar="N", type=click.IntRange(1, MAX_VERSIONS), help="For print: how many versions (default: 2)."
)
@click.option("--seed", metavar="S", help="For print: another number or word gives another shuffle (default: 1).")
def convert(path: Path, name: str, output: Path | None, **given: object) -> None:
    to, options = WRITABLE[name], {option: value for option, value in given.items() if value is not None}
    for option in (option for option in options if option not in to.options):
        takers = " or ".join(other.name for other in WRITABLE.values() if option in other.options)
        raise click.UsageError(f"--{option} is only for --to {takers}; leave it out")
    if output is None and not to.is_text:
        raise click.UsageError(f"--to {name} makes a file that is not text; name it, as in -o course.{to.extension}")
    problems = Problems()
    selection, course = load(path, problems)
    content = converted(selection, course, to, options, problems)
    problems = selection.own(problems)
    if output and output.is_file() and output.resolve() in _sources(course):
        message = "this is one of the files being converted; choose another name"
        problems.error(Location(absolute(output)), message, WOULD_OVERWRITE)
    report(problems)
    save_or_print(output, content)


def _sources(course: Course) -> set[Path]:
    banks = {item.location.path for item in (*course.questions, *course.cards)}
    return {path.resolve() for path in (*course.page_uris, *banks, course_file_in(course.folder)) if path}
