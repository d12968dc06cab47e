"""A page that is printed from dark mode comes out as it does from light mode."""

import pytest

from support import MINIMAL_CONFIG

FIGURE = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><style>rect {fill: white}
    @media (prefers-color-scheme: dark) {rect {fill: black}}</style><rect width="90" height="40"/></svg>"""
LESSON = "# A\n\n<quiz>\nWhich? ![A box](box.svg)\n- [x] One\n- [ ] Two\n</quiz>\n"
OWN_THEME = MINIMAL_CONFIG.replace("material", "mkdocs, color_mode: auto").replace("search", "search, material/offline")


@pytest.mark.parametrize("files", [{}, {"mkdocs.yml": OWN_THEME}], ids=["material", "mkdocs"])
def test_controls_figures_and_text_print_for_white_paper(new_page, publish, tmp_path, files):
    url = publish(tmp_path, {"content/a/index.md": LESSON, "content/a/box.svg": FIGURE, **files})
    pictures = []
    for scheme in ("light", "dark"):
        page = new_page(color_scheme=scheme)
        page.goto(url + "a/")
        on_screen = page.locator(".cb-stem").screenshot()
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        parts = (page.locator(".cb-stem"), page.get_by_role("radio").first)
        pictures.append([on_screen, *(part.screenshot(animations="disabled") for part in parts)])
    assert [light == dark for light, dark in zip(*pictures, strict=True)] == [False, True, True]
