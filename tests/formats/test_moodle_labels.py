"""A label is Moodle's drag and drop onto image."""

import base64
import re
import struct
from xml.etree import ElementTree

import pytest

from coursebank.formats.writing.pictures import Picture
from coursebank.markup.media.kinds import data_url
from exports import bank, export
from support import coursebank, questions_in, write

# Only its header, which says 400 by 200.
GIF = base64.b64encode(b"GIF89a" + struct.pack("<HH", 400, 200) + bytes(20)).decode()
LABEL = """
questions:
  - id: loop
    type: label
    text: Name them.
    image: {image}
    alt: A <loop>.
    labels:
      - {{text: Cell, at: [0, 50.25], where: Left & low}}
      - {{text: R&D, at: [50, 25]}}
      - {{text: Cell, at: [100, 100], where: Beside the other cell}}
    distractors: [Switch]
"""


def exported(tmp_path, to, image="loop.svg"):
    write(tmp_path, {"loop.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="100%" viewBox="0 0 40 20"/>'})
    output, advice = export(bank(tmp_path, LABEL.format(image=image)), to)
    return output.rename(tmp_path / ("again.gift" if to == "gift" else "again.xml")), advice


def test_a_label_comes_back_from_xml_as_it_was(tmp_path):
    path, advice = exported(tmp_path, "moodle-xml")
    [again], [written] = questions_in(path), questions_in(tmp_path / "bank.yml")
    written["labels"][1]["text"] = "R&amp;D"
    assert not advice
    assert all(again[key] == written[key] for key in ("type", "text", "alt", "labels", "distractors"))


def test_each_drop_zone_lies_on_its_pin_and_within_the_image(tmp_path):
    [question] = ElementTree.parse(exported(tmp_path, "moodle-xml")[0]).iter("question")
    assert base64.b64decode(question.findtext("file")).startswith(b'<svg width="600" height="300" xmlns')
    drops = [[int(drop.findtext(tag)) for tag in ("choice", "xleft", "ytop")] for drop in question.iter("drop")]
    assert drops == [[1, 0, 132], [2, 268, 56], [1, 536, 262]]
    assert [drag.find("infinite") is not None for drag in question.iter("drag")] == [True, False, False]


@pytest.mark.parametrize(
    ("stated", "size"),
    [
        ("", (600, 300)),
        ("width='80'", (600, 300)),
        ("width='9em' height='2em'", (600, 300)),
        ("width='80px' height='30pt'", (80, 40)),
    ],
)
def test_a_drawing_keeps_only_a_size_that_is_fixed(stated, size):
    drawing = f"<svg xmlns='http://www.w3.org/2000/svg' {stated} viewBox='0 0 40 20'><g/></svg>"
    picture = Picture.at(data_url("image/svg+xml", drawing.encode()))
    assert (picture.width, picture.height) == size
    assert (picture.content == drawing.encode()) == (size != (600, 300))


@pytest.mark.parametrize(("to", "image"), [("gift", "loop.svg"), ("moodle-xml", "https://example.org/loop.png")])
def test_otherwise_each_pin_is_a_choice(tmp_path, to, image):
    path, advice = exported(tmp_path, to, image)
    note, *asked = questions_in(path)
    assert "becomes a question of its own" in advice and "<img" in note["text"]
    assert asked[0]["text"] == "(1) Left &amp; low"
    assert [[option["weight"] for option in each["options"]] for each in asked] == [
        [100, 0, 0],
        [0, 100, 0],
        [100, 0, 0],
    ]
    if to == "gift":
        assert base64.b64decode(re.search('base64,([^"]*)', note["text"])[1]).count(b"<circle") == 3


def from_moodle(tmp_path, image=GIF, second="<text>Lamp</text>"):
    drops = "".join(
        f"<drop><text>{text}</text><no>{no}</no><choice>{no}</choice><xleft>{left}</xleft><ytop>81</ytop></drop>"
        for no, text, left in ((1, "The cell", 75), (2, "On the right", 500))
    )
    drags = (
        f"<drag><no>1</no><text>Cell</text></drag><drag><no>2</no>{second}</drag><drag><no>3</no><text>X</text></drag>"
    )
    inside = f'<questiontext><text>Q</text></questiontext><file name="a.gif">{image}</file>{drags}{drops}'
    return bank(tmp_path, f'<quiz>\n<question type="ddimageortext">{inside}</question></quiz>', "bank.xml")


def test_a_drop_zone_becomes_a_pin_that_does_not_give_its_answer_away(tmp_path):
    [found] = questions_in(from_moodle(tmp_path))
    assert found["labels"] == [
        {"text": "Cell", "at": [25, 50]},
        {"text": "Lamp", "at": [100, 50], "where": "On the right"},
    ]
    assert (found["distractors"], found["image"]) == (["X"], f"data:image/gif;base64,{GIF}")


@pytest.mark.parametrize(
    ("change", "said"),
    [({"second": f'<file name="b.gif">{GIF}</file>'}, "labels that are pictures"), ({"image": "AAAA"}, "damaged")],
)
def test_what_cannot_be_a_label_is_named(tmp_path, change, said):
    result = coursebank(tmp_path, "convert", from_moodle(tmp_path, **change), "--to", "json")
    assert re.search(f"bank.xml:2: warning: .*{said}", result.stderr)
