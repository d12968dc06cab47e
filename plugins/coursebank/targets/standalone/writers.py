"""The formats that hold whole lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from coursebank.formats.writing.bundle import Bundle
from coursebank.model.course import Lesson
from coursebank.model.items import Item
from coursebank.targets.standalone import one_file, scorm
from coursebank.targets.standalone.lessons import Articles

_WRITERS = {"html": one_file.write, "scorm": scorm.write}


@dataclass(frozen=True)
class LessonsWriter:
    """A `Writer` for one file. The lessons bring their own items."""

    format: str
    lessons: Sequence[Lesson]
    source: Articles

    def bundle(self, items: Sequence[Item], title: str) -> Bundle:
        return _WRITERS[self.format](self.lessons, title, self.source)
