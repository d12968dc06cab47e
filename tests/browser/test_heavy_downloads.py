"""A bundle with many copies of its images is joined in the browser, into the file that `convert` writes."""

import base64
import io
import random
import zipfile

import pytest
from playwright.sync_api import expect

from coursebank.targets import downloads
from learner import accessibility_faults, press
from support import build, coursebank, make_site

CONFIG = """
    site_name: Test
    theme: {name: material, font: false}
    use_directory_urls: false
    plugins: [{coursebank: {downloads: [gift, moodle-xml, qti, anki, print, html, scorm]}}]
"""
# Of every length that base64 pads differently. The last is inside its bank, as an imported one is.
PHOTO, CHART, ICON, INSIDE = (random.Random(size).randbytes(size) for size in (2_100_001, 3002, 3000, 4000))
BANK = f"""
    questions:
      - {{type: true-false, text: "![Photo](phöto.png) First?", answer: true}}
      - {{type: numeric, text: "![Chart](chart.png) {{{{ n }}}}?", variables: {{n: [1, 2, 3]}}, answer: 1}}
      - {{type: choice, text: Third?, options: [{{text: "![Icon](icon.png)", correct: true}}, b]}}
      - {{type: short, text: "![In](data:image/png;base64,{base64.b64encode(INSIDE).decode()})", answer: a}}
      - type: label
        text: Its writers measure this image.
        image: plan.svg
        alt: Plan
        labels: [{{text: a, at: [9, 9]}}, {{text: b, at: [50, 50]}}]
"""
FILES = {
    "mkdocs.yml": CONFIG,
    "content/a/pictures.yml": BANK,
    "content/a/phöto.png": PHOTO,
    "content/a/chart.png": CHART,
    "content/a/icon.png": ICON,
    "content/a/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>',
    "content/b/plain.gift": "Plain.{T}",
    "content/index.md": "# Test\n```gift\nIn no section.{T}\n```\n",
}
FORMATS = {"gift": "GIFT", "moodle-xml": "Moodle XML", "qti": "QTI", "anki": "Anki", "print": "Print"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(downloads, "USUAL_UPLOAD_BYTES", 1_000_000)
        return build(make_site(tmp_path_factory.mktemp("heavy"), FILES))


@pytest.fixture(scope="module")
def converted(site):
    for name in FORMATS:
        assert coursebank(site.parent, "convert", "content", "--to", name, "-o", f"whole.{name}").exit_code == 0
    return {name: unpacked((site.parent / f"whole.{name}").read_bytes()) for name in FORMATS}


@pytest.fixture(params=["http", "file"])
def root(request, site, url_of):
    return url_of(site.parent) if request.param == "http" else f"{site.as_uri()}/"


def unpacked(content):
    if not content.startswith(b"PK"):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(page, name):
    with page.expect_download() as started:
        press(page, name)
    return unpacked(started.value.path().read_bytes())


def test_a_joined_file_is_what_convert_writes(page, root, converted):
    page.goto(root + "course/index.html")
    for name, title in FORMATS.items():
        is_same = saved(page, f"Download {title}") == converted[name]
        assert is_same, name
    expect(page.locator(".cb-joining")).to_have_text("Saved course.print.html.")
    assert {PHOTO, CHART, ICON} <= set(saved(page, "Download SCORM").values())
    page.goto(root + "a/pictures.html")
    one_file = saved(page, "Download Web page")
    assert all(base64.b64encode(image) in one_file for image in (PHOTO, CHART, ICON, INSIDE))


def test_the_basket_takes_only_its_own_images(page, root):
    page.goto(root + "bank/index.html")
    page.get_by_role("checkbox", name="Add to basket: question 3", exact=True).check()
    for title, copies in (("Moodle XML", 3), ("Print", 2)):
        content = saved(page, f"Download the basket as {title}")
        assert (content.count(base64.b64encode(CHART)), len(content) < 50_000) == (copies, True)


def test_the_basket_says_when_its_file_is_too_large_for_moodle(page, site, url_of):
    page.goto(url_of(site.parent) + "bank/index.html")
    status = page.get_by_role("region", name="Basket").get_by_role("status")
    for number, title, is_too_large in ((3, "Moodle XML", False), (2, "Moodle XML", True), (2, "Print", False)):
        page.get_by_role("checkbox", name=f"Add to basket: question {number}", exact=True).check()
        saved(page, f"Download the basket as {title}")
        expect(status).to_contain_text("Saved basket")
        assert ("At 3 MB, the Moodle XML file is more than many Moodle sites" in status.inner_text()) == is_too_large


def test_a_piece_is_asked_for_by_its_content(page, site, url_of):
    page.goto(url_of(site.parent) + "course/index.html")
    with page.expect_request("**/chart.png?piece=*"):
        saved(page, "Download GIFT")


def test_each_image_is_stored_once_and_light_bundles_stay_files(site):
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    assert [name for name, content in files.items() if PHOTO[:99] in content] == ["a/phöto.png"]
    # The one copy that file:// can read.
    assert sum(base64.b64encode(PHOTO[:99]) in content for content in files.values()) == 1
    assert {"downloads/b.xml", "downloads/b/plain.gift.txt", "downloads/b/plain.apkg"} <= files.keys()
    assert "downloads/course.xml" not in files


def test_a_missing_image_saves_nothing_and_a_large_file_offers_its_parts(new_page, site, url_of):
    page = new_page(viewport={"width": 375, "height": 700})
    page.route("**/chart.png*", lambda route: route.fulfill(status=404))
    page.goto(url_of(site.parent) + "course/index.html")
    press(page, "Download GIFT")
    expect(page.locator(".cb-joining")).to_contain_text("could not be loaded")
    notice = page.locator(".cb-too-large").first
    expect(notice).to_contain_text("At 2.8\xa0MB, the GIFT file is more than many Moodle sites let you upload.")
    notice.locator("summary").press("Enter")
    expect(notice.locator(".cb-download")).to_have_text(["A · 2.8\xa0MB", "B · 1\xa0kB"])
    expect(notice).to_contain_text("Questions that are in no part: 1.")
    assert accessibility_faults(page, ".cb-footer") == []
    # As a host that optimises images may serve it.
    page.route("**/chart.png*", lambda route: route.fulfill(body=b"four"))
    assert saved(page, "Download GIFT").count(b'base64,Zm91cg"') == 3


def test_an_image_that_another_plugin_moves_is_found(page, tmp_path, url_of):
    question = "```question\ntype: true-false\ntext: '![Photo](photo.png) Is it?'\nanswer: true\n```"
    files = {
        "mkdocs.yml": "site_name: Test\ntheme: {name: material, font: false}\nplugins: [blog, coursebank]",
        "content/plain.gift": "Plain.{T}",
        "docs/blog/posts/post.md": f"---\ndate: 2024-01-01\n---\n# Post\n\n{question}",
        "docs/blog/posts/photo.png": PHOTO,
    }
    site = build(make_site(tmp_path, files))
    assert not [path for path in site.rglob("*.js") if "blog/posts/photo.png" in path.read_text("utf-8")]
    page.goto(url_of(tmp_path) + "blog/2024/01/01/post/")
    assert base64.b64encode(PHOTO) in saved(page, "Download Moodle XML")
