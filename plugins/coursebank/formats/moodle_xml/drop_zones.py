"""A label as Moodle's "drag and drop onto image", and back. A pin is the middle of a drop zone."""

import base64
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from coursebank.codes import MISSING_FILE
from coursebank.formats.codes import MISSING_ANSWER
from coursebank.formats.moodle.answers import CannotShow
from coursebank.formats.moodle.filters import past_filters
from coursebank.formats.moodle.markers import AT, INFERRED, PICTURE_ALT
from coursebank.formats.moodle.reading import parsed
from coursebank.formats.moodle_xml.elements import Element
from coursebank.formats.moodle_xml.escaping import as_xml_text
from coursebank.formats.moodle_xml.texts import TextReader
from coursebank.formats.writing.pictures import Picture
from coursebank.language import Language
from coursebank.markup.fragments import words
from coursebank.model.problems import Unreadable
from coursebank.model.scores import plain_number
from coursebank.model.text import Format, Text
from coursebank.parts.label.part import Label, Pin
from coursebank.schema.numbers import parse_number

_ALT = re.compile(PICTURE_ALT.format("([^<]*)"))
_LINE_BREAK = re.compile(r"<br\s*/?>\s*")
_AT = re.compile(r"(100|\d{1,2}(?:\.\d{1,20})?) (100|\d{1,2}(?:\.\d{1,20})?)")


def _zone_size(labels: Iterable[str]) -> tuple[int, int]:
    """In pixels. Moodle makes every zone of a group as large as its longest label, in a 13px font."""
    lines = [[words(line) for line in _LINE_BREAK.split(label)] for label in labels] or [[""]]
    return 7 * max(len(line) for label in lines for line in label) + 22, 16 * max(map(len, lines)) + 22


def read_label(question: Element, stem: Text, texts: TextReader, language: Language) -> tuple[Label, Text]:
    drags = {drag.value("no"): drag for drag in question.all("drag") if drag.value("text") or drag.first("file")}
    if any(drag.first("file") for drag in drags.values()):
        raise CannotShow("labels that are pictures")
    background = question.first("file")
    image = texts.image(background) if background else ""
    if not (picture := Picture.at(image)):
        message = "its background image is missing or damaged; export it from Moodle again"
        raise Unreadable((background or question).location, message, MISSING_FILE)
    # A line break only kept a drop zone narrow.
    labels = {
        no: Text(_LINE_BREAK.sub(" ", drag.value("text")), Format.HTML, drag.location, imported=True)
        for no, drag in drags.items()
    }
    groups = {no: drag.value("draggroup") for no, drag in drags.items()}
    sizes = {
        group: _zone_size(drags[no].value("text") for no in groups if groups[no] == group)
        for group in set(groups.values())
    }
    pins = []
    for drop in question.all("drop"):
        if (no := drop.value("choice")) in labels:
            pins.append(Pin(labels[no], _place(drop, sizes[groups[no]], picture), _where(drop, labels[no])))
        elif no not in ("", "0"):
            raise Unreadable(
                drop.location, "this drop zone names no label; give <choice> a label's <no>", MISSING_ANSWER
            )
    used = {pin.text.value for pin in pins}
    spare = {label.value: label for label in labels.values() if label.value not in used}
    if alt := _ALT.search(stem.value):
        stem = replace(stem, value=stem.value.replace(alt[0], "", 1))
    described = html.unescape(alt[1]) if alt else language.t("Image to label")
    return Label(image=image, alt=described, labels=tuple(pins), distractors=tuple(spare.values())), stem


def _place(drop: Element, size: tuple[int, int], picture: Picture) -> tuple[Decimal, Decimal]:
    if own := _AT.fullmatch(drop.attributes.get(AT, "")):
        return Decimal(own[1]), Decimal(own[2])

    def middle(tag: str, zone: int, whole: int) -> Decimal:
        start = parsed(parse_number, drop.value(tag) or "0", drop.location)
        return round(min(max((start + zone // 2) * 100 / whole, Decimal(0)), Decimal(100)), 1)

    return middle("xleft", size[0], picture.width), middle("ytop", size[1], picture.height)


def _where(drop: Element, label: Text) -> str:
    """Teachers often name a zone by its answer, which is then left out."""
    said = words(drop.value("text")) if INFERRED not in drop.attributes else ""
    is_own = AT in drop.attributes
    return said if is_own or words(label.value).casefold() not in said.casefold() else ""


def label_elements(label: Label, picture: Picture, shown: Sequence[str], language: Language) -> Iterator[str]:
    """`shown` is the HTML of each pin's label, and then of each distractor."""
    uses = Counter(shown)
    numbers = {markup: number for number, markup in enumerate(uses, 1)}
    yield "<shuffleanswers/>"
    yield f'<file name="{picture.name}" encoding="base64">{base64.b64encode(picture.content).decode()}</file>'
    for markup, number in numbers.items():
        infinite = "<infinite/>" * (uses[markup] > 1)
        yield f"<drag><no>{number}</no>{as_xml_text(past_filters(markup))}<draggroup>1</draggroup>{infinite}</drag>"
    size = _zone_size(uses)
    for number, (pin, markup) in enumerate(zip(label.labels, shown, strict=False), 1):
        left, top = (
            max(min(round(percent * whole / 100) - zone // 2, whole - zone), 0)
            for percent, zone, whole in zip(pin.at, size, (picture.width, picture.height), strict=True)
        )
        attributes = f'{AT}="{" ".join(map(plain_number, pin.at))}"' + f' {INFERRED}="true"' * (not pin.where)
        where = as_xml_text(html.escape(pin.place_in_words(language), quote=False))
        yield (
            f"<drop {attributes}>{where}<no>{number}</no><choice>{numbers[markup]}</choice>"
            f"<xleft>{left}</xleft><ytop>{top}</ytop></drop>"
        )
