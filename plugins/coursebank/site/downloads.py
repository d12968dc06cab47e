"""The bundles of the course, each section and each lesson."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coursebank.model.course import Course, Lesson, Section
from coursebank.model.credit import Credit
from coursebank.model.questions import Question
from coursebank.writers.bundle import as_bytes
from coursebank.writers.formats import writer_for
from coursebank.writers.portable import PortableHtml

FOLDER = "downloads"


@dataclass(frozen=True, slots=True)
class Download:
    uri: str
    format_name: str
    content: str | bytes
    question_count: int
    lost: Counter[str]
    credits: tuple[Credit, ...]

    @property
    def size(self) -> str:
        size = len(as_bytes(self.content))
        return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"


def make_downloads(
    course: Course, titles: Mapping[Lesson, str], formats: Sequence[str], portable: PortableHtml
) -> dict[Lesson, list[Download]]:
    """Each page's downloads. A page with no questions on or below it has none."""
    writers = {name: writer_for(name, portable) for name in ("gift", *formats)}
    offered = set(map(id, course.offered()))
    downloads: dict[Lesson, list[Download]] = {}
    for page in course.pages():
        questions: Sequence[Question] = course.questions if page is course.root else page.all_questions()
        questions = [question for question in questions if id(question) in offered]
        if not questions or not (page.in_downloads or isinstance(page, Section)):
            continue
        credits = tuple(dict.fromkeys(question.credit for question in questions if question.credit))
        downloads[page] = []
        for name in dict.fromkeys(formats) if isinstance(page, Section) else ["gift"]:
            writer = writers[name]
            bundle = writer.bundle(questions, titles[page])
            uri = f"{FOLDER}/{_name(page, course)}.{writer.extension}"
            downloads[page].append(
                Download(uri, writer.name, bundle.content, bundle.question_count, bundle.lost, credits)
            )
    return downloads


def _name(page: Lesson, course: Course) -> str:
    if page is course.root:
        return "course"
    return f"{page.path}/index".lstrip("/") if page.path in ("", "course") else page.path
