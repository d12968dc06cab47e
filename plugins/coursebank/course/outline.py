"""The tree of pages while it is being put together, and the URL of each."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from coursebank.codes import URL_TAKEN
from coursebank.course.codes import RESERVED_NAME
from coursebank.course.folder import Folder
from coursebank.course.lesson import WrittenLesson
from coursebank.model.credit import Credit
from coursebank.model.items import Bank, Item
from coursebank.model.location import Location, shown
from coursebank.model.names import slug, title_from, title_in_keys, without_number
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text

RESERVED_PATHS = ("bank", "review", "progress", "downloads", "credits")
# Windows keeps these names for devices, so no file or folder can have one.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(slots=True, eq=False)
class Page:
    name: str
    title: Text
    location: Location
    credit: Credit | None = None
    written: WrittenLesson | None = None
    id: str = ""
    # Made from a bank, and so free to take another URL.
    is_made: bool = False
    is_folder: bool = False
    entries: list["Page | Bank"] = field(default_factory=list)
    children: list["Page"] = field(default_factory=list)
    filed: list[Item] = field(default_factory=list)
    path: str = ""

    def walk(self) -> Iterator["Page"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_empty(self) -> bool:
        return not (self.written or self.filed or self.children)


def title_of_file(name: str, location: Location, name_in_keys: str = "") -> Text:
    return Text(title_from(name), Format.PLAIN, location, neutral=title_in_keys(name_in_keys or name))


def made_page(name: str, title: str, location: Location) -> Page:
    return Page(slug(name) or "questions", Text(title, Format.PLAIN, location), location, is_made=True)


def _name_of(stem: str) -> str:
    return slug(without_number(stem)) or slug(stem) or "page"


def written_path(file: Path, top: Path) -> str:
    """The URL of a lesson, or of the section that an index describes."""
    *folders, _ = file.relative_to(top).parts
    names = folders if file.stem.lower() == "index" else [*folders, file.stem]
    return "/".join(map(_name_of, names))


def lesson_page(lesson: WrittenLesson, stem: str, path: str) -> Page:
    location = Location(lesson.body.location.path)
    title = lesson.title or title_of_file(stem, location)
    return Page(_name_of(stem), title, location, lesson.credit, lesson, lesson.id or path, path=path)


def outline(folder: Folder, top: Path) -> Page:
    """The pages that authors wrote. Banks keep their places among `entries` until they are filed."""
    path = written_path(folder.path / "index.md", top)
    if folder.index:
        page = lesson_page(folder.index, folder.path.name, path)
    else:
        location = Location(folder.path)
        title = title_of_file(folder.path.name, location)
        page = Page(_name_of(folder.path.name), title, location, folder.credit, id=path, path=path)
    page.is_folder = True
    for entry in folder.entries:
        if isinstance(entry, Bank):
            page.entries.append(entry)
        elif isinstance(entry, Folder):
            page.entries.append(outline(entry, top))
        else:
            file = entry.known_as
            page.entries.append(lesson_page(entry, file.stem, written_path(file, top)))
    page.children = [entry for entry in page.entries if isinstance(entry, Page)]
    return page


def drop_empty(page: Page) -> None:
    for child in page.children:
        drop_empty(child)
    page.children = [child for child in page.children if not child.is_empty()]


def first_free(name: str, is_taken: Callable[[str], bool], last_tried: dict[str, int] | None = None) -> str:
    """`last_tried` keeps a long run of namesakes from each starting at 1."""
    last_tried = {} if last_tried is None else last_tried
    number = last_tried.get(name, 1)
    while is_taken(free := name if number == 1 else f"{name}-{number}"):
        number += 1
    last_tried[name] = number
    return free


def path_of_uri(uri: str) -> str:
    """The URL at which MkDocs publishes a Markdown page."""
    stem = posixpath.splitext(uri)[0]
    folder, name = posixpath.split(stem)
    return folder if name in ("index", "README") else stem


def assign_urls(root: Page, docs_uris: Collection[str], problems: Problems) -> dict[str, str]:
    """Give each made page a free URL, and report written pages that share one. Returns those taken."""
    taken = dict.fromkeys(RESERVED_PATHS, "a page that coursebank makes")
    taken |= {path_of_uri(uri).lower(): f"{uri} in the docs folder" for uri in docs_uris if uri.endswith(".md")}
    for page in root.walk():
        if page is root or page.is_made:
            continue
        if page.path in taken:
            message = f"this would be published at {page.path}/, and so would {taken[page.path]}; rename one of them"
            problems.error(page.location, message, URL_TAKEN)
        elif _DEVICE.fullmatch(page.name):
            message = f"Windows cannot make a folder named {page.name}, so this site will not build there; rename this"
            problems.warning(page.location, message, RESERVED_NAME)
        taken.setdefault(page.path, shown(page.location.path))

    def is_taken(path: str) -> bool:
        name = posixpath.basename(path)
        return path in taken or name == "index" or bool(_DEVICE.fullmatch(name))

    last_tried: dict[str, int] = {}
    for parent in root.walk():
        for page in parent.children:
            if page.is_made:
                page.path = first_free(posixpath.join(parent.path, page.name), is_taken, last_tried)
                taken[page.path] = shown(page.location.path)
    return taken
