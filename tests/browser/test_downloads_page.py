from playwright.sync_api import expect

from learner import accessibility_faults
from support import build, make_site

CONFIG = """
    site_name: Test
    theme: {name: material}
    use_directory_urls: false
    plugins: [{coursebank: {downloads: [gift, moodle-xml, qti, anki]}}]
"""


def test_every_format_downloads_from_a_file_and_fits_a_phone(new_page, tmp_path):
    site = build(make_site(tmp_path, {"mkdocs.yml": CONFIG}, course="every-type"))
    page = new_page(viewport={"width": 375, "height": 700})
    page.goto((site / "downloads/index.html").as_uri())
    for name in ("GIFT", "Moodle XML", "QTI", "Anki"):
        with page.expect_download() as started:
            page.get_by_role("link", name=f"Download {name}: The whole course").click()
        assert started.value.path().read_bytes() == (site / "downloads" / started.value.suggested_filename).read_bytes()
    for summary in page.locator(".cb-downloads summary").all():
        summary.press("Enter")
    expect(page.locator(".cb-downloads details:not([open])")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert accessibility_faults(page, ".cb-downloads") == []
