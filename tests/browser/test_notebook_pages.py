import pytest
from playwright.sync_api import expect

from notebooks import PNG, WITH_NOTEBOOKS, code, markdown, notebook, printed, shown

WIDE = "<table><thead><tr><th></th>" + "<th>column</th>" * 30 + "<tbody><tr><th>0</th>" + "<td>1</td>" * 30
LESSON = notebook(
    markdown("# Outputs"),
    code("a", printed("word " * 100), printed("careful", "stderr")),
    code("b", shown({"text/html": WIDE}), shown({"image/png": PNG})),
)


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("notebook"), {"mkdocs.yml": WITH_NOTEBOOKS, "content/a.ipynb": LESSON})


def test_on_a_phone_wide_outputs_scroll_by_keyboard_and_the_notebook_downloads(site, new_page):
    page = new_page(viewport={"width": 360, "height": 800})
    page.goto(f"{site}a/")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for output in page.locator(".cb-output-text, .cb-output-html").all():
        output.press("ArrowRight")
        expect(output).not_to_have_js_property("scrollLeft", 0)
    expect(page.get_by_role("img", name="Output of the code")).to_have_js_property("naturalWidth", 1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the notebook").click()
    assert download.value.suggested_filename == "a.ipynb"
