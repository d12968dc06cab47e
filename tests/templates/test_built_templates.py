"""Templates ship compiled, and give what their sources give."""

import subprocess
import sys
from decimal import Decimal

import jinja2
import pytest
from markupsafe import Markup

from coursebank.formats.writing import templates as for_downloads
from coursebank.language import Language, translatable
from coursebank.render import templating
from coursebank.templates import environment
from coursebank.templates.calls import DirectCalls
from support import ROOT, build, make_site

CONFIG = """
site_name: Test
theme: {name: material, language: de}
plugins: [coursebank: {downloads: [gift, print, html], strings: {Check: <Submit>}}]
"""


@pytest.fixture
def compiled(monkeypatch):
    """The names of the templates that are compiled from their source."""
    names, compile_template = set(), jinja2.Environment.compile
    monkeypatch.setattr(
        jinja2.Environment, "compile", lambda *given: names.update(given[2:3]) or compile_template(*given)
    )
    return names


def test_built_is_what_the_sources_give():
    check = subprocess.run([sys.executable, ROOT / "scripts/compile_templates.py", "--check"], capture_output=True)
    assert (check.returncode, check.stderr) == (0, b"")


def test_a_build_compiles_none_of_ours_and_the_site_is_the_same(tmp_path, monkeypatch, compiled):
    def pages():
        templating._environment.cache_clear()
        for_downloads._templates.cache_clear()
        for_downloads.macros.cache_clear()
        return {path: path.read_bytes() for path in build(tmp_path).rglob("*.html")}

    make_site(tmp_path, {"mkdocs.yml": CONFIG}, "every-type")
    ours = {"question/question.html", "downloads/downloads.html", "formats/print/print.html"}
    quick = pages()
    assert not ours & compiled
    assert any(b"&lt;Submit&gt;" in page for page in quick.values())
    monkeypatch.setattr(environment, "BUILT", tmp_path / "missing")
    assert pages() == quick
    assert ours <= compiled


def test_an_edited_template_is_read_from_its_source(tmp_path, monkeypatch):
    (tmp_path / "page").mkdir()
    (tmp_path / "page/opening.html").write_text("Edited {{ words }}")
    monkeypatch.setattr(environment, "FOLDERS", (tmp_path,))
    template = environment.new_environment({}).get_template("page/opening.html")
    assert template.render(words="<b>") == "Edited &lt;b&gt;"


@pytest.mark.parametrize("version", ["99.0.0", None])
def test_another_release_of_jinja_compiles_its_own(monkeypatch, compiled, version):
    monkeypatch.setattr(jinja2, "__version__", version)
    if not version:
        monkeypatch.delattr(jinja2, "__version__")
    environment.new_environment(Language().filters()).get_template("page/counts.html")
    assert compiled == {"page/counts.html"}


def test_a_remembered_message_is_not_given_for_values_that_are_only_equal():
    t = Language(overrides=(("{count} kB", (("other", "{count} ko"),)),)).filters()["t"]
    values = (1, Decimal("1.0"), Decimal("1.00"), "<b>", Markup("<b>"))
    assert [t("({value})", value=value) for value in values] == ["(1)", "(1.0)", "(1.00)", "(&lt;b&gt;)", "(<b>)"]
    assert [t("5 kB"), t(translatable("{count} kB", count=5))] == ["5 kB", "5 ko"]


def test_macros_and_plain_functions_are_called_directly_with_the_same_result(monkeypatch):
    source = """{% macro twice(words) %}{{ words }}{{ caller() }}{% endmacro %}
        {% for word in ["<a>", "b"] %}{% set seen = word %}
        {% call twice(word) %}{{ plain(word, end="!") }}{% endcall %}{{ aware("seen") }}{{ spent() is undefined }}
        {% endfor %}"""
    helpers = {
        "plain": lambda word, end: word + end,
        "aware": jinja2.pass_context(lambda context, name: context[name]),
        "spent": lambda: next(iter(())),
    }
    asked, call = [], jinja2.runtime.Context.call

    def counting_call(context, called, /, *given, **named):
        asked.append(called)
        return call(context, called, *given, **named)

    monkeypatch.setattr(jinja2.runtime.Context, "call", counting_call)
    usual, direct = jinja2.Environment(autoescape=True), jinja2.Environment(autoescape=True)
    direct.context_class = DirectCalls
    quick = direct.from_string(source).render(helpers)
    assert asked == [helpers["aware"]] * 2
    assert "&lt;a&gt;&lt;a&gt;!&lt;a&gt;True" in quick
    assert usual.from_string(source).render(helpers) == quick
