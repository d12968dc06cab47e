"""Puts each question of a bank on a page: its lesson's, or one made for its lesson, category or file."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from coursebank.course.choice import FileChoice
from coursebank.course.outline import Page, made_page, title_of_file
from coursebank.model.items import Bank, Item
from coursebank.model.names import bank_name, natural_order, slug, without_number

MAX_SECTION_DEPTH = 30
_OWN_SUFFIXES = (".yml", ".yaml", ".json")


class Filing:
    def __init__(
        self, lesson_of: Callable[[Item], Page | None], is_placed: Callable[[Item], bool], choice: FileChoice
    ) -> None:
        self._known_as = choice.known_as
        self._lesson_of = lesson_of
        self._is_placed = is_placed
        self._sections: dict[tuple[Page, str], Page] = {}
        # Those made for the categories of imported banks, each with the series that it is sorted in.
        self._series: dict[Page, str | Path] = {}
        # Where a link to each bank leads.
        self.first_pages: dict[Path, Page] = {}

    def file_banks(self, folder: Page) -> None:
        """Made pages stand among the written ones where their bank's file name puts them."""
        folder.children = []
        for entry in folder.entries:
            if isinstance(entry, Page) and entry.is_folder:
                self._sections[folder, entry.name] = entry
                self.file_banks(entry)
        for entry in folder.entries:
            if isinstance(entry, Page):
                folder.children.append(entry)
            else:
                self._file_bank(entry, folder)

    def sort_categories(self, root: Page) -> None:
        for page in root.walk():
            series: dict[str | Path, list[int]] = {}
            for place, child in enumerate(page.children):
                if child in self._series:
                    series.setdefault(self._series[child], []).append(place)
            for places in series.values():
                members = sorted(
                    (page.children[place] for place in places), key=lambda each: natural_order(each.title.value)
                )
                for place, member in zip(places, members, strict=True):
                    page.children[place] = member

    def _file_bank(self, bank: Bank, folder: Page) -> None:
        categories = [question.category for question in bank.questions if question.category]
        common = tuple(os.path.commonprefix(categories))  # noqa: RUF071 - these are lists, not paths
        lessons: dict[str, Page] = {}
        own_page: Page | None = None
        for question in bank.questions:
            if self._is_placed(question):
                continue
            page = self._lesson_of(question) or lessons.get(question.lesson)
            if page is None:
                page = section = self._section(folder, question.category[len(common) :], question, bank)
                if question.lesson and question.lesson_title:
                    name = question.lesson.rpartition("/")[2]
                    page = lessons[question.lesson] = made_page(name, question.lesson_title, question.location)
                    page.id = question.lesson
                    section.children.append(page)
                elif section is folder:
                    page = own_page = own_page or _page_for_file(
                        bank, self._known_as(bank.location.path), common, folder
                    )
            page.filed.append(question)
            self.first_pages.setdefault(bank.location.path, page)

    def _section(self, folder: Page, names: tuple[str, ...], question: Item, bank: Bank) -> Page:
        page = folder
        for name in names[:MAX_SECTION_DEPTH]:
            # A folder of the same name takes the category in. Otherwise "C" and "C++" stay apart.
            existing = self._sections.get((page, slug(name)))
            if existing is None or not existing.is_folder:
                existing = self._sections.get((page, f"/{name}"))
            if existing is None:
                existing = self._sections[page, f"/{name}"] = made_page(name, name, question.location)
                page.children.append(existing)
                if (series := _series_of(name, bank)) is not None:
                    self._series[existing] = series
            page = existing
        return page


def _series_of(category: str, bank: Bank) -> str | Path | None:
    """Moodle exports Week 10 before Week 2. Where a bank has an order, the rest of that order may be meant."""
    if not bank.is_ordered:
        return bank.location.path
    start = re.match(r"\D*+(?=\d)", category)
    return start[0].strip().casefold() if start and bank.location.path.suffix.lower() not in _OWN_SUFFIXES else None


def _page_for_file(bank: Bank, file: Path, common: tuple[str, ...], folder: Page) -> Page:
    name = file.name.partition(".")[0]
    page = made_page(without_number(name), bank.title or (common[-1] if common else ""), bank.location)
    if not page.title.value:
        page.title = title_of_file(bank_name(file.name), bank.location, name)
    folder.children.append(page)
    return page


def share_credit(page: Page) -> None:
    """A made page shows, once, the credit that all the questions on and below it have."""
    for child in page.children:
        share_credit(child)
    if page.is_made:
        credits = {question.credit for below in page.walk() for question in below.filed}
        page.credit = next(iter(credits)) if len(credits) == 1 else None
