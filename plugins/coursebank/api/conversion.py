"""Writes the questions and cards of a file or folder in one format."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from coursebank.api.codes import NOTHING_TO_CONVERT
from coursebank.formats.codes import LOST_IN_FORMAT
from coursebank.formats.registry import DOWNLOADS, WRITABLE, FileFormat
from coursebank.formats.writing.bundle import as_bytes
from coursebank.formats.writing.origin import Title, plain_title
from coursebank.formats.writing.own_macros import without_macros
from coursebank.formats.writing.portable import PortableHtml
from coursebank.markup.fragments import FragmentRenderer
from coursebank.markup.links import Links
from coursebank.model.course import Course
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.names import bank_name, title_from, title_in_keys
from coursebank.model.notes import with_notes
from coursebank.model.problems import Problems, Severity, quoted
from coursebank.project import Selection
from coursebank.targets import SITE_PAGE_URIS

# Of a printed exam, whose versions are lettered.
MAX_VERSIONS = 26


def converted(
    selection: Selection, course: Course, to: FileFormat, options: Mapping[str, Any], problems: Problems
) -> bytes:
    """Of no use if `problems` then holds an error in the selection."""
    if to.holds_lessons:
        from coursebank.api.lesson_files import lessons_converted

        return lessons_converted(selection, course, to, problems)
    if to.name in DOWNLOADS:
        items, content = _download(to, options, selection, course, problems)
    else:
        items = _selected((*course.questions, *course.cards), selection)
        content = to.write_bank(without_macros(items, course))
    if not items and not selection.own(problems).count(Severity.ERROR):
        if _selected(course.cards, selection) and not to.holds_cards:
            *others, last = sorted(name for name, each in WRITABLE.items() if each.holds_cards)
            message = f"this has only cards, which {to.name} cannot hold; convert it to {', '.join(others)} or {last}"
        else:
            message = "no questions were found; name a bank, a lesson or a content folder"
        problems.error(Location(selection.path), message, NOTHING_TO_CONVERT)
    return as_bytes(content)


def _selected(items: Sequence[Item], selection: Selection) -> list[Item]:
    return [item for item in items if selection.holds(item.location)]


def _download(
    to: FileFormat, options: Mapping[str, Any], selection: Selection, course: Course, problems: Problems
) -> tuple[list[Item], str | bytes]:
    settings = selection.settings
    links = Links(course, settings.docs_dir, [*settings.docs, *SITE_PAGE_URIS], problems)
    fragments = FragmentRenderer(settings.extensions, problems, settings.language)
    portable = PortableHtml(fragments, links, settings.full_url, is_published=False)
    offered = course.offered()
    everything = with_notes(_selected([*course.questions, *course.cards * to.holds_cards], selection), course.notes)
    items = [item for item in everything if item.key in offered]
    cards = [card for card in _selected(course.cards, selection) if card.key in offered]
    if held := len(everything) - len(items):
        message = f'"downloads: false" leaves out {held} of {len(everything)} items; remove it to convert those too'
        problems.advice(Location(selection.path), message, LOST_IN_FORMAT)
    if not items:
        return [], ""
    bundle = to.writer(portable, **options).bundle(items, _title(selection, course, portable))
    for item, lost in bundle.losses:
        for what in lost:
            name = item.title or item.id or portable.summary(item.text, item.has_blanks)
            message = f"in {quoted(name)}, {to.title} cannot carry {what}; keep your original file"
            problems.advice(item.location, message, LOST_IN_FORMAT)
    for _, (first, *others) in groupby([] if to.holds_cards else cards, lambda card: card.location.path):
        message = f"{to.title} cannot carry cards ({1 + len(others)} left out); keep your original file"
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
