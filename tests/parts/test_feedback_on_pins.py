"""What an author says of one pin of a label reaches every download."""

import json
from xml.etree import ElementTree

import pytest

from exports import export, qti_items
from support import COURSES, write

BANK = """questions:
- type: label
  text: Name them.
  image: loop.svg
  alt: A loop.
  labels: [{text: Cell, at: [10, 50], feedback: It drives the *current*.}, {text: Lamp, at: [90, 50]}]
"""
SAID = "It drives the <em>current</em>."


@pytest.fixture
def bank(tmp_path):
    drawing = (COURSES / "science/loop.svg").read_text("utf-8")
    return write(tmp_path, {"bank.yml": BANK, "loop.svg": drawing}) / "bank.yml"


def test_it_survives_a_conversion(bank):
    again = export(bank, "yaml")[0].rename(bank.with_name("again.yml"))
    [question] = json.loads(export(again, "json")[0].read_text("utf-8"))["questions"]
    assert [pin.get("feedback") for pin in question["labels"]] == ["It drives the *current*.", None]


@pytest.mark.parametrize("to", ["gift", "print"])
def test_it_stays_with_its_pin(bank, to):
    written = export(bank, to, *["--versions", "1"] * (to == "print"))[0].read_text("utf-8")
    assert written.count("It drives the") == 1
    assert written.index("It drives the") < written.rindex("Lamp")


def test_moodle_gets_it_as_general_feedback(bank):
    written, said = export(bank, "moodle-xml")
    general = ElementTree.parse(written).findtext("question[@type='ddimageortext']/generalfeedback/text")
    assert f"<dt>Cell</dt><dd>{SAID}</dd>" in general
    assert "feedback on a label's pins" in said


def test_canvas_gets_it_as_general_feedback(bank):
    package, said = export(bank, "qti")
    [item] = qti_items(package)
    assert SAID in item.findtext("itemfeedback[@ident='general_fb']//mattext")
    assert "feedback on a label's pins" in said
