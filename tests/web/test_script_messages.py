"""How messages get from a catalogue to the scripts."""

import json
from decimal import Decimal

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from py_mini_racer import MiniRacer

from coursebank import language
from coursebank.language import Language
from coursebank.render import assets


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("ru", ["день", "дня", "дней"], {1: "день", 21: "день", 3: "дня", 11: "дней", Decimal("1.5"): "дней"}),
        ("ar", [*"abcdef"], {0: "a", 1: "b", 2: "c", 5: "d", 11: "e", 100: "f"}),
        ("fr", ["jour", "de jours", "jours"], {0: "jour", 1: "jour", 2: "jours", 1_000_000: "de jours"}),
        ("ja", ["日"], {1: "日", 2: "日"}),
    ],
)
def test_a_catalogue_has_as_many_plural_forms_as_its_language(tmp_path, monkeypatch, code, forms, expected):
    catalog = Catalog(code)
    catalog.add(("day", "days"), forms)
    with (tmp_path / f"{code}.po").open("wb") as file:
        write_po(file, catalog)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    assert {count: Language(code).wording("days", "day", count) for count in expected} == expected


def test_a_script_comes_with_its_own_messages_in_one_language():
    english = assets.script("progress", Language()).content
    french = assets.script("progress", Language("fr", (("{count} days", (("other", "{count} j"),)),))).content
    assert french.endswith(english)
    with MiniRacer() as engine:
        host = json.loads(engine.eval(french.removesuffix(english) + "JSON.stringify(coursebankHost)"))
    assert (host["language"], host["messages"]["{count} days"]) == ("fr", "{count} j")
    assert "Pick an answer first." not in host["messages"]
    assert set(host["messages"]) < set(language.english_messages())


def test_types_and_libraries_are_found_from_the_scripts():
    assert assets.entries_for(["choice", "cloze", "order", "card"]) == {"cloze", "order", "study"}
    assert {uri.split("/")[2] for uri, _ in assets.libraries_of("formula")} == {"katex", "mathlive", "compute-engine"}
