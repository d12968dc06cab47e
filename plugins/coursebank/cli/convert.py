"""`coursebank convert`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from coursebank.cli.common import OUTPUT, load, report, save_or_print
from coursebank.formats.codes import LOST_IN_FORMAT
from coursebank.formats.registry import BANK_FORMATS, DOWNLOAD_FORMATS, writer_for
from coursebank.formats.writing.bundle import Writer, as_bytes
from coursebank.formats.writing.origin import Title, plain_title
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.yaml_bank.writer import write_json, write_yaml
from coursebank.model.course import Course, course_file_in
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.names import bank_name, title_from, title_in_keys
from coursebank.model.notes import with_notes
from coursebank.model.problems import Problems, Severity, quoted
from coursebank.project import Selection, absolute

# The formats that are not text, with a name to suggest for each.
_ARCHIVES = {"qti": "quiz.qti.zip", "anki": "deck.apkg"}


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--to",
    "target",
    required=True,
    metavar="FORMAT",
    type=click.Choice([*BANK_FORMATS, *DOWNLOAD_FORMATS], False),
    help="One of the formats above.",
)
@click.option("-o", "--output", metavar="FILE", type=OUTPUT, help="Write here, and not to standard output.")
@click.option("--versions", metavar="N", type=click.IntRange(1, 26), help="For print: how many versions (default: 2).")
@click.option("--seed", metavar="S", help="For print: another number or word gives another shuffle (default: 1).")
def convert(path: Path, target: str, output: Path | None, versions: int | None, seed: str | None) -> None:
    """Convert a bank, a deck, a lesson or a content folder to another format.

    What the format cannot carry is named on standard error. The formats:

    \b
      yaml        a bank to edit, with everything in it
      json        the same, for programs
      gift        Moodle's text format
      moodle-xml  Moodle's fuller format
      qti         quizzes for Canvas (needs -o)
      anki        cards and questions for Anki (needs -o)
      print       an exam and its answer key, as one HTML page

    \b
    For example:
      coursebank convert content --to qti -o course.qti.zip
      coursebank convert bank.gift --to print --versions 4 -o exam.html
    """
    options = {name: value for name, value in {"versions": versions, "seed": seed}.items() if value is not None}
    if options and target != "print":
        raise click.UsageError(f"--{next(iter(options))} is only for --to print; leave it out")
    if output is None and target in _ARCHIVES:
        raise click.UsageError(f"--to {target} makes a file that is not text; name it, as in -o {_ARCHIVES[target]}")
    problems = Problems()
    selection, course = load(path, problems)
    if target in BANK_FORMATS:
        items = _selected((*course.questions, *course.cards), selection)
        content: str | bytes = (write_json if target == "json" else write_yaml)(items)
    else:
        items, content = _download(target, options, selection, course, problems)
    problems = selection.own(problems)
    if not items and not problems.count(Severity.ERROR):
        if _selected(course.cards, selection) and target != "anki":
            message = f"this has only cards, which {target} cannot hold; convert it to anki, yaml or json"
        else:
            message = "no questions were found; name a bank, a lesson or a content folder"
        problems.error(Location(selection.path), message)
    sources = {
        *course.page_uris,
        *(item.location.path for item in (*course.questions, *course.cards)),
        *filter(None, [course_file_in(course.folder)]),
    }
    if output and output.is_file() and output.resolve() in {source.resolve() for source in sources}:
        problems.error(Location(absolute(output)), "this is one of the files being converted; choose another name")
    report(problems)
    save_or_print(output, as_bytes(content))


def _selected(items: Sequence[Item], selection: Selection) -> list[Item]:
    return [item for item in items if selection.holds(item.location)]


def _download(
    target: str, options: Mapping[str, Any], selection: Selection, course: Course, problems: Problems
) -> tuple[list[Item], str | bytes]:
    from coursebank.render.page_text import Toolkit
    from coursebank.targets.site_pages import SITE_PAGES

    toolkit = Toolkit(course, selection.settings, problems, SITE_PAGES)
    portable = PortableHtml(toolkit.fragments, toolkit.links, selection.settings.full_url, is_published=False)
    if options:
        from coursebank.formats.print.writer import PrintWriter

        writer: Writer = PrintWriter(portable, **options)
    else:
        writer = writer_for(target, portable)
    offered = course.offered()
    everything = with_notes(_selected([*course.questions, *course.cards * writer.holds_cards], selection), course.notes)
    items = [item for item in everything if item.key in offered]
    cards = [card for card in _selected(course.cards, selection) if card.key in offered]
    if held := len(everything) - len(items):
        message = f'"downloads: false" leaves out {held} of {len(everything)} items; remove it to convert those too'
        problems.advice(Location(selection.path), message, LOST_IN_FORMAT)
    if not items:
        return [], ""
    bundle = writer.bundle(items, _title(selection, course, portable))
    for item, lost in bundle.losses:
        for what in lost:
            name = item.title or item.id or portable.summary(item.text, item.has_blanks)
            message = f"in {quoted(name)}, {writer.name} cannot carry {what}; keep the source"
            problems.advice(item.location, message, LOST_IN_FORMAT)
    for _, (first, *others) in groupby([] if writer.holds_cards else cards, lambda card: card.location.path):
        message = f"{writer.name} cannot carry cards ({1 + len(others)} left out); keep the source"
        problems.advice(first.location, message, LOST_IN_FORMAT)
    return items, bundle.content


def _title(selection: Selection, course: Course, portable: PortableHtml) -> str:
    """The course's, the site's, that of the one page which a file or folder makes, or else its name."""
    pages = [page for page in course.root.children if selection.holds(page.location)]
    name = selection.path.name
    return (
        plain_title(course.root, portable)
        or selection.settings.site_name
        or (plain_title(pages[0], portable) if len(pages) == 1 else "")
        or Title(
            title_from(bank_name(name) if selection.path.is_file() else name) or "Course",
            title_in_keys(name.partition(".")[0]) or "Course",
        )
    )
