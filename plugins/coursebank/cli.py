"""The `coursebank` command. Each one imports what only it needs, so that the others start quickly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NoReturn

import click

from coursebank.model.course import Course
from coursebank.model.names import counted, slug
from coursebank.model.problems import Problem, Problems, Severity, Source, Unreadable, shown
from coursebank.project import Selection, collect_garbage_rarely, find_config, load_course, select
from coursebank.site.settings import Settings
from coursebank.writers.formats import BANK_WRITERS, DOWNLOAD_WRITERS

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mkdocs-coursebank")
def main() -> None:
    """Publish a question bank and its lessons as a self-check site."""
    collect_garbage_rarely()


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write a small working site in DIR."""
    from coursebank import scaffold

    origin = scaffold.find_origin()
    files = scaffold.planned_files(_absolute(folder), origin)
    problems = Problems()
    for path in files:
        if path.exists():
            problems.error(Source(path), "this file is already there, so nothing was written; choose another folder")
    _report(problems)
    try:
        scaffold.write_site(_absolute(folder), files, origin)
    except OSError as error:
        _stop(folder, f"cannot write here ({error.strerror}); choose another folder")
    click.echo(f"Wrote a site in {folder}. Put GIFT files and lessons in its content folder, and see it with:\n")
    click.echo(f"  cd {folder}\n  mkdocs serve")
    if origin.is_local:
        click.echo(
            "\nThis coursebank was installed from a place on this computer, which GitHub cannot reach."
            "\nBefore you publish, put the web address of its repository in requirements.txt."
        )


@main.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(paths: tuple[Path, ...], strict: bool) -> None:
    """Report every problem in files or folders (default: this site's content)."""
    from coursebank.site.build import build_site

    if not paths:
        paths = (Path() if find_config(Path()) or not Path("content").is_dir() else Path("content"),)
    found: list[Problem] = []
    count = cards = 0
    for path in paths:
        problems = Problems()
        try:
            selection, course = _load(path, problems)
            build_site(course, selection.settings, problems)
            count += sum(selection.holds(question.source) for question in course.questions)
            cards += sum(selection.holds(card.source) for card in course.cards)
            found += selection.own(problems)
        except Unreadable as reason:
            problems.refuse(reason)
            found += problems
    problems = Problems(found)
    _report(problems, strict)
    and_cards = f" and {counted(cards, 'card')}" if cards else ""
    click.echo(f"Checked {counted(count, 'question')}{and_cards}: no errors.")


@main.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--to", "target", required=True, type=click.Choice([*BANK_WRITERS, *DOWNLOAD_WRITERS], False))
@click.option("-o", "--output", metavar="FILE", type=_OUTPUT, help="Write here, and not to standard output.")
def convert(path: Path, target: str, output: Path | None) -> None:
    """Convert a file or a content folder to another format."""
    problems = Problems()
    try:
        selection, course = _load(path, problems)
    except Unreadable as reason:
        _stop(reason.source, reason.message)
    wanted = (*course.questions, *course.cards) if target in BANK_WRITERS else course.offered()
    questions = [question for question in wanted if selection.holds(question.source)]
    if target in BANK_WRITERS:
        content = BANK_WRITERS[target](questions)
    else:
        from coursebank.site.build import make_portable

        writer = DOWNLOAD_WRITERS[target](make_portable(course, selection.settings, problems))
        bundle = writer.bundle(questions)
        content = bundle.content
        for what, count in bundle.lost.items():
            message = f"{writer.name} cannot carry {what} ({count} of {len(questions)} questions); keep the source"
            problems.advice(Source(selection.path), message)
    problems = selection.own(problems)
    if not questions and not problems.count(Severity.ERROR):
        problems.error(Source(selection.path), "no questions were found; name a bank, a lesson or a content folder")
    sources = {
        *course.page_uris,
        *(question.source.path for question in course.questions),
        course.folder / "course.yml",
    }
    if output and output.is_file() and output.resolve() in {source.resolve() for source in sources}:
        problems.error(Source(_absolute(output)), "this is one of the files being converted; choose another name")
    _report(problems)
    if output is None:
        click.echo(content.encode(), nl=False)
    else:
        with _replacing(output) as file:
            file.write(content.encode())


@main.command()
@click.option("-o", "--output", metavar="FILE", type=_OUTPUT, help="Default: the site's name, and .zip.")
def offline(output: Path | None) -> None:
    """Build the site as a zip that works from file://. Run it beside mkdocs.yml."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from coursebank.plugin.offline import write_offline_zip

    config = find_config(Path.cwd()) or _stop(Path("mkdocs.yml"), "there is no such file; run this in a site's folder")
    try:
        name = slug(_read_settings(config).site_name) or "site"
    except Unreadable as reason:
        _stop(reason.source, reason.message)
    output = output or Path(f"{name}.zip")
    with _replacing(output) as file:
        write_offline_zip(config, name, file)
    click.echo(f"Wrote {shown(output)}. Unzip it, and open {name}/index.html.")


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _read_settings(config: Path) -> Settings:
    from coursebank.plugin.config_file import read_settings

    return read_settings(config)


def _load(path: Path, problems: Problems) -> tuple[Selection, Course]:
    path = _absolute(path)
    if not path.exists():
        raise Unreadable(Source(path), "there is no such file or folder; check the name")
    selection = select(path, _read_settings)
    return selection, load_course(selection.settings, problems, path if selection.is_alone else None)


def _report(problems: Problems, strict: bool = False) -> None:
    for problem in problems:
        click.echo(str(problem), err=True)
    if problems.count(Severity.ERROR) or (strict and problems.count(Severity.WARNING)):
        sys.exit(1)


def _stop(where: Path | Source, message: str) -> NoReturn:
    click.echo(f"{where if isinstance(where, Source) else Source(where)}: error: {message}", err=True)
    sys.exit(1)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all, so a failed or interrupted run leaves an earlier one as it was."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe is written to, never replaced.
            with path.open("wb") as file:
                yield file
            return
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        unfinished = real.with_name(f".{real.name}.{os.getpid()}.tmp")
        try:
            with unfinished.open("wb") as file:
                yield file
            unfinished.replace(real)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        _stop(path, f"cannot write this file ({error.strerror}); choose another place")
