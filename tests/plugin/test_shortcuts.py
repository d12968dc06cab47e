"""Nothing that makes a build quicker may change what it writes."""

import shutil
import subprocess
import sys

import pytest
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config

from coursebank.markup import katex
from coursebank.plugin import hooks
from coursebank.render import question as widgets
from coursebank.render.templating import render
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


def test_a_rebuild_under_serve_is_the_same_as_a_fresh_build(tmp_path, capsys, monkeypatch):
    files = {
        "mkdocs.yml": CONFIG % "" + "markdown_extensions: [pymdownx.snippets]",
        "snippet.txt": "First",
        "content/extra.gift": "// [id:banked]\n[markdown]See ![a curve](01-basics/curve.svg).{T}\n\nPlain?{F}",
        "content/more.md": "# More\n\n$$ a \\label{eq:a} $$\n\n"
        + "".join(
            f"```question\ntype: true-false\nanswer: true\ntext: |\n  {text}\n```\n\n"
            for text in ("By $\\eqref{eq:a}$?", '--8<-- "snippet.txt"', "[Next](01-basics/02-next.md)", "$x$")
        ),
    }
    monkeypatch.chdir(make_site(tmp_path, files, "every-type"))
    load_config().plugins.on_startup(command="serve", dirty=False)
    server = load_config().plugins["coursebank"]

    def built(recall):
        server._recall = recall
        build_site(load_config())
        return files_of(tmp_path / "site"), capsys.readouterr().err

    recall, written = server._recall, []
    monkeypatch.setattr(widgets, "render", lambda *given, **values: written.append(1) or render(*given, **values))
    built(recall)
    for name, old, new in (
        ("content/more.md", "# More", "# More\n\n$$ b \\label{eq:b} $$"),
        ("snippet.txt", "First", "Second"),
        ("content/01-basics/curve.svg", "<svg", "<svg id='changed'"),
        ("content/01-basics/02-next.md", "#", "---\ndraft: true\n---\n#"),
        ("content/course.yml", "title:", "description: Changed.\ntitle: New"),
        ("content/course.yml", "licence:", "notice: Added, licence:"),
        ("content/more.md", "$x$", "$\\nonsense$"),
        ("content/extra.gift", "Plain?{F}", "Plain?{T}"),
        ("mkdocs.yml", "snippets]", "snippets, smarty]"),
    ):
        text = (tmp_path / name).read_text("utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
        written.clear()
        quick, quick_count = built(recall), len(written)
        assert quick == built(None), name
        assert name != "snippet.txt" or 2 * quick_count < len(written) - quick_count
    server.on_startup(command="build", dirty=False)


def test_an_upgrade_of_katex_empties_its_cache(tmp_path, monkeypatch):
    make_site(tmp_path, {"content/math.md": "# Math\n\n$x$"})
    build(tmp_path)
    monkeypatch.setattr(katex, "_TYPESET", katex._TYPESET.replace(": html;", ': html + "upgraded";'))
    assert "upgraded" in (build(tmp_path) / "math/index.html").read_text("utf-8")
