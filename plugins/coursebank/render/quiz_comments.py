"""The two comments that the mkdocs-quiz plugin fills in: a note on saving, and the page's results."""

import re

from coursebank.markup.fences import blank_out, code_blocks
from coursebank.markup.splice import splice
from coursebank.model.course import Lesson
from coursebank.model.items import Question
from coursebank.render.context import Context
from coursebank.render.page import RenderedPage

_COMMENT = re.compile(r"^([ \t>]*+)<!-- mkdocs-quiz (intro|results) -->[ \t]*$", re.MULTILINE)


def fill_quiz_comments(markdown: str, lesson: Lesson, page: RenderedPage, context: Context) -> str:
    if "<!-- mkdocs-quiz" not in markdown:
        return markdown
    count = len({question.key for question in lesson.questions if isinstance(question, Question)})
    edits = []
    for comment in _COMMENT.finditer(blank_out(markdown, code_blocks(markdown))):
        margin, name = comment.groups()
        if name == "results":
            if not count:
                continue
            page.needs.widgets.add("results")
        token = page.add_block(context.render(f"results/{name}", count=count))
        edits.append((*comment.span(), f"{margin.rstrip()}\n{margin}{token}\n{margin.rstrip()}"))
    return splice(markdown, edits)
