"""Markup that would leave a marker if it ran, in every field of every format, and in all that a learner supplies."""

import base64
import html
import json
import re

import pytest
from playwright.sync_api import expect

from learner import enter, press
from support import build, coursebank, make_site, write

# It first leaves any attribute, script, title or comment that it was put in.
MARKUP = (
    """zebra"'></script></title></textarea></template>--><img src=data:, onerror=top.ran=1><script>top.ran=1</script>"""
    """<a href="javascript:top.ran=1">a</a><svg onload=top.ran=1></svg>&lt;img src=data:, onerror=top.ran=1&gt;"""
)
# Marks that our own passes act on after the sanitiser has.
IMAGE = "<img src=data:, onerror=top.ran=1>"
TRICKS = (
    f'<b title="$x$ [[a]] >{IMAGE}">b</b> [c](javascript:top.ran=1) *d*{{: onclick="top.ran=1"}} '
    rf'\(\text{{{IMAGE}}}\href{{javascript:top.ran=1}}{{e}}\) <a href="java$x$script:top.ran=1">f</a> '
    f"&#xFD&#xFDD0;D0;&#xFD&#xFDD0;E9;&#xFD&#xFDD0;D1; <math><mtext><table><mglyph><style>{IMAGE}"
)
PROSE = f"{MARKUP} {TRICKS}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><script>top.ran=1</script></svg>'
CONFIG = "site_name: T\ntheme: {name: material, font: false, features: [navigation.footer, navigation.path]}\n"
PLUGINS = "plugins: [search, coursebank: {downloads: [gift, print]}]\n"
# A handler or a link counts even if nothing has set it off yet.
LIVE_MARKUP = """() => {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.content?.nodeType ? within(e.content) : [])]);
  const isLive = ({ name, value }) => (name.startsWith("on") && value.includes("top.ran"))
    || (/^(href|src)$/.test(name) && /^\\s*(javascript:|data:text)/i.test(value));
  const runs = (e) => e.matches("iframe, object, embed") || (e.matches("script") && /^top.ran/.test(e.textContent));
  const found = within(document).filter((e) => runs(e) || [...e.attributes].some(isLive));
  return found.map((e) => e.outerHTML.slice(0, 200)).concat(top.ran ? ["ran"] : []);
}"""


def gift():
    name, prose = (re.sub(r"[\\:#={}~]", r"\\\g<0>", text).replace("->", "- >") for text in (MARKUP, PROSE))
    comments = f"// Source: javascript:top.ran=1\n// Author: {MARKUP}\n// (c) https://example.org/{MARKUP}\n\n"
    category = f"$CATEGORY: a\n\nA note.\n\n$CATEGORY: {name.replace('/', '//')}\n\n"
    return (
        comments
        + category
        + "".join(
            f"// l: {MARKUP}\n// [id:{form}{MARKUP}] [tag:{MARKUP}]\n"
            f"::l {name}::[{form}]{prose}{{=1{prose}#{prose} ~2{prose}#{prose} ####{prose}}}\n\n"
            f"[{form}]{prose}{{={prose} -> 1{name} =b -> 2{name}}}\n\n[{form}]{prose}{{={name}#{prose}}}\n\n"
            for form in ("html", "moodle", "markdown", "plain")
        )
    )


def moodle_xml():
    name, prose = (f"<text>{html.escape(text)}</text>" for text in (MARKUP, PROSE))
    shown = '<img src="@@PLUGINFILE@@/a.svg"><a href="@@PLUGINFILE@@/a.svg">a</a><a href="@@PLUGINFILE@@/a.html">b</a>'
    shown += '<object data="@@PLUGINFILE@@/a.svg"></object><iframe src="@@PLUGINFILE@@/a.html"></iframe>'
    files = "".join(f'<file name="a.{end}">{base64.b64encode(SVG.encode()).decode()}</file>' for end in ("svg", "html"))
    credit = '<p class="coursebank-credit"><a class="credit-source" href="javascript:top.ran=1">a</a>'
    credit += f'<span class="credit-author">{html.escape(MARKUP)}</span></p>'

    def question(kind, inside, text=shown + PROSE):
        return (
            f'<question type="{kind}"><name>{name}</name><idnumber>{kind}{html.escape(MARKUP)}</idnumber>'
            f"<questiontext><text>{html.escape(text)}</text>{files}</questiontext><tags><tag>{name}</tag></tags>"
            f"<generalfeedback><text>{html.escape(credit + PROSE)}</text></generalfeedback><hint>{prose}</hint>"
            f"<correctfeedback>{prose}</correctfeedback>{inside}</question>"
        )

    answers = f'<answer fraction="100">{prose}<feedback>{prose}</feedback></answer><answer>{name}</answer>'
    number = f'<answer fraction="100"><text>1</text></answer><units><unit><unit_name>{name}</unit_name></unit></units>'
    questions = [question(kind, answers) for kind in ("multichoice", "shortanswer", "ordering")]
    questions += [question("numerical", number), question("essay", f"<graderinfo>{prose}</graderinfo>")]
    questions += [question("cloze", "", f"{{1:SA:={html.escape(MARKUP, quote=False)}}} {MARKUP}")]
    return f'<quiz><question type="category"><category>{name}</category></question>{"".join(questions)}</quiz>'


def yaml_bank():
    credit = dict.fromkeys(("author", "licence", "notice", "terms"), MARKUP) | {"source": "javascript:top.ran=1"}
    shared = {"title": MARKUP, "text": PROSE, "hints": [PROSE], "if_right": PROSE, "if_wrong": PROSE}
    own = [
        {"type": "multiple", "id": MARKUP, "options": [{"text": PROSE, "correct": True, "feedback": PROSE}, MARKUP]},
        {"type": "numeric", "answer": 1, "label": PROSE, "unit": MARKUP},
        {"type": "explain", "rubric": [PROSE], "model_answer": PROSE},
        {"type": "short", "variables": {"n": [MARKUP, "b"]}, "text": "{{ n }}", "answer": "{{ n }}"},
        {"type": "code", "starter": MARKUP, "solution": f"# {MARKUP}", "tests": f"# {MARKUP}\nassert True"},
    ]
    cards = [{"front": PROSE, "back": [PROSE], "tags": [MARKUP]}, {"cloze": f"[[{MARKUP}]] {MARKUP}"}]
    head = {"title": MARKUP, "tags": [MARKUP], "category": [MARKUP], "credit": credit}
    return json.dumps(head | {"questions": [shared | entry for entry in own], "cards": cards})


LESSON = """
    ---
    kind: lab
    ---
    # Own

    ```predict
    {id: guess, text: Guess.}
    ```
    ```gift
    // [id:word]
    Word?{=a}

    // [id:essay]
    Why?{}
    ```
    ```question
    {id: formula, type: formula, text: Which, answer: x}
    ```
    ```question
    {id: code, type: code, text: Write., solution: a = 1, tests: assert a}
    ```
    ```question
    use: '%s'
    ```
    ```takeaway
    text: So.
    ```
"""
CELL = '"' + PROSE.replace('"', '""') + '"'
FILES = {
    "content/own.md": LESSON % MARKUP.replace("'", "''"),
    "content/gift.gift": gift(),
    "content/xml.xml": moodle_xml(),
    "content/yaml.yml": yaml_bank(),
    "content/aiken.txt": f"{IMAGE}\n\n{MARKUP}\nA. {PROSE}\nB. b\nANSWER: A\nFeedback: {PROSE}",
    "content/table.csv": f"<img src=data: onerror=top.ran=1>\nfront,back,tags,id\n{CELL},{CELL},{CELL},{CELL}",
    "content/anki.txt": f"#separator:tab\n#html:true\n#deck:{MARKUP}\n#tags:{MARKUP}\n{CELL}\t{CELL}",
}


def nothing_ran(page):
    page.wait_for_function("[...document.images].every((image) => image.complete || image.loading === 'lazy')")
    assert page.evaluate(LIVE_MARKUP) == [], page.url


def open_everything(page):
    """Hints, feedback, answers and the backs of cards."""
    page.evaluate("""() => {
      for (const box of document.querySelectorAll("cb-question :is([type=radio], [type=checkbox])")) box.click();
      for (const box of document.querySelectorAll("cb-question :is([type=text], textarea)")) box.value ||= "2";
      for (const name of [/hint/i, /^Check/, /^Show/])
        for (const button of document.querySelectorAll(":is(cb-question:not([data-type=code]), cb-card) button"))
          if (name.test(button.textContent.trim())) button.click();
    }""")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    config = CONFIG + PLUGINS
    folder = make_site(tmp_path_factory.mktemp("markup"), FILES | {"mkdocs.yml": config})
    build(folder, strict=False)
    return folder


@pytest.fixture(scope="module")
def plain_folder(tmp_path_factory):
    folder = make_site(tmp_path_factory.mktemp("plain-markup"), FILES | {"mkdocs.yml": CONFIG})
    result = coursebank(folder, "pages", "docs")
    assert result.exit_code == 0, result.output
    build(folder, strict=False)
    return folder


def test_the_marker_is_seen_where_markup_does_run(page, url_of, tmp_path):
    write(tmp_path, {"site/index.html": f"<title>{MARKUP}</title>"})
    page.goto(url_of(tmp_path))
    assert "ran" in page.evaluate(LIVE_MARKUP) and len(page.evaluate(LIVE_MARKUP)) == 5


@pytest.mark.parametrize("made", ["folder", "plain_folder"])
def test_in_a_bank(page, new_page, url_of, request, made):
    folder = request.getfixturevalue(made)
    url, site = url_of(folder), folder / "site"
    assert not [*site.rglob("a.svg"), *site.rglob("a.htm*")]
    pages = {path.relative_to(site).as_posix() for path in site.rglob("index.html")}
    pages = sorted(pages - {f"{name}/index.html" for name in ("a", "bank", "review", "own")})
    assert len(pages) > 9
    for path in pages + ["downloads/course.print.html"] * (made == "folder"):
        page.goto(url + path)
        open_everything(page)
        nothing_ran(page)
    for path, steps in {"bank/": [], "review/": [], "bank/?text=zebra": ["Start exam"]}.items():
        page.goto(url + path)
        for step in steps:
            press(page, step)
        page.locator("cb-question, cb-card").first.wait_for()
        open_everything(page)
        nothing_ran(page)
        expect(page.locator("cb-question, cb-card").filter(has_text="zebra").first).to_be_attached()
    finish_exam(page)
    page = new_page(can_search=True)
    page.goto(url + "?q=zebra")
    page.locator(".md-search-result__item").first.wait_for(state="attached")
    nothing_ran(page)


def finish_exam(page):
    press(page, "Finish")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    page.locator(".cb-report").first.wait_for()
    nothing_ran(page)


def with_markup(value, key=""):
    """Every text but those by which an entry is recognised."""
    if isinstance(value, dict):
        return {name: with_markup(part, name) for name, part in value.items()}
    if isinstance(value, list):
        return [with_markup(part, key) for part in value]
    return MARKUP if isinstance(value, str) and key not in ("traits", "solution", "variant") else value


def test_from_a_learner_or_a_progress_file(page, new_page, url_of, folder):
    url = url_of(folder)
    page.goto(url + "own/")
    page.get_by_label("Your prediction").fill(MARKUP)
    press(page, "Commit")
    nothing_ran(page)
    page.get_by_label("Your prediction").fill("1")
    press(page, "Commit")
    for name in ("word", "essay"):
        page.locator(f"#q-{name}").get_by_role("textbox").fill(MARKUP)
        press(page.locator(f"#q-{name}"), "Check")
    enter(page.locator("#q-formula"), MARKUP)
    # test_code.py has what a program prints, since starting Python takes seconds.
    page.locator("#q-code").get_by_role("textbox").fill(MARKUP)
    page.get_by_label("Your takeaway").fill(MARKUP)
    nothing_ran(page)
    page.goto(url + "progress/")
    with page.expect_download() as started:
        press(page, "Export")
    progress = json.loads(started.value.path().read_bytes())
    entries = with_markup(progress["entries"])
    entries |= {name + MARKUP: value for name, value in entries.items()}
    entries |= {"place": {"id": "javascript:top.ran=1", "traits": MARKUP, "at": 1}, f"damaged:1:{MARKUP}": MARKUP}
    entries |= {f"exam:{MARKUP}": {"query": f"exam={MARKUP}", "deadline": 0, "finished": True, "at": 1}}

    other = new_page()
    other.goto(url + "progress/")
    content = json.dumps(progress | {"entries": entries}).encode()
    other.locator("input[type=file]").set_input_files({"name": MARKUP, "mimeType": "text/plain", "buffer": content})
    expect(other.locator("cb-progress [role=status]")).to_contain_text("was imported")
    nothing_ran(other)
    for learner, paths in ((page, []), (other, ["", "progress/", "review/", f"bank/?tag={MARKUP}"])):
        for path in (*paths, "own/"):
            learner.goto(url + path)
            nothing_ran(learner)
        expect(learner.locator("#q-word").get_by_role("textbox")).to_have_value(MARKUP)
        expect(learner.get_by_label("Your takeaway")).to_have_value(MARKUP)
