"""A deep dive's fences as authors write them, and the references between those of one page."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from coursebank.codes import OVER_LIMIT, REPEATED_ID, UNKNOWN_REFERENCE
from coursebank.course.codes import BAD_EXPERIMENT
from coursebank.model import dives
from coursebank.model.problems import Problems, Unreadable, quoted, suggestion
from coursebank.model.text import Format, Text
from coursebank.schema.base import Line, Name, Number, Prose, Schema, Several, scalar_as, validate
from coursebank.schema.numbers import parse_number
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, key_name

MAX_SETTINGS = 2000

_CONSTANTS = {"true": True, "yes": True, "false": False, "no": False, "null": None}
_TOO_MANY = f"and {MAX_SETTINGS:,} is the limit; take larger steps, or list fewer values"


def _control_value(typed: str) -> dives.Value:
    """As the author's function expects it: 5 is an int, 0.5 a float, true a bool, and most words a str."""
    typed = str(typed).strip()
    if typed.lower() in _CONSTANTS or typed == "None":
        return _CONSTANTS.get(typed.lower())
    if not re.fullmatch(r"[-+−]?[.,]?\d[\d.,_]*(?:[eE][-+]?\d+)?", typed):
        return typed
    return _as_python(parse_number(typed.replace("_", "")))


def _as_python(number: Decimal) -> int | float:
    return int(number) if number.as_tuple().exponent == 0 else float(number)


def _markdown(typed: Scalar) -> Text:
    return Text(typed.strip(), Format.MARKDOWN, typed.location, typed.typed)


ControlValue = Annotated[dives.Value, scalar_as(_control_value)]


class _BlockSchema(Schema):
    def to_model(self, where: dict[str, Any]) -> dives.Block:
        raise NotImplementedError


class PredictSchema(_BlockSchema):
    id: Name
    text: Prose
    min: Number | None = None
    max: Number | None = None

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.min is not None and self.max is not None and self.min >= self.max:
            raise ValueError('"min" is not below "max"; swap or change them')
        return self

    def to_model(self, where: dict[str, Any]) -> dives.Block:
        return dives.Predict(id=self.id, text=_markdown(self.text), min=self.min, max=self.max, **where)


class ControlSchema(Schema):
    label: Prose
    values: Several[ControlValue] = Field(default_factory=list)
    min: Number | None = None
    max: Number | None = None
    step: Annotated[Number, Field(gt=0)] = Decimal(1)

    @model_validator(mode="after")
    def _list_values(self) -> Self:
        if self.values and self.min is None and self.max is None:
            self.values = list(dict.fromkeys(self.values))
            return self
        if self.values or self.min is None or self.max is None:
            raise ValueError('a control takes "values", or else "min" and "max"; give one or the other')
        if self.min > self.max:
            raise ValueError('"min" is above "max"; swap them')
        if (count := int((self.max - self.min) / self.step) + 1) > MAX_SETTINGS:
            raise ValueError(f"this control has {count:,} values, {_TOO_MANY}")
        self.values = [_as_python(self.min + index * self.step) for index in range(count)]
        return self


class PlotSchema(Schema):
    x: Name
    y: Several[Name] = Field(min_length=1, max_length=4)


class HintSchema(Schema):
    after: Annotated[int, Field(ge=0)]
    text: Prose


class ExperimentSchema(_BlockSchema):
    id: Name
    title: Prose | None = None
    run: Name
    seed: int = 0
    time_limit: Annotated[int, Field(gt=0)] = 120
    controls: dict[str, ControlSchema] = Field(default_factory=dict)
    show: dict[str, Prose] = Field(min_length=1)
    plot: PlotSchema | None = None
    hints: list[HintSchema] = Field(default_factory=list)

    def to_model(self, where: dict[str, Any]) -> dives.Block:
        lines = where["lines"]
        file, _, function = self.run.rpartition(":")
        if not file.strip().endswith(".py") or not function.strip().isidentifier():
            raise Unreadable(
                lines["run"],
                f"{quoted(self.run)} does not name a function; write it as file.py:function",
                BAD_EXPERIMENT,
            )
        if name := next((name for name in self.controls if name == "seed" or not name.isidentifier()), None):
            message = f"the function cannot take a control named {quoted(name)}; use letters and _, and not seed"
            raise Unreadable(lines["controls"], message, BAD_EXPERIMENT)
        if (count := math.prod(len(control.values) for control in self.controls.values())) > MAX_SETTINGS:
            raise Unreadable(lines["controls"], f"these controls make {count:,} settings, {_TOO_MANY}", OVER_LIMIT)
        controls = {
            str(name): dives.Control(_markdown(control.label), tuple(control.values))
            for name, control in self.controls.items()
        }
        return dives.Experiment(
            id=self.id,
            title=_markdown(self.title) if self.title else None,
            file=Path(os.path.normpath(where["location"].path.parent / file.strip().replace("\\", "/"))),
            function=function.strip(),
            seed=self.seed,
            time_limit=self.time_limit,
            controls=controls,
            show={str(name): _markdown(label) for name, label in self.show.items()},
            plot_x=self.plot.x if self.plot else "",
            plot_y=tuple(self.plot.y) if self.plot else (),
            hints=tuple((hint.after, _markdown(hint.text)) for hint in sorted(self.hints, key=lambda hint: hint.after)),
            **where,
        )


class VerdictSchema(_BlockSchema):
    prediction: Name
    actual: Name
    at: dict[str, ControlValue] = Field(default_factory=dict)
    beside: Several[Name] = Field(default_factory=list)
    explanation: Prose | None = None

    def to_model(self, where: dict[str, Any]) -> dives.Block:
        experiment, _, actual = self.actual.rpartition(".")
        return dives.Verdict(
            prediction=self.prediction,
            experiment=experiment,
            actual=actual,
            at=self.at,
            explanation=_markdown(self.explanation) if self.explanation else None,
            beside=tuple(name.removeprefix(f"{experiment}.") for name in self.beside),
            **where,
        )


class GateSchema(_BlockSchema):
    text: Prose
    needs: Several[Name] = Field(default_factory=list)
    experiment: Name = ""
    when: Line = ""
    explanation: Prose | None = None

    @model_validator(mode="after")
    def _has_condition(self) -> Self:
        if not (self.needs or self.experiment or self.when):
            raise ValueError('this gate has no condition; give it "needs", or an "experiment" and "when"')
        return self

    def to_model(self, where: dict[str, Any]) -> dives.Block:
        return dives.Gate(
            text=_markdown(self.text),
            needs=tuple(dict.fromkeys(self.needs)),
            experiment=self.experiment,
            when=self.when,
            explanation=_markdown(self.explanation) if self.explanation else None,
            **where,
        )


class TakeawaySchema(_BlockSchema):
    id: Name = ""
    text: Prose

    def to_model(self, where: dict[str, Any]) -> dives.Block:
        return dives.Takeaway(id=self.id, text=_markdown(self.text), **where)


_TYPE_WORDS: dict[str, type[_BlockSchema]] = {
    "predict": PredictSchema,
    "experiment": ExperimentSchema,
    "verdict": VerdictSchema,
    "gate": GateSchema,
    "takeaway": TakeawaySchema,
}


def read_block(fence: str, node: Node, problems: Problems) -> dives.Block | None:
    """None once its faults have been reported. Raises Unreadable."""
    written = validate(_TYPE_WORDS[fence], node, problems)
    if written is None or not isinstance(node, Mapping):
        return None
    lines = {key_name(key): key.location for key in node}
    return written.to_model({"location": node.location, "lines": lines})


def link_block(block: dives.Block, on_page: Sequence[dives.Block]) -> dives.Block:
    """The block with what it leaves unsaid filled in. Raises Unreadable if it names what the page lacks."""
    predictions = [other.id for other in on_page if isinstance(other, dives.Predict)]
    experiments = {other.id: other for other in on_page if isinstance(other, dives.Experiment)}

    def require(name: str, known: Sequence[str], what: str, key: str) -> str:
        if not name and len(known) == 1:
            return known[0]
        if name not in known:
            remedy = suggestion(name, known, f"write one of {', '.join(known)}" if known else "add one")
            raise Unreadable(block.lines[key], f"no {what} is named {quoted(name)}; {remedy}", UNKNOWN_REFERENCE)
        return name

    if isinstance(block, dives.Predict | dives.Experiment | dives.Takeaway) and (name := block.id):
        first = next(other for other in on_page if isinstance(other, type(block)) and other.id == name)
        if first is not block:
            raise Unreadable(
                block.lines["id"], f"the id {quoted(name)} is also used at {first.location}; change one", REPEATED_ID
            )
    if isinstance(block, dives.Gate) and (block.when or block.experiment):
        key = "experiment" if block.experiment else "when"
        name = require(block.experiment, [*experiments], "experiment on this page", key)
        # An output may be named as a verdict names it.
        return replace(block, experiment=name, when=re.sub(rf"(?<![\w.]){re.escape(name)}\.(?=\D)", "", block.when))
    if isinstance(block, dives.Verdict):
        require(block.prediction, predictions, "prediction on this page", "prediction")
        experiment = experiments[require(block.experiment, [*experiments], "experiment on this page", "actual")]
        at = {name: control.values[0] for name, control in experiment.controls.items()}
        for name, value in block.at.items():
            values = experiment.controls[require(name, [*at], "control", "at")].values
            if value not in values:
                listed = quoted(", ".join(map(str, values)))
                raise Unreadable(
                    block.lines["at"], f"{name} is never {value}; write one of its values, {listed}", UNKNOWN_REFERENCE
                )
            at[name] = values[values.index(value)]
        return replace(block, experiment=experiment.id, at=at)
    return block
