from playwright.sync_api import expect

from learner import press
from support import build, make_site

FILES = {
    "mkdocs.yml": """
        site_name: Test
        theme: {name: material, font: false}
        plugins: [{coursebank: {downloads: [print]}}]
    """,
    "content/a.yml": """
        questions:
          - {type: true-false, text: First, answer: true}
          - {type: true-false, text: Second, answer: false, explanation: Why second}
          - {type: short, text: Third, answer: c, points: 2, explanation: Why third}
    """,
    "content/b.yml": "questions: [{type: note, text: Passage}, {type: true-false, text: Fourth, answer: true}]",
    "content/c.md": """
        ---
        kind: lab
        ---
        # Lab
        ```question
        {type: short, text: Small task, answer: a, points: 10}
        ```
        ```question
        type: parts
        text: Large task
        parts: [{type: short, text: One, answer: a, points: 10}, {type: short, text: Two, answer: b, points: 5}]
        ```
    """,
}


def test_the_basket_is_an_exam_with_its_own_numbers_total_and_key(page, tmp_path, url_of):
    site = build(make_site(tmp_path, FILES))
    page.goto(url_of(tmp_path) + "bank/")
    for number in (2, 3, 6):
        page.get_by_role("checkbox", name=f"Add to basket: question {number}", exact=True).check()
    with page.expect_download() as started:
        press(page, "Download the basket as Print")
    expect(page.locator(".cb-basket")).to_contain_text("Questions in it: 3. Print cannot carry: a lab's points")
    started.value.save_as(exam := tmp_path / started.value.suggested_filename)
    page.goto(exam.as_uri())
    for version in "AB":
        sheet, key = page.locator(f"#exam-{version}"), page.locator(f"#key-{version}")
        stems = [stem.lower() for stem in sheet.locator("article > div > .stem").all_inner_texts()]
        assert sorted(stems) == ["large task", "second", "third"]
        for each in (sheet, key):
            expect(each.locator("article > h2")).to_have_text(["1", "2", "3"])
        expect(key.locator("article").first).to_contain_text(f"Why {stems[0]}")
        expect(key.locator(".glance span")).to_have_text([str(stems.index("second") + 1)])
        expect(sheet.locator(".score span")).to_have_text("/ 4.5")
        expect(sheet.locator("article").last.locator(".points")).to_have_text(["1.5 points", "1 point", "0.5 points"])
    assert "<span>/ 7.5</span>" in (site / "downloads/course.print.html").read_text("utf-8")
    assert "<span>/ 25</span>" in (site / "downloads/c.print.html").read_text("utf-8")
