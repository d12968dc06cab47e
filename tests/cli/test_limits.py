"""Past each limit in the manual, `check` refuses quickly, in a process with little memory and time."""

import subprocess
import sys

import pytest

from support import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")

MEGABYTES, SECONDS = 1000, 8
# One process loads the program, and a copy of it checks each folder. V8 reserves terabytes of addresses
# that it never uses, so the cap is on writable memory.
CAPPED = f"""
import os, resource, sys
import coursebank.cli.check, coursebank.formats.yaml_bank.reader, coursebank.targets.site
from coursebank.cli import main
for folder in sys.stdin:
    if not os.fork():
        os.chdir(folder.strip())
        os.dup2(os.open(".said", os.O_WRONLY | os.O_CREAT), 2)
        resource.setrlimit(resource.RLIMIT_DATA, ({MEGABYTES} * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS},) * 2)
        main(["check", "."])
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


@pytest.fixture(scope="module")
def capped():
    command = [sys.executable, "-c", CAPPED]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def capped(folder):
            print(folder, file=child.stdin, flush=True)
            while (status := child.stdout.readline()).startswith("Checked"):
                pass
            return int(status), (folder / ".said").read_text("utf-8")

        yield capped


def numbered(pattern, count):
    return "".join(pattern.replace("#", str(number)) for number in range(count))


def bank(*questions):
    return "questions:\n" + "".join(f"- {question}\n" for question in questions)


def fence(language, content):
    return f"```{language}\n{content}\n```\n\n"


def varied(text, values=500):
    return f"{{type: note, text: '{text}', variables: {{n: [{numbered('v#, ', values)}]}}}}"


def xml(inside, text="Q"):
    return f'<quiz><question type="essay"><questiontext><text>{text}</text>{inside}</questiontext></question></quiz>'


def aliases(levels):
    return "k: &a0 [x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(levels))


MANY = numbered("Q#{T}\n\n", 5000)
LONG = "word " * 200_000
ENTITIES = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 9}">' for n in range(20))
CONTROLS = numbered("c#: {label: C, min: 1, max: 2000}, ", 20)
GROWING = r"$\def\a{x+x+x+x+x}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\c\c\c\c\c\c\c\c#$"
GROWN = "exceeds 50,000,000 characters"

# What each file is named and holds, and what is said of it.
PAST = {
    "size": ("a.gift", lambda: "a" * (50 * 2**20 + 1), "over 50 MB"),
    "folders": ("a/" * 32 + "a.md", lambda: "A", "folders are nested more than 30"),
    "YAML nesting": ("a.yml", lambda: "questions: " + "[" * 100_000, "nested more than 40"),
    "YAML aliases": ("a.yml", lambda: "questions: []\n" + aliases(20), "aliases repeat over 10,000,000"),
    "aliases in many fences": ("a.md", lambda: fence("question", aliases(5)) * 500, GROWN),
    "XML nesting": ("a.xml", lambda: xml("<a>" * 100_000), "nest over 40"),
    "XML elements": ("a.xml", lambda: xml("<a/>" * 1_000_000), "over 50,000 elements"),
    "XML entities": ("a.xml", lambda: f'<!DOCTYPE quiz [<!ENTITY a0 "x">{ENTITIES}]>' + xml("", "&a20;"), "entities"),
    "XML images": (
        "a.xml",
        lambda: xml(f'<file name="a.gif">{"A" * 2**20}</file>', "@@PLUGINFILE@@/a.gif " * 10_000),
        "over 100 MB of images",
    ),
    "variables": (
        "a.yml",
        lambda: bank(f"{{type: note, text: A, variables: {{{numbered('n#: 1, ', 51)}}}}}"),
        "1 to 50",
    ),
    "an expression": ("a.yml", lambda: bank(f"{{type: note, text: A, variables: {{n: {'1+' * 9999}1}}}}"), "over 500"),
    "a power": ("a.yml", lambda: bank("{type: note, text: A, variables: {n: 9**9**9**9}}"), "too large"),
    "variants of a huge question": ("a.yml", lambda: bank(varied(LONG)), GROWN),
    "many questions with 500 variants": ("a.yml", lambda: bank(*[varied("word " * 1000)] * 100), GROWN),
    "many fences with 500 variants": ("a.md", lambda: fence("question", varied("word " * 1000)) * 100, GROWN),
    "aliases of variants": ("a.yml", lambda: bank(f"&q {varied('word ' * 50)}", *["*q"] * 700), GROWN),
    "a long value in many places": (
        "a.yml",
        lambda: bank(f"{{type: note, text: '{'{{ n }}' * 10_000}', variables: {{n: [{LONG}]}}}}"),
        GROWN,
    ),
    "a credit in GIFT": ("a.gift", lambda: f"// (c) {LONG}\n\n{MANY}", "10,000 characters in this question's credit"),
    "a credit in YAML": ("course.yml", lambda: f"credit: {{notice: {LONG}}}", "10,000 characters in this credit"),
    "a category": ("a.gift", lambda: f"$CATEGORY: {LONG}\n\n{MANY}", "10,000 characters in this category"),
    "a title": ("a.md", lambda: f"# {LONG}\n\n" + fence("gift", MANY), "10,000 characters in this title"),
    "a bank's tags": ("a.yml", lambda: f"tags: [{LONG}]\n" + bank(*["{type: note, text: A}"] * 5000), "and tags"),
    "a deck's tags": ("a.txt", lambda: f"#separator:tab\n#html:true\n#tags:{LONG}\n" + "a\tb\n" * 5000, "settings"),
    "a number": ("a.gift", lambda: "A{#" + "1" * 1_000_000 + "}", "too many digits"),
    "an exponent": ("a.gift", lambda: "A{#1e9999}", "too large an exponent"),
    "answers": ("a.gift", lambda: "A{=a " + numbered("~b# ", 5000) + "}", "over 500 answers"),
    "HTML tags": ("a.gift", lambda: "<b>" * 100_000 + "{T}", "over 20,000 HTML tags"),
    "Markdown marks": ("a.gift", lambda: "[markdown]" + "[a](" * 100_000 + "{T}", "over 20,000 Markdown symbols"),
    "a formula": ("a.md", lambda: "$" + "x+" * 100_000 + "x$", "over 10,000 characters"),
    "a formula's nesting": ("a.md", lambda: "$" + "{" * 4000 + "}" * 4000 + "$", "nested too deeply"),
    "macro expansions": ("a.md", lambda: r"$\def\a{\a\a}\a$", "too far"),
    "macros that multiply": (
        "a.md",
        lambda: numbered(r"$\def\a{" + "x" * 2000 + "}" + r"\a" * 900 + "#$\n\n", 50),
        "too far",
    ),
    "many formulas that each grow": ("a.md", lambda: numbered(GROWING + "\n\n", 2000), "too far"),
    "columns in a formula": ("a.md", lambda: r"$$\begin{alignedat}{999999999}a\end{alignedat}$$", "too far"),
    "tags left open": ("a.gift", lambda: "[html]" + numbered('<p><b title="#">a</p>', 6000) + "{T}", "too many tags"),
    "a formula answer": ("a.yml", lambda: bank(f"{{type: formula, text: A, answer: {'x+' * 9999}x}}"), "over 1,000"),
    "unpaired brackets in it": (
        "a.yml",
        lambda: bank(f"{{type: formula, text: A, answer: '{'y[' * 40}'}}"),
        "worked out",
    ),
    "code": ("a.yml", lambda: bank(f"{{type: code, text: A, solution: {LONG[:20_001]}, tests: a}}"), "20,000"),
    "deep-dive blocks": ("a.md", lambda: numbered(fence("takeaway", "id: t#\ntext: A"), 10_000), "over 500 deep-dive"),
    "settings": (
        "a.md",
        lambda: fence("experiment", f"{{id: a, run: 'a.py:f', show: {{y: Y}}, controls: {{{CONTROLS}}}}}"),
        "2,000 is the limit",
    ),
}

# Each of these once took time that grew with the square of its length.
WITHIN = {
    "variants": ("a.yml", lambda: bank(f"{{type: note, text: A, variables: {{{numbered('n#: [1, 2, 3], ', 50)}}}}}")),
    "digits": ("a.gift", lambda: "A{#" + "1" * 100_000 + "?}"),
    "doubled backslashes": ("a.gift", lambda: "[html]" + r"\\\\(a" * 30_000 + "{T}"),
    "spaces in a tag": ("a.md", lambda: '<a href="#"' + " " * 100_000 + ">"),
    "spaces in a placeholder": ("a.yml", lambda: bank(varied("{{ n:" + " " * 100_000 + "a b", values=1))),
    "faulty links": ("a.yml", lambda: bank("type: note\n  text: |\n" + numbered('    <a href="#.png">a</a>\n', 3000))),
    "faulty keys": ("a.yml", lambda: bank(f"{{type: note, text: A, formats: {{{numbered('k#: a, ', 10_000)}}}}}")),
}


@pytest.mark.parametrize("case", PAST)
def test_what_passes_a_limit_is_refused(tmp_path, capped, case):
    name, content, message = PAST[case]
    status, said = capped(write(tmp_path, {name: content().encode()}))
    assert (status, "Traceback" in said) == (1, False), said[-1000:]
    assert any(": error: " in line and message in line for line in said.splitlines()), said[:1000]


@pytest.mark.parametrize("case", WITHIN)
def test_long_runs_take_little_time(tmp_path, capped, case):
    name, content = WITHIN[case]
    status, said = capped(write(tmp_path, {name: content().encode()}))
    assert status in (0, 1) and "Traceback" not in said, said[-1000:]
