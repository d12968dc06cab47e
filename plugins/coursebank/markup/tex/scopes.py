"""Which macros a formula may use: the course's, its page's, and those defined earlier in its own text."""

import re
from bisect import bisect_right
from collections import defaultdict
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from coursebank.markup.codes import BAD_MATH
from coursebank.markup.scan import Span, scan
from coursebank.markup.tex.commands import with_known_commands
from coursebank.markup.tex.environments import with_known_environments
from coursebank.markup.tex.faults import percent_message, without_comments
from coursebank.markup.tex.macros import DEFINITION, Macro, Scope, apply_macros
from coursebank.markup.tex.tokens import TOO_FAR, BadFormula
from coursebank.model.course import Course
from coursebank.model.items import Item
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.model.text import Text

_NAME = re.compile(r"\\(?:[A-Za-z]+|.)")
_MAX_RUNAWAYS = 20
# A cell and a line in a file, or an offset in a text.
_Place = tuple[int, ...]


def _place(location: Location) -> _Place:
    return location.cell, location.line


class _Expander:
    """A macro that runs away costs much time, so after a few of them no other is tried."""

    def __init__(self) -> None:
        self._runaways = 0

    def apply(self, tex: str, scope: Scope, defined: dict[str, Macro]) -> str:
        if self._runaways >= _MAX_RUNAWAYS:
            raise BadFormula("an earlier formula expands too far")
        try:
            return apply_macros(tex, scope, defined)
        except BadFormula as reason:
            self._runaways += str(reason) == TOO_FAR
            raise


class _Definitions:
    """Those of one file or text. Each lasts from its place until the next of the same name."""

    def __init__(self, expander: _Expander) -> None:
        self._expander = expander
        self.by_name: dict[str, list[tuple[_Place, Macro]]] = {}

    def read(self, tex: str, place: _Place, outer: Scope) -> None:
        """Formulas must come in order. A faulty one is reported when it is shown."""
        defined: dict[str, Macro] = {}
        with suppress(BadFormula):
            self._expander.apply(without_comments(tex)[0], self.scope(place, outer), defined)
        for name, macro in defined.items():
            self.by_name.setdefault(name, []).append((place, macro))

    def scope(self, place: _Place | None, outer: Scope) -> Scope:
        """Without a place, it is the scope at the end."""

        def find(name: str) -> Macro | None:
            if not (history := self.by_name.get(name)):
                return outer(name)
            if count := len(history) if place is None else bisect_right(history, place, key=lambda entry: entry[0]):
                return history[count - 1][1]
            return outer(name) or (history[0][1] if history[0][1].is_new else None)

        return find


# A preview asks this of every text after each edit.
@lru_cache(maxsize=50_000)
def _may_define(source: str) -> bool:
    return bool(DEFINITION.search(source))


def _defining(text: Text) -> list[Span]:
    if "\\" not in text.value or not _may_define(text.value):
        return []
    return [span for span in scan(text.value, text.format) if span.is_formula and DEFINITION.search(span.content)]


def _defined_by(item: Item) -> list[str]:
    """In its text, unless that differs between its variants."""
    found = [span.content for span in _defining(item.text)]
    is_steady = all([span.content for span in _defining(each.text)] == found for each in item.variants() if found)
    return found if is_steady else []


class Scopes:
    """A question has the macros of the page that it is written in. One from a bank has those of its first page."""

    def __init__(self, course: Course, problems: Problems) -> None:
        self._course = course
        self._problems = problems
        self._expander = _Expander()
        self._of_course = {name: Macro.of(tex) for name, tex in course.macros.items()}
        self._of_texts: dict[tuple[Location, str], _Definitions] = {}

    def standard(self, span: Span, text: Text) -> str:
        """The formula with no macros, definitions or comments. Raises BadFormula."""
        tex = span.content
        if "%" in tex:
            tex, doubtful = without_comments(tex)
            for number in doubtful[:1]:
                line = span.content.split("\n")[number]
                offset = max(text.value.find(line, span.start, span.end), span.start)
                self._problems.error(text.location_at(offset), percent_message(span, text), BAD_MATH)
        if "\\" not in tex:
            return tex
        tex = with_known_environments(with_known_commands(self._applied(tex, span, text)))
        return tex if tex.endswith("\\ ") else tex.strip()

    def expanded(self, span: Span, text: Text) -> str:
        """The formula as it was written, but for the author's own macros. Raises BadFormula."""
        tex = without_comments(span.content)[0]
        return span.content if (applied := self._applied(tex, span, text)) == tex else applied

    def _applied(self, tex: str, span: Span, text: Text) -> str:
        scope = self._scope(text, span.start)
        has_macros = DEFINITION.search(tex) or any(map(scope, _NAME.findall(tex)))
        return self._expander.apply(tex, scope, {}) if has_macros else tex

    @property
    def has_macros(self) -> bool:
        return bool(self._of_course or self._of_files)

    @cached_property
    def version(self) -> int:
        """Changes when the macros of a question do, unless its own file has changed."""
        # Without the places of the definitions, which any edit above them moves.
        by_file = {
            path: hash(tuple((name, history[-1][1]) for name, history in file.by_name.items()))
            for path, file in self._of_files.items()
        }
        lent = tuple((item.key, by_file[home]) for item, home in self._first_pages if home in by_file)
        return hash((tuple(self._of_course.items()), lent))

    def _scope(self, text: Text, offset: int) -> Scope:
        own = self._of_texts.get(key := (text.location, text.value))
        if own is None:
            own = self._of_texts[key] = _Definitions(self._expander)
            for span in _defining(text):
                own.read(span.content, (span.end,), self._around(text.location, defines=True))
        return own.scope((offset,), self._around(text.location, defines=bool(own.by_name)))

    def _around(self, location: Location, defines: bool) -> Scope:
        """Of a text. One that `defines` macros itself does not get its own from the file."""
        scope: Scope = self._of_course.get
        if homes := self._homes.get(location.path):
            index = bisect_right(homes, _place(location), key=lambda entry: entry[0])
            home = homes[max(index - 1, 0)][1]
            if home != location.path and (of_page := self._of_files.get(home)):
                scope = of_page.scope(None, scope)
        of_file = self._of_files.get(location.path)
        return of_file.scope((location.cell, location.line - defines), scope) if of_file else scope

    @cached_property
    def _of_files(self) -> dict[Path, _Definitions]:
        """From the text of lessons, and of questions and cards."""
        found: defaultdict[Path, list[tuple[_Place, str]]] = defaultdict(list)
        for body in (page.body for page in self._course.pages() if page.body):
            for span in _defining(body):
                found[body.location.path].append((_place(body.location_at(span.start)), span.content))
        for item in (*self._course.questions, *self._course.cards):
            for tex in _defined_by(item) if "\\" in item.text.value and _may_define(item.text.value) else ():
                found[item.location.path].append((_place(item.text.location), tex))
        files = {path: _Definitions(self._expander) for path in found}
        for path, formulas in found.items():
            for place, tex in sorted(formulas, key=lambda formula: formula[0]):
                files[path].read(tex, place, self._of_course.get)
        return files

    @cached_property
    def _first_pages(self) -> list[tuple[Item, Path]]:
        """Each item of a bank, with the file of its first page."""
        if not self._of_files:
            return []
        pages = list(self._course.pages())
        lessons = {page.body.location.path for page in pages if page.body}
        first = {item.key: (item, page.location.path) for page in reversed(pages) for item in page.items}
        return [(item, home) for item, home in first.values() if item.location.path not in lessons]

    @cached_property
    def _homes(self) -> dict[Path, list[tuple[_Place, Path]]]:
        """For each bank, where its items start, and the lessons that lend them macros."""
        homes: defaultdict[Path, list[tuple[_Place, Path]]] = defaultdict(list)
        for item, home in self._first_pages:
            homes[item.location.path].append((_place(item.location), home))
        return {path: sorted(starts) for path, starts in homes.items()}
