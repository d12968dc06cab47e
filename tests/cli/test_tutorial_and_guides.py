"""The tutorial and the guides work as they are written, with the package installed from a wheel."""

import os
from runpy import run_path

import yaml

from installing import OFFLINE, install_from_wheel, run, without_checkout
from support import ROOT, build, page

follow = run_path(str(ROOT / "scripts/guides.py"))["follow"]

# What each guide promises: a file, texts that it has, and texts that it has not.
RESULTS = {
    "exam": [
        (
            "midterm.html",
            ["Version C", "100 m in 2 s", "100 m in 4 s", "100 m in 5 s", "Air resistance"],
            ["Version D"],
        ),
        ("resit.html", ["Version B"], ["Version C"]),
    ],
    "homework": [
        ("site/homework-1/index.html", ["<cb-lab", "Hand in"], []),
        ("site/progress/class/index.html", ["Download gradebook", "Download answers"], []),
        ("homework-1.zip", ["imsmanifest.xml"], []),
    ],
    "moodle": [
        ("site/cells/index.html", ["In the chloroplasts"], ["one codon"]),
        ("for-moodle.xml", ["Those release energy from sugar.", "one codon"], []),
    ],
    "notebooks": [
        ("site/doubling/index.html", ["100, 200, 400, 800", "after 5 hours", 'data-type="code"'], ["For the teacher"]),
    ],
    "spreadsheet": [
        (
            "site/planets/index.html",
            [f'data-type="{each}"' for each in ("choice", "multiple", "true-false", "numeric")],
            [],
        ),
        ("site/stars/index.html", ['data-type="short"'], []),
        ("site/terms/index.html", ["<cb-card"], []),
    ],
}


def test_every_guide_is_followed():
    assert {path.stem for path in (ROOT / "docs/guides").glob("*.md")} == set(RESULTS)


def test_each_page_gives_what_it_promises(tmp_path_factory, subtests):
    """One test, so that the wheel is built once however many workers there are."""
    folder = tmp_path_factory.mktemp("installed")
    commands = install_from_wheel(folder)
    env = without_checkout() | {"PATH": f"{commands}{os.pathsep}{os.environ['PATH']}"}
    assert "Vérifier" in run(commands / "coursebank", "strings", "--language", "fr", "Check", cwd=folder)
    for guide in RESULTS:
        with subtests.test(guide):
            check_guide(guide, env, tmp_path_factory.mktemp(guide))
    check_tutorial(commands, env, tmp_path_factory.mktemp("tutorial"))


def check_guide(guide, env, tmp_path):
    folder = follow(ROOT / f"docs/guides/{guide}.md", tmp_path, env)
    if (folder / "mkdocs.yml").exists():
        build(folder)
    for name, present, absent in RESULTS[guide]:
        text = (folder / name).read_text("utf-8", "replace")
        assert [each for each in present + absent if each in text] == present, name


def check_tutorial(commands, env, tmp_path):
    follow(ROOT / "docs/tutorial/index.md", tmp_path, env)
    # As on GitHub, which has what was pushed and nothing else.
    run("git", "clone", "--branch", "main", "github/my-course.git", "runner", cwd=tmp_path)
    runner, python = tmp_path / "runner", commands / "python"
    steps = yaml.safe_load((runner / ".github/workflows/pages.yml").read_text("utf-8"))["jobs"]["publish"]["steps"]
    install, publish = (step["run"].split() for step in steps if "run" in step)
    run(python, "-m", "pip", "uninstall", "--yes", "mkdocs-coursebank", cwd=tmp_path)
    run(python, "-m", *install, "--no-compile", *OFFLINE, cwd=runner)
    imported = run(python, "-c", "import coursebank; print(coursebank.__file__)", cwd=tmp_path)
    assert imported.startswith(str(commands.parent))
    run(python, "-m", *publish, cwd=runner)
    lesson = page(runner / "site", "water/density")
    assert [each for each in ('class="katex"', "<cb-question", "<cb-card", "Your name") if each not in lesson] == []
    assert page(runner / "site", "water/practice").count("<cb-question") == 2
