import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from types import SimpleNamespace

import pytest

from coursebank import installable
from installing import copy_of_package, run
from support import build, coursebank, make_site, page, write


def test_new_writes_a_site_that_builds_and_overwrites_nothing(tmp_path):
    assert coursebank(tmp_path, "new", "my-course").exit_code == 0
    site = tmp_path / "my-course"
    assert coursebank(site, "check").output == "Checked 3 questions and 1 card: no errors.\n"
    assert "<cb-question" in page(build(site), "getting-started/first-lesson")
    (site / "mkdocs.yml").write_text("mine")
    assert coursebank(tmp_path, "new", "my-course").exit_code == 1
    assert (site / "mkdocs.yml").read_text() == "mine"


def test_a_failed_conversion_leaves_the_earlier_file(tmp_path):
    write(tmp_path, {"bad.gift": "Open {", "good.gift": "Fine.{T}", "out.json": "earlier"})
    assert coursebank(tmp_path, "convert", "bad.gift", "--to", "json", "-o", "out.json").exit_code == 1
    assert coursebank(tmp_path, "convert", "good.gift", "--to", "json", "-o", "good.gift").exit_code == 1
    files = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert files == {"bad.gift": "Open {", "good.gift": "Fine.{T}", "out.json": "earlier"}


def test_output_goes_through_a_link_and_never_over_a_lesson(tmp_path):
    write(tmp_path, {"content/a.gift": "Fine.{T}", "content/b.md": "Prose.", "real.json": ""})
    (tmp_path / "link.json").symlink_to("real.json")
    assert coursebank(tmp_path, "convert", "content", "--to", "json", "-o", "link.json").exit_code == 0
    assert "Fine." in (tmp_path / "real.json").read_text()
    assert coursebank(tmp_path, "convert", "content", "--to", "json", "-o", "content/b.md").exit_code == 1


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = write(tmp_path, {"a.gift": "Fine.{T}"}) / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:  # noqa: PTH123 - a descriptor
        assert coursebank(tmp_path, "convert", "a.gift", "--to", "json", "-o", pipe).exit_code == 0
        assert b"Fine." in reader.read()
    assert pipe.is_fifo()


def test_one_file_is_checked_in_its_course(tmp_path):
    files = {"content/a.md": "```question\nuse: b\n```", "content/b.yml": "questions: [{id: b, type: note, text: B}]"}
    make_site(tmp_path, files | {"content/broken.gift": "Open {"})
    assert coursebank(tmp_path, "check", "content/a.md").exit_code == 0
    assert "content/broken.gift:1: error" in coursebank(tmp_path, "check").stderr
    assert "none.gift:1: error: there is no such file" in coursebank(tmp_path, "check", "none.gift").stderr


@pytest.fixture
def source(tmp_path):
    return copy_of_package(tmp_path / "source")


def test_a_commit_is_pinned_only_where_github_can_fetch_it(source, monkeypatch):
    def requirement(**recorded):
        texts = {"direct_url.json": json.dumps(recorded)}
        monkeypatch.setattr(installable, "distribution", lambda _: SimpleNamespace(version="1", read_text=texts.get))
        return installable.find_installable().requirement

    monkeypatch.setattr(installable, "_wheel", lambda *_: b"wheel")
    public, wheel = "https://github.com/example/coursebank", "./vendor/mkdocs_coursebank-1-py3-none-any.whl"
    assert requirement(url=public, vcs_info={"commit_id": "abc"}) == f"mkdocs-coursebank @ git+{public}@abc"
    for url in ("https://key@github.com/a/b", "ssh://git@github.com/a/b", "https://git.example.org/a", "file:///a"):
        assert requirement(url=url, vcs_info={"commit_id": "abc"}) == wheel
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Test", cwd=source)
    run("git", "remote", "add", "origin", public, cwd=source)
    clone = {"url": source.as_uri(), "dir_info": {}}
    assert requirement(**clone) == wheel, "the commit was never pushed"
    run("git", "update-ref", "refs/remotes/origin/main", "HEAD", cwd=source)
    assert requirement(**clone) == f"mkdocs-coursebank @ git+{public}@{run('git', 'rev-parse', 'HEAD', cwd=source)}"
    (source / "pyproject.toml").write_text("edited")
    assert requirement(**clone) == wheel


def test_serve_stays_up_through_errors_and_reloads_on_edits(tmp_path):
    make_site(tmp_path, {"content/a.md": "# A\n\n$\\nosuch$"})
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def comes_to_show(text, saving=None):
        for attempt in range(900):
            # MkDocs misses an edit that is made before its watcher has started.
            if saving and attempt % 30 == 0:
                write(tmp_path, saving)
            try:
                if text in (shown := opener.open(f"http://{address}/a/", timeout=30).read().decode()):
                    return shown
            except OSError:
                pass
            time.sleep(0.1)
        pytest.fail(f"the page never showed {text}")

    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ, stderr=subprocess.DEVNULL) as server:
        try:
            comes_to_show("content/a.md:3: error")
            assert "cb-errors" not in comes_to_show("Mended", saving={"content/a.md": "# A\n\nMended $x$."})
        finally:
            server.terminate()
