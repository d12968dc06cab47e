"""`coursebank serve`, as an author meets it."""

import re
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import MINIMAL_CONFIG, coursebank, make_site, write

CONFIG = f"{MINIMAL_CONFIG}site_url: https://example.org/course/\n"
LESSON = "# Long\n\nIt needs the JavaScript engine: $x$.\n\n" + "A paragraph.\n\n" * 150


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    files = {"mkdocs.yml": CONFIG, "content/long.md": LESSON, "content/draft.md": "---\ndraft: true\n---\nSECRET"}
    files |= {"docs/downloads/help.md": "# Help", "docs/fr/downloads/a.print.html": "<body></body>"}
    folder = make_site(tmp_path_factory.mktemp("served"), {**files, "secret.txt": "SECRET"})
    command = [sys.executable, "-m", "coursebank", "serve", "-a", ":0"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield folder, re.search(r"http://127\.0\.0\.1:\d+/course/", server.stderr.readline())[0]
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()
    assert server.returncode == 0


def answer_to(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.getheader("Location"), response.read()


def test_it_serves_only_the_site(served):
    folder, url = served
    outside = ["../secret.txt", "%2e%2e/secret.txt", "..\\secret.txt", f"/{folder}/secret.txt", "%00", "mkdocs.yml"]
    for path in (*outside, "draft/", "draft.md", "content/draft.md"):
        status, _, content = answer_to(url, f"/course/{path}")
        assert (status, b"SECRET" in content) == (404, False), path
    assert answer_to(url, "/")[:2] == (302, "/course/")
    assert answer_to(url, "/course/bank?text=a")[:2] == (302, "/course/bank/?text=a")


def test_it_answers_only_to_this_computers_names(served):
    _, url = served
    own = ["localhost:8000", "LOCALHOST", "course.localhost:1", "127.0.0.1", "[::1]:8000"]
    foreign = ["example.org", "example.org:8000", "localhost.example.org", "127.0.0.1.example.org", "notlocalhost", "["]
    for host in (*own, *foreign):
        status, _, content = answer_to(url, "/course/long/", Host=host)
        assert (status, b"A paragraph" in content) == ((200, True) if host in own else (403, False)), host
    assert answer_to(url, "/.preview/changes", Host="example.org")[0] == 403


def test_every_page_reloads_and_no_download_does(served):
    _, url = served
    for path, is_page in {"downloads/": True, "downloads/help/": True, "fr/downloads/a.print.html": False}.items():
        status, _, content = answer_to(url, f"/course/{path}")
        assert (status, b"reload.js" in content) == (200, is_page), path


def test_the_page_reloads_in_place_shows_errors_and_follows_its_lesson(served, page):
    folder, url = served
    page.goto(f"{url}long/")
    page.evaluate("scrollTo(0, 2000)")
    write(folder, {"content/long.md": f"{LESSON}Edited. $y$"})
    expect(page.locator("article")).to_contain_text("Edited.")
    page.wait_for_function("scrollY === 2000")

    (folder / "content/long.md").rename(folder / "content/moved.md")
    page.wait_for_url(f"{url}moved/")
    page.wait_for_function("scrollY === 2000")

    # Only making the other page shows this error.
    write(folder, {"content/other.md": "# Other\n\n$\\nonsense$"})
    expect(page.locator(".cb-errors")).to_contain_text("content/other.md:3: error")
    write(folder, {"mkdocs.yml": f"{CONFIG}theme: ["})
    expect(page.get_by_role("alert")).to_contain_text("configuration file")
    write(folder, {"mkdocs.yml": CONFIG, "content/other.md": "# Other"})
    expect(page.locator("article")).to_contain_text("Edited.")
    expect(page.locator(".cb-errors")).to_have_count(0)


@pytest.mark.parametrize(
    ("config", "arguments", "message"),
    [(CONFIG, ["-a", "8000x"], "write a host and a port"), ("site_name: Plain\n", [], "does not use coursebank")],
)
def test_it_says_why_it_cannot_start(tmp_path, monkeypatch, config, arguments, message):
    monkeypatch.setattr("coursebank.cli.serve.STOP_SIGNALS", [])
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    result = coursebank(make_site(tmp_path, {"mkdocs.yml": config}), "serve", *arguments)
    assert (result.exit_code != 0, message in result.stderr) == (True, True)
