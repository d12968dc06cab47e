import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from chromium import CHROMIUM_FLAGS, chromium_path
from support import ROOT, build, make_site

STARTER_CONFIG = (ROOT / "plugins/coursebank/starter/mkdocs.yml").read_text("utf-8")
# A pattern, unlike a function, does not bring every request to Python.
OTHER_HOST = re.compile(r"^(?!http://127\.0\.0\.1:|file:|blob:|data:)")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        # Tests rebuild a site within the second that Last-Modified can tell apart.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def url_of(tmp_path_factory):
    """Serves the tests' folders. Gives the URL of a folder's site/, which lies under a sub-path."""
    root = tmp_path_factory.getbasetemp()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield lambda folder: f"http://127.0.0.1:{server.server_port}/{folder.relative_to(root).as_posix()}/site/"
    server.shutdown()


@pytest.fixture(scope="session")
def publish(url_of):
    """Builds a site as `coursebank new` configures it, and serves it under a sub-path. Returns its URL."""

    def publish(folder, files=None, course=None):
        url = url_of(folder)
        config = STARTER_CONFIG.replace("http://127.0.0.1:8000/", url)
        build(make_site(folder, {"mkdocs.yml": config, **(files or {})}, course))
        return url

    return publish


@pytest.fixture(scope="session")
def every_type(publish, tmp_path_factory):
    return publish(tmp_path_factory.mktemp("every-type"), course="every-type")


@pytest.fixture
def new_page(browser):
    """Opens a page for a new learner. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def new_page(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))

        def refuse(route):
            faults.append(route.request.url)
            route.abort()

        context.route(OTHER_HOST, refuse)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
