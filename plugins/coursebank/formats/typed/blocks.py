"""What a typed file consists of, before any answer is decided."""

from dataclasses import dataclass, field

from coursebank.formats.typed.lines import Line
from coursebank.model.location import Location


@dataclass(slots=True)
class TypedOption:
    label: Line
    # Empty for a checkbox.
    letter: str
    is_ticked: bool
    lines: list[Line]
    feedback: list[Line] = field(default_factory=list)


@dataclass(slots=True)
class TypedQuestion:
    location: Location
    number: int | None
    stem: list[Line]
    settings: dict[str, str]
    options: list[TypedOption] = field(default_factory=list)
    answers: list[Line] = field(default_factory=list)
    # By the field that each goes into.
    feedback: dict[str, list[Line]] = field(default_factory=dict)
    hints: list[list[Line]] = field(default_factory=list)
    # The line that leaves room for a written answer.
    space: Line | None = None

    @property
    def is_open(self) -> bool:
        """Whether its text may still go on."""
        return not (self.options or self.answers or self.space or self.feedback)


@dataclass(slots=True)
class Prose:
    lines: list[Line]


@dataclass(slots=True)
class ClosingKey:
    location: Location
    lines: list[Line]


TypedBlock = TypedQuestion | Prose | ClosingKey
