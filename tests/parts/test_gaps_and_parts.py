"""Gaps and lettered parts in a bank, on paper, in Anki and in QTI."""

import json
import re
import sqlite3
import zipfile

import pytest

import exports
from exports import export, qti_items
from support import coursebank

MENU = "{type: choice, options: [{text: gas, correct: true}, {text: solid, feedback: That is ice.}]}"
NUMBER = "{type: numeric, answer: 100, unit: K}"
TANK = """
- type: parts
  rows: [{gas: oxygen, molar: 32}, {gas: nitrogen, molar: 28}]
  variables: {n: [2, 3], mass: n * molar}
  text: A tank holds {{ n }} mol of {{ gas }}.
  parts:
    - {type: numeric, text: "Mass?", answer: "{{ mass }}", unit: g, points: 2, hints: [Multiply.]}
    - type: cloze
      text: It is a [[State]] of [[{{ gas }}]], [[mol]] mol.
      gaps:
        State: MENU
        mol: {type: numeric, answer: "{{ n }}", tolerance: 0.1}
""".replace("MENU", MENU)


def bank(folder, questions):
    return exports.bank(folder, f"questions:\n{questions}")


def cloze(text, **gaps):
    listed = ", ".join(f"{name}: {gap}" for name, gap in gaps.items())
    return f"- type: cloze\n  text: '{text}'\n  gaps: {{{listed}}}\n"


def parts(*listed, more=""):
    return f"- type: parts\n  text: Whole.\n{more}  parts:\n" + "".join(f"    - {part}\n" for part in listed)


@pytest.mark.parametrize("to", ["yaml", "json"])
def test_they_survive_a_conversion(to, tmp_path):
    strict = "  case_sensitive: true\n"
    words = cloze("[[a]] [[b]] [[Co]]", a="{type: short, answer: x, case_sensitive: false}", b=MENU) + strict
    source = bank(tmp_path, TANK + words)
    again = export(source, to)[0].rename(tmp_path / f"again.{to}")
    first, second = (json.loads(export(path, "json")[0].read_text("utf-8")) for path in (source, again))
    assert first == second
    tank, blanks = first["questions"]
    assert tank["parts"][1]["gaps"]["mol"]["answers"] == [{"value": "{{ n }}", "tolerance": 0.1, "weight": 100}]
    assert blanks["gaps"]["a"]["case_sensitive"] is False


@pytest.mark.parametrize(
    ("written", "line", "message"),
    [
        (cloze("[[haet]]", heat=NUMBER), 1, 'the gap "heat" is not in the text; write [[heat]]'),
        (cloze("[[a]]", a="{type: order, steps: [a, b]}"), 3, 'a gap cannot have the type "order"'),
        (cloze("[[a]]", a="{answer: 1}"), 3, 'this gap needs a "type:"'),
        (cloze("[[a]]", a="{type: choice, options: [x, y]}"), 3, "no option is fully right"),
        (cloze("[[a]]", a="{type: choice, options: [{text: x, correct: true}]}"), 1, "has only one option"),
        (parts("{type: short, text: A, answer: a}", "{type: short, text: B, answr: b}"), 5, 'did you mean "answer"'),
        (parts("{type: short, text: A, answer: a}", "{type: cloze, text: B}"), 5, "this cloze has no blank"),
        (parts("{type: parts, text: A, parts: []}"), 4, 'a part cannot have the type "parts"'),
        (parts("{type: short, text: A, answer: a}", more="  points: 5\n"), 3, "the sum of its parts, 1"),
        (
            parts("{type: '{{ t }}', text: A, answer: 1}", more="  variables: {t: [short, numeric]}\n"),
            1,
            "the same in every variant",
        ),
    ],
)
def test_a_fault_is_reported_at_its_line(written, line, message, tmp_path):
    said = coursebank(tmp_path, "check", bank(tmp_path, written)).stderr
    assert re.search(rf"bank\.yml:{line + 1}: .*{re.escape(message)}", said), said


def test_each_printed_key_fits_its_own_numbers(tmp_path):
    paper = export(bank(tmp_path, TANK), "print", "--versions", "4")[0].read_text("utf-8")
    sheets = [" ".join(re.sub("<[^>]+>", " ", sheet).split()) for sheet in paper.split("<section")[1:]]
    seen = set()
    for exam, key in zip(sheets[:4], sheets[4:], strict=True):
        moles, gas = re.search(r"holds (\d) mol of (\w+)", exam).groups()
        seen.add((moles, gas))
        assert f"(a) ✓ {int(moles) * {'oxygen': 32, 'nitrogen': 28}[gas]} g" in key
        assert f"{gas} ✓ {moles} ± 0.1" in key
        assert re.search(r"(\w)\. gas", exam)[1] == re.search(r"✓ (\w)\. gas", key)[1]
        assert "3 points" in exam and "(a) Multiply." in key and "Multiply" not in exam
    assert len(seen) == 4


def test_anki_hides_each_gap_and_asks_all_parts_on_one_card(tmp_path):
    package = export(bank(tmp_path, cloze("At [[t]] it is a [[s]].", t=NUMBER, s=MENU) + TANK), "anki")[0]
    zipfile.ZipFile(package).extract("collection.anki2", tmp_path)
    database = sqlite3.connect(tmp_path / "collection.anki2")
    gaps, tank, *others = (row[0].split("\x1f") for row in database.execute("SELECT flds FROM notes ORDER BY id"))
    database.close()
    assert "At {{c1::100}} K it is a {{c1::gas}}." in gaps[0] and "That is ice." in gaps[1]
    assert "Mass?" in tank[0] and "It is a (1) _____" in tank[0] and "64" not in tank[0] and "64 g" in tank[1]
    assert len(others) == 3


def in_canvas(path):
    package, advice = export(path, "qti")
    items = qti_items(package)
    fields = ([entry.text for entry in item.iter("fieldentry")] for item in items)
    return items, [(kind.removesuffix("_question"), points) for kind, points in fields], advice


def test_canvas_gets_one_question_where_the_gaps_are_alike(tmp_path):
    menus, words = cloze("[[a]], [[a]]", a=MENU), cloze("[[a]], [[y]]", a="{type: short, answer: [x, z]}")
    items, kinds, advice = in_canvas(bank(tmp_path, menus + words))
    assert kinds == [("multiple_dropdowns", "1"), ("fill_in_multiple_blanks", "1")] and "of its own" not in advice
    for item, right in zip(items, (["gas", "gas"], ["x", "z", "y"]), strict=True):
        wording = {label.get("ident"): label.findtext(".//mattext") for label in item.iter("response_label")}
        earning = [rule for rule in item.iter("respcondition") if rule.findtext("setvar") == "50"]
        assert [wording[rule.findtext(".//varequal")] for rule in earning] == right


def test_canvas_gets_separate_questions_with_the_same_points_otherwise(tmp_path):
    mixed = cloze("[[a]], [[b]]", a=NUMBER.replace("}", ", points: 3}"), b=MENU)
    _, kinds, advice = in_canvas(bank(tmp_path, mixed))
    assert kinds == [("text_only", "0"), ("numerical", "0.75"), ("multiple_choice", "0.25")]
    assert "each becomes a question of its own" in advice


def test_in_canvas_each_part_of_a_variant_has_its_own_numbers(tmp_path):
    items, kinds, _ = in_canvas(bank(tmp_path, TANK))
    assert [kind for kind, _ in kinds[::4]] == ["numerical", "multiple_choice", "short_answer", "numerical"]
    assert all("A tank holds" in item.findtext("presentation//mattext") for item in items)
    for item in items[:4]:
        moles, gas = re.search(r"holds (\d) mol of (\w+)", item.findtext("presentation//mattext")).groups()
        assert item.findtext(".//varequal") == str(int(moles) * {"oxygen": 32, "nitrogen": 28}[gas])
