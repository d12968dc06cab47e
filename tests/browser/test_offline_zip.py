"""The offline zip of a site with one of MkDocs's own themes. The fixture fails a request to another host."""

import pytest
from playwright.sync_api import expect

from support import make_site, unzipped_offline


@pytest.mark.parametrize("theme", ["mkdocs, color_mode: auto, locale: de", "readthedocs"])
def test_search_works_and_no_other_host_is_asked(page, tmp_path, theme):
    config = f"site_name: T\ntheme: {{name: {theme}}}\nplugins: [search, coursebank]\n"
    home = unzipped_offline(make_site(tmp_path, {"mkdocs.yml": config}, "every-type"))
    assert not [path for path in home.rglob("*.html") if "cdnjs" in path.read_text("utf-8")]
    page.goto((home / "basics/next.html").as_uri())
    if theme == "readthedocs":
        page.locator("[name=q]").first.fill("razor")
        page.keyboard.press("Enter")
    else:
        page.locator("[data-bs-target='#mkdocs_search_modal']").click()
        expect(page.locator("#mkdocs-search-query")).to_be_focused()
        page.keyboard.type("razor")
    page.locator("#mkdocs-search-results a").first.click()
    expect(page.locator("#q-short")).to_contain_text("Whose razor")
