"""One short visit, in Chromium, Firefox and WebKit: each type of question, slides and a download."""

import shutil
from urllib.parse import urlsplit

import pytest
from drivers import PROGRAMS
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support import COURSES, MINIMAL_CONFIG, ROOT

CONFIG = MINIMAL_CONFIG.replace("coursebank", f"coursebank: {{python_runtime: '{ROOT / 'node_modules/pyodide'}'}}")
MORE_TYPES = """
```question
{id: formula, type: formula, text: Halve $x$., answer: 0.5 x}
```

```question
{id: code, type: code, text: Set x to 1., solution: x = 1, tests: assert x == 1}
```
"""
TYPED = {"numeric": ["2.72"], "short": ["Occam's"], "cloze": ["alarm", "negative"], "formula": ["x/2"], "code": ["x=1"]}
PICKED = {"choice": ["Mercury"], "multiple": ["2", "7"], "true-false": ["True"]}


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    files = {
        "mkdocs.yml": CONFIG,
        "content/01-basics/01-types.md": (COURSES / "every-type/01-basics/01-types.md").read_text("utf-8") + MORE_TYPES,
        "content/talk.md": "---\nkind: slides\n---\n# Talk\n\n## One\n\nFirst.\n\n## Two\n\nSecond.\n",
    }
    return publish(tmp_path_factory.mktemp("smoke"), files, "every-type")


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 90, poll_frequency=0.1).until

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, words=""):
        def first(_):
            return next((part for part in self.all(selector) if not words or part.text.strip() == words), None)

        found = self.until(first, f"{selector} {words}")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def check(self, name):
        self.find(f"#q-{name} [data-action=check]").click()

    def sees_correct(self, names):
        for name in names:
            self.until(lambda _, name=name: self.all(f"#q-{name}[data-state=correct]"), name)


def answer_each_type(visitor):
    started = "return [...document.querySelectorAll('cb-question[data-key]')].every((question) => question.type)"
    visitor.until(lambda driver: driver.execute_script(started))
    for name, options in PICKED.items():
        for option in options:
            visitor.find(f"#q-{name} label", option).click()
    for name, entries in TYPED.items():
        for field, entry in zip(visitor.all(f"#q-{name} .cb-field"), entries, strict=True):
            field.send_keys(entry)
    for row, partner in enumerate(("newton", "joule"), 1):
        visitor.find(f"#q-match .cb-pair:nth-child({row}) option", partner).click()
    for place, step in enumerate(("Split", "Fit", "Tune")):
        at = [wording.text for wording in visitor.all("#q-order .cb-wording")].index(step)
        visitor.all("#q-order .cb-grip")[at].send_keys(Keys.SPACE)
        visitor.press(*[Keys.UP] * (at - place), Keys.SPACE)
    visitor.find("#q-explain textarea").send_keys("It would fit the noise.")
    names = [*PICKED, "match", "order", "explain", *TYPED]
    for name in names:
        visitor.check(name)
    visitor.sees_correct(["code"])
    visitor.find(".cb-own-mark")
    for control in visitor.all(".cb-own-mark :is(input, button)"):
        control.click()
    return names


@pytest.mark.parametrize("start", PROGRAMS, ids=lambda start: start.__name__)
def test_each_type_of_question_slides_and_a_download(start, site, tmp_path):
    if not all(map(shutil.which, PROGRAMS[start])):
        pytest.skip(f"needs {' and '.join(PROGRAMS[start])}")
    with start(urlsplit(site), tmp_path) as driver:
        visitor = Visitor(driver)
        driver.get(site + "basics/types/")
        assert visitor.find(".katex-display .katex").size["height"] > 30
        assert driver.execute_script("return document.fonts.load('1em KaTeX_Main').then(fonts => fonts.length)") == 1
        names = answer_each_type(visitor)
        visitor.sees_correct(names)
        driver.refresh()
        visitor.sees_correct(names)
        assert "It circles in 88 days." in visitor.find("#q-choice [role=status]").text

        driver.get(site + "talk/")
        visitor.find(".cb-present").click()
        visitor.press(Keys.RIGHT, Keys.SPACE)
        visitor.until(lambda _: [part.text for part in visitor.all("article > h2") if part.is_displayed()] == ["Two"])

        driver.get(site + "basics/types/")
        visitor.find("a.cb-download").click()
        bundle = tmp_path / "types.gift.txt"
        visitor.until(lambda _: bundle.exists() and "Which planet" in bundle.read_text("utf-8"))
