"""Each shortcut spares a build some work, and changes nothing that it writes."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from jinja2 import Environment, nodes
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.theme import Theme

from coursebank.cache import Cache
from coursebank.markup import katex
from coursebank.markup.engine import Engine
from coursebank.plugin import hooks, nav_cache
from coursebank.rebuild_cache import RebuildCache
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


def counted(function, key, counts):
    return lambda *given, **more: counts.update([key]) or function(*given, **more)


def counting(make_wrapper, name, counts):
    """Counts the calls to a macro's wrapper, and those that reach the macro."""

    def make(*given):
        wrap = make_wrapper(*given)
        return lambda macro, *more: counted(
            wrap(counted(macro, (name, "rendered"), counts), *more), (name, "asked"), counts
        )

    return make


@pytest.mark.parametrize(
    "config",
    [
        CONFIG % "",
        CONFIG % "navigation.prune, navigation.indexes",
        CONFIG % "navigation.tabs, navigation.sections, navigation.prune" + "use_directory_urls: false",
    ],
)
def test_the_navigation_is_remembered_and_the_same(tmp_path, monkeypatch, config):
    make_site(tmp_path, {"mkdocs.yml": config, "docs/a/own.md": "# Own", **NESTED})
    counts = Counter()
    for name in ("_navigation", "_label"):
        monkeypatch.setattr(nav_cache, name, counting(getattr(nav_cache, name), name, counts))
    monkeypatch.setattr(nav_cache, "_top_level", counted(nav_cache._top_level, "top level", counts))
    quick = files_of(build(tmp_path))
    assert counts["top level"]
    assert all(0 < counts[name, "rendered"] < counts[name, "asked"] for name in ("_navigation", "_label")), counts
    monkeypatch.setattr(hooks, "remember_repeats", lambda *_: None)
    assert files_of(build(tmp_path)) == quick


EVERY_FEATURE = """
site_name: Test
site_url: https://example.org/
repo_url: https://github.com/example/course
copyright: Some words
theme:
  name: material
  custom_dir: own
  palette: [{scheme: default, toggle: {icon: material/eye, name: Dark}}, {scheme: slate, toggle: {icon: material/eye}}]
  features: [navigation.tabs, navigation.footer, navigation.indexes, navigation.path, navigation.top, search.share,
    search.suggest, content.action.edit, announce.dismiss]
extra:
  social: [{icon: material/eye, link: "https://example.org"}]
  consent: {title: Cookies, description: Some words}
  alternate: [{name: Deutsch, link: /de/, lang: de}]
plugins: [search, blog, tags, coursebank]
"""


def test_the_theme_s_spare_space_is_dropped_and_nothing_is_run_together(tmp_path, monkeypatch):
    own = "<pre>\n  {% if true %}\n    kept\n  {% endif %}\n</pre>"
    files = {
        "mkdocs.yml": EVERY_FEATURE,
        "own/partials/comments.html": own,
        "docs/index.md": "---\ntags: [one, two]\nstatus: new\n---\n# Home\n\n<!-- material/tags -->\n\n    a\n      b",
        "docs/blog/posts/post.md": "---\ndate: 2024-01-01\ncategories: [A, B]\n---\n# Post\n\nWords.",
    }
    make_site(tmp_path, files | NESTED)

    def pages():
        return {path: path.read_text("utf-8") for path in build(tmp_path).rglob("*.html")}

    def single_spaced(pages):
        return {path: re.sub(r"\s+", " ", page).strip() for path, page in pages.items()}

    tight = pages()
    home = tight[tmp_path / "site/index.html"]
    assert "<pre>\n  \n    kept\n  \n</pre>" in home and "a\n  b" in home
    monkeypatch.setattr(hooks, "drop_spare_space", lambda _: None)
    loose = pages()
    assert single_spaced(tight) == single_spaced(loose)
    assert all(len(tight[path]) < 0.85 * len(loose[path]) for path in loose)


def test_no_template_of_the_theme_loses_more_than_space():
    """Those of features and plugins that the test above leaves out, too."""

    def words_of(env):
        names = env.list_templates(filter_func=lambda name: name.endswith(".html") and not name.startswith("."))
        trees = {name: env.parse(env.loader.get_source(env, name)[0]) for name in names}
        return {
            name: (
                [word for text in tree.find_all(nodes.TemplateData) for word in text.data.split()],
                [constant.value for constant in tree.find_all(nodes.Const)],
            )
            for name, tree in trees.items()
        }

    env = Theme("material").get_env()
    loose = words_of(env)
    hooks.drop_spare_space(env)
    assert "partials/source-file.html" in loose and words_of(env) == loose


def test_the_theme_s_hidden_folders_are_not_listed_and_the_site_is_the_same(tmp_path, monkeypatch):
    config = "site_name: Test\ntheme: {name: material, custom_dir: own}\nplugins: [coursebank]"
    make_site(tmp_path, {"mkdocs.yml": config, "own/a/b.css": "", "own/.c/d.css": "", "docs/index.md": "# Home"})
    loaded = load_config(str(tmp_path / "mkdocs.yml"))
    hooks.tune_environments(loaded.theme, Cache(None))
    assert not any(name.startswith(".icons") for name in loaded.theme.get_env().list_templates())
    quick = files_of(build(tmp_path))
    monkeypatch.setattr(hooks, "tune_environments", lambda *_: None)
    assert Path("a/b.css") in quick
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

    def built(rebuilds):
        server._rebuilds = rebuilds
        build_site(load_config())
        return files_of(tmp_path / "site"), capsys.readouterr().err

    def counting_get(self, key, given, work, effects):
        kind = "file" if isinstance(key, Path) else key[0]
        counts[kind, "asked"] += 1
        return get(self, key, given, counted(work, (kind, "made"), counts), effects)

    rebuilds, get, counts = server._rebuilds, RebuildCache.get, Counter()
    monkeypatch.setattr(RebuildCache, "get", counting_get)
    built(rebuilds)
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
        counts.clear()
        assert built(rebuilds) == built(None), name
        if name == "snippet.txt":
            # Files, lessons' traits, and each question's widget, words, GIFT and Moodle XML.
            kinds = {kind for kind, _ in counts}
            assert len(kinds) == 6 and all(2 * counts[kind, "made"] < counts[kind, "asked"] for kind in kinds), counts
    server.on_startup(command="build", dirty=False)


def test_a_second_build_compiles_and_typesets_nothing_until_katex_is_upgraded(tmp_path, monkeypatch):
    formula = "```question\ntype: formula\ntext: Q\nanswer: x\n```"
    make_site(tmp_path, {"mkdocs.yml": CONFIG % "", "content/math.md": f"# Math\n\n$x$\n\n{formula}"})
    counts = Counter()
    monkeypatch.setattr(Engine, "call", counted(Engine.call, "engine", counts))
    compile_template = Environment.compile
    monkeypatch.setattr(Environment, "compile", lambda *given: counts.update(given[2:3]) or compile_template(*given))

    def work_of_a_build():
        counts.clear()
        build(tmp_path)
        return counts.keys() - {None}

    english = "partials/languages/en.html"
    assert work_of_a_build() >= {"engine", "base.html", english}
    # The search plugin asks for it too, each time in a new environment.
    assert counts[english] == 1
    assert work_of_a_build() == set()
    monkeypatch.setattr(katex, "_TYPESET", katex._TYPESET.replace(": html;", ': html + "upgraded";'))
    assert work_of_a_build() == {"engine"}
    assert "upgraded" in (tmp_path / "site/math/index.html").read_text("utf-8")


def test_a_kept_template_is_not_used_once_a_hook_has_changed_its_environment(tmp_path):
    write(tmp_path, {"own/card.html": "{{ words }} {{ 'sale' | title }}"})
    theme = Theme("material", custom_dir=str(tmp_path / "own"))
    hooks.tune_environments(theme, Cache(tmp_path / "cache"))

    def card(filters=(), **settings):
        env = theme.get_env()
        env.filters.update(filters)
        vars(env).update(settings)
        return env.get_template("card.html").render(words="<b>")

    assert card() == "<b> Sale"
    assert card(autoescape=True) == "&lt;b&gt; Sale"
    assert card(autoescape=lambda name: False) == "<b> Sale"
    assert card(autoescape=lambda name: True) == "&lt;b&gt; Sale"
    assert card({"title": lambda words: words.upper()}) == "<b> SALE"
    assert card({"title": lambda words: words[0]}) == "<b> s"
    assert card({"title": Environment().filters["upper"]}) == "<b> SALE"
