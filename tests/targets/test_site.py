import json
import re
import socket

import pytest

from support import MINIMAL_CONFIG, build, everything_in, large_bank, make_site, page, questions_in

TRUE_FALSE = "```question\ntype: true-false\ntext: {}\nanswer: true\n```\n"


def built(tmp_path, files, strict=True):
    return build(make_site(tmp_path, files), strict)


def question_counts(site):
    counts = {path.parent: path.read_text("utf-8").count("<cb-question") for path in site.rglob("index.html")}
    return {path.relative_to(site).as_posix(): count for path, count in counts.items() if count}


def navigation(html):
    sidebar = html[html.index("md-nav--primary") : html.index("md-sidebar--secondary")]
    return list(dict.fromkeys(re.findall(r'md-ellipsis">\s*(.*?)\s*</span>', sidebar)))


def test_a_bank_alone_is_a_course(tmp_path):
    site = built(tmp_path, {"content/bank.gift": large_bank()})
    counts = question_counts(site)
    assert (len({path.split("/")[0] for path in counts}), len(counts), sum(counts.values())) == (7, 9, 27)
    for path in (*counts, "part-0", "downloads", "credits"):
        assert 'href="https://example.org/bank"' in page(site, path)
        assert 'href="https://example.org/terms#reuse"' in page(site, path)
    for path, count in (("part-0/l1", 3), ("part-0", 6), ("course", 27)):
        assert f'downloads/{path}.gift.txt" download' in page(site, path)
        assert f'href="{path}.gift.txt"' in page(site, "downloads")
        assert len(questions_in(site / f"downloads/{path}.gift.txt")) == count
    assert "Subject" not in navigation(page(site))

    def without_format(questions):
        return [{**question, "format": None} for question in questions]

    original = questions_in(tmp_path / "content/bank.gift")
    assert without_format(questions_in(site / "downloads/course.gift.txt")) == without_format(original)


def test_addresses_and_navigation(tmp_path):
    files = {
        "mkdocs.yml": MINIMAL_CONFIG + "nav: [{Start: index.md}]\n",
        "content/10-last.md": "# Last",
        "content/2-Part One/index.md": "---\ntitle: The <first> & best\n---\nIntroduction.",
        "content/2-Part One/01-lesson.md": "No heading.",
        "content/2-Part One/lesson.gift": "A.{T}",
        "content/bank.gift": "B.{T}",
    }
    site = built(tmp_path, files)
    assert question_counts(site) == {"part-one/lesson-2": 1, "bank-2": 1}
    assert navigation(page(site)) == [
        *("Start", "Contents", "The &lt;first&gt; &amp; best", "Overview", "Lesson"),
        *("Last", "Bank", "Question bank", "Review", "Progress", "Downloads", "Credits"),
    ]


def test_the_course_is_the_home_page_where_docs_has_none(tmp_path):
    make_site(tmp_path, {"content/a.md": "# First"})
    (tmp_path / "docs/index.md").unlink()
    assert 'class="cb-line" href="a/"' in page(build(tmp_path))


def test_bank_questions_are_placed_or_follow_their_lesson(tmp_path):
    files = {
        "content/part/one.md": "# One\n\n!!! note\n    ```question\n    use: placed\n    ```\n\nClosing words.",
        "content/bank.yml": """
            lesson: one
            questions:
              - {id: follows, type: true-false, text: A, answer: true}
              - {id: placed, type: true-false, text: B, answer: true}
        """,
        "content/more.gift": "// one: Ignored title\n::one Q1::C.{T}",
    }
    site = built(tmp_path, files)
    assert question_counts(site) == {"part/one": 3}
    pattern = r'admonition note.*id="q-placed".*Closing words.*id="q-follows".*id="q-one-q1"'
    assert re.search(pattern, page(site, "part/one"), re.DOTALL)


def test_questions_shown_as_code_or_commented_out_are_not_live(tmp_path):
    lesson = f"````markdown\n{TRUE_FALSE.format('Shown')}<quiz>\n````\n\n<!--\n{TRUE_FALSE.format('SECRET')}-->\n"
    site = built(tmp_path, {"content/a.md": lesson + "\nWrite `<quiz>` and `</quiz>`."})
    assert question_counts(site) == {}
    assert "Shown" in page(site, "a")
    assert "SECRET" not in everything_in(site)


def test_untidy_fences_and_tags_never_publish_an_answer(tmp_path):
    quiz = "<quiz{}>\nWhich?\n- [x] SECRET\n- [ ] b\n</quiz>\n\n"
    lesson = "1. ```python\n   x = 1\n   ```\n\n" + quiz.format("") + "```\ncode\n ```\n\n" + quiz.format(' id="a"')
    lesson += "``` { .question }\ntype: short\ntext: A\nanswer: SECRET\n```\n\n- <quiz>\n  [[SECRET]]\n  </quiz>\n"
    site = built(tmp_path, {"content/a.md": lesson})
    assert question_counts(site) == {"a": 4}
    assert "SECRET" not in (site / "search/search_index.json").read_text("utf-8")


def test_a_lesson_comment_means_the_lesson_beside_its_bank(tmp_path):
    files = {f"content/{part}/intro.md": "Text." for part in ("1.1", "2.1")}
    files |= {f"content/{part}/bank.gift": f"// intro: Intro\n::intro 1::{part}{{T}}" for part in ("1.1", "2.1", "3.1")}
    files["content/3.1/intro.md"] = "---\n\nlast edited: today\ndraft: true\n---\nText."
    assert question_counts(built(tmp_path, files)) == {"1-1/intro": 1, "2-1/intro": 1}


def test_questions_and_math_work_in_docs_pages(tmp_path):
    files = {
        "docs/guide.md": "# Guide $x^2$\n\n" + TRUE_FALSE.format("'![a](a.png)'"),
        "docs/demo.md": "---\ndownloads: false\n---\n" + TRUE_FALSE.format("Demo"),
        "docs/a.png": b"png",
    }
    site = built(tmp_path, files)
    assert question_counts(site) == {"guide": 1, "demo": 1}
    assert 'src="../a.png"' in page(site, "guide")
    assert "<title>Guide x^2 - Test</title>" in page(site, "guide")
    [question] = questions_in(site / "downloads/course.gift.txt")
    assert "data:image/png" in question["text"]


def test_only_linked_files_inside_the_content_folder_are_published(tmp_path):
    links = "used.svg ../secret.txt leak.txt .env draft.md private/a.txt bank.yml course.yml draft-part/a.txt"
    files = {
        "mkdocs.yml": MINIMAL_CONFIG.replace("coursebank", "{coursebank: {exclude: [private/]}}"),
        "secret.txt": "SECRET",
        "content/a.md": "\n\n".join(f'[a]({link}) <a href="{link}">a</a>' for link in links.split()),
        "content/course.yml": "# SECRET",
        "content/used.svg": "<svg/>",
        "content/unused.svg": "SECRET",
        "content/.env": "SECRET",
        "content/draft.md": "---\ndraft: true\n---\nSECRET",
        "content/draft-part/index.md": "---\ndraft: true\n---\n",
        "content/draft-part/a.txt": "SECRET",
        "content/draft-part/b.md": "SECRET",
        "content/private/a.txt": "SECRET",
        "content/private/b.gift": "SECRET.{T}",
        "content/filed.gift": "// draft: A title\n::draft 1::SECRET.{T}",
        "content/bank.yml": """
            questions:
              - {type: note, text: Public}
              - {type: note, text: SECRET, draft: true}
              - {type: note, text: SECRET, lesson: draft}
        """,
    }
    make_site(tmp_path, files)
    (tmp_path / "content/leak.txt").symlink_to(tmp_path / "secret.txt")
    site = build(tmp_path, strict=False)
    assert "SECRET" not in everything_in(site)
    assert page(site, "a").count('href="../used.svg"') == 2


def test_the_nearest_credit_applies_wherever_work_is_used(tmp_path):
    files = {
        "content/course.yml": 'credit: {author: Course}\ncredit_for: {"*.gift": {author: Glob}, a.svg: {author: Art}}',
        "content/part/index.md": "---\ncredit: {author: Section}\n---\n",
        "content/part/a.md": "![a](a.svg)\n\n```question\nuse: far\n```\n\n" + TRUE_FALSE.format("Inline"),
        "content/part/a.svg": "<svg/>",
        "content/part/b.gift": "Imported.{T}",
        "content/bank.yml": "questions: [{id: far, type: note, text: Far}]",
    }
    site = built(tmp_path, files)
    authors = {q["text"]: q["credit"]["author"] for q in questions_in(site / "downloads/part.gift.txt")}
    assert authors == {"Far": "Course", "Inline": "Section", "Imported.": "Glob"}

    def credited(path):
        return re.findall(r'credit-author">(\w+)', page(site, path))

    assert credited("part/a") == ["Course", "Section", "Art"]
    assert sorted(credited("credits")) == ["Art", "Course", "Glob", "Section"]


def test_a_note_is_credited_as_text_and_not_counted_as_a_question(tmp_path):
    files = {"content/course.yml": "credit: {author: Course}", "content/a.gift": "Read this first.\n\nTrue?{T}"}
    assert ">text, 1 question<" in page(built(tmp_path, files), "credits")


def test_search_finds_questions_but_no_answers(tmp_path):
    index = (build(make_site(tmp_path, course="every-type")) / "search/search_index.json").read_text("utf-8")
    text = json.dumps(json.loads(index)["docs"])
    assert "Which planet is nearest to the Sun?" in text
    assert "A needless alert is a false" in text
    for secret in ("Mercury", "88 days", "metal", "Occam", "positive", "newton", "training data", "Show answer"):
        assert secret not in text


def test_math_is_typeset_and_money_is_not_even_with_arithmatex(tmp_path):
    files = {
        "mkdocs.yml": MINIMAL_CONFIG + "markdown_extensions: [pymdownx.arithmatex]\n",
        "content/a.md": "# A\n\n## The $R^2$ of $5\n\n$0–$25,000 and $a_1 * b_2 * c$.\n\n![Plot of $x^2$](https://example.org/a)",
        "content/b.md": "No math.",
    }
    site = built(tmp_path, files)
    html = page(site, "a")
    assert html.count('class="katex"') == html.count("<math") == 2
    assert "<p>$0–$25,000 and" in html
    assert 'alt="Plot of x^2"' in html
    assert 'id="the-r2-of-5"' in html
    assert not re.search("[\ufdd0-\ufdef]", html + (site / "search/search_index.json").read_text("utf-8"))
    assert "katex.min.css" in html
    assert "katex.min.css" not in page(site, "b")


def test_the_cache_never_changes_the_output(tmp_path):
    make_site(tmp_path, {"content/a.md": "$x^2$"})
    first = page(build(tmp_path), "a")
    cache = tmp_path / ".cache/coursebank/math.json"
    assert page(build(tmp_path), "a") == first
    cache.write_bytes(cache.read_bytes().replace(b"katex", b"xetak"))
    assert page(build(tmp_path), "a") == first


def test_names_from_a_bank_stay_text(tmp_path):
    attack = "<img src=x onerror=alert(1)>"
    bank = f"// (c) {attack}\n// Source: javascript:alert(1)\n\n$CATEGORY: A\n\nA.{{T}}\n\n$CATEGORY: {attack}\n\n"
    site = built(tmp_path, {"content/a.gift": bank + f"// x: {attack}\n// [id:{attack}\"]\n::x 1::B.{{=a'{attack}}}"})
    for path in site.rglob("*.html"):
        assert not re.search('<img src=x|href="javascript', path.read_text("utf-8"))


def test_the_edit_link_opens_the_real_source(tmp_path):
    config = "site_name: T\nrepo_url: https://github.com/o/r\nplugins: [coursebank]\n"
    config += "theme: {name: material, features: [content.action.edit]}\n"
    site = built(tmp_path, {"mkdocs.yml": config, "content/01-part/01-a.md": "# A"})
    assert "https://github.com/o/r/edit/master/content/01-part/01-a.md" in page(site, "part/a")
    assert 'data-md-component="source"' not in page(site, "part/a")


def test_a_build_opens_no_connection(tmp_path, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the build used the network"))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("the build looked up a host"))
    assert "katex" in page(build(make_site(tmp_path, course="every-type")), "basics/types")


def test_twin_formulas_keep_their_keys_wherever_they_stand(tmp_path):
    twins = "```question\ntype: formula\ntext: Double it.\nanswer: 2x\n```\n\n" * 2

    def keys(folder, above):
        site = build(make_site(tmp_path / folder, {"content/twins.md": f"# Twins\n\n{above}{twins}"}))
        return re.findall(r'<cb-question [^>]*data-key="([^"]+)"', page(site, "twins"))

    before = keys("here", "")
    assert len(set(before)) == 2
    assert keys("there", "A new paragraph.\n\n") == before
