"""`coursebank check`."""

from pathlib import Path

import click

from coursebank.cli.common import load, report
from coursebank.model.names import counted
from coursebank.model.problems import Problem, Problems, Unreadable
from coursebank.project import find_config


@click.command()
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
            selection, course = load(path, problems)
            build_site(course, selection.settings, problems)
            count += sum(selection.holds(question.source) for question in course.questions)
            cards += sum(selection.holds(card.source) for card in course.cards)
            found += selection.own(problems)
        except Unreadable as reason:
            problems.refuse(reason)
            found += problems
    problems = Problems(found)
    report(problems, strict)
    and_cards = f" and {counted(cards, 'card')}" if cards else ""
    click.echo(f"Checked {counted(count, 'question')}{and_cards}: no errors.")
