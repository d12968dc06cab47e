"""Generated lessons and banks, the same on every run."""

import random
import re
from pathlib import Path

QUESTIONS_PER_LESSON = 10
LESSONS_PER_SECTION = 10
WORDS = (  # noqa: SIM905 - easier to read as prose
    "model sample error price return risk split test train label feature noise signal weight tree forest loan "
    "default score threshold window month variance bias penalty fit market portfolio estimate outcome"
).split()
_TAGS = {"**": "strong", "*": "em", "`": "code"}
_MARKED = re.compile(r"(\*\*|\*|`)(\w+)\1")
CONFIG = """site_name: Benchmark
theme:
  name: material
  font: false
  features: [navigation.prune]
plugins: [search{plugin}]
"""


def sentence(draw: random.Random, length: int) -> str:
    """Four sentences in five have emphasis or code."""
    words = draw.choices(WORDS, k=length)
    if draw.random() < 0.8:
        mark, at = draw.choice(["**", "*", "`"]), draw.randrange(1, length)
        words[at] = mark + words[at] + mark
    return " ".join(words).capitalize()


def lesson(number: int, with_questions: bool) -> str:
    draw = random.Random(number)
    parts = [f"# Lesson {number}"]
    for heading in ("Idea", "Example"):
        parts += [f"## {heading}", *(". ".join(sentence(draw, 14) for _ in range(4)) + "." for _ in range(2))]
    for _ in range(QUESTIONS_PER_LESSON if with_questions else 0):
        right = draw.randrange(4)
        options = (f"- [{'x' if n == right else ' '}] {sentence(draw, 7)}\n> {sentence(draw, 16)}." for n in range(4))
        parts.append("\n".join(["<quiz>", f"{sentence(draw, 15)}?", *options, "</quiz>"]))
    return "\n\n".join(parts) + "\n"


def _tagged(marked: re.Match[str]) -> str:
    return "<{0}>{1}</{0}>".format(_TAGS[marked[1]], marked[2])


def gift_bank(questions: int, as_exported: bool = False) -> str:
    """As typed, its marks are only text, which YAML must escape. As Moodle exports it, its texts are HTML."""
    draw = random.Random(questions)

    def text(length: int, end: str = "") -> str:
        typed = sentence(draw, length) + end
        return f"<p>{_MARKED.sub(_tagged, typed)}</p>" if as_exported else typed

    def question() -> str:
        options = (f"{mark}{text(7)}#{text(16, '.')}" for mark in "=~~~")
        return "\n".join([f"{'[html]' * as_exported}{text(15, '?')}{{", *options, "}"])

    return "\n\n".join(question() for _ in range(questions))


def write_site(folder: Path, plugin: str, lessons: int) -> Path:
    """With no plugin, the lessons have no questions: the floor that MkDocs and the theme set."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# Benchmark\n")
    (folder / "mkdocs.yml").write_text(CONFIG.format(plugin=plugin and f", {plugin}"))
    for number in range(lessons):
        section = folder / ("content" if plugin == "coursebank" else "docs") / f"part{number // LESSONS_PER_SECTION}"
        section.mkdir(parents=True, exist_ok=True)
        (section / f"lesson{number}.md").write_text(lesson(number, with_questions=bool(plugin)))
    return folder


def question_table(questions: int) -> str:
    """A CSV file. Its keys are the options' texts, which take longer to read than letters."""
    draw = random.Random(questions)
    rows = ["Question,Option A,Option B,Option C,Option D,Correct answer,Explanation"]
    for _ in range(questions):
        options = [sentence(draw, 7) for _ in range(4)]
        rows.append(",".join([f"{sentence(draw, 15)}?", *options, draw.choice(options), f"{sentence(draw, 16)}."]))
    return "\n".join(rows) + "\n"
