import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, press, tab_to
from seen import seen_in
from support import large_bank, questions_in, unzipped_offline

MORE = """
    credit: {author: Équipe 𝒜, licence: CC BY 4.0}
    category: [Other]
    questions:
      - {type: note, text: A passage.}
      - {id: sum, type: numeric, text: "Add {{ n }} and 1.", variables: {n: [1, 2], a: n + 1}, answer: "{{ a }}"}
      - {id: gaps, type: cloze, text: "Gaps: [[a]] and [[b]].", points: 2}
      - {id: lines, type: choice, text: "Lines\\n\\n    a\\n\\n    b", options: [{text: Quokka, correct: true}, x]}
"""
FILES = {
    "content/bank.gift": large_bank(),
    "content/more.yml": MORE,
    "content/private.md": "---\ndownloads: false\n---\n# Private\n```gift\nHeld back.{T}\n```\n",
}
EXTENSIONS = {"GIFT": "gift.txt", "Moodle XML": "xml"}


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("basket")


@pytest.fixture(scope="session")
def bank(publish, folder):
    return publish(folder, FILES) + "bank/"


@pytest.fixture(scope="session")
def offline_bank(bank, folder):
    return (unzipped_offline(folder) / "bank/index.html").as_uri()


def search(page, text, count):
    page.get_by_role("searchbox").fill(text)
    expect(page.locator(".cb-found")).to_have_text(f"{count} of 31 questions")


def tick(page, number):
    return page.get_by_role("checkbox", name=f"Add to basket: question {number}", exact=True)


def download(page, name, tmp_path):
    with page.expect_download() as started:
        press(page, f"Download the basket as {name}")
    assert started.value.suggested_filename == f"basket.{EXTENSIONS[name]}"
    started.value.save_as(path := tmp_path / started.value.suggested_filename)
    return path


def status(page):
    return page.get_by_role("region", name="Basket").get_by_role("status")


@pytest.mark.parametrize("place", ["bank", "offline_bank"])
def test_a_basket_holds_exactly_the_questions_ticked(page, request, place, folder, tmp_path):
    page.goto(request.getfixturevalue(place))
    for number in (2, 3, 5, 19):
        tick(page, number).check()
    tick(page, 3).uncheck()
    # Only an option has this word.
    search(page, "quokka", 1)
    press(page, "Add all 1 to basket")
    page.reload()
    expect(page.locator(".cb-basket-count")).to_have_text("In the basket: 4")
    for name, extension in EXTENSIONS.items():
        everything = seen_in(folder / f"site/downloads/course.{extension}")
        picked = download(page, name, tmp_path)
        assert seen_in(picked) == [everything[at] for at in (1, 4, 18, 27, -1)]
        credits = [question["credit"] for question in questions_in(picked)]
        assert "(c) The coursebank project" in credits[0]["notice"] and credits[3]["author"] == "Équipe 𝒜"
        assert picked.read_text("utf-8").count("$course$/top/") == 3


def test_variants_come_together_and_what_is_lost_or_held_back_is_plain(page, bank, tmp_path):
    page.goto(bank)
    search(page, "held back", 1)
    expect(page.get_by_role("checkbox", name="Add to basket")).to_have_count(0)
    search(page, "gaps", 1)
    tick(page, 1).check()
    ids = [question.get("id") for question in questions_in(download(page, "GIFT", tmp_path))]
    assert ids == [None, "gaps", "gaps-1", "gaps-2"]
    expect(status(page)).to_contain_text("Questions in it: 1. GIFT cannot carry: several blanks")
    search(page, "", 31)
    press(page, "Add all 30 to basket")
    ids = [question.get("id") for question in questions_in(download(page, "Moodle XML", tmp_path))]
    assert ids == [None] * 28 + ["sum-1", "sum-2", "gaps", "lines"]
    expect(status(page)).to_contain_text("Questions in it: 30. Moodle XML cannot carry: variants")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_by_keyboard_on_a_phone(new_page, bank, scheme):
    page = new_page(viewport={"width": 375, "height": 700}, color_scheme=scheme)
    page.goto(bank)
    expect(page.locator("cb-question")).to_have_count(20)
    tab_to(page, tick(page, 2))
    for key in ("Space", "Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("cb-question")).to_have_count(1)
    with page.expect_download():
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Add all 30 to basket")).to_be_focused()
    expect(tick(page, 2)).not_to_be_checked()


def test_a_bundle_from_a_later_build_is_never_cut_but_new_line_ends_do_no_harm(page, bank, folder, tmp_path):
    bundle = (folder / "site/downloads/course.xml").read_text("utf-8")
    page.goto(bank)
    tick(page, 1).check()
    page.route("**/course.xml", lambda route: route.fulfill(body=bundle.replace("Zebra", "Horse")))
    press(page, "Download the basket as Moodle XML")
    expect(status(page)).to_contain_text("The course has changed")
    page.route("**/course.xml", lambda route: route.fulfill(status=404))
    press(page, "Download the basket as Moodle XML")
    expect(status(page)).to_contain_text("could not be loaded")
    page.route("**/course.xml", lambda route: route.fulfill(body=bundle.replace("\n", "\r\n")))
    assert [question["text"] for question in questions_in(download(page, "Moodle XML", tmp_path))] == ["Zebra 0.0?"]
