"""Where the teacher's page is published."""

import pytest

from support import build, make_site, page


@pytest.mark.parametrize("path", ["docs/progress/class.md", "docs/progress/class/index.md"])
def test_an_authors_page_keeps_its_url(tmp_path, path):
    build(make_site(tmp_path, {"content/one.md": "# One\n", path: "# Social class\n"}))
    site = tmp_path / "site"
    assert "Social class" in page(site, "progress/class")
    assert "<cb-class" in page(site, "progress/class-2")
    assert 'href="class-2/">Class results' in page(site, "progress")
