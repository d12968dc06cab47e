"""Every file format. A format's own code is imported only when it is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from coursebank.language import Language, translatable
from coursebank.model.items import Bank, Item
from coursebank.model.problems import Problems
from coursebank.text_files import SourceFile

if TYPE_CHECKING:
    from coursebank.formats.writing.bundle import Writer
    from coursebank.formats.writing.portable import PortableHtml


@dataclass(frozen=True)
class FileFormat:
    """One that is read has `read` in its folder's `reader` module. A download also has `steps.html`."""

    name: str
    title: str
    folder: str
    # Of the files that it may read.
    suffixes: tuple[str, ...] = ()
    # The module with `recognises`. One apart from the reader spares other files the reader's imports.
    recognised_in: str = "signs"
    # Whether such a file in a content folder is published only if the author names it.
    only_when_named: bool = False
    # In the folder's `writer` module: a `Writer` for a download, or else a function that writes a whole bank.
    written_by: str = ""
    summary: str = ""
    # Only a download has one.
    extension: str = ""
    is_default: bool = False
    is_text: bool = True
    holds_cards: bool = False
    # Whether it holds whole lessons as working pages. Such a format is made in targets/standalone/, and has no writer.
    holds_lessons: bool = False
    # The options of `convert` that its writer takes.
    options: tuple[str, ...] = ()

    def _own(self, name: str) -> Any:
        return resolve_name(f"{__package__}.{self.folder}.{name}")

    def recognises(self, file: SourceFile) -> bool:
        return bool(self._own(f"{self.recognised_in}:recognises")(file))

    def read(self, file: SourceFile, problems: Problems, language: Language) -> Bank | None:
        """None if the file is not in this format."""
        if not self.recognises(file):
            return None
        bank: Bank = self._own("reader:read")(file, problems, language)
        return bank

    def writer(self, portable: "PortableHtml", **options: object) -> "Writer":
        writer: Writer = self._own(f"writer:{self.written_by}")(portable, **options)
        return writer

    def write_bank(self, items: Sequence[Item]) -> str | bytes:
        content: str | bytes = self._own(f"writer:{self.written_by}")(items)
        return content


# Of the formats that share a suffix, the first that recognises a file reads it.
_ALL = (
    FileFormat("table", "CSV", "table", (".csv", ".tsv", ".txt"), recognised_in="reader"),
    FileFormat("typed", translatable("Typed text or Word"), "typed", (".txt", ".docx"), only_when_named=True),
    FileFormat("aiken", "Aiken", "aiken", (".txt",)),
    FileFormat(
        "yaml",
        "YAML",
        "yaml_bank",
        (".yml", ".yaml"),
        written_by="write_yaml",
        summary="a bank to edit, with everything in it",
        holds_cards=True,
    ),
    FileFormat(
        "json",
        "JSON",
        "yaml_bank",
        (".json",),
        written_by="write_json",
        summary="the same, for programs",
        holds_cards=True,
    ),
    FileFormat(
        "xlsx",
        "spreadsheet",
        "spreadsheet",
        (".csv", ".tsv", ".txt", ".xlsx", ".ods"),
        only_when_named=True,
        written_by="write_xlsx",
        summary="the same, as an Excel workbook",
        is_text=False,
        holds_cards=True,
    ),
    FileFormat(
        "gift",
        "GIFT",
        "gift",
        (".gift", ".txt"),
        written_by="GiftWriter",
        summary="Moodle's text format",
        extension="gift.txt",
        is_default=True,
    ),
    FileFormat(
        "moodle-xml",
        translatable("Moodle XML"),
        "moodle_xml",
        (".xml",),
        written_by="MoodleXmlWriter",
        summary="Moodle's fuller format",
        extension="xml",
        is_default=True,
    ),
    FileFormat(
        "qti",
        "QTI",
        "qti",
        (".zip", ".imscc", ".xml", ".qti"),
        only_when_named=True,
        written_by="QtiWriter",
        summary="quizzes for Canvas",
        extension="qti.zip",
        is_text=False,
    ),
    FileFormat(
        "anki",
        "Anki",
        "anki",
        written_by="AnkiWriter",
        summary="cards and questions for Anki",
        extension="apkg",
        is_text=False,
        holds_cards=True,
    ),
    FileFormat(
        "print",
        translatable("Print"),
        "print",
        written_by="PrintWriter",
        summary="an exam and its answer key, as one HTML page",
        extension="print.html",
        options=("versions", "seed"),
    ),
    FileFormat(
        "html",
        translatable("Web page"),
        "",
        summary="a lesson, bank or deck as one working page",
        extension="page.html",
        holds_cards=True,
        holds_lessons=True,
    ),
    FileFormat(
        "scorm",
        "SCORM",
        "",
        summary="lessons that report their scores to an LMS",
        extension="scorm.zip",
        is_text=False,
        holds_cards=True,
        holds_lessons=True,
    ),
)
FORMATS = {each.name: each for each in _ALL}
WRITABLE = {each.name: each for each in _ALL if each.written_by or each.holds_lessons}
DOWNLOADS = {each.name: each for each in _ALL if each.extension}
DEFAULT_DOWNLOADS = tuple(each.name for each in _ALL if each.is_default)


def read_bank(path: Path, problems: Problems, language: Language, is_named: bool = True) -> Bank | None:
    """None if the file is not a bank. Raises Unreadable if it may be one, but cannot be read."""
    file = SourceFile(path)
    fitting = (
        each for each in FORMATS.values() if file.suffix in each.suffixes and (is_named or not each.only_when_named)
    )
    return next(filter(None, (each.read(file, problems, language) for each in fitting)), None)
