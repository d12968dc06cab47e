"""`coursebank check`."""

import json
import sys
from collections import Counter
from pathlib import Path

import click

from coursebank.api.loading import load
from coursebank.checks.review import Review
from coursebank.cli.common import report
from coursebank.known_codes import advice_named, all_advice
from coursebank.model.location import shown
from coursebank.model.names import counted
from coursebank.model.problems import Advice, Problem, Problems, Severity, Unreadable
from coursebank.project import find_config


def _advice_names(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[Advice]:
    try:
        return [advice_named(name) for names in typed for name in names.split(",")]
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command(epilog=f"\b\nThe names of advice:\n{chr(10).join(f'  {name}' for name in all_advice())}")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--ignore", metavar="NAME", multiple=True, callback=_advice_names, help="Turn off this advice.")
@click.option("--format", "style", type=click.Choice(["text", "json"], False), default="text", help="Default: text.")
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
def check(paths: tuple[Path, ...], strict: bool, ignore: list[Advice], style: str, as_json: bool) -> None:
    """Report every problem in files or folders. With no PATH, check this site's content."""
    if not paths:
        paths = (Path() if find_config(Path()) or not Path("content").is_dir() else Path("content"),)
    problems, checked = _examine(paths)
    problems.ignored.update(ignore)
    if as_json or style == "json":
        click.echo(_as_json(problems, checked))
        sys.exit(1 if problems.fail(strict) else 0)
    report(problems, strict)
    and_cards = f" and {counted(checked['card'], 'card')}" if checked["card"] else ""
    click.echo(f"Checked {counted(checked['question'], 'question')}{and_cards}: no errors.")


def _examine(paths: tuple[Path, ...]) -> tuple[Problems, Counter[str]]:
    """The problems, and the numbers of questions and cards."""
    from coursebank.targets.site import check_site

    found: list[Problem] = []
    # By content folder and language: paths in one course are judged together, and courses apart.
    reviews: dict[tuple[Path, str], Review] = {}
    waiting: list[tuple[Path, str | None]] = [(path, None) for path in paths]
    while waiting:
        path, locale = waiting.pop(0)
        problems = Problems()
        try:
            selection, course = load(path, problems, locale)
            waiting += [] if locale else [(path, other) for other in selection.other_locales()]
            # A lesson's questions may be in a file that was not read, or could not be.
            is_whole = not selection.is_alone and not problems.count(Severity.ERROR)
            check_site(course, selection.settings, problems)
            review = reviews.setdefault(
                (course.folder, selection.settings.language.tag), Review(course.folder, problems.ignored)
            )
            review.add(course, selection.holds, is_whole)
            found += selection.own(problems)
        except Unreadable as reason:
            problems.refuse(reason)
            found += problems
    found += (problem for review in reviews.values() for problem in review.advice())
    return Problems(found), sum((review.checked for review in reviews.values()), Counter())


def _as_json(problems: Problems, checked: Counter[str]) -> str:
    listed = [
        {
            "file": shown(problem.location.path),
            "line": problem.location.line,
            **{name: value for name in ("cell", "sheet", "column") if (value := getattr(problem.location, name))},
            "severity": problem.severity,
            "name": problem.code and problem.code.name,
            "message": problem.message,
        }
        for problem in problems
    ]
    counts = {severity.value: problems.count(severity) for severity in Severity}
    counts |= {"questions": checked["question"], "cards": checked["card"]}
    return json.dumps({"problems": listed, "counts": counts}, indent=2)
