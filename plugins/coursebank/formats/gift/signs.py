"""Tells GIFT from other text. Moodle would read any prose as notes, and we would then publish it."""

import re

from coursebank.text_files import SourceFile

_CATEGORY = re.compile(r"^[ \t]*\$CATEGORY:", re.MULTILINE)
_NAME = re.compile(r"^[ \t]*::(?!:).*::", re.MULTILINE)
# TeX has such braces too, as in A^{T}, \mathbb{F} and \textbf{#1}. And {#1, #2} is a list.
_ANSWERS = re.compile(
    r"(?P<tex>(?:[_^]|\\[A-Za-z]++|\[\d\])\{)"
    r"|\{\s*+(?:[=~]|#\s*+(?!\d++[,;]\s*+#)[-=.\d]|>\d|(?i:T|F|TRUE|FALSE)\s*+[#}]|\d*:[A-Z_]+:)"
    r"|[.?][ \t]*\{[ \t]*\}[ \t]*$",
    re.MULTILINE,
)
_NOT_PROSE = re.compile(r"\s*+(?://|[=~#}]|$)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")


def _count_questions(text: str) -> int:
    return sum(not found["tex"] for found in _ANSWERS.finditer(text.replace("___{", " {")))


def recognises(file: SourceFile) -> bool:
    """It has a category, or else its questions are as many as its paragraphs of prose, apart from a title."""
    if file.suffix == ".gift" or _CATEGORY.search(file.sample):
        return True
    questions = prose = 0
    for paragraph in _BLANK_LINE.split(file.sample):
        count = _count_questions(paragraph)
        # Among {A} and {B}, {F} is a grade.
        count *= count >= paragraph.count(" {")
        count = count or bool("{" in paragraph and _NAME.search(paragraph))
        questions += count
        prose += not (count or _NOT_PROSE.match(paragraph) or _NAME.search(paragraph))
    return questions >= max(prose - 1, 1)
