"""One course, in each kind of site and under each builder."""

import gzip
import re
import shutil

import pytest
from playwright.sync_api import expect

import builders
from learner import accessibility_faults, enter, follow, has_state, pick, press, status
from support import ROOT, build, coursebank, make_site, mkdocs

OWN_PAGE = """
    ---
    description: Kept
    ---

    # Our own page

    <quiz>
    Which tool measures the angle $x$?
    - [x] A protractor
    > Unsearchable degrees.
    - [ ] A ruler
    </quiz>
"""
NAME = "site_name: T\n"
PLUGINS = "plugins: [search, coursebank]\n"
MATERIAL = NAME + "theme: {name: material, features: [navigation.instant]}\n"
EXTENSIONS = "markdown_extensions: [admonition, pymdownx.superfences]\n"
EXISTING = """
    site_name: T
    repo_url: https://github.com/o/r
    theme: {name: material}
    use_directory_urls: false
    nav: [{Start: index.md}, {Guide: [guide/own.md, guide/math.md]}]
    markdown_extensions: [{pymdownx.arithmatex: {generic: true}}]
    extra_javascript: [js/katex.min.js, js/auto-render.min.js, js/start.js]
    plugins: [search, tags, {minify: {minify_html: true}}, coursebank]
"""
# Material's guide to KaTeX has it look for single dollars, anywhere on the page.
AUTO_RENDER = r"""document$.subscribe(({body}) => renderMathInElement(body, {delimiters: [
    {left: "$", right: "$", display: false}, {left: "\\(", right: "\\)", display: false}]}))"""


def existing_material(folder):
    katex = ROOT / "node_modules/katex/dist"
    files = {
        "mkdocs.yml": EXISTING,
        "docs/guide/math.md": "# Math\n\nThe site's own $y^2$.\n\n<!-- material/tags -->\n",
        "docs/js/start.js": AUTO_RENDER,
        "docs/js/katex.min.js": (katex / "katex.min.js").read_bytes(),
        "docs/js/auto-render.min.js": (katex / "contrib/auto-render.min.js").read_bytes(),
    }
    build(make_site(folder, files))


def material_offline(folder):
    build(make_site(folder, {"mkdocs.yml": MATERIAL + "plugins: [search, offline, coursebank]\n"}))


def default_theme(folder):
    build(make_site(folder, {"mkdocs.yml": NAME + "theme: {name: mkdocs, color_mode: auto}\n" + PLUGINS}))


def properdocs(folder):
    make_site(folder, {"properdocs.yml": MATERIAL + PLUGINS})
    (folder / "mkdocs.yml").unlink()
    builders.run("properdocs", folder, "properdocs", "build", "--strict")


def materialx(folder):
    make_site(folder, {"mkdocs.yml": NAME + "theme: {name: materialx}\n" + PLUGINS})
    builders.run("materialx", folder, "mkdocs", "build", "--strict")


def write_pages(folder, config, target="pages"):
    result = coursebank(make_site(folder, {"mkdocs.yml": config}), "pages", target)
    assert result.exit_code == 0, result.output


def zensical(folder):
    site_url = f"site_url: {(folder / 'url').read_text()}\n"
    write_pages(folder, MATERIAL + site_url + PLUGINS)
    builders.run("zensical", folder, "zensical", "build", "--strict", "-f", "mkdocs.pages.yml")


def zensical_offline(folder):
    write_pages(folder, MATERIAL.replace("navigation.instant", "") + "plugins: [search, offline, coursebank]\n")
    builders.run("zensical", folder, "zensical", "build", "--strict", "-f", "mkdocs.pages.yml")


def pages_in_default_theme(folder):
    """With a configuration of its own, a builder that leaves raw HTML's links alone and can skip nothing in search."""
    write_pages(folder, NAME + PLUGINS)
    make_site(folder, {"other.yml": NAME + "docs_dir: pages\n" + EXTENSIONS})
    assert mkdocs(folder, "build", "--strict", "-f", "other.yml").exit_code == 0


SET_UPS = [
    existing_material,
    material_offline,
    default_theme,
    properdocs,
    materialx,
    zensical,
    zensical_offline,
    pages_in_default_theme,
]


class BuiltSite:
    def __init__(self, set_up, folder, url):
        shutil.copytree(ROOT / "tests/courses/anywhere", folder / "content")
        make_site(folder, {"docs/guide/own.md": OWN_PAGE, "url": url})
        set_up(folder)
        self.folder = folder / "site"
        self._root = self.folder.as_uri() + "/" if "offline" in set_up.__name__ else url

    def url(self, path):
        return self._root + (f"{path}.html" if (self.folder / f"{path}.html").exists() else f"{path}/index.html")

    def search_index(self):
        files = [*self.folder.rglob("search*.js*"), *self.folder.rglob("*.pf_fragment")]
        contents = (path.read_bytes() for path in files if "assets" not in path.parts)
        return " ".join((gzip.decompress(c) if c[:2] == b"\x1f\x8b" else c).decode() for c in contents)


@pytest.fixture(scope="session")
def built(tmp_path_factory, url_of):
    sites = {}

    def built(set_up):
        if set_up not in sites:
            folder = tmp_path_factory.mktemp(set_up.__name__)
            sites[set_up] = BuiltSite(set_up, folder, url_of(folder))
        return sites[set_up]

    return built


@pytest.fixture
def page(new_page):
    return without_highlighter(new_page())


def without_highlighter(page):
    """MkDocs's own theme fetches highlight.js, with or without coursebank."""
    stand_in = "var hljs = {highlightAll() {}}"
    page.route(re.compile("/highlight.js/"), lambda route: route.fulfill(body=stand_in))
    return page


def is_drawn(image):
    expect(image).to_have_js_property("naturalWidth", 280)


@pytest.mark.parametrize("set_up", SET_UPS, ids=lambda set_up: set_up.__name__)
def test_a_learner_answers_sees_math_and_downloads(set_up, built, page):
    site = built(set_up)
    page.goto(site.url("risk-and-return/odds"))
    question = page.locator("#q-odds")
    expect(page.locator(".cb-place").locator("..").locator("> .katex, > h1 .katex").first).to_be_visible()
    expect(question.locator(".cb-stem")).to_contain_text("pays $5 on $100 when")
    expect(question.locator(".katex")).to_have_count(1)
    expect(question.locator(".katex")).to_have_css("font-family", re.compile("KaTeX_Main"))
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then(fonts => fonts.length)") == 1
    prose = page.locator("p", has_text="A fee of $5 on $100 is")
    assert prose.locator("annotation").all_text_contents() == [r"5\%", "a_1 * b_1 * c"]
    expect(page.locator("figcaption")).to_have_text("Figure 1. The logistic curve")
    is_drawn(page.locator("figure img"))

    pick(question, "Even odds")
    has_state(question, "correct")
    is_drawn(status(question).locator("img"))
    inside = page.locator(".admonition #q-inside")
    assert inside.locator("pre code").text_content().strip() == (
        'a = [2 * 3 * 4, "`x`"]\n\nprint(a[0])  # __not_bold__ <b>'
    )
    is_drawn(inside.locator("img"))
    enter(inside, "24")
    has_state(inside, "correct")
    press(page.locator("cb-card"), "Show answer")
    expect(page.locator(".cb-side")).to_have_text("Unsearchable ratios.")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download GIFT").click()
    assert started.value.path().read_bytes() == (site.folder / "downloads/risk-and-return/odds.gift.txt").read_bytes()

    follow(page.get_by_role("link", name="the next lesson"))
    page.locator(".cb-present").click()
    page.keyboard.press("ArrowRight")
    pick(page.locator("#q-ice"), "True")
    has_state(page.locator("#q-ice"), "correct")
    expect(page.get_by_text("That is all.")).to_be_hidden()

    page.goto(site.url("guide/own"))
    expect(page.locator("cb-question .katex")).to_be_visible()
    pick(page.locator("cb-question"), "A protractor")
    expect(status(page.locator("cb-question"))).to_contain_text("Unsearchable degrees.")
    page.goto(site.url("bank"))
    has_state(page.locator("#q-odds"), "correct")

    index = site.search_index()
    assert "Which zebra" in index
    assert "Unsearchable" not in index


def test_an_existing_site_keeps_its_own_navigation_math_and_tags(built, page):
    page.goto(built(existing_material).url("guide/math"))
    expect(page.locator(".arithmatex annotation")).to_have_text("y^2")
    expect(page.locator("article li a")).to_have_text("Odds, and p")
    top = page.locator(".md-nav--primary > ul > li > .md-nav__link")
    expect(top).to_contain_text(["Start", "Guide", "Contents", "Risk & return", "Question bank"])


def test_zensical_gets_the_order_and_titles_and_navigates_instantly(built, page):
    page.goto(built(zensical).url("guide/own").removesuffix("index.html"))
    titles = ["Home", "Our own page", "Contents", "Overview", "Odds, and p", "A talk", "Question bank"]
    expect(page.locator(".md-nav--primary a.md-nav__link:not([href*='#'])")).to_contain_text(titles)
    page.evaluate("window.isSameDocument = true")
    follow(page.locator(".md-nav--primary").get_by_role("link", name="Contents"))
    follow(page.locator("a.cb-line", has_text="Risk & return"))
    expect(page).to_have_title("Risk & return - T")
    follow(page.locator("a.cb-line", has_text="Odds, and p"))
    pick(page.locator("#q-odds"), "Even odds")
    is_drawn(status(page.locator("#q-odds")).locator("img"))
    expect(page.locator("#the-z-score .katex")).to_be_visible()
    follow(page.get_by_role("link", name="the next lesson"))
    page.locator(".cb-present").click()
    expect(page.locator("#q-ice")).to_be_hidden()
    assert page.evaluate("window.isSameDocument")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_default_theme_is_readable_and_leaves_keys_to_a_menu(scheme, built, new_page):
    page = without_highlighter(new_page(color_scheme=scheme))
    page.goto(built(default_theme).url("risk-and-return/odds"))
    pick(page.locator("#q-odds"), "Two to one")
    menu = page.locator("#q-units select").first
    menu.press("n")
    expect(menu.locator(":checked")).to_have_text("newton")
    assert accessibility_faults(page) == []
    assert "odds" in page.url
    expect(page.locator("#q-inside code")).to_have_class("language-python")


def test_a_mkdocs_quiz_page_shows_its_results(page, publish, tmp_path):
    quiz = "<quiz>\n{}?\n- [x] Yes\n- [ ] No\n</quiz>\n\n"
    text = "# A\n\n<!-- mkdocs-quiz intro -->\n\n" + quiz.format("A") + quiz.format("B") + quiz.format("C")
    page.goto(publish(tmp_path, {"docs/index.md": text + "<!-- mkdocs-quiz results -->\n"}))
    expect(page.get_by_text("Your answers are saved in this browser.")).to_be_visible()
    pick(page.locator("cb-question").nth(0), "Yes")
    pick(page.locator("cb-question").nth(1), "No")
    expect(page.locator("cb-results dd")).to_have_text(["2 / 3", "1 / 3"])
    page.reload()
    expect(page.locator("cb-results dd")).to_have_text(["2 / 3", "1 / 3"])
