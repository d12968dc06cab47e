"""A course with what mkdocs-quiz has no match for: distinct formulas, tables, images, variants and cards."""

import random
from pathlib import Path

import yaml

from benchmark.costs import cold_build, warm_build
from benchmark.inputs import sentence, write_site
from benchmark.sizes import noise

LESSONS = 100
_PICTURE_SIDE = 40


def _formula(draw: random.Random) -> str:
    a, b, c = (draw.randrange(2, 1000) for _ in range(3))
    return draw.choice([rf"\frac{{{a} x_i}}{{{b} + y^{{{c}}}}}", rf"\sum_{{i=1}}^{{{a}}} \sqrt{{{b} w_i + {c}}}"])


def _table(draw: random.Random) -> str:
    rows = (f"| {sentence(draw, 2)} | {draw.randrange(1000)} | {draw.random():.2f} |" for _ in range(4))
    return "\n".join(["| Case | Rows | Error |", "| --- | --: | --: |", *rows])


def _questions(draw: random.Random, picture: str) -> list[dict[str, object]]:
    def choice(text: str) -> dict[str, object]:
        options = [
            {"text": f"${_formula(draw)}$", "correct": not at, "feedback": f"{sentence(draw, 12)}."} for at in range(3)
        ]
        return {"type": "choice", "text": f"{sentence(draw, 12)}?\n\n{text}", "options": options}

    varying: dict[str, object] = {
        "type": "numeric",
        "variables": {"n": draw.sample(range(2, 1000), 6), "twice": "2 * n"},
        "text": f"{sentence(draw, 12)}, where $n = {{{{ n }}}}$?",
        "answer": "{{ twice }}",
        "explanation": f"{sentence(draw, 12)}: $2n = {{{{ twice }}}}$.",
    }
    return [choice(_table(draw)), choice(picture), choice(f"$${_formula(draw)}$$"), varying]


def write_rich_course(folder: Path, lessons: int) -> Path:
    """Each lesson gains a section, four questions and three cards."""
    write_site(folder, "coursebank", lessons)
    for number, lesson in enumerate(sorted(folder.glob("content/*/*.md"))):
        draw = random.Random(number)
        lesson.with_name(f"picture{number}.png").write_bytes(noise(number, _PICTURE_SIDE))
        picture = f"![Noise](picture{number}.png)"
        parts = [
            "## Detail",
            f"{sentence(draw, 14)}, ${_formula(draw)}$.",
            f"$${_formula(draw)}$$",
            _table(draw),
            picture,
        ]
        parts += (f"```question\n{yaml.safe_dump(question)}```" for question in _questions(draw, picture))
        cards = ({"front": f"{sentence(draw, 8)}?", "back": f"${_formula(draw)}$"} for _ in range(3))
        parts += (f"```card\n{yaml.safe_dump(card)}```" for card in cards)
        with lesson.open("a") as text:
            text.write("\n" + "\n\n".join(parts) + "\n")
    return folder


def time_rich_course(work: Path) -> None:
    folder = write_rich_course(work / "rich", LESSONS)
    print(f"\n{LESSONS} lessons with formulas, tables, images, variants and cards, CPU time and peak memory")
    print(f"  Cold build {cold_build(folder)}   warm build {warm_build(folder)}")
