"""A short visit in Firefox. Playwright drives only its own build of it, so this uses WebDriver."""

import shutil
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(not (DRIVER and shutil.which("firefox")), reason="needs firefox and geckodriver")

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


def preferences(site, downloads):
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


@pytest.fixture
def firefox(every_type, tmp_path):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    for name, value in preferences(urlsplit(every_type), tmp_path).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as driver:
        yield driver


def test_a_choice_a_number_math_progress_and_a_download(firefox, every_type, tmp_path):
    wait = WebDriverWait(firefox, 20, poll_frequency=0.1)

    def find(selector):
        element = firefox.find_element(By.CSS_SELECTOR, selector)
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def states():
        return [find(name).get_attribute("data-state") for name in ("#q-choice", "#q-numeric")]

    firefox.get(every_type + "basics/types/")
    find("#q-choice").find_element(By.XPATH, ".//label[normalize-space() = 'Mars']").click()
    find("#q-choice [data-action=check]").click()
    find("#q-numeric input").send_keys("2.72")
    find("#q-numeric [data-action=check]").click()
    assert states() == ["incorrect", "correct"]
    assert "That is the fourth." in find("#q-choice [role=status]").text

    assert find(".katex-display .katex").size["height"] > 30
    assert firefox.execute_script("return document.fonts.load('1em KaTeX_Main').then(fonts => fonts.length)") == 1

    firefox.refresh()
    wait.until(lambda _: states() == ["incorrect", "correct"])

    find("a.cb-download").click()
    bundle = tmp_path / "types.gift.txt"
    wait.until(lambda _: bundle.exists() and "Which planet" in bundle.read_text("utf-8"))
