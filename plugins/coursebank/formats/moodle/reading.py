"""What the readers of Moodle's formats share."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from coursebank.formats.codes import BAD_NUMBER
from coursebank.formats.credits import lift_credit
from coursebank.formats.moodle.markers import REPEAT
from coursebank.model.credit import Credit
from coursebank.model.location import Location
from coursebank.model.part import Part
from coursebank.model.problems import Unreadable
from coursebank.model.text import Format, Text
from coursebank.schema.limits import refuse_long

# A question's part, which a note lacks, and those of its other fields that are read along with that.
Reading = tuple[Part | None, dict[str, Any]]
T = TypeVar("T")

_CONTEXT = re.compile(r"\$\w+\$")
_MATH_OR_ENTITY = re.compile(r"\\\(|&#?\w+;")
_REPEAT = re.compile(REPEAT.format(r"\d+") + "$")


def category_names(path: str, location: Location) -> tuple[str, ...]:
    refuse_long("this category", [path], location)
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


def parsed(parse: Callable[[str], T], typed: str, location: Location) -> T:
    try:
        return parse(typed)
    except ValueError as error:
        raise Unreadable(location, str(error), BAD_NUMBER) from None
