"""What the readers of Moodle's formats share."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from coursebank.model.credit import Credit
from coursebank.model.problems import Source, Unreadable
from coursebank.model.questions import Question
from coursebank.model.text import Format, Text
from coursebank.readers.labels import refuse_long
from coursebank.text.credits import lift_credit
from coursebank.text.moodle_marks import REPEAT

# A question's type, and the fields that are that type's own.
Reading = tuple[type[Question], dict[str, Any]]
T = TypeVar("T")

_CONTEXT = re.compile(r"\$\w+\$")
_MATH_OR_ENTITY = re.compile(r"\\\(|&#?\w+;")
_REPEAT = re.compile(REPEAT.format(r"\d+") + "$")


def category_names(path: str, source: Source) -> tuple[str, ...]:
    refuse_long("this category", [path], source)
    parts = [" ".join(part.replace("\0", "/").split()) for part in path.replace("//", "\0").split("/")]
    if _CONTEXT.fullmatch(parts[0]):
        del parts[0]
    return tuple(part for part in parts if part not in ("", "top"))


def without_credit(text: Text) -> tuple[Text, Credit | None]:
    value, credit = lift_credit(text.value)
    return replace(text, value=value) if credit else text, credit


def partner_format(partners: Iterable[str]) -> Format:
    """Moodle shows a match's partners without tags, but decodes entities. Whoever wrote math there meant math."""
    return Format.MOODLE if any(map(_MATH_OR_ENTITY.search, partners)) else Format.PLAIN


def as_step(text: Text) -> Text:
    """Without the mark by which our own downloads set a repeated step apart."""
    return replace(text, value=_REPEAT.sub("", text.value))


def parsed(parse: Callable[[str], T], typed: str, source: Source) -> T:
    try:
        return parse(typed)
    except ValueError as error:
        raise Unreadable(source, str(error)) from None
