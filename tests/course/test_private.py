"""What an author takes for private never reaches the site."""

import pytest

from notebooks import markdown, notebook
from support import build, converted, coursebank, everything_in, make_site, page

DRAFT = "---\ndraft: true\n---\n# Final\n\n"


def use(name):
    return f"```question\nuse: {name}\n```\n\n"


def pool(*names):
    return "questions:\n" + "".join(f"  - {{id: {name}, type: short, text: Ask {name}, answer: x}}\n" for name in names)


def test_a_question_is_held_back_with_the_only_lessons_that_use_it(tmp_path):
    held = ("SECRET1", "SECRET2", "SECRET3", "SECRET4", "SECRET5", "SECRET6", *(f"SECRET{n}" for n in range(11, 21)))
    files = {
        "mkdocs.yml": "site_name: T\ntheme: {name: material}\nplugins: [search, coursebank: {exclude: [corrigé/]}]\n"
        "draft_docs: drafts/\nexclude_docs: old.md",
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
        "content/.resit.md": use("SECRET11"),
        "content/.later/resit.md": use("SECRET12"),
        "content/.later/term/two.markdown": use("SECRET15"),
        "content/.Resit.MD": use("SECRET16"),
        "content/.resit.ipynb": notebook(markdown(use("SECRET17"))),
        "content/not-included.ipynb": notebook(markdown(use("SECRET18"))),
        "content/corrige\u0301/unclosed.md": "---\ntitle: Half written\n\n" + use("SECRET19"),
        "content/.ipynb_checkpoints/open-checkpoint.md": use("free"),
        "docs/drafts/other.markdown": use("SECRET20"),
        "docs/drafts/quiz.md": use("SECRET13") + use("shared"),
        "docs/old.md": use("SECRET14"),
        "content/late.md": DRAFT + use("\n  SECRET6"),
    }
    site = build(make_site(tmp_path, files))
    assert "SECRET" not in everything_in(site)
    assert "Ask shared" in page(site, "open")
    assert "Ask free" in page(site, "pool")
    assert "Checked 2 questions" in coursebank(tmp_path, "check").output


@pytest.mark.parametrize(
    ("heading", "held", "published"),
    [("Draft?", "yes", ""), ("is_draft", "1", "0"), ("Hidden (y/n)", "y", "n"), ("Status", "Draft", "learning")],
)
def test_a_draft_column_is_known_however_it_is_headed(tmp_path, heading, held, published):
    deck = make_site(tmp_path, {"a.csv": f"front,back,{heading}\nSECRET,b,{held}\nopen,b,{published}\n"}) / "a.csv"
    written = converted(deck, "json")
    assert "SECRET" not in written
    assert "open" in written
    table = f"question,A,B,answer,{heading}\nSECRET,x,y,A,{held}\nopen,x,y,A,{published}\n"
    written = converted(make_site(tmp_path, {"b.csv": table}) / "b.csv", "json")
    assert "SECRET" not in written
    assert "open" in written


PRIVATE_TEXTS = [
    "Midterm marks\n\nFirst: {18, 20}\n\nSecond: {4, 7}\n",
    "Grades\n\nFirst: 4 {F}\nSecond: 17 {A}\n",
    "Solutions\n\nUse A^{T} and \\mathbb{F}.\n",
    "\\newcommand{\\bold}[1]{\\textbf{#1}}\n",
    "Plans\n\nFor the exam.\n\nDo not share.\n\nPerhaps: Ice floats.{T}\n",
    "::: notes :::\nsettings: {}\n",
    "todo\nuse set {#1, #2}\nask Bob",
]
BANKS = [
    "Ice floats.{T}",
    "Week 1\n\nIce floats.{true}\n",
    "Explain why.{}\n",
    "// a\n::Intro::Read this.\n\n::One::Which? {\n\n=a\n\n~b\n\n}\n",
    "$CATEGORY: A\n\nOne.\n\nTwo.\n\nThree.\n",
    "Two and two make ___{#4}.",
    "Half of seven?{#3,5#Yes}",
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
        '<a hidden href="FILE">later</a>',
        '<div hidden><p><a href="FILE">later</a></p></div>',
        '<span style="color: red; display: none"><a href="FILE">later</a></span>',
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
