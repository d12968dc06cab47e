"""Three browser engines behind WebDriver. Playwright drives only its own builds of Firefox and WebKit."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from chromium import chromium_path

TURNED_OFF = (
    "app.normandy.enabled",
    "app.update.auto",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "toolkit.telemetry.enabled",
)


def _preferences(site, downloads):
    # Whatever else Firefox asks of another host goes to the tests' own server, which passes nothing on.
    proxy = {"type": 1, "http": site.hostname, "http_port": site.port, "ssl": site.hostname, "ssl_port": site.port}
    return {
        **dict.fromkeys(TURNED_OFF, False),
        **{f"network.proxy.{name}": value for name, value in proxy.items()},
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
    }


def chromium(site, downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path(needs_whole=True)
    # As Playwright starts it, and with no way to look up another host.
    for argument in ("--headless", "--no-sandbox", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {site.hostname}"):
        options.add_argument(argument)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(site, downloads):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    for name, value in _preferences(site, downloads).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@contextmanager
def webkit(_, downloads):
    """WebKitGTK cannot run without a display, so it gets one of its own."""
    (downloads / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "XDG_CONFIG_HOME": str(downloads)}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env={**os.environ, **own})
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


PROGRAMS = {chromium: ("chromedriver",), firefox: ("firefox", "geckodriver"), webkit: ("WebKitWebDriver", "Xvfb")}
