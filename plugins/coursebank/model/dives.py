"""The blocks of a deep dive. Field names are those of their fences."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from pathlib import Path

from coursebank.model.location import Location
from coursebank.model.text import Text

Value = bool | int | float | str | None
# A value for each of an experiment's controls, by name.
Setting = Mapping[str, Value]


@dataclass(frozen=True, slots=True, kw_only=True)
class Block:
    location: Location
    # Where each of its keys stands.
    lines: Mapping[str, Location]


@dataclass(frozen=True, slots=True, kw_only=True)
class Predict(Block):
    id: str
    text: Text
    min: Decimal | None
    max: Decimal | None


@dataclass(frozen=True, slots=True)
class Control:
    label: Text
    values: tuple[Value, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Experiment(Block):
    id: str
    title: Text | None
    file: Path
    function: str
    seed: int
    time_limit: int
    controls: Mapping[str, Control]
    show: Mapping[str, Text]
    plot_x: str
    plot_y: tuple[str, ...]
    # Each with the number of runs that opens it.
    hints: tuple[tuple[int, Text], ...]

    def settings(self) -> list[Setting]:
        """Every combination. The last control changes fastest."""
        combinations = product(*(control.values for control in self.controls.values()))
        return [dict(zip(self.controls, values, strict=True)) for values in combinations]


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict(Block):
    prediction: str
    experiment: str
    actual: str
    at: Setting
    beside: tuple[str, ...]
    explanation: Text | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Gate(Block):
    text: Text
    needs: tuple[str, ...]
    experiment: str
    when: str
    explanation: Text | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Takeaway(Block):
    id: str
    text: Text


def described(setting: Setting) -> str:
    return ", ".join(f"{name} = {value!r}" for name, value in setting.items())
