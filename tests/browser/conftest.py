import re
import threading
from datetime import UTC, datetime
from functools import partial, partialmethod
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from chromium import CHROMIUM_FLAGS, chromium_path
from learner import settled
from support import ROOT, build, make_site

STARTER_CONFIG = (ROOT / "plugins/coursebank/starter/mkdocs.yml").read_text("utf-8")
STEADY = (ROOT / "tests/browser/steady.js").read_text("utf-8").rstrip(";\n")
OTHER_HOST = re.compile(r"^(?!http://127\.0\.0\.1:|file:|blob:|data:)")
# Only a failure waits this long. Python takes many seconds to start in a browser on a busy machine.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


class QuietHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def send_response(self, code, message=None):
        super().send_response(code, message)
        # Tests rebuild a site within the second that Last-Modified can tell apart. An asset that changes is renamed.
        is_lasting = code == 200 and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=3600, immutable" if is_lasting else "no-store")


class Server(ThreadingHTTPServer):
    request_queue_size = 100


def and_settle(page, navigate, *arguments, **options):
    response = navigate(page, *arguments, **options)
    settled(page, delay=0)
    return response


def zone_at_noon():
    """No test then runs past the learner's midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


@pytest.fixture(scope="session")
def playwright():
    """Its pages' `goto`, `reload` and `go_back` return once the widgets have started."""
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        for name in ("goto", "reload", "go_back"):
            patch.setattr(Page, name, partialmethod(and_settle, getattr(Page, name)))
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def url_of(tmp_path_factory):
    """Serves the tests' folders. Gives the URL of a folder's site/, which lies under a sub-path."""
    root = tmp_path_factory.getbasetemp()
    server = Server(("127.0.0.1", 0), partial(QuietHandler, directory=root))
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

    def new_page(can_search=False, **options):
        # Without the theme's transitions, nothing is measured or clicked on its way.
        context = browser.new_context(**{"timezone_id": zone_at_noon(), "reduced_motion": "reduce", **options})
        context.set_default_timeout(PATIENCE_MS)
        if options.get("java_script_enabled", True):
            context.add_init_script(f"({STEADY})({len(contexts)}, {int(can_search)})")
        context.on("weberror", lambda error: faults.append(str(error.error)))
        # The browser can reach no other host. A route that refused them would turn its cache off.
        context.on("requestfailed", lambda request: OTHER_HOST.match(request.url) and faults.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
