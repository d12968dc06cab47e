"""Learners hand in files, and a teacher opens them at progress/class/."""

import csv
import io
import json
import math
import random
from collections import Counter
from statistics import correlation, mean

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, enter, follow, pick, press
from support import COURSES, ROOT

MISKEYED, COUNT = 7, 20
MARKUP = '=1+1<img src=x onerror="alert(1)">'
LAB = "---\nkind: lab\n---\n# Homework\n" + "".join(
    f"\n```question\nid: s{n}\ntype: choice\ntext: What is fact {n}?\npoints: {1 + n % 3}\noptions:\n"
    + "".join(
        f"  - {{text: {word} {n}, correct: {word == ('myth' if n == MISKEYED else 'truth')}}}\n"
        for word in ("truth", "myth", "guess")
    )
    + "```\n"
    for n in range(COUNT)
)
FORMULA = "```question\nid: formula\ntype: formula\ntext: Double $x$.\nanswer: 2x\n```\n"


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    gases = "# Gases\n\n```question" + (COURSES / "science/gases.md").read_text("utf-8").partition("```question")[2]
    files = {"content/homework.md": LAB, "content/gases.md": f"{gases}\n{FORMULA}"}
    return publish(tmp_path_factory.mktemp("class"), files, course="every-type")


def hand_in(page, name):
    press(page, "Hand in")
    page.get_by_label("Name", exact=True).fill(name)
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    return json.loads(download.value.path().read_text("utf-8"))


def open_files(page, files):
    texts = {name: each if isinstance(each, str) else json.dumps(each) for name, each in files.items()}
    chosen = [{"name": name, "mimeType": "application/json", "buffer": text.encode()} for name, text in texts.items()]
    page.locator("input[type=file]").set_input_files(chosen)


def table_from(page, button):
    with page.expect_download() as download:
        press(page, button)
    return list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def simulated_class(page, site):
    """The files of 300 learners, and their picks. One who knows a fact picks the truth, whatever the key says."""
    page.goto(site + "homework/")
    page.evaluate("""() => document.querySelectorAll("cb-question").forEach((question) => {
        question.querySelector("input").click();
        question.querySelector("[data-action=check]").click();
    })""")
    keys = dict(page.eval_on_selector_all(".cb-option", "all => all.map(o => [o.textContent.trim(), o.control.value])"))
    model, chance, files, picks = hand_in(page, "Model"), random.Random(1), {}, {}
    for number in range(300):
        name, ability, entries = f"Learner {number}", chance.gauss(0, 1), {}
        picks[name] = {}
        for n in (n for n in range(COUNT) if chance.random() < 0.95):
            knows = chance.random() < 1 / (1 + math.exp(1.5 * (n / 8 - 1.5 - ability)))
            word = picks[name][n] = "truth" if knows else chance.choice(["myth", "guess"])
            response = [keys[f"{word} {n}"]]
            counted = {"response": response, "items": {response[0]: f"{word} {n}"}, "variant": ""}
            # Every file claims full marks.
            entries[f"answer:#s{n}"] = model["entries"][f"answer:#s{n}"] | {"first": 1, "counted": counted}
        files[f"{number}.json"] = model | {"name": name, "entries": entries}
    return files, picks


def test_the_figures_for_300_learners_equal_those_worked_out_here(page, site):
    files, picks = simulated_class(page, site)
    scores = {
        name: {n: float(word == ("myth" if n == MISKEYED else "truth")) for n, word in own.items()}
        for name, own in picks.items()
    }
    page.goto(site + "progress/class/")
    open_files(page, files)
    expect(page.locator("cb-class [role=status]")).to_have_text("300 learners")

    points = {name: sum(score * (1 + n % 3) for n, score in own.items()) for name, own in scores.items()}
    possible = sum(1 + n % 3 for n in range(COUNT))
    rows = table_from(page, "Download gradebook")
    assert rows[0] == ["Name", "Homework (%)", "Points", "Handed in"]
    assert [(name, float(score), float(earned)) for name, score, earned, _ in rows[1:]] == [
        (name, round(100 * earned / possible, 2), earned) for name, earned in points.items()
    ]

    cards = page.eval_on_selector_all(
        ".cb-analysis",
        "cs => cs.map(c => [c.dataset.key, ...[...c.querySelectorAll('dd, .cb-mistakes b')].map(e => e.textContent)])",
    )
    expected = []
    for n in range(COUNT):
        own = [each[n] for each in scores.values() if n in each]
        rest = [mean(score for other, score in each.items() if other != n) for each in scores.values() if n in each]
        wrong = Counter(picks[name][n] for name, each in scores.items() if each.get(n) == 0)
        figures = [len(own), f"{int(100 * mean(own) + 0.5)}%", f"{correlation(own, rest):.2f}"]
        expected.append((correlation(own, rest), [f"#s{n}", *map(str, [*sorted(wrong.values())[::-1], *figures])]))
    assert cards == [card for _, card in sorted(expected)]
    assert cards[0][0] == f"#s{MISKEYED}"
    expect(page.locator("[data-warning=suspect] a")).to_have_attribute("href", f"{site}homework/#q-s{MISKEYED}")


def work_of_every_kind(page, site):
    page.goto(site + "basics/types/")
    pick(page.locator("#q-choice"), "Venus")
    pick(page.locator("#q-multiple"), "2", "9")
    enter(page.locator("#q-short"), MARKUP)
    enter(page.locator("#q-cloze"), "alarm", "dawn")
    enter(page.locator("#q-explain"), f"Because\n{MARKUP}")
    press(page.locator("#q-explain"), "Save my mark")
    page.locator("#q-explain").get_by_role("textbox").fill("On second thought")
    press(page.locator("#q-order"), "Check")
    for menu in page.locator("#q-match-math select").all():
        menu.select_option(index=1)
    press(page.locator("#q-match-math"), "Check")
    page.goto(site + "gases/")
    press(page.locator("#q-flask"), "Try other numbers")
    enter(page.locator("#q-flask"), "1", "2")
    enter(page.locator("#q-formula"), "x+x")
    page.goto(site + "bank/?exam=%23numeric&exam=%23true-false")
    press(page, "Start")
    page.locator("#q-numeric").get_by_role("textbox").fill("2.7")
    expect(page.get_by_role("button", name="Hand in")).to_be_hidden()
    press(page, "Finish")
    press(page, "Finish and see results")
    return hand_in(page, MARKUP)


def test_every_kind_of_answer_is_marked_again_and_stays_text(new_page, site):
    learner, teacher = new_page(), new_page(viewport={"width": 360, "height": 700})
    file = work_of_every_kind(learner, site)
    teacher.goto(site + "progress/")
    expect(teacher.locator(".md-nav a", has_text="Class results")).to_have_count(0)
    follow(teacher.get_by_role("link", name="Class results"))
    expect(teacher.get_by_text("These results are self-reported.")).to_be_visible()
    stored = teacher.evaluate("({...localStorage})")
    export = {key: file[key] for key in ("format", "version", "entries")}
    foreign = file | {"course": "Birds", "entries": {"answer:#x": file["entries"]["answer:#short"] | {"traits": "x.y"}}}
    earlier = file | {"at": 1, "entries": {}}
    open_files(teacher, {"a.json": file, "old.json": earlier, "Bo.json": export, "b.json": foreign, "c.json": "{"})

    expect(teacher.locator("cb-class tbody th")).to_have_text([MARKUP, "Bo"])
    notes = ["b.json Left out: it is from another course", "c.json Left out: it is damaged", "old.json Left out: there"]
    expect(teacher.locator(".cb-file-notes p")).to_contain_text(notes)
    # No score differs from the learner's page, and none had to be taken on trust.
    expect(teacher.locator(".cb-mark-notes")).to_be_empty()
    expect(teacher.locator("[data-key='#short'] .cb-mistakes")).to_have_text(f"{MARKUP} 2")
    expect(teacher.locator("[data-key='#cloze'] .cb-mistakes")).to_have_text("[2] dawn 2")
    teacher.get_by_text("Read the answers (4)").click()
    expect(teacher.locator(".cb-by-learner > div")).to_have_text([f"Because\n{MARKUP}", "On second thought"] * 2)
    expect(teacher.locator("cb-class img")).to_have_count(0)

    header, first, _ = table_from(teacher, "Download gradebook")
    assert (first[0], first[header.index("Exam 1 (%)")]) == (f"'{MARKUP}", "50")
    given = {row[-1]: row[-2] for row in table_from(teacher, "Download answers")}
    assert [given[each] for each in ("Venus", "x+x", f"'{MARKUP}", "(a) 1\n(b) 2")] == ["50", "100", "0", "0"]
    assert teacher.evaluate("({...localStorage})") == stored
    assert teacher.evaluate("document.documentElement.scrollWidth") <= 360
    assert accessibility_faults(teacher, "cb-class") == []


def test_an_export_in_the_released_format_opens_under_its_files_name(page, every_type):
    page.goto(every_type + "progress/class/")
    open_files(page, {"Ada Lovelace.json": (ROOT / "tests/golden/progress-1.json").read_text("utf-8")})
    expect(page.locator("cb-class tbody th")).to_have_text(["Ada Lovelace"])
    expect(page.locator(".cb-analysis").first).to_be_visible()
    expect(page.locator(".cb-mark-notes")).not_to_contain_text("another score")
