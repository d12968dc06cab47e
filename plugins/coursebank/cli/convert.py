"""`coursebank convert`."""

from pathlib import Path

import click

from coursebank.cli.common import OUTPUT, absolute, load, replacing, report, stop
from coursebank.model.problems import Advice, Problems, Severity, Source, Unreadable
from coursebank.writers.bundle import as_bytes
from coursebank.writers.data import write_json, write_yaml
from coursebank.writers.formats import BANK_FORMATS, DOWNLOAD_FORMATS, writer_for


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--to", "target", required=True, type=click.Choice([*BANK_FORMATS, *DOWNLOAD_FORMATS], False))
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="Write here, and not to standard output.")
def convert(path: Path, target: str, output: Path | None) -> None:
    """Convert a file or a content folder to another format."""
    problems = Problems()
    try:
        selection, course = load(path, problems)
    except Unreadable as reason:
        stop(reason.source, reason.message)
    wanted = (*course.questions, *course.cards) if target in BANK_FORMATS else course.offered()
    questions = [question for question in wanted if selection.holds(question.source)]
    if target in BANK_FORMATS:
        content: str | bytes = (write_json if target == "json" else write_yaml)(questions)
    else:
        from coursebank.site.build import make_portable

        writer = writer_for(target, make_portable(course, selection.settings, problems))
        bundle = writer.bundle(questions, course.root.title.value)
        content = bundle.content
        for what, count in bundle.lost.items():
            message = f"{writer.name} cannot carry {what} ({count} of {len(questions)} questions); keep the source"
            problems.advice(Advice.LOST_IN_FORMAT, Source(selection.path), message)
    problems = selection.own(problems)
    if not questions and not problems.count(Severity.ERROR):
        problems.error(Source(selection.path), "no questions were found; name a bank, a lesson or a content folder")
    sources = {
        *course.page_uris,
        *(question.source.path for question in course.questions),
        course.folder / "course.yml",
    }
    if output and output.is_file() and output.resolve() in {source.resolve() for source in sources}:
        problems.error(Source(absolute(output)), "this is one of the files being converted; choose another name")
    report(problems)
    if output is None:
        click.echo(as_bytes(content), nl=False)
    else:
        with replacing(output) as file:
            file.write(as_bytes(content))
