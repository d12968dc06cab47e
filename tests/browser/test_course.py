"""The course in content/, as it is published."""

import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from coursebank.course.assembly import read_course
from coursebank.course.choice import FileChoice
from coursebank.course.keys import digest
from coursebank.model.items import part_of
from coursebank.model.problems import Problems
from coursebank.parts.choice.part import Choice, TrueFalse, WithOptions
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.code.part import Code
from coursebank.parts.formula.part import Formula
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric
from coursebank.parts.order.part import Order
from coursebank.parts.parts.part import Parts
from coursebank.parts.short.part import Short
from learner import follow, press
from support import ROOT

# Works the page's own controls, in one call for each question, since there are hundreds.
ANSWER = """(question, answer) => {
    const set = (field, value) => {
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const fill = (part, {ticks = [], typed = [], partners = [], order = [], held = []}) => {
        const menu = part.querySelector("select");
        for (const key of ticks) menu ? set(menu, key) : part.querySelector(`input[value="${key}"]`).click();
        typed.forEach((value, at) => set(part.querySelectorAll(".cb-typed > input, textarea")[at], value));
        for (const [left, right] of partners) set(part.querySelector(`[data-item="${left}"] select`), right);
        for (const key of order.toReversed()) {
            const step = part.querySelector(`[data-item="${key}"]`);
            for (const _ of order) step.querySelector("[data-move='-1']").click();
        }
        const isOwn = (each) => each.parentElement.closest("[data-part], cb-question") === part;
        held.forEach((own, at) => fill([...part.querySelectorAll("[data-part]")].filter(isOwn)[at], own));
    };
    fill(question, answer);
    question.querySelector("[data-action=check]").click();
}"""


def key(text):
    return digest(text.value, 5)


def right_answer(question):
    """From the sources, and not from the key that the page holds."""
    match part_of(question):
        case WithOptions(options=options):
            least = 100 if isinstance(question.part, Choice) else 1
            return {"ticks": [key(option.text) for option in options if option.weight >= least]}
        case TrueFalse(answer=answer):
            return {"ticks": [str(answer).lower()]}
        case Numeric(answers=answers):
            return {"typed": [next(f"{answer.value:f}" for answer in answers if answer.weight == 100)]}
        case Short(answers=answers):
            return {"typed": [next(answer.text for answer in answers if answer.weight == 100)]}
        case Cloze(gaps=gaps):
            return {"held": [right_answer(gap.as_question(question)) for gap in gaps.values()]}
        case Parts(parts=parts):
            return {"held": list(map(right_answer, parts))}
        case Label() as label:
            return right_answer(replace(question, part=label.as_match()))
        case Match(pairs=pairs):
            return {"partners": [[key(pair.left), key(pair.right)] for pair in pairs]}
        case Order(steps=steps):
            return {"order": list(map(key, steps))}
        case Formula(answer=answer):
            return {"typed": [answer.value]}
        case Code(solution=solution):
            return {"typed": [solution]}
    return None


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for name in ("docs", "content"):
        shutil.copytree(ROOT / name, folder / name)
    runtime = f"run_python: true\n      python_runtime: '{ROOT / 'node_modules/pyodide'}'"
    config = (ROOT / "mkdocs.yml").read_text("utf-8").replace("run_python: true", runtime)
    files = {
        # test_own_site.py makes the other downloads.
        "mkdocs.yml": re.sub(r"downloads: \[.*\]", "downloads: [gift]", config),
        "docs/index.md": (ROOT / "docs/index.md").read_bytes(),
    }
    return publish(folder, files)


def test_right_answers_earn_full_marks_throughout(site, page):
    course = read_course(ROOT / "content", Problems(), FileChoice(ROOT / "content", ["*.ipynb"]))
    answered = 0
    for lesson in (lesson for lesson in course.root.walk() if lesson.questions):
        page.goto(f"{site}{lesson.path}/")
        for number, question in enumerate(lesson.questions):
            if answer := right_answer(question):
                widget = page.locator("cb-question").nth(number)
                widget.evaluate("question => question.started")
                widget.evaluate(ANSWER, answer)
                expect(widget).to_have_attribute("data-state", "correct")
                answered += 1
    assert answered == sum(question.type not in ("explain", "note") for question in course.questions) >= 150


def test_the_home_page_starts_the_course_and_then_continues_it(site, page):
    page.goto(site)
    follow(page.get_by_role("link", name="Start: What a model learns"))
    press(page, "Mark as read")
    page.goto(site)
    expect(page.locator(".cb-continue")).to_have_text("Continue where you left off: Kinds of learning")
    expect(page.locator(".cb-tally").first).to_have_text("1 of 4 done")
