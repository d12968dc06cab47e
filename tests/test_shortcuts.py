"""Nothing that makes a build quicker may change what it writes."""

import shutil
import subprocess
import sys

import pytest

from coursebank.plugin import hooks
from coursebank.text import katex
from support import build, make_site, write

CONFIG = """
site_name: Test
theme: {name: material, features: [%s]}
plugins: [search, coursebank]
"""
NESTED = {
    f"content/{path}.md": f"# {path}\n\nSome *words*."
    for path in ("a/index", "a/one", "a/two", "a/b/one", "a/b/c.d/one", "a/e/one", "ab/one", "top")
}


def files_of(site):
    # The sitemap holds the time of the build.
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*.*") if "sitemap" not in path.name}


@pytest.mark.parametrize(
    "config",
    [
        CONFIG % "",
        CONFIG % "navigation.prune, navigation.indexes",
        CONFIG % "navigation.tabs, navigation.sections, navigation.prune" + "use_directory_urls: false",
    ],
)
def test_remembering_the_navigation_changes_nothing(tmp_path, monkeypatch, config):
    make_site(tmp_path, {"mkdocs.yml": config, "docs/a/own.md": "# Own", **NESTED})
    quick = files_of(build(tmp_path))
    monkeypatch.setattr(hooks, "remember_repeats", lambda *_: None)
    assert files_of(build(tmp_path)) == quick


def damage(folder):
    for number, path in enumerate(sorted(path for path in (folder / ".cache").rglob("*") if path.is_file())):
        kept = path.read_bytes()
        path.write_bytes([kept[:-20], kept.replace(b"katex", b"kotex").replace(b"div", b"dav") + b" ", b""][number % 3])


def edit_lesson(folder):
    lesson = folder / "content/01-basics/01-types.md"
    lesson.write_text(lesson.read_text("utf-8") + "\nAnd $x^{99}$.\n", "utf-8")


def override_theme(folder):
    config = (folder / "mkdocs.yml").read_text().replace("name: material", "name: material, custom_dir: own")
    write(folder, {"mkdocs.yml": config, "own/partials/footer.html": "<p>Own footer</p>"})


def translate(folder):
    config = (folder / "mkdocs.yml").read_text().replace("name: material", "name: material, language: de")
    write(folder, {"mkdocs.yml": config})


def reword(folder):
    config = (folder / "mkdocs.yml").read_text().replace("coursebank]", "coursebank: {strings: {Check: Submit}}]")
    write(folder, {"mkdocs.yml": config})


def test_the_cache_never_changes_the_output(tmp_path):
    """Each build is a process of its own, which remembers nothing but the cache."""
    make_site(tmp_path, {"mkdocs.yml": CONFIG % ""}, "every-type")

    def built():
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=tmp_path, check=True)
        return files_of(tmp_path / "site")

    built()
    for changes in ([damage], [edit_lesson, override_theme, reword], [translate]):
        for change in changes:
            change(tmp_path)
        warm = built()
        shutil.rmtree(tmp_path / ".cache")
        assert built() == warm


def test_an_upgrade_of_katex_empties_its_cache(tmp_path, monkeypatch):
    make_site(tmp_path, {"content/math.md": "# Math\n\n$x$"})
    build(tmp_path)
    monkeypatch.setattr(katex, "_TYPESET", katex._TYPESET.replace(": html;", ': html + "upgraded";'))
    assert "upgraded" in (build(tmp_path) / "math/index.html").read_text("utf-8")
