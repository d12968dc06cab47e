import gzip

from playwright.sync_api import expect

from learner import accessibility_faults, follow, has_state, pick, settled
from support import build, coursebank, unzipped_offline, write


def search(page, words):
    # All at once, so that no result is for a part of the words.
    page.get_by_role("textbox", name="Search").first.fill(words)
    page.keyboard.press("End")
    return page.locator(".md-search-result__link").first


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download GIFT").click()
    return started.value.suggested_filename, started.value.path().read_text("utf-8")


def test_instant_navigation_keeps_widgets_math_and_downloads_working(page, every_type):
    page.goto(every_type + "basics/next/")
    page.evaluate("window.isSameDocument = true")
    pick(page.locator("cb-question"), "A protractor")
    follow(page.locator(".md-footer__link--prev"))
    pick(page.locator("#q-choice"), "Mercury")
    has_state(page.locator("#q-choice"), "correct")
    expect(page.locator(".katex").first).to_have_css("font-family", 'KaTeX_Main, math, "Times New Roman", serif')
    assert page.locator("#q-math img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 280
    assert "Which planet" in download(page)[1]
    follow(page.get_by_role("article").get_by_role("link", name="the next lesson"))
    expect(page.locator("h1")).to_have_text("The next lesson")
    has_state(page.locator("cb-question"), "correct")
    assert page.evaluate("window.isSameDocument")


def test_the_least_configuration_calls_no_other_host(new_page, publish, tmp_path):
    page = new_page(can_search=True)
    config = "site_name: T\nrepo_url: https://github.com/o/r\ntheme: {name: material}\nplugins: [search, coursebank]\n"
    page.goto(publish(tmp_path, {"mkdocs.yml": config}, "every-type"))
    expect(search(page, "angle")).to_contain_text("The next lesson")


def test_the_offline_zip_works_from_a_file(new_page, publish, tmp_path):
    page = new_page(can_search=True)
    publish(tmp_path, course="every-type")
    home = unzipped_offline(tmp_path) / "index.html"
    page.goto(home.as_uri())
    follow(search(page, "planet"))
    pick(page.locator("#q-choice"), "Mercury")
    page.reload()
    has_state(page.locator("#q-choice"), "correct")
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then(fonts => fonts.length)") == 1
    assert download(page) == ("types.gift.txt", (home.parent / "downloads/basics/types.gift.txt").read_text("utf-8"))


def test_a_page_of_choices_loads_at_most_14_kb_of_ours_and_does_not_shift(page, every_type):
    ours = []
    page.on("response", lambda response: "/assets/coursebank/" in response.url and ours.append(response))
    page.goto(every_type + "basics/next/")
    settled(page)
    assert 0 < sum({response.url: len(gzip.compress(response.body())) for response in ours}.values()) <= 14_000
    assert page.locator("article script, article style").count() == 0
    shifted = """() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        const moved = observer.takeRecords().flatMap(shift => shift.sources);
        return moved.filter(({node}) => node?.closest?.(".cb-row")).length;
    }"""
    assert page.evaluate(shifted) == 0


def test_a_comma_stays_on_the_line_of_its_formula(page, publish, tmp_path):
    page.goto(publish(tmp_path, {"content/sums.md": "# Sums\n\nWe take a sum $a + b_i$, and go on."}) + "sums/")
    stranded = """() => {
        const formula = document.querySelector(".katex");
        const comma = new Range();
        comma.setStart(formula.nextSibling, 0);
        comma.setEnd(formula.nextSibling, 1);
        const end = () => formula.querySelector(".katex-base:last-child").getBoundingClientRect().right;
        return Array.from({length: 150}, (_, at) => 60 + at).filter((width) => {
            formula.parentElement.style.width = `${width}px`;
            return comma.getBoundingClientRect().left < end() - 2;
        });
    }"""
    assert page.evaluate(stranded) == []


def test_axe_finds_nothing_in_the_theme_of_a_new_site(tmp_path, url_of, page):
    assert coursebank(tmp_path, "new", ".").exit_code == 0
    write(tmp_path, {"content/physics/waves/sound.md": "# Sound\n\nIt is a wave."})
    build(tmp_path)
    page.goto(f"{url_of(tmp_path)}physics/waves/sound/")
    assert accessibility_faults(page, "html") == []
