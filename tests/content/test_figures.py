import re
from functools import cache
from xml.etree import ElementTree

import pytest
from figures import style
from figures.__main__ import drawings, main, modules
from givens import CONTENT

SVG = "{http://www.w3.org/2000/svg}"


@cache
def drawn(module):
    return dict(drawings(module))


def words_in(svg):
    labels = ("".join(label.itertext()) for label in ElementTree.fromstring(svg).iter(f"{SVG}text"))
    return [word for label in labels for word in re.findall(r"[^\W\d]+", label)]


def test_the_script_draws_every_figure_in_the_course_and_no_other():
    held = set(CONTENT.rglob("*.svg"))
    assert held
    assert {path for module in modules() for path in drawn(module)} == held


@pytest.mark.parametrize("module", modules())
def test_the_files_are_what_the_script_draws(module):
    for path, svg in drawn(module).items():
        held = path.read_text("utf-8")
        # Other releases of the libraries may move a line, but should not change a label.
        same = held == svg if style.DRAWN_WITH in held else words_in(held) == words_in(svg)
        assert same, f"{path.name} is out of date; run scripts/draw {module}"
        assert len(held.encode()) < 40_000, f"{path.name} is too large"


def test_a_colour_with_no_dark_twin_is_refused():
    figure, axes = style.chart()
    axes.plot([0, 1], color="red")
    with pytest.raises(ValueError, match="#ff0000 would not follow the dark scheme"):
        style.as_svg(figure)


def test_hatches_follow_the_scheme_and_labels_keep_their_digits():
    figure, axes = style.chart("Rate 0.12345")
    axes.bar([0], [1], hatch="//", facecolor=style.PAPER, edgecolor=style.BLUE)
    svg = style.as_svg(figure)
    assert "<pattern" in svg
    assert not re.search(r'(fill|stroke)(: |=")#', svg)
    assert ">Rate 0.12345<" in svg


def test_a_mistyped_module_is_named():
    with pytest.raises(SystemExit, match=r"no figures for more_modles; choose from .*more_models"):
        main(["more_modles"])
