"""A site that was written for the mkdocs-quiz plugin."""

import re

from support import build, coursebank, everything_in, make_site, mkdocs, page

OPTIONS = """
    site_name: T
    theme: {name: material}
    markdown_extensions: [{pymdownx.tabbed: {alternate_style: true}}]
    plugins:
      - search
      - coursebank:
          enabled_by_default: true
          auto_number: true
          show_correct: true
          auto_submit: false
          disable_after_submit: true
          shuffle_answers: false
          show_progress: true
          confetti: false
          progress_sidebar_position: bottom
          embed_source: true
          language: en
          custom_translations: {en: own.po}
          language_patterns: [{pattern: "fr/*", language: fr}]
"""
LETTERS = "<quiz>\nWhich comes {}?\n* [] a\n* [ ] b\n* [X] c\n* [ ] d\n* [ ] e\n* [ ] f\n</quiz>\n"
IN_A_TAB = """
    # Tabs

    === "One"

        <quiz>
        Two and two make [[4]].

        ---
        See [home](index.md).
        </quiz>
"""


def test_every_option_builds_strictly_and_those_with_no_effect_are_named(tmp_path):
    own = "---\nquiz:\n  shuffle_answers: true\n  auto_number: false\n---\n"
    files = {"docs/a.md": LETTERS.format("third"), "docs/b.md": own + LETTERS.format("next"), "docs/c.md": IN_A_TAB}
    result = mkdocs(make_site(tmp_path, {"mkdocs.yml": OPTIONS, **files}), "build", "--strict")
    assert result.exit_code == 0, result.output
    said = " ".join(result.stderr.split())
    assert "no effect: auto_number, auto_submit, confetti, custom_translations," in said
    assert 'no effect: auto_number; remove them from "quiz" in front matter, as in docs/b.md' in said
    site = tmp_path / "site"
    assert re.findall(r'"cb-wording">(\w)<', page(site, "a")) == list("abcdef")
    assert ["data-shuffle" in page(site, name) for name in "ab"] == [False, True]
    assert 'data-type="cloze"' in page(site, "c")
    assert re.findall(r'class="cb-line" href="../(\w)/"', page(site, "course")) == list("abc")
    assert "Which comes third" in (site / "downloads/course.gift.txt").read_text("utf-8")


def test_the_syntax_before_version_1_is_an_error(tmp_path):
    old = "# A\n\n<?quiz?>\nquestion: Ready?\nanswer-correct: Yes\n<?/quiz?>\n\n```\n<?quiz?>\n```\n"
    result = coursebank(make_site(tmp_path, {"docs/index.md": old}), "check")
    assert re.findall(r"(\S+): error: this is the syntax of mkdocs-quiz before", result.stderr) == ["docs/index.md:3"]


def test_a_blog_post_holds_questions_and_its_excerpt_no_answers(tmp_path):
    post = "---\ndate: 2024-01-02\ndraft: {}\n---\n# {}\n\n<quiz>\nWhich {}?\n- [x] SECRET\n- [ ] b\n</quiz>\n"
    files = {
        "mkdocs.yml": "site_name: T\ntheme: {name: material}\nplugins: [search, coursebank, blog]\n",
        "docs/blog/index.md": "# Blog\n",
        "docs/blog/posts/a.md": post.format("false", "News", "zebra"),
        "docs/blog/posts/b.md": post.format("true", "Later", "okapi"),
    }
    site = build(make_site(tmp_path, files))
    assert "<cb-question" in page(site, "blog/2024/01/02/news")
    assert "Which zebra?" in page(site, "blog")
    assert "SECRET" not in page(site, "blog") + (site / "search/search_index.json").read_text("utf-8")
    assert "okapi" not in everything_in(site)
    [index] = site.glob("assets/coursebank/course.*.js")
    assert '"url":"blog/2024/01/02/news/"' in index.read_text("utf-8")
