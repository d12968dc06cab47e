"""A part is one folder and one line of the registry, and no format takes it for something else."""

import re
import zipfile
from dataclasses import dataclass, fields
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest

from coursebank.api.loading import load
from coursebank.formats.registry import DOWNLOADS, FORMATS
from coursebank.formats.writing.bundle import TYPE_LOST, as_bytes
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.writing.templates import macros
from coursebank.language import Language
from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.model.problems import Problems
from coursebank.model.text import Format, Text
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.order.part import ORDER
from coursebank.parts.question_type import QuestionType
from coursebank.parts.registry import TYPES
from seen import RENDERER
from support import ROOT, write

PACKAGE = ROOT / "plugins/coursebank"


def test_order_is_named_only_in_its_folder_the_registry_and_the_formats_that_carry_it():
    named = re.compile(r"""\bOrder\b|\bORDER\b|parts[./]order|["'|]order["'|]""")
    sources = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".html", ".js", ".css"))
    own = (path for path in sources if not {"vendor", "built"} & set(path.parts))
    places = {"/".join(path.relative_to(PACKAGE).parts[:2]) for path in own if named.search(path.read_text("utf-8"))}
    carriers = {f"formats/{name}" for name in ("gift", "moodle", "moodle_xml", "qti", "spreadsheet", "typed")}
    # A section's key for the order of its files, and a TeX command.
    namesakes = {"course/lesson.py", "markup/tex"}
    assert places - namesakes == {"parts/order", "parts/registry.py", *carriers}


@pytest.mark.parametrize("name", TYPES)
def test_a_registered_part_is_complete(name):
    its_type = TYPES[name]
    assert (PACKAGE / "parts" / its_type.folder / "widget.html").is_file()
    static = macros(f"parts/{its_type.folder}/static.html", Language())
    assert callable(static.response) and callable(static.answer)
    keys = {"gaps" if field.name == "named" else field.name for field in fields(its_type.part) if field.compare}
    assert keys <= set(its_type.schema.model_fields)
    # A format would take a subclass for the part that it extends.
    assert [each for each in TYPES.values() if issubclass(its_type.part, each.part)] == [its_type]


@dataclass(frozen=True, kw_only=True)
class Ranking(Part):
    """Known to no format. It borrows the templates of a folder."""

    __module__ = ORDER.part.__module__
    type = "ranking"
    steps: tuple[Text, ...]

    def answer_texts(self):
        return [step.value for step in self.steps]


@pytest.mark.parametrize(
    ("name", "essay"),
    [("gift", "{\n\t####"), ("moodle-xml", 'type="essay"'), ("qti", "essay_question")],
)
def test_a_part_that_a_format_does_not_carry_goes_out_in_its_static_form(name, essay, tmp_path, monkeypatch):
    monkeypatch.setitem(TYPES, "ranking", QuestionType(Ranking, "Ranking", ORDER.widget, ORDER.static_form))
    course = load(write(tmp_path, {"a.gift": "Stand-in.{T}"}), Problems())[1]
    [stand_in] = course.questions
    text, *steps = (Text(words, Format.PLAIN, stand_in.location) for words in ("Rank these.", "Ant", "Bee"))
    question = Question(key=stand_in.key, location=stand_in.location, text=text, part=Ranking(steps=tuple(steps)))
    bundle = (
        DOWNLOADS[name]
        .writer(PortableHtml(RENDERER, SimpleNamespace(course=course), lambda _: None))
        .bundle([question], "T")
    )
    content = as_bytes(bundle.content)
    if not FORMATS[name].is_text:
        archive = zipfile.ZipFile(BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    assert bundle.lost == {TYPE_LOST: 1}
    assert essay in content.decode()
    # Out of order in the text, and in order in the feedback.
    assert re.findall("Ant|Bee", content.decode()) == ["Bee", "Ant", "Ant", "Bee"]


def test_a_cloze_has_a_part_for_each_blank_of_its_present_text():
    first, second = (Text(words, Format.MARKDOWN, Location(Path("a"))) for words in ("[[a|b]] `[[c]]` [[d]]", "[[e]]"))
    cloze = Question(location=first.location, text=first, part=Cloze(case_sensitive=True)).part
    gaps = [(list(gap.part.answer_texts()), gap.part.case_sensitive) for gap in cloze.gaps.values()]
    assert gaps == [(["a", "b"], True), (["d"], True)]
    assert Question(location=first.location, text=first, part=cloze).part is cloze
    assert [blank.spellings for blank in Question(location=first.location, text=second, part=cloze).blanks] == [["e"]]
