"""An index to the course's bundles, by which the browser cuts any choice of questions out of them."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from coursebank.formats.moodle.writing import MoodleWriter
from coursebank.formats.registry import DOWNLOADS
from coursebank.model.course import Course
from coursebank.model.items import Item, Key
from coursebank.model.notes import NeededNotes
from coursebank.render import assets
from coursebank.targets.downloads import Download

_Owner = int | list[int]


class Basket(NamedTuple):
    downloads: Sequence[Download]
    # web/bank/cutting.js describes what the browser gets.
    script: assets.Asset
    # The catalogue's places of questions that are in no download.
    withheld: list[int]


def make_basket(course: Course, whole_course: Sequence[Download], places: Mapping[Key, int]) -> Basket | None:
    """None if the course has no bundle for Moodle or for paper. `places` are the catalogue's."""
    downloads = [each for each in whole_course if isinstance(each.writer, MoodleWriter) or each.format == "print"]
    if not downloads:
        return None
    indexes = {download.format: _index(download, places, course.notes) for download in downloads}
    held_back = {item.key for item in course.questions} - {item.key for item in downloads[0].items}
    withheld = sorted(places[question] for question in held_back if question in places)
    return Basket(downloads, assets.data_script("basket", indexes), withheld)


def _index(download: Download, places: Mapping[Key, int], notes: NeededNotes) -> dict[str, Any]:
    # For each note, the places of the questions that bring it along.
    bringers = defaultdict(list)
    for question in download.items if notes else ():
        if question.key in places:
            for note in notes.get(question.key, ()):
                bringers[note.key].append(places[question.key])

    def owner(item: Item) -> _Owner:
        return places.get(item.key, bringers.get(item.key, []))

    lost = defaultdict(list)
    for question, own in download.bundle.losses:
        for what in sorted(own) if question.key in places else ():
            lost[download.language.t(what)].append(places[question.key])
    writer, content = download.writer, download.written.published.read()
    return {
        "uri": download.outline_uri if download.is_heavy else download.uri,
        "isHeavy": download.is_heavy,
        "extension": DOWNLOADS[download.format].extension,
        "checksum": zlib.adler32(content.replace(b"\r\n", b"\n") if b"\r" in content else content),
        "lost": lost,
        "uploadLimit": download.upload_limit,
    } | (_blocks(writer, download.items, owner) if isinstance(writer, MoodleWriter) else _exam(download, owner))


def _blocks(writer: MoodleWriter, items: Sequence[Item], owner: Callable[[Item], _Owner]) -> dict[str, Any]:
    blocks = list(writer.blocks(items))
    return {
        "lineCounts": [block.text.count("\n") for block in blocks],
        "owners": [
            owner(each.question) if each.question else "category" if each.is_category else "file" for each in blocks
        ],
    }


def _exam(download: Download, owner: Callable[[Item], _Owner]) -> dict[str, Any]:
    from coursebank.formats.print.writer import PrintWriter

    writer, items = download.writer, download.items
    assert isinstance(writer, PrintWriter)
    return {
        "owners": list(map(owner, items)),
        "points": list(map(float, writer.points(items))),
        "orders": writer.orders(items),
    }
