"""The YAML that describes a lesson or the course."""

import difflib
import re
from typing import Annotated

from pydantic import AfterValidator, Field

from coursebank.model.course import Kind
from coursebank.model.problems import quoted
from coursebank.schema.base import AnyCase, CreditSchema, Line, Name, Prose, Schema, Several


class FrontMatter(Schema):
    id: Name = ""
    title: Prose | None = None
    kind: Annotated[Kind, AnyCase] = Kind.LESSON
    requires: Several[Name] = Field(default_factory=list)
    presenter: Line = ""
    credit: CreditSchema | None = None
    draft: bool = False
    downloads: bool = True

    @classmethod
    def is_foreign(cls, key: str) -> bool:
        """MkDocs, the theme and other plugins have keys here too. A near miss of ours is a typing slip."""
        return key == "subtitle" or not difflib.get_close_matches(key.lower(), cls.model_fields, cutoff=0.8)


class DocsFrontMatter(Schema):
    """A page of the docs folder is the site's own, so only what bears on its questions is read."""

    title: Name = ""
    credit: CreditSchema | None = None
    downloads: bool = True

    @classmethod
    def is_foreign(cls, key: str) -> bool:
        return True


def _macro_name(name: str) -> str:
    """MathJax's configuration leaves the backslash out."""
    if not re.fullmatch(r"\\?[A-Za-z]+|\\[^\s\\{}%]", name):
        raise ValueError(rf"{quoted(name)} cannot name a macro; write a backslash and letters, as in '\vect'")
    return "\\" + name.removeprefix("\\")


class CourseSchema(Schema):
    title: Line = ""
    description: Line = ""
    levels: Several[Line] = Field(default_factory=list)
    credit: CreditSchema | None = None
    order: Several[Prose] = Field(default_factory=list)
    macros: dict[Annotated[str, AfterValidator(_macro_name)], Line] = Field(default_factory=dict)
    credit_for: dict[str, CreditSchema] = Field(default_factory=dict)
