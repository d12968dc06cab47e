"""What an author takes for private never reaches the site."""

import pytest

from support import build, coursebank, everything_in, make_site, page

DRAFT = "---\ndraft: true\n---\n# Final\n\n"


def use(name):
    return f"```question\nuse: {name}\n```\n\n"


def pool(*names):
    return "questions:\n" + "".join(f"  - {{id: {name}, type: short, text: Ask {name}, answer: x}}\n" for name in names)


def test_a_question_is_held_back_with_the_only_lessons_that_use_it(tmp_path):
    held = ("SECRET1", "SECRET2", "SECRET3", "SECRET4", "SECRET5", "SECRET6")
    files = {
        "mkdocs.yml": "site_name: T\ntheme: {name: material}\nplugins: [search, coursebank: {exclude: [corrigé/]}]",
        "content/pool.yml": pool(*held, "shared", "free"),
        "content/named.gift": "::Twice::SECRET7{T}\n\n::Twice::SECRET8{T}\n",
        "content/passage.gift": "SECRET passage\n\n::About::SECRET10{T}\n",
        "content/final.md": DRAFT
        + use("SECRET1")
        + use("About")
        + use("shared")
        + use("Twice")
        + "```\nopen\n\n"
        + use("'SECRET2'"),
        "content/exams/index.md": DRAFT,
        "content/exams/resit.md": "> ```question\n> {Use: SECRET3}\n> ```\n",
        "content/corrige\u0301/a.md": "SECRET9\n\n" + use("SECRET4  # the hard one"),
        "content/open.md": "# Open\n\n" + use("shared") + f"<!--\n{use('SECRET5')}-->\n",
        "content/late.md": DRAFT + use("\n  SECRET6"),
    }
    site = build(make_site(tmp_path, files))
    assert "SECRET" not in everything_in(site)
    assert "Ask shared" in page(site, "open")
    assert "Ask free" in page(site, "pool")


PRIVATE_TEXTS = [
    "Midterm marks\n\nFirst: {18, 20}\n\nSecond: {4, 7}\n",
    "Solutions\n\nUse A^{T} and \\mathbb{F}.\n",
    "\\newcommand{\\bold}[1]{\\textbf{#1}}\n",
    "Plans\n\nFor the exam.\n\nDo not share.\n\nPerhaps: Ice floats.{T}\n",
    "::: notes :::\nsettings: {}\n",
]
BANKS = [
    "Ice floats.{T}",
    "Week 1\n\nIce floats.{true}\n",
    "Explain why.{}\n",
    "// a\n::Intro::Read this.\n\n::One::Which? {\n\n=a\n\n~b\n\n}\n",
    "$CATEGORY: A\n\nOne.\n\nTwo.\n\nThree.\n",
    "Two and two make ___{#4}.",
]


@pytest.mark.parametrize("text", PRIVATE_TEXTS + BANKS)
def test_a_text_file_needs_clear_signs_of_a_bank(tmp_path, text):
    said = coursebank(make_site(tmp_path, {"content/a.txt": text}), "check").output
    assert ("rename it to end in .gift" in said) == (text in PRIVATE_TEXTS)
    assert ("Checked 0 questions" in said) == (text in PRIVATE_TEXTS) or "$CATEGORY" in text


def test_only_a_link_that_a_reader_can_follow_publishes_a_file(tmp_path):
    hidden = [
        "<!-- After the deadline: [solutions][s] -->\n\n[s]: FILE",
        "[s]: FILE",
        "[//]: # (see [this](FILE))",
        "<div>\n[raw](FILE)\n</div>",
        '<template><a href="FILE">later</a></template>',
        r"Type \[name](FILE) for a link.",
        "`[code][s]`\n\n[s]: FILE",
    ]
    shown = [
        "[plain](FILE)",
        "$a<b$ [later][s]\n\n[s]: FILE",
        '<p><a href="FILE">raw</a></p>',
        "<!-- x -->\n\n??? note\n\n    ![folded](FILE)",
    ]
    files = {}
    for number, text in enumerate(hidden + shown):
        files |= {f"content/p{number}.md": text.replace("FILE", f"f{number}.pdf"), f"content/f{number}.pdf": "x"}
    site = build(make_site(tmp_path, files))
    assert {path.name for path in site.rglob("*.pdf")} == {f"f{len(hidden) + n}.pdf" for n in range(len(shown))}
