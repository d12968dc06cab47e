"""The pages, in Chromium and from file://."""

import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmark.costs import cold_build
from benchmark.inputs import QUESTIONS_PER_LESSON, gift_bank, write_site

LONG_PAGE = 2000
CHECK_TO_FEEDBACK = """async (number) => {
    const question = document.querySelectorAll("cb-question")[number];
    question.scrollIntoView();
    question.querySelector("input").click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    question.querySelector("[data-action=check]").click();
    if (!question.querySelector("[role=status]").offsetHeight) throw new Error("There is no feedback.");
    return performance.now() - start;
}"""
FILTER_TO_RESULTS = """async ([name, value]) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const field = document.querySelector(`cb-bank [name=${name}]`);
    const start = performance.now();
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (!document.querySelector(".cb-results > *").offsetHeight) throw new Error("Nothing was found.");
    return performance.now() - start;
}"""


@contextmanager
def open_browser() -> Iterator[Page]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def time_feedback(work: Path) -> None:
    folder = write_site(work / "long-page", "coursebank", 0)
    (folder / "content").mkdir()
    (folder / "content/long.gift").write_text(gift_bank(LONG_PAGE))
    cold_build(folder)
    with open_browser() as page:
        page.goto((folder / "site/long/index.html").as_uri())
        ready = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
        times = sorted(page.evaluate(CHECK_TO_FEEDBACK, number) for number in range(0, LONG_PAGE, LONG_PAGE // 40))
    print(f"\nA page of {LONG_PAGE:,} questions in Chromium is ready after {ready / 1000:.1f} s")
    print(f"  Check to feedback, laid out: median {statistics.median(times):.1f} ms, worst {times[-1]:.1f} ms")


def time_bank(work: Path, lessons: int) -> None:
    folder = write_site(work / f"study-{lessons}", "coursebank", lessons)
    cold_build(folder)
    print(f"\nA course of {lessons * QUESTIONS_PER_LESSON:,} questions in Chromium")
    with open_browser() as page:
        fetched: list[str] = []
        page.on("request", lambda request: fetched.append(request.url))
        for name, ready in (
            ("review", ".cb-finished"),
            ("progress", ".cb-standing :text('answered')"),
            ("bank", "cb-question"),
        ):
            page.goto((folder / f"site/{name}/index.html").as_uri(), wait_until="commit")
            page.wait_for_selector(ready)
            print(f"  {name}/ is usable after {page.evaluate('performance.now()'):.0f} ms")
        files = len(list(folder.glob("site/assets/coursebank/bodies/*")))
        print(f"  bank/ has fetched {sum('/bodies/' in url for url in fetched)} of {files} files of question bodies")
        filters = [("text", "m"), ("text", "model risk"), ("type", "choice"), ("state", "unseen"), ("text", "")]
        times = [page.evaluate(FILTER_TO_RESULTS, change) for change in [*filters, ("section", "part0")]]
        print(f"  Filter to results, laid out: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
