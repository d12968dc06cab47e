"""A site makes only what it is asked for, and the same whatever was asked before."""

from contextlib import closing
from dataclasses import replace

import pytest

from coursebank.api.loading import site_settings
from coursebank.formats.moodle.writing import MoodleWriter
from coursebank.language import Language
from coursebank.model.problems import Problems
from coursebank.parts.widget import Drawing
from coursebank.project import load_course
from coursebank.render.context import Context
from coursebank.render.lessons import PageBuilder
from coursebank.render.page_text import Toolkit
from coursebank.targets.site import Site, build_site, check_site
from coursebank.targets.static_export import static_files
from support import make_site


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    return site_settings(make_site(tmp_path_factory.mktemp("site"), course="every-type") / "mkdocs.yml")


def opened(settings):
    return closing(Site(load_course(settings, Problems()), settings, Problems()))


def built(settings):
    return dict(static_files(build_site(load_course(settings, Problems()), settings, Problems())))


def calls_to(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or method(*given))
    return calls


def test_one_page_or_download_is_made_alone(settings, monkeypatch):
    pages, bundles = calls_to(monkeypatch, PageBuilder, "course_page"), calls_to(monkeypatch, MoodleWriter, "bundle")
    with opened(settings) as site:
        assert "basics/types.md" in list(site.pages)
        assert "downloads/course.xml" in list(site.download_files)
        assert (len(pages), len(bundles)) == (0, 0)
        assert b"<quiz>" in site.download_files["downloads/course.xml"]
        assert (len(pages), len(bundles)) == (0, 1)
        assert site.pages["basics/types.md"].items
        # The foot of the page gives the size of the lesson's own download.
        assert (len(pages), len(bundles)) == (1, 2)


def test_two_languages_asked_in_turn_and_backwards_equal_their_whole_builds(settings):
    german = replace(settings, language=Language("de"))
    with opened(settings) as first, opened(german) as second:
        for uri in reversed([*first.pages, *first.download_files]):
            for site in (first, second):
                assert site.page(uri) or site.download_files[uri]
        in_turn = [dict(static_files(site)) for site in (first, second)]
    assert in_turn == [built(settings), built(german)]
    assert [">Check<" in files["basics/types.md"] for files in in_turn] == [True, False]


def test_a_lesson_is_rendered_with_no_site_and_given_its_urls(settings):
    course = load_course(settings, Problems())
    lesson = next(page for page in course.pages() if page.uri == "basics/types.md")
    with closing(Toolkit(course, settings, Problems())) as toolkit:
        page = PageBuilder(lesson, Context(course, toolkit)).course_page()
    markup = page.complete(page.for_search(page.markdown), lambda uri: f"given:{uri}", lambda insert: insert.html)
    assert markup.count("<cb-question ") == len(lesson.questions)
    assert [part for part in ("<script", "<link", "<cb-page", "downloads/") if part in markup] == []
    assert page.needs.math and page.needs.widgets
    assert 'src="given:basics/curve.svg"' in markup


def test_check_draws_no_simple_question_and_finds_what_a_build_finds(tmp_path, monkeypatch):
    option = "{text: 'A *b*', correct: true, feedback: Yes.}"
    question = {"type": "choice", "text": "Which?", "options": f"[{option}, C]"}
    fault = "'[gone](gone.md)'"
    changes = [{}, *({key: fault} for key in ("text", "explanation", "if_right", "if_wrong", "hints"))]
    changes += ({"options": f"[{option}, {wrong}]"} for wrong in (fault, f"{{text: C, feedback: {fault}}}"))
    rows = (", ".join(f"{key}: {value}" for key, value in (question | change).items()) for change in changes)
    bank = "questions:\n" + "".join(f"- {{{row}}}\n" for row in rows)
    settings = site_settings(make_site(tmp_path, {"content/bank.yml": bank}) / "mkdocs.yml")
    course, checked, built = load_course(settings, Problems()), Problems(), Problems()
    build_site(course, settings, built)
    drawn = calls_to(monkeypatch, Drawing, "choosables")
    check_site(course, settings, checked)
    assert [problem.location.line for problem in checked] == list(range(3, len(changes) + 2))
    assert list(checked) == list(built)
    assert len(drawn) == len(changes) - 1
