"""A package as one bank, with a category for each quiz and each question once."""

import html
import re
from contextlib import closing, nullcontext
from dataclasses import asdict, dataclass
from xml.etree.ElementTree import Element

from coursebank.formats.containers.archive import Archive
from coursebank.formats.containers.xml_tree import location_of
from coursebank.formats.credits import lift_credit
from coursebank.formats.from_data import Fields, question_from
from coursebank.formats.qti.codes import QTI_CHANGED, QTI_ITEM, QTI_NOT_READ, QTI_PACKAGE, UNPUBLISHED_QUIZ
from coursebank.formats.qti.reading.fields import CannotRead
from coursebank.formats.qti.reading.markup import ItemMarkup
from coursebank.formats.qti.reading.package import Package
from coursebank.formats.qti.reading.quizzes import Quiz, find_quizzes
from coursebank.formats.qti.reading.version1 import Version1Item, metadata
from coursebank.formats.qti.reading.version2 import Version2Item
from coursebank.formats.qti.signs import ZIP_SUFFIXES
from coursebank.language import Language
from coursebank.markup.fragments import words
from coursebank.model.items import Bank, Item
from coursebank.model.location import Location
from coursebank.model.names import counted
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.text_files import SourceFile

MAX_TITLE = 255
MAX_PIECES = 500

_PIECE = re.compile(
    r"response_(?!label)\w+|\w+Interaction|gap|gapText|simple\w*Choice|\w*[fF]eedback(?<!displayfeedback)\w*"
)
_LONG_TITLE = 40
_STOCK_TITLE = re.compile(r"(?:Question|Frage|Pregunta|Pergunta|Questão|Q)? ?\d*", re.IGNORECASE)


@dataclass(slots=True)
class _Entry:
    quiz: Quiz
    file: str
    element: Element
    is_private: bool
    # False for a question in a bank that no quiz draws on.
    is_asked: bool = True


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    with closing(Archive(file.path)) if file.suffix in ZIP_SUFFIXES else nullcontext() as archive:
        return _read_package(Package(file.start, archive), file.start, problems, language)


def _read_package(package: Package, location: Location, problems: Problems, language: Language) -> Bank:
    quizzes = find_quizzes(package, location.path.name, problems)
    _report_missing(quizzes, problems)
    if not any(quiz.items for quiz in quizzes):
        raise Unreadable(
            location, "this package contains no QTI questions; export it again with its quizzes", QTI_PACKAGE
        )
    entries = _entries(quizzes)
    repeats = sum(len(quiz.items) for quiz in quizzes) - len(entries)
    titles = {_title(entry.quiz.title) for entry in entries}
    items: list[Item] = []
    private: list[Item] = []
    first_in: dict[str, Quiz] = {}
    # The first copy of a question decides whether it is private.
    for entry in sorted(entries, key=lambda entry: (not entry.is_asked, entry.is_private)):
        place = location_of(entry.element, package.location(entry.file))
        if (fields := _read_item(entry, package, place, problems)) is None:
            continue
        content = repr([value for name, value in fields.items() if name not in ("title", "points", "credit")])
        if fields["type"] != "note" and first_in.setdefault(content, entry.quiz) is not entry.quiz:
            repeats += 1
            continue
        if "options" in fields and entry.quiz.shuffles is not None:
            fields.setdefault("shuffle", entry.quiz.shuffles)
        fields["category"] = _title(entry.quiz.title) if len(titles) > 1 else ""
        if item := question_from(fields, place, problems, language):
            (private if entry.is_private else items).append(item)
    if repeats:
        message = f"left out {counted(repeats, 'repeated question')}; where a quiz and a bank differ, the quiz is read"
        problems.advice(location.exported(), message, QTI_NOT_READ)
    for quiz in quizzes:
        _report_settings(quiz, problems)
    title = titles.pop() if len(titles) == 1 else ""
    # A package's quizzes are files, which Canvas names at random.
    return Bank(location, tuple(items), title, unpublished=tuple(private), is_ordered=not package.is_whole)


def _entries(quizzes: list[Quiz]) -> list[_Entry]:
    """Canvas keeps a copy of each quiz question in a bank, where it misses later edits and is just as private."""
    # For each bank and item, whether only unpublished quizzes use it: as a copy, and by drawing on it.
    copied: dict[str, bool] = {}
    drawn: dict[str, bool] = {}
    for quiz in (quiz for quiz in quizzes if not quiz.is_bank):
        originals = (metadata(item).get("assessment_question_identifierref", "") for _, item in quiz.items)
        for uses, idents in ((copied, originals), (drawn, quiz.draws_on)):
            for ident in filter(None, idents):
                uses[ident] = uses.get(ident, True) and quiz.is_unpublished
    entries = []
    for quiz in quizzes:
        for file, item in quiz.items:
            ident = item.get("ident", "")
            draws = [drawn[name] for name in (quiz.ident, ident) if name in drawn]
            if not quiz.is_bank:
                entries.append(_Entry(quiz, file, item, quiz.is_unpublished))
            elif ident not in copied or (copied[ident] and not all(draws)):
                entries.append(_Entry(quiz, file, item, bool(draws) and all(draws), bool(draws)))
    return entries


def _read_item(entry: _Entry, package: Package, location: Location, problems: Problems) -> Fields | None:
    markup, title = ItemMarkup(package, entry.file), _title(entry.element.get("title", ""))
    name = quoted(title) if title else "this question"
    try:
        if sum(bool(_PIECE.fullmatch(element.tag)) for element in entry.element.iter()) > MAX_PIECES:
            raise CannotRead(f"it has over {MAX_PIECES} blanks, answers and comments")
        fields = (Version1Item if entry.element.tag == "item" else Version2Item)(entry.element, markup).read()
        title = "" if _STOCK_TITLE.fullmatch(title) else title
        if not (fields["text"] or title):
            raise CannotRead("it has no text")
    except CannotRead as reason:
        problems.warning(
            location,
            f"{name} is left out, since {reason}; change it and export again, or write it in a YAML bank",
            QTI_ITEM,
        )
        return None
    for change in markup.changes:
        problems.warning(location, f"in {name}, {change}; check that it still works", QTI_CHANGED)
    fields["text"] = fields["text"] or html.escape(title)
    # Our own downloads carry the credit in the general feedback, which a note does not have.
    holder = "text" if fields["type"] == "note" else "explanation"
    fields[holder], credit = lift_credit(fields.get(holder, ""))
    fields[holder] = markup.finished(fields[holder].removesuffix("<div></div>"))
    is_excerpt = title and _is_excerpt(title, words(fields["text"]))
    return fields | {"format": "html", "title": "" if is_excerpt else title, "credit": credit and asdict(credit)}


def _is_excerpt(title: str, text: str) -> bool:
    """Many programs make a title from the question's first words."""
    start, blank, _ = title.rstrip(".…").partition("[blank")
    return text.startswith(start) and (bool(blank) or len(title) >= min(len(text), _LONG_TITLE))


def _title(written: str) -> str:
    return " ".join(written.split())[:MAX_TITLE]


def _report_missing(quizzes: list[Quiz], problems: Problems) -> None:
    held = {quiz.ident for quiz in quizzes} | {item.get("ident", "") for quiz in quizzes for _, item in quiz.items}
    for quiz in quizzes:
        if quiz.draws_on - held:
            message = f"{quoted(quiz.title)} uses a question bank that is not in this package; export the whole course"
            problems.warning(quiz.location, message, QTI_PACKAGE)


def _report_settings(quiz: Quiz, problems: Problems) -> None:
    if quiz.is_unpublished:
        message = (
            f"{quoted(quiz.title)} is unpublished in Canvas, so a site leaves it out; to publish it, keep this package "
            'outside the content folder and run "coursebank convert PACKAGE --to yaml -o content/canvas.yml", '
            "or publish it in Canvas and export again"
        )
        problems.warning(quiz.location, message, UNPUBLISHED_QUIZ)
    description, credit = lift_credit(quiz.description)
    if not credit and (said := words(description)):
        message = (
            f"the description of {quoted(quiz.title)}, {quoted(said)}, is not read; put it in a lesson if it is needed"
        )
        problems.advice(quiz.location, message, QTI_NOT_READ)
