"""A package in an LMS, for which scorm-again stands."""

import shutil
import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect

import coursebank
from learner import enter, has_state, pick, press, settled
from support import COURSES, ROOT

LMS = """<!doctype html><title>LMS</title><script src="scorm12.js"></script><script>
function launch(student, record) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ ...record, core: { ...record.core, student_id: student } }, "cmi");
  window.errors = [];
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...values) => {
      const result = call(...values);
      if (API.LMSGetLastError() !== "0") errors.push([name, ...values]);
      return result;
    };
  }
  document.body.innerHTML = '<iframe src="index.html" width="900" height="600"></iframe>';
}
</script><body>"""


def upload(folder, edit=str):
    """Puts the lab's package in the LMS, over the one before."""
    [lesson] = shutil.copytree(COURSES / "lab", folder / "lab", dirs_exist_ok=True).glob("*/*.md")
    lesson.write_text(edit(lesson.read_text("utf-8").replace("max_chars: 400", "max_chars: 9000")), "utf-8")
    zipfile.ZipFile(BytesIO(coursebank.write(coursebank.read(lesson), "scorm").content)).extractall(folder / "site")
    (folder / "site/lms.html").write_text(LMS)
    shutil.copy(ROOT / "node_modules/scorm-again/dist/scorm12.js", folder / "site")


@pytest.fixture
def launch(tmp_path, url_of, page):
    upload(tmp_path)

    def launch(student, record=None):
        page.goto(url_of(tmp_path) + "lms.html")
        kept = record and {
            "suspend_data": record["suspend_data"],
            "core": {name: record["core"][name] for name in ("lesson_status", "score")},
        }
        page.evaluate("given => launch(...given)", [student, kept or {}])
        expect(page.frame_locator("iframe").locator(".cb-lms")).to_be_visible()
        settled(page.frames[-1])
        return page.frame_locator("iframe").locator

    return launch


def leave(page):
    """Gives the LMS's record."""
    page.evaluate("document.querySelector('iframe').remove()")
    assert page.evaluate("[errors, API.isTerminated(), localStorage.length]") == [[], True, 0]
    return page.evaluate("API.renderCMIToJSONObject().cmi")


def test_a_lab_reports_its_score_resumes_and_is_each_student_s_own(launch, page, tmp_path):
    find = launch("ada")
    enter(find("#q-precision"), "0.6")
    pick(find("#q-threshold"), "It cannot rise")
    pick(find("#q-threshold"), "It cannot fall")
    enter(find("#q-names"), "positive", "wrong")
    enter(find("#q-f1"), "2PR/(P+R)")
    enter(find("#q-accuracy"), "A long essay. " * 400)
    find("#q-accuracy .cb-own-mark input").first.check()
    find("#q-accuracy .cb-own-mark button").click()
    expect(find("[data-lms=score]")).to_have_text("32.5")
    expect(find("[data-lms=full]")).to_be_visible()
    expect(find("cb-lab [data-ask]")).to_be_hidden()
    record = leave(page)
    assert (record["core"]["score"]["raw"], record["core"]["lesson_status"]) == ("32.5", "incomplete")
    assert record["core"]["session_time"].startswith("00:0")
    answers = [(each["id"], each["student_response"][:15], each["result"]) for each in record["interactions"].values()]
    assert answers == [
        ("q-precision", "0.6", "correct"),
        ("q-threshold", "It cannot rise", "wrong"),
        ("q-names", "positive; wrong", "0.50"),
        ("q-f1", "2PR/(P+R)", "correct"),
        ("q-accuracy", "A long essay. A", "0.50"),
    ]

    find = launch("ben")
    expect(find("cb-lab")).to_contain_text("0 / 9 answered")
    expect(find("#q-precision input")).to_have_value("")
    assert leave(page)["core"]["score"]["raw"] == ""

    # The next package has a new id for a question that she has answered.
    upload(tmp_path, lambda lesson: lesson.replace("id: precision", "id: alerts"))
    find = launch("ada", record)
    has_state(find("#q-alerts"), "correct")
    has_state(find("#q-names"), "partial")
    expect(find("#q-threshold").get_by_label("It cannot fall")).to_be_checked()
    expect(find("#q-accuracy")).to_contain_text("Counted: 7.5 of 15")
    expect(find("main")).not_to_contain_text("has changed")
    enter(find("#q-cost"), "3300")
    for name in ("errors", "workflow", "metrics"):
        press(find(f"#q-{name}"), "Show answer")
    record = leave(page)
    assert (record["core"]["score"]["raw"], record["core"]["lesson_status"]) == ("47.5", "completed")
    assert len(record["interactions"]) == 4


def test_a_score_that_was_kept_alone_still_counts_and_a_failed_save_is_told(launch, page):
    find = launch("ada")
    pick(find("#q-threshold"), "It cannot rise")
    enter(find("#q-precision"), "0.6")
    record = leave(page)
    record["suspend_data"] = record["suspend_data"].partition("},")[0] + "},{}]"
    find = launch("ada", record)
    pick(find("#q-threshold"), "It cannot fall")
    expect(find("#q-threshold")).to_contain_text("Counted: 0 of 10")
    expect(find("[data-lms=score]")).to_have_text("10")
    page.evaluate("void (API.LMSCommit = () => 'false')")
    enter(find("#q-cost"), "3300")
    expect(find("[data-lms=failed]")).to_be_visible()


def test_with_no_lms_it_is_a_plain_page_that_keeps_its_answers(tmp_path, page):
    upload(tmp_path)
    page.goto((tmp_path / "site/index.html").as_uri())
    enter(page.locator("#q-precision"), "0.6")
    page.reload()
    expect(page.locator("cb-lab")).to_have_attribute("data-score", "10")
    expect(page.locator(".cb-lms")).to_be_hidden()
