"""What to tell an author about a file that looks like questions or a lesson, and is not published as one."""

import re
from collections.abc import Iterable
from pathlib import Path

from coursebank.formats.registry import FORMATS, FileFormat
from coursebank.model.problems import Unreadable
from coursebank.text_files import SourceFile

_AS_WORD = "if it contains questions, save it as .docx"
_AS_WORKBOOK = "if it contains questions, save it as .xlsx or .csv"
_AS_TEXT = 'copy its questions into a .txt file, numbered, with lettered options and an "Answer:" line below each'
_AS_NOTEBOOK = 'convert it with "jupytext --to ipynb", run it, and save it'
# What each is, and what to do.
_BY_SUFFIX = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), ("a document in a format that is not read", _AS_WORD)),
    **dict.fromkeys((".xls", ".xlsm", ".xlsb", ".numbers"), ("a workbook in a format that is not read", _AS_WORKBOOK)),
    **dict.fromkeys((".gdoc", ".gsheet", ".gform"), ("a link to Google Drive", "download it as .docx or .xlsx")),
    **dict.fromkeys((".apkg", ".colpkg"), ("an Anki package", 'in Anki, export it as "Notes in Plain Text"')),
    **dict.fromkeys((".rmd", ".qmd"), ("an R Markdown or Quarto lesson", _AS_NOTEBOOK)),
    ".mbz": ("a Moodle backup", "restore it in Moodle, and export its question bank as Moodle XML"),
    ".h5p": ("an H5P activity", _AS_TEXT),
    ".bnk": ("an ExamView bank", "in ExamView, export it as Rich Text, and save that as .docx"),
    ".rsp": ("a Respondus quiz", "in Respondus, save it as a QTI package"),
    ".pg": ("a WeBWorK problem", "rewrite it in YAML, with variables"),
}
_LETTERED = r"(?:^[ \t*]*+\(?[a-h][.)][ \t].*+\n\s*+){3}"
_ASKS = r"(?:question|prompt|stem|frage|pregunta|pergunta)"
_ANSWERS = r"(?:answer|option|choice|correct|antwort|respuesta|r[ée]ponse|resposta)"
_BY_CONTENT = (
    (
        (".tex",),
        r"\\begin\{(?:quiz|multi)\}",
        "questions for LaTeX's moodle package",
        "compile it, and use the -moodle.xml file that it writes",
    ),
    (
        (".tex",),
        r"\\(?:correctchoice|bonne)\s*+\{",
        "Auto Multiple Choice questions",
        "convert it to Moodle XML with amc2moodle",
    ),
    ((".tex",), r"\\begin\{(?:questions|choices)\}", "a LaTeX exam", _AS_TEXT),
    (
        (".dat", ".xml"),
        r"<POOL\b|<bbmd_",
        "a Blackboard pool",
        "in Blackboard, export it as a QTI 2.1 package",
    ),
    (
        (".xml",),
        r"<(?:multiplechoice|choice|numerical|string|option)response\b",
        "an Open edX problem",
        "rewrite it in YAML or GIFT",
    ),
    (
        (".json", ".yml", ".yaml", ".xml", ".toml", ".js"),
        rf"""\A(?=(?s:.*?)["'<\s]{_ASKS}\w*+["']?\s*+[:=>])(?s:.*?)["'<\s]{_ANSWERS}\w*+["']?\s*+[:=>]""",
        "another program's questions",
        'put them in a .csv file with the columns "Question", "A", "B", "C", "D" and "Answer"',
    ),
    (
        (".csv", ".tsv"),
        rf"\A(?:.*+\n){{0,9}}?(?=.*?\b{_ASKS})(?=.*?{_ANSWERS})",
        "a table of questions with columns that are not known",
        'name the columns "Question", "A", "B", "C", "D" and "Answer"',
    ),
    (
        (".txt",),
        _LETTERED,
        "typed questions with no answers marked",
        'number each question, and put a line such as "Answer: B" below its options',
    ),
    ((".html", ".htm", ".rst", ".adoc", ".org", ".text", ""), _LETTERED, "typed questions", _AS_TEXT),
)
_NAMED_AS_QUESTIONS = re.compile(r"quiz|exam(?!pl)|question|midterm|(?<![a-z])(?:test|mcq)", re.IGNORECASE)
_MAX_SAMPLE = 20_000


def formats_to_name(path: Path) -> list[FileFormat]:
    """Those that may read such a file, but only if the author names it."""
    return [each for each in FORMATS.values() if each.only_when_named and path.suffix.lower() in each.suffixes]


def readable_as(path: Path) -> str | None:
    """The name of the format that would read it, if the author named it."""
    file = SourceFile(path)
    try:
        return next((each.title for each in formats_to_name(path) if each.recognises(file)), None)
    except Unreadable:
        return None


def foreign_form(path: Path) -> str | None:
    """What a file looks like and what to do with it, if it may hold questions in a form that is not read."""
    found = _BY_SUFFIX.get(path.suffix.lower()) or next(iter(_forms_of(path)), None)
    return found and f"it looks like {found[0]}; {found[1]}"


def _forms_of(path: Path) -> Iterable[tuple[str, str]]:
    file = SourceFile(path)
    if file.suffix == ".pdf" and _NAMED_AS_QUESTIONS.search(path.stem):
        yield "questions in a PDF", f"use the document that it was made from, or {_AS_TEXT}"
    for suffixes, sign, what, remedy in _BY_CONTENT:
        try:
            if file.suffix in suffixes and re.search(sign, file.sample[:_MAX_SAMPLE], re.IGNORECASE | re.MULTILINE):
                yield what, remedy
        except Unreadable:
            return
