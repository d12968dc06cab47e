"""An index to the course's Moodle bundles, by which the browser cuts any choice of questions out of them."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from coursebank.formats.moodle.writing import Block, MoodleWriter
from coursebank.formats.registry import DOWNLOADS
from coursebank.formats.writing.bundle import as_bytes
from coursebank.model.course import Course
from coursebank.model.items import Key
from coursebank.model.notes import NeededNotes
from coursebank.render import assets
from coursebank.targets.downloads import Download


class Basket(NamedTuple):
    downloads: Sequence[Download]
    # web/bank/cutting.js describes what the browser gets.
    script: assets.Asset
    # The catalogue's places of questions that are in no download.
    withheld: list[int]


def make_basket(course: Course, whole_course: Sequence[Download], places: Mapping[Key, int]) -> Basket | None:
    """None if the course has no bundle for Moodle. `places` are the catalogue's."""
    downloads, indexes = [], {}
    for download in whole_course:
        if isinstance(download.writer, MoodleWriter):
            downloads.append(download)
            indexes[download.format] = _index(download, download.writer, places, course.notes)
    if not downloads:
        return None
    held_back = {item.key for item in course.questions} - {item.key for item in downloads[0].items}
    withheld = sorted(places[question] for question in held_back if question in places)
    return Basket(downloads, assets.data_script("basket", indexes), withheld)


def _index(download: Download, writer: MoodleWriter, places: Mapping[Key, int], notes: NeededNotes) -> dict[str, Any]:
    # For each note, the places of the questions that bring it along.
    bringers = defaultdict(list)
    for question in download.items if notes else ():
        if question.key in places:
            for note in notes.get(question.key, ()):
                bringers[note.key].append(places[question.key])

    def owner(block: Block) -> int | list[int] | str:
        if block.question:
            return places.get(block.question.key, bringers.get(block.question.key, []))
        return "category" if block.is_category else "file"

    lost = defaultdict(list)
    for question in download.items if download.lost else ():
        for what in writer.piece(question).lost if question.key in places else ():
            lost[download.language.t(what)].append(places[question.key])
    blocks = list(writer.blocks(download.items))
    return {
        "uri": download.uri,
        "extension": DOWNLOADS[download.format].extension,
        "checksum": zlib.adler32(as_bytes(download.bundle.content).replace(b"\r\n", b"\n")),
        "lineCounts": [block.text.count("\n") for block in blocks],
        "owners": list(map(owner, blocks)),
        "lost": lost,
    }
