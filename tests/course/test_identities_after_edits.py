"""The preview brings identities up to date from an edit alone. They must be those of a cold build."""

import random
from dataclasses import replace
from pathlib import Path

from coursebank.course.edits.identities import identify_again
from coursebank.course.keys import identify
from coursebank.model.items import Card, Key
from coursebank.model.location import Location
from coursebank.model.text import Format, Text


def test_they_equal_those_worked_out_afresh():
    draw = random.Random(1)

    def card():
        place = Location(Path(draw.choice("ab")))
        front, back = (Text(f"{side} {draw.randrange(25)}", Format.PLAIN, place) for side in ("Front", "Back"))
        name, title = (draw.choice([""] * 20 + ["one", "two"]) for _ in range(2))
        return Card(location=place, text=front, back=(back,), id=name, title=title.upper())

    items = [card() for _ in range(40)]
    known, spreads = identify(items), set()
    for _ in range(300):
        start, earlier = draw.randrange(len(items)), items
        edited = [card() for _ in range(draw.randrange(3))] + [replace(items[start], key=Key())]
        items = [*items[:start], *edited, *items[start + 1 + draw.randrange(3) :]]
        identities, has_spread = identify_again(items, earlier, known)
        assert identities == identify(items)
        assert has_spread or all(known.get(key, identity) == identity for key, identity in identities.items())
        known = identities
        spreads.add(has_spread)
    assert spreads == {True, False}
