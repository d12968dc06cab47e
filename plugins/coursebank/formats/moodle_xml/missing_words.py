"""Moodle's "select missing words" and "drag and drop into text". Each place becomes a menu of its group's words."""

import re
from collections import defaultdict

from coursebank.codes import OVER_LIMIT
from coursebank.formats.moodle.codes import BAD_GAP
from coursebank.formats.moodle.gap_places import gap_name, with_named_blanks
from coursebank.formats.moodle.reading import partner_format
from coursebank.formats.moodle_xml.elements import Element
from coursebank.model.problems import Unreadable
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Option
from coursebank.parts.cloze.part import Cloze, NamedGap

# Each menu holds its own copy of its words.
MAX_MENU_CHARACTERS = 1_000_000

_PLACE = re.compile(r"\[\[([0-9]{1,9})\]\]")


def read_missing_words(question: Element, text: Text, shuffle: bool) -> tuple[Cloze, Text]:
    dragged = question.all("dragbox")
    choices = dragged or question.all("selectoption")
    words = [choice.value() for choice in choices]
    # Moodle shows a dragged word as HTML, and a menu's without tags.
    word_format = Format.HTML if dragged else partner_format(words)
    menus: dict[str, dict[str, Text]] = defaultdict(dict)
    for choice, word in zip(choices, words, strict=True):
        if word:
            menus[_group(choice)].setdefault(word, Text(word, word_format, choice.location, imported=True))
    places = list(_PLACE.finditer(text.value))
    if not places:
        raise Unreadable(text.location, "this text has no gap; write [[1]] where its first choice belongs", BAD_GAP)
    gaps, characters = [], 0
    for index, place in enumerate(places):
        number, location = int(place[1]) - 1, text.location_at(place.start())
        if not (0 <= number < len(words) and words[number]):
            raise Unreadable(
                location, f"{place[0]} does not match a choice; add that choice, or fix the number", BAD_GAP
            )
        menu = menus[_group(choices[number])]
        if (characters := characters + sum(len(word) + 20 for word in menu)) > MAX_MENU_CHARACTERS:
            message = f"this question's menus exceed {MAX_MENU_CHARACTERS:,} characters; split it"
            raise Unreadable(location, message, OVER_LIMIT)
        options = tuple(Option(shown, FULL if word == words[number] else NOTHING) for word, shown in menu.items())
        gaps.append(NamedGap(gap_name(index), Choice(options=options, shuffle=shuffle), location=location))
    return Cloze(named=tuple(gaps)), with_named_blanks(text, [place.span() for place in places])


def _group(choice: Element) -> str:
    return choice.value("group") or "1"
