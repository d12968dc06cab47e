"""A labelled image in a bank and in downloads."""

import json
import re
import zipfile

import pytest

from exports import export, qti_items
from support import COURSES, coursebank, write

BANK = """questions:
- type: label
  text: Name them.
  image: a loop.svg
  alt: A "loop" of <wire>.
  labels:
    - {text: Cell, at: [10, 50.5], where: On the left}
    - {text: Lamp, at: [90, 5]}
  distractors: Switch
"""


def bank(folder, text=BANK):
    drawing = (COURSES / "science/loop.svg").read_text("utf-8")
    return write(folder, {"bank.yml": text, "a loop.svg": drawing}) / "bank.yml"


def test_it_survives_a_conversion(tmp_path):
    again = export(bank(tmp_path), "yaml")[0].rename(tmp_path / "again.yml")
    [question] = json.loads(export(again, "json")[0].read_text("utf-8"))["questions"]
    assert (question["image"], question["distractors"]) == ("a loop.svg", ["Switch"])
    assert question["labels"][0] == {"text": "Cell", "at": [10, 50.5], "where": "On the left"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[90, 5]", "[190, 5]", ":8: .*from 0 to 100"),
        ("[90, 5]", "[90]", ":8: .*two percentages"),
        ("[90, 5]", "[10, 50.5]", ":2: .*at the same place"),
        ("a loop.svg", "gone.svg", ":4: .*gone.svg"),
    ],
)
def test_a_fault_is_reported_at_its_line(old, new, message, tmp_path):
    assert re.search(message, coursebank(tmp_path, "check", bank(tmp_path, BANK.replace(old, new))).stderr)


def test_paper_has_the_image_its_pins_and_a_key_by_letter(tmp_path):
    paper = export(bank(tmp_path), "print", "--versions", "1")[0].read_text("utf-8")
    assert "data:image/svg+xml" in paper and "left:10%;bottom:49.5%" in paper and "right:10%;top:5%" in paper
    options = re.findall(r"<li>(\w+)</li>", paper)
    key = re.findall(r"<li>(\w)\. <b>(\w+)</b>", paper)
    assert key == [("ABC"[options.index(name)], name) for name in ("Cell", "Lamp")]


def test_canvas_matches_each_place_with_its_label(tmp_path):
    package = export(bank(tmp_path), "qti")[0]
    [item] = qti_items(package)
    wording = {label.get("ident"): label.findtext(".//mattext") for label in item.iter("response_label")}
    places = [menu.findtext("material/mattext") for menu in item.iter("response_lid")]
    assert places == ["1: On the left", "2: 90% from the left, 5% from the top"]
    assert [wording[test.text] for test in item.iter("varequal")] == ["Cell", "Lamp"]
    assert any(name.endswith(".svg") for name in zipfile.ZipFile(package).namelist())
