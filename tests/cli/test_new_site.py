import re

from support import MINIMAL_CONFIG, build, coursebank, everything_in, make_site, page, write


def test_new_takes_the_teachers_files_in_place_of_the_samples(tmp_path):
    table = "Question,A,B,Answer\nWhich is a zebra?,This,That,A\n"
    write(tmp_path, {"week [1].csv": table, "more/a.md": "# A", "more/.env": "SECRET", "other/week [1].csv": table})
    assert coursebank(tmp_path, "new", "course", "week [1].csv", "more").exit_code == 0
    content = tmp_path / "course/content"
    names = {path.relative_to(content).as_posix() for path in content.rglob("*") if path.is_file()}
    assert names == {"course.yml", "week [1].csv", "more/a.md"}
    assert "Which is a zebra?" in everything_in(build(tmp_path / "course"))
    assert "[same-name]" in coursebank(tmp_path, "new", "second", "week [1].csv", "other/week [1].csv").stderr
    assert coursebank(tmp_path, "new", "second", "none.gift").exit_code == 2
    assert not (tmp_path / "second").exists()


def test_sections_are_named_and_the_course_goes_where_the_nav_says(tmp_path):
    files = {
        "mkdocs.yml": MINIMAL_CONFIG + "nav: [index.md, 'coursebank:course', About: about.md]",
        "docs/about.md": "# About",
        "content/physics/waves/sound.md": "# Sound",
    }
    site = build(make_site(tmp_path, files))
    assert "<b>1.1.1</b> Physics · Waves · Lesson 1 of 1" in page(site, "physics/waves/sound")
    assert re.findall(r'data-number="(.*?)"', page(site, "course")) == ["1", "1.1", "1.1.1"]
    menu = page(site).partition("md-nav--primary")[2]
    assert menu.index("Waves") < menu.index("About") and "coursebank:course" not in menu
