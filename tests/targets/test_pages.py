"""`coursebank pages`, and what it may touch."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml

from coursebank.cli import pages_folder
from support import MINIMAL_CONFIG, build, coursebank, make_site, page, write

QUIZ = "<quiz>\nWhich?\n- [x] a\n> SECRET\n- [ ] b\n</quiz>\n"
LESSONS = {"content/01-b/01-z.md": "# Zed\n\n" + QUIZ, "content/01-b/02-a.md": "# Ay\n", "content/02-a.md": "# Last\n"}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages(site, target="pages"):
    result = coursebank(site, "pages", target)
    assert result.exit_code == 0, result.output
    return result


def refused(site, target="pages"):
    before = files_in(site)
    result = coursebank(site, "pages", target)
    assert result.exit_code == 1
    assert files_in(site) == before
    return result.stderr


@pytest.fixture
def site(tmp_path):
    return make_site(tmp_path, LESSONS)


def test_the_authors_pages_stay_when_the_folder_becomes_the_docs_folder(site):
    write(site, {"docs/about.md": "# About us\n"})
    pages(site)
    shutil.rmtree(site / "docs")
    (site / "pages").rename(site / "docs")
    assert "About us" in page(build(site), "about")
    pages(site, "docs")
    assert [(site / "docs" / name).read_text() for name in ("index.md", "about.md")] == ["# Home\n", "# About us\n"]


def test_assets_and_downloads_are_the_plugins(site):
    pages(site)
    built, written = files_in(build(site)), files_in(site / "pages")
    ours = [name for name in built if name.startswith(("assets/coursebank/", "downloads/")) and ".html" not in name]
    # Only the plugin sees the finished site, and can make it one that learners save.
    ours = [name for name in ours if not name.startswith(("assets/coursebank/app", "assets/coursebank/updates."))]
    assert "downloads/course.gift.txt" in ours
    assert {name: written.get(name) for name in ours} == {name: built[name] for name in ours}


def test_the_configuration_orders_the_course_after_the_authors_pages(site):
    write(site, {"docs/my-notes/b.md": "B", "docs/z.md": "Z"})
    pages(site)
    config = yaml.safe_load((site / "mkdocs.pages.yml").read_bytes())
    assert config["nav"][:6] == [
        "index.md",
        "z.md",
        {"My notes": ["my-notes/b.md"]},
        {"Contents": "course/index.md"},
        {"B": [{"Overview": "b/index.md"}, {"Zed": "b/z.md"}, {"Ay": "b/a.md"}]},
        {"Last": "a.md"},
    ]
    assert (config["docs_dir"], config["plugins"], config["theme"]["font"]) == ("pages", ["search"], False)


def test_the_configuration_keeps_tags_as_they_were_typed(site, monkeypatch):
    monkeypatch.setenv("WORD", "private")
    base = "plugins:\n  search: {separator: !ENV WORD}\nmarkdown_extensions:\n  - toc:\n      slugify: {}\n"
    name = "!!python/name:markdown.extensions.toc.slugify"
    own = "INHERIT: base.yml\nsite_name: T\nplugins: {coursebank: {}}\n"
    write(site, {"base.yml": base.replace("{}", name), "mkdocs.yml": own, "content/c.md": "!!! note\n    A\n"})
    pages(site)
    text = (site / "mkdocs.pages.yml").read_text("utf-8")
    assert "private" not in text
    assert all(part in text for part in ("!ENV", name, "- admonition"))


def test_stale_files_go_and_unchanged_ones_are_not_written_again(site):
    pages(site)
    write(site, {"pages/b/mine.txt": "Mine"})
    os.utime(site / "pages/index.md", (1, 1))
    (site / "content/01-b").rename(site / "content/01-c")
    pages(site)
    assert list(files_in(site / "pages/b")) == ["mine.txt"]
    assert not (site / "pages/downloads/b").exists()
    assert (site / "pages/c/z.md").exists()
    assert (site / "pages/index.md").stat().st_mtime == 1


@pytest.mark.parametrize("name", ["pages/b/z.md", "pages/b", "pages/a.md/inside", "mkdocs.pages.yml"])
def test_a_file_in_the_way_stops_the_run(site, name):
    said = refused(write(site, {name: "Mine"}))
    assert f"{name.removesuffix('/inside')}:1: error: coursebank did not write this" in said


@pytest.mark.parametrize("name", ["pages/b/z.md", "mkdocs.pages.yml"])
def test_an_edited_file_stops_the_run_until_it_is_deleted(site, name):
    pages(site)
    write(site, {name: (site / name).read_bytes() + b"# Mine\n"})
    assert f"{name}:1: error: this was edited after coursebank wrote it" in refused(site)
    (site / name).unlink()
    pages(site)


def test_an_edited_stale_file_is_kept(site):
    pages(site)
    write(site, {"pages/a.md": "Mine"})
    (site / "content/02-a.md").unlink()
    assert "pages/a.md:1: warning: this was edited" in pages(site).stderr
    assert (site / "pages/a.md").read_text() == "Mine"


def test_line_ends_that_git_changed_are_no_edit(site):
    pages(site)
    for name in ("pages/a.md", "mkdocs.pages.yml"):
        write(site, {name: (site / name).read_bytes().replace(b"\n", b"\r\n")})
    pages(write(site, {"content/02-a.md": "# Changed\n"}))
    assert "Changed" in (site / "pages/a.md").read_text("utf-8")


def test_a_manifest_gives_no_right_to_files_outside_the_folder(site):
    pages(site)
    manifest = site / "pages/.coursebank-pages.json"
    recorded = json.loads(manifest.read_bytes())
    manifest.write_text(json.dumps({**recorded, "../docs/index.md": recorded["index.md"]}))
    pages(site)
    assert (site / "docs/index.md").exists()


@pytest.mark.parametrize("target", ["pages", "docs"])
@pytest.mark.parametrize("saves", [0, 1, 4])
def test_an_interrupted_run_does_not_stop_the_next(site, monkeypatch, target, saves):
    pages(site, target)
    write(site, {"content/01-b/01-z.md": "# Second\n", "content/new.md": "# New\n"})
    save, allowed = pages_folder.save, iter(range(saves))

    def failing(path, content):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        save(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(pages_folder, "save", failing)
        assert coursebank(site, "pages", target).exit_code == 1
    (site / "content/new.md").unlink()
    pages(write(site, {"content/01-b/01-z.md": "# Third\n"}), target)
    assert "Third" in (site / target / "b/z.md").read_text("utf-8")
    assert not (site / target / "new.md").exists()


@pytest.mark.parametrize("target", [".", "content", "content/x", "docs/x", "site"])
def test_a_folder_that_overlaps_the_sources_is_refused(site, target):
    assert "overlap; name a folder of its own" in refused(site, target)


def test_an_error_in_the_course_writes_nothing(site):
    assert "content/bad.gift:1: error" in refused(write(site, {"content/bad.gift": "Open {=a ~b\n"}))


def test_in_the_docs_folder_the_plugin_and_check_still_work(site):
    pages(site, "docs")
    once = files_in(site / "docs")
    pages(site, "docs")
    assert files_in(site / "docs") == once
    assert once["index.md"] == b"# Home\n"
    assert coursebank(site, "check", "--strict").exit_code == 0
    assert page(build(site), "b/z").count("<cb-question") == 1


def test_the_docs_folder_is_refused_if_its_own_pages_hold_questions(site):
    assert "docs/own.md:1: error: a question here" in refused(write(site, {"docs/own.md": QUIZ}), "docs")


def test_a_copied_page_keeps_its_front_matter_and_a_draft_is_not_copied(site):
    config = MINIMAL_CONFIG + "draft_docs: draft.md\n"
    own = "---\r\nhide: [toc]\r\n---\r\n# Own\r\n\r\n$x$\r\n".encode("utf-8-sig")
    pages(write(site, {"mkdocs.yml": config, "docs/own.md": own, "docs/draft.md": QUIZ}))
    assert (site / "pages/own.md").read_bytes().startswith(b"---\nhide: [toc]\n---\n# Own\n")
    assert not (site / "pages/draft.md").exists()


def test_a_linked_folder_of_the_docs_is_copied(site):
    (site / "docs/shared").symlink_to(write(site / "elsewhere", {"a.md": "Shared"}))
    pages(site)
    assert (site / "pages/shared/a.md").read_text() == "Shared"


def test_nothing_rests_on_the_systems_encoding(site):
    """As on Windows, where files and redirected output have a code page unless they are given an encoding."""
    write(site, {"content/数学.md": "# 数学 $x$\n\n" + QUIZ})
    strictly = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    done = subprocess.run(
        [sys.executable, *strictly, "-m", "coursebank", "pages", "页"],
        cwd=site,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "title: " in (site / "页/数学.md").read_text("utf-8")


def test_a_blog_posts_questions_are_refused(site):
    config = MINIMAL_CONFIG.replace("search", "{blog: {blog_dir: news}}")
    assert "posts/a.md:1: error: a question here" in refused(
        write(site, {"mkdocs.yml": config, "docs/news/posts/a.md": QUIZ})
    )


def test_an_empty_configuration_is_refused(site):
    assert "mkdocs.yml:1: error: the site has no name" in refused(write(site, {"mkdocs.yml": ""}))
