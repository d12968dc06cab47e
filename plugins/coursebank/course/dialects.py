"""Lessons that were written for Jupyter, MyST or GitHub. Only they pay for loading this."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from coursebank.formats.myst.blocks import Translator
from coursebank.formats.myst.lines import Line, as_text, lines_of
from coursebank.formats.myst.references import Label, References
from coursebank.formats.myst.signs import Dialect
from coursebank.language import Language
from coursebank.markup.markdown import COMMONMARK
from coursebank.model.problems import Problems

if TYPE_CHECKING:
    from coursebank.course.lesson import WrittenLesson


def rewrite(lesson: "WrittenLesson", dialect: Dialect, language: Language, problems: Problems) -> None:
    """Gives the lesson a body in the Markdown that MkDocs reads."""
    translator, start = Translator(dialect, language, problems), lesson.body.location
    if lesson.notebook:
        lines, lesson.files = lesson.notebook.translated(translator, language, problems)
    else:
        translator.add(lines_of(lesson.body.value, start))
        lines = translator.finish()
    lesson.body = as_text([Line(COMMONMARK, start), Line("", start), *lines], start)
    lesson.labels = None if dialect is Dialect.GITHUB else translator.directives.labels


def resolve_references(lessons: Sequence["WrittenLesson"], problems: Problems) -> None:
    labels: Mapping[Path, Mapping[str, Label]] = {each.body.location.path: each.labels or {} for each in lessons}
    titles = {each.body.location.path: each.title.value if each.title else each.known_as.stem for each in lessons}
    references = References(labels, titles, problems)
    for lesson in lessons:
        if lesson.labels is not None:
            lesson.body = references.resolved(lesson.body)
