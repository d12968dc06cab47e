"""A site that the learner has saved works with no server, and follows what the author publishes."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from chromium import CHROMIUM_FLAGS, chromium_path
from learner import accessibility_faults, has_state, pick, press
from support import ROOT, build, make_site, write

CONFIG = (ROOT / "plugins/coursebank/starter/mkdocs.yml").read_text("utf-8")
LESSON = "# Volatility\n\nZebras {} $x^2$.\n\n<quiz>\nWhich?\n- [x] Up\n- [ ] Down\n</quiz>\n"


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(executable_path=chromium_path(needs_whole=True), args=CHROMIUM_FLAGS) as whole:
        yield whole


class Uncached(SimpleHTTPRequestHandler):
    """What works with no server has then come from the saved copy."""

    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def serving(folder, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Uncached, directory=folder / "live")) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_port
        server.shutdown()


def test_a_saved_site_works_with_no_server_and_then_updates(tmp_path, new_page):
    page = new_page(can_search=True)

    def publish(word):
        write(tmp_path, {"content/été.md": LESSON.format(word)})
        # In one step, since the browser may look for an update at any moment.
        (tmp_path / word).mkdir()
        build(tmp_path).rename(tmp_path / word / "site")
        (tmp_path / "next").symlink_to(word)
        (tmp_path / "next").replace(tmp_path / "live")

    with serving(tmp_path) as port:
        url = f"http://127.0.0.1:{port}/site/"
        make_site(tmp_path, {"mkdocs.yml": CONFIG.replace("http://127.0.0.1:8000/", url)})
        write(tmp_path, {"docs/logo@2x (1).txt": "Logo", "docs/c++/index.md": "# C"})
        publish("graze")
        page.goto(f"{url}progress/")
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then(found => found.length)") == 0
        press(page, "Save for offline")
        expect(page.locator("cb-saving")).to_contain_text("This course is saved")
        assert accessibility_faults(page, "cb-saving") == []
        session = page.context.new_cdp_session(page)
        faults = {fault["errorId"] for fault in session.send("Page.getInstallabilityErrors")["installabilityErrors"]}
        assert faults <= {"in-incognito"}

    page.goto(f"{url}été/?from=mail")
    expect(page.locator(".katex")).to_be_visible()
    pick(question := page.locator("cb-question"), "Down")
    has_state(question, "incorrect")
    page.get_by_role("textbox", name="Search").press_sequentially("zebras")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Volatility")
    paths = ["../logo@2x (1).txt", "../c++/?a=1", "../%c3%a9t%c3%a9/", "../logo@2x (1).txt?piece=1"]
    is_saved = "paths => Promise.all(paths.map(path => fetch(path).then(reply => reply.ok, () => false)))"
    assert page.evaluate(is_saved, paths) == [True, True, True, False]
    page.goto(f"{url}review")
    expect(page.locator("cb-question")).to_contain_text("Which?")

    with serving(tmp_path, port):
        publish("gallop")
        page.goto(f"{url}été/")
        expect(page.locator("article")).to_contain_text("Zebras gallop")
        has_state(question, "incorrect")

        # A page that is in use stays as it is until the learner follows a link.
        pick(question, "Up")
        publish("sleep")
        page.evaluate("async () => { window.isOld = true; window.held = await navigator.serviceWorker.ready }")
        # A look for an update joins one that is under way, which may have found the old version.
        page.wait_for_function("held.waiting ?? void (held.installing ?? held.update())", polling=200)
        expect(page.locator("article")).to_contain_text("Zebras gallop")
        page.locator(".md-nav--primary").get_by_role("link", name="Progress").click()
        expect(page.locator("cb-saving")).to_contain_text("This course is saved")
        assert not page.evaluate("window.isOld")
        assert "Zebras sleep" in page.evaluate("fetch('../été/').then(reply => reply.text())")

        press(page, "Remove the saved copy")
        expect(page.get_by_role("button", name="Save for offline")).to_be_focused()
        assert page.evaluate("caches.keys()") == []


def test_safari_is_warned_and_a_failed_save_is_reported(publish, tmp_path, page):
    url = publish(tmp_path, {"content/a.md": "# A"})
    (tmp_path / "site/a/index.html").unlink()
    page.goto(f"{url}progress/")
    expect(page.get_by_text("Safari erases")).to_be_hidden()
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    page.reload()
    expect(page.get_by_text("Safari erases")).to_be_visible()
    press(page, "Save for offline")
    expect(page.locator("cb-saving")).to_contain_text("could not be saved")
