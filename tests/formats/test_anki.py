import os
import shutil
from pathlib import Path

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from exports import bank, export
from support import COURSES, MINIMAL_CONFIG, build, large_bank, make_site, write

DECK = """
    title: Terms
    cards:
      - {id: bias, front: Bias, back: Being wrong on average}
      - {front: What does a penalty do to the wieghts?, back: It shrinks them}
      - {front: What is leakge?, back: Training on the future}
      - {front: Recall, back: The shrae of positives found}
      - {cloze: "A model that fits its noise is [[overfited]]."}
"""


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def load(anki, path):
    package = path if path.suffix == ".apkg" else export(path, "anki")[0]
    return anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(package))).log


def cards(anki, search=""):
    return [anki.get_card(number) for number in anki.find_cards(search, order="c.id")]


def sides(card):
    output = card.render_output()
    return output.question_text, output.answer_text


def edit(path, *changes):
    """Saves the file some seconds after everything beside it."""
    text, saved = path.read_text("utf-8"), max(other.stat().st_mtime for other in path.parent.iterdir())
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, "utf-8")
    os.utime(path, (saved + 5, saved + 5))


def test_a_second_import_mends_typos_and_keeps_the_history(anki, tmp_path):
    deck = bank(tmp_path / "course", DECK)
    assert len(load(anki, deck).new) == 5
    anki.sched.set_due_date(anki.find_cards(""), "9")
    before = [(card.id, card.due) for card in cards(anki)]
    assert len(load(anki, deck).duplicate) == 5
    mended = [("front: Bias", "front: Define bias"), ("wieghts", "weights"), ("leakge", "leakage")]
    mended += [("shrae", "share"), ("overfited", "overfitted"), ("It shrinks them", "Pulls them toward zero")]
    edit(deck, *mended, ("cards:\n", "cards:\n  - {front: Precision, back: How many alerts are true}\n"))
    log = load(anki, deck)
    assert (len(log.new), len(log.updated), len(log.conflicting)) == (1, 5, 0)
    assert [(card.id, card.due) for card in cards(anki)][:5] == before
    shown = " ".join(sides(card)[1] for card in cards(anki))
    assert all(new.removeprefix("front: ") in shown for _, new in mended)


def test_a_bank_imports_twice_with_its_feedback_and_notice(anki, tmp_path):
    source = bank(tmp_path / "course", large_bank(), "bank.gift")
    load(anki, source)
    edit(source, ("Zebra", "Zebras"))
    assert len(load(anki, source).updated) == anki.note_count() == 27
    fronts, backs = zip(*map(sides, cards(anki)), strict=True)
    assert sum(back.count("Reason") for back in backs) == 108
    assert all("(c) The coursebank project." in back for back in backs)
    assert not any("Reason" in front or "✓" in front for front in fronts)
    # The right option was written first.
    assert len({front.split("<li>")[1].split("</li>")[0][-1] for front in fronts}) > 1


def test_look_alikes_stay_apart(anki, tmp_path):
    pairs = [("France", "Paris"), ("Finland", "Helsinki"), ("Fiji", "Suva"), ("Fiji", "Suva")]
    deck = "cards:\n" + "".join(f"- {{front: Name the capital city of {a}, back: {b}}}\n" for a, b in pairs)
    assert len(load(anki, bank(tmp_path / "course", deck)).new) == anki.note_count() == 4


@pytest.mark.parametrize(
    "files",
    [
        lambda name: {"content/course.yml": f"title: {name}"},
        lambda name: {"content/course.yml": f"title: Same\ncredit: {{author: Team {name}}}"},
        lambda name: {"mkdocs.yml": MINIMAL_CONFIG.replace("Test", name)},
        lambda name: {"mkdocs.yml": f"{MINIMAL_CONFIG}site_url: https://example.org/{name}/"},
    ],
)
def test_two_courses_do_not_share_notes(anki, tmp_path, files):
    for name in ("one", "two"):
        load(anki, make_site(tmp_path / name, {"content/terms.yml": DECK, **files(name)}) / "content")
    assert anki.note_count() == 10


def test_every_download_of_a_course_shares_its_notes(anki, tmp_path):
    config = MINIMAL_CONFIG.replace("[search, coursebank]", "[{coursebank: {downloads: [anki]}}]")
    files = {f"content/{name}/bank.gift": f"Is the capital of {name} Paris?{{T}}" for name in ("france", "fiji")}
    site = build(make_site(tmp_path / "course", {"mkdocs.yml": config, **files}))
    assert len(load(anki, site / "downloads/fiji.apkg").new) == 1
    assert len(load(anki, site / "downloads/course.apkg").new) == 1
    assert len(load(anki, site.parent / "content").new) == 0
    assert {anki.decks.name(card.did) for card in cards(anki)} == {"Test::Fiji::Bank", "Test::France::Bank"}


def test_every_type_renders_with_math_images_and_decks(anki, tmp_path):
    course = shutil.copytree(COURSES / "every-type", tmp_path / "content")
    shutil.copytree(COURSES / "cards", course / "02-cards")
    load(anki, course)
    for search, front, back in [
        ("Mercury", "It starts with M.", "It circles in 88 days."),
        ("floats", "True or false?", "<b>True</b>"),
        ("apart", r"\(g =\)", "(2.70 ± 0.02) points"),
        ("needless", "[...]", "positive: also alarm"),
        ("newton", "watt", "force → <b>newton</b>"),
        ("Tune", "In which order?", "<li>Split</li>\n<li>Fit</li>"),
        ("turns probability", r"\(z\)", r"\(\sigma(z) = \dfrac{1}{1 + e^{-z&#125;}\)"),
        ("log-odds", "[...]", ">log-odds<"),
    ]:
        [(question, answer)] = map(sides, cards(anki, search))
        assert (front in question, back in question, back in answer, "CC BY" in answer) == (True, False, True, True)
    checked = anki.media.check()
    assert (list(checked.missing), list(checked.unused)) == ([], [])
    assert {path.read_bytes() for path in Path(anki.media.dir()).iterdir()} == {
        path.read_bytes() for path in course.rglob("*.svg")
    }
    assert anki.decks.id_for_name("Every type::Basics::Every type, and R^2")
    assert anki.decks.id_for_name("Every type::Cards::Logistic regression")
    assert list(anki.get_empty_cards().notes) == []
    assert anki.fix_integrity()[1]


def test_text_is_no_command_to_anki(anki, tmp_path):
    deck = """
        title: "C++::basics"
        cards:
          - cloze: 'Use [[std::vector]], [[$x^{a^{2}}$]], not `{{c2::this}}` or `[sound:a.mp3]` or `[$]x[/$]`'
            tags: [standard library]
    """
    load(anki, bank(tmp_path / "course", deck))
    [card] = cards(anki)
    question, answer = sides(card)
    assert (question.count("[...]"), card.question_av_tags(), "<img" in answer) == (2, [], False)
    assert ">std&#58;:vector<" in answer
    assert (card.note().tags, anki.decks.name(card.did)) == (["standard_library"], "C++:basics")


def test_the_same_sources_give_the_same_bytes(tmp_path, monkeypatch):
    decks = [bank(tmp_path / name, DECK) for name in ("one", "two")]
    os.utime(decks[0], (1e9, 1e9))
    first = export(decks[0], "anki")[0].read_bytes()
    assert export(decks[0], "anki")[0].read_bytes() == first != export(decks[1], "anki")[0].read_bytes()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    assert export(decks[1], "anki")[0].read_bytes() == first


def test_a_new_credit_or_image_reaches_the_notes(anki, tmp_path):
    files = {"course.yml": "title: T\ncredit: {licence: CC0}", "a.svg": "<svg id='old'/>"}
    course = write(tmp_path / "course", files | {"deck.yml": "cards: [{front: '![A](a.svg)', back: B}]"})
    load(anki, course)
    [(old_front, _)] = map(sides, cards(anki))
    edit(course / "a.svg", ("old", "new"))
    load(anki, course)
    assert sides(cards(anki)[0])[0] != old_front
    edit(course / "course.yml", ("CC0", "MIT"))
    load(anki, course)
    [(_, back)] = map(sides, cards(anki))
    assert "MIT" in back
