"""What each folder of parts/ gives the registry."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Generic, TypeVar

from coursebank.model.items import Question
from coursebank.model.part import Part
from coursebank.model.text import Text
from coursebank.parts.static import Paper, StaticForm
from coursebank.parts.widget import Drawing, Widget

if TYPE_CHECKING:
    from coursebank.parts.schema import PartSchema
    from coursebank.render.page_text import Toolkit

P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class QuestionType(Generic[P]):
    """The part's folder also holds `schema.py`, `widget.html`, `static.html`, and its script and styles."""

    part: type[P]
    title: str
    widget: Callable[[P, Drawing], Widget]
    static_form: Callable[[P, Paper], StaticForm] = lambda part, paper: StaticForm()
    # Runs in every build, on the part of each variant.
    try_out: "Callable[[list[P], Question, Toolkit], None] | None" = None
    # Every text of the part, if its widget can have no problem but theirs. `check` then passes over simple ones.
    texts: Callable[[P], Iterable[Text | None]] | None = None

    @cached_property
    def folder(self) -> str:
        return self.part.__module__.split(".")[-2]

    @property
    def schema(self) -> "type[PartSchema]":
        """Imported only for a course that has YAML."""
        schema: type[PartSchema] = resolve_name(f"{__package__}.{self.folder}.schema:{self.part.__name__}Schema")
        return schema
