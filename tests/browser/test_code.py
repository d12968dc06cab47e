import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from learner import accessibility_faults, has_state, press, settled, status, tab_to
from support import ROOT, build, coursebank, make_site

CONFIG = "site_name: Test\ntheme: {name: material}\nplugins: [search, coursebank: {run_python: true}]\n"
SELF_HOSTED = CONFIG.replace("true", f"true, python_runtime: '{ROOT / 'node_modules/pyodide'}'")
RIGHT = "import math\ndef standard_error(sigma, n):\n    return sigma / math.sqrt(n)\n"


def task_at(page, url):
    page.goto(url)
    return page.locator("#q-standard-error")


def submit(task, code, button="Check"):
    task.get_by_role("textbox").fill(code)
    press(task, button)


def test_real_python_marks_a_task_and_can_be_stopped(publish, tmp_path, page):
    page.clock.install()
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    url = publish(tmp_path, {"mkdocs.yml": SELF_HOSTED}, "deep-dive") + "averages/"
    task = task_at(page, url)
    settled(page)
    assert not [address for address in requests if "pyodide" in address]
    expect(task.locator(".cb-host")).to_have_count(0)

    submit(task, "print('<b>one</b>')\nprint(1 / 0)", "Run")
    output = task.get_by_role("group", name="Output")
    expect(output).to_contain_text('<b>one</b>\nTraceback (most recent call last):\n  File "main.py", line 2')
    submit(task, "def standard_error(sigma n): pass")
    has_state(task, "invalid")
    expect(output).to_contain_text("SyntaxError")

    submit(task, "import numpy\n" + RIGHT)
    expect(task).to_contain_text("could not load the package numpy")
    has_state(task, "unanswered")
    assert page.evaluate("document.getElementById('q-standard-error').answer.attempts") == 0

    submit(task, "import math\nmath.sqrt = None\ndef standard_error(sigma, n):\n    return sigma / n")
    has_state(task, "incorrect")
    expect(status(task)).to_contain_text("Tests passed: 1 of 2.")
    expect(status(task).locator("[data-verdict=incorrect]")).to_contain_text("standard_error(10, 4) → 2.5")
    assert accessibility_faults(page) == []

    # Otherwise the time limit could come before Stop does.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    submit(task, "while True:\n    print('again')")
    expect(output).to_contain_text("…")
    page.get_by_label("True", exact=True).check()
    press(task, "Stop")
    expect(task).to_contain_text("Stopped.")
    has_state(task, "unanswered")

    submit(task, RIGHT)
    has_state(task, "correct")
    submit(task, "while True: pass", "Run")
    expect(task).to_contain_text("Running…")
    page.clock.fast_forward(10_001)
    expect(task).to_contain_text("Stopped after 10 seconds")
    page.clock.resume()
    submit(task, RIGHT)
    has_state(task, "correct")
    has_state(task_at(page, url), "correct")

    lesson = tmp_path / "content/01-averages.md"
    lesson.write_text(lesson.read_text().replace("(10, 4) == 5", "(20, 4) == 10"))
    build(tmp_path)
    has_state(task_at(page, url), "unanswered")
    expect(task.get_by_role("textbox")).to_have_value(RIGHT)


def test_a_host_that_never_answers_is_reported(publish, tmp_path, page):
    # Before the page loads, since the theme could not cancel a timer that it had set on the real clock.
    page.clock.install()
    task = task_at(page, publish(tmp_path, {"mkdocs.yml": SELF_HOSTED}, "deep-dive") + "averages/")
    (tmp_path / "site/assets/coursebank/pyodide/pyodide.mjs").write_text("await new Promise(() => {})")
    submit(task, RIGHT)
    page.clock.fast_forward(15_001)
    # Sooner than the clock would get there by itself.
    expect(task).to_contain_text("taking a long time", timeout=5000)
    expect(task.get_by_role("button", name="Download as a .py file")).to_be_visible()
    page.clock.fast_forward(180_000)
    expect(task).to_contain_text("could not be downloaded")
    expect(task.get_by_role("button", name="Run")).to_be_enabled()
    has_state(task, "unanswered")


def test_the_editor_indents_resets_and_lets_the_keyboard_go(publish, tmp_path, page):
    task = task_at(page, publish(tmp_path, {"mkdocs.yml": CONFIG}, "deep-dive") + "averages/")
    expect(task).to_contain_text("first download Python, about 6 MB, from cdn.jsdelivr.net")
    editor = task.get_by_role("textbox")
    starter = editor.input_value()
    tab_to(page, task.get_by_role("button", name="Run"))
    expect(editor).to_have_value(starter)
    editor.fill("")
    page.keyboard.type("if x:\na\n")
    for key in ("Backspace", "b", "Enter", "Tab", "c", "Control+a", "Tab", "Shift+Tab", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(editor).to_have_value("if x:\n    a\nb\n    c")
    expect(task.get_by_role("button", name="Run")).to_be_focused()
    press(task, "Reset")
    expect(editor).to_have_value(starter)
    page.keyboard.press("Control+z")
    expect(editor).to_have_value("if x:\n    a\nb\n    c")


def test_other_numbers_keep_the_code(publish, tmp_path, page):
    task = "id: x\ntype: code\nvariables: {n: [1, 2]}\ntext: Set x to {{ n }}.\nsolution: x = {{ n }}\ntests: assert x"
    page.goto(publish(tmp_path, {"content/x.md": f"```question\n{task}\n```"}) + "x/")
    page.get_by_label("Your Python code").fill("x = 'mine'")
    press(page, "Try other numbers")
    page.reload()
    expect(page.locator(".cb-stem")).to_have_text("Set x to 2.")
    expect(page.get_by_label("Your Python code")).to_have_value("x = 'mine'")


@pytest.mark.parametrize("where", ["file", "missing runtime"])
def test_without_python_the_task_is_offered_as_a_file(publish, tmp_path, page, where):
    if where == "file":
        assert coursebank(make_site(tmp_path, {"mkdocs.yml": SELF_HOSTED}, "deep-dive"), "offline").exit_code == 0
        zipfile.ZipFile(tmp_path / "test.zip").extractall(tmp_path)
        assert not list(tmp_path.glob("test/**/pyodide*"))
        url = (tmp_path / "test/averages.html").as_uri()
    else:
        url = publish(tmp_path, {"mkdocs.yml": SELF_HOSTED}, "deep-dive") + "averages/"
        (tmp_path / "site/assets/coursebank/pyodide/pyodide.asm.wasm").unlink()
    task = task_at(page, url)
    for code, exit_status in ((RIGHT.replace("math.sqrt", ""), 1), (RIGHT, 0)):
        submit(task, code)
        expect(task).to_contain_text("opened as a file" if where == "file" else "could not be downloaded")
        has_state(task, "unanswered")
        with page.expect_download() as download:
            press(task, "Download as a .py file")
        assert download.value.suggested_filename == "standard_error.py"
        assert subprocess.run([sys.executable, download.value.path()], capture_output=True).returncode == exit_status
