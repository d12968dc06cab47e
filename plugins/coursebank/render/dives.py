"""A deep dive's blocks as widgets. Every result and every condition is worked out here, so the page needs no Python."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from markupsafe import Markup

from coursebank.codes import MISSING_FILE, PYTHON_NOT_ALLOWED, UNKNOWN_REFERENCE
from coursebank.course.codes import BAD_EXPERIMENT, BAD_GATE
from coursebank.course.keys import takeaway_traits
from coursebank.model import dives
from coursebank.model.course import Lesson
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable, quoted, suggestion
from coursebank.parts.code.task import as_listing
from coursebank.render.context import Context
from coursebank.render.page import Insert
from coursebank.render.page_text import PageText
from coursebank.render.templating import for_attribute
from coursebank.running.experiments import Outputs, run_experiment
from coursebank.schema.arithmetic import holds
from coursebank.text_files import read_text

_TERM = re.compile(r"""'[^']*'|"[^"]*"|[\w.]+|[<>=!]=|\*\*|.""")
_SIMPLE_ABS = re.compile(r"\babs\(([^()]*)\)")
_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "-": "−", "*": "×", "**": "^"}


class _Reported(Exception):
    """The block depends on an experiment whose fault has been reported."""


class DiveWidgets:
    def __init__(self, lesson: Lesson, context: Context, text: PageText) -> None:
        self._lesson = lesson
        self._context = context
        self._text = text
        self._blocks = list(lesson.blocks.values())
        self._experiments = {block.id: block for block in self._blocks if isinstance(block, dives.Experiment)}
        self._outputs: dict[str, list[Outputs]] = {}
        self._takeaways = iter(takeaway_traits(lesson).items())

    def insert(self, block: dives.Block) -> Insert:
        name = type(block).__name__.lower()
        try:
            values = self._values(block)
        except Unreadable as reason:
            self._context.toolkit.problems.refuse(reason)
            return Insert("", is_block=True)
        except _Reported:
            return Insert("", is_block=True)
        text = block.text if isinstance(block, dives.Predict | dives.Gate | dives.Takeaway) else None
        explanation = block.explanation if isinstance(block, dives.Verdict | dives.Gate) else None
        markup = self._text.render(
            f"dive/{name}",
            block=block,
            anchor=f"{name}-{self._blocks.index(block) + 1}",
            stem=self._text.html(text, inline=False) if text else "",
            explanation=self._text.html(explanation, inline=False) if explanation else "",
            **values,
        )
        return Insert(markup, self._text.words(text, inline=False) if text else "", is_block=True)

    def _results(self, experiment: dives.Experiment) -> list[Outputs]:
        if experiment.id not in self._outputs:
            self._outputs[experiment.id] = []
            toolkit, location, file = self._context.toolkit, experiment.lines["run"], experiment.file
            if not file.is_file() or not file.resolve().is_relative_to(self._context.course.folder.resolve()):
                beside = (path.name for path in experiment.location.path.parent.glob("*.py"))
                remedy = suggestion(file.name, beside, "put it beside this lesson")
                raise Unreadable(
                    location, f"the content folder has no file {quoted(file.name)} there; {remedy}", MISSING_FILE
                )
            if not toolkit.settings.run_python:
                raise Unreadable(
                    location,
                    f"this experiment would run {file.name} on this computer; if you trust it, "
                    'add "run_python: true" to coursebank\'s options in mkdocs.yml',
                    PYTHON_NOT_ALLOWED,
                )
            self._outputs[experiment.id] = run_experiment(experiment, toolkit.runner)
        if not self._outputs[experiment.id]:
            raise _Reported
        return self._outputs[experiment.id]

    def _label(self, experiment: dives.Experiment, name: str) -> dict[str, str]:
        control = experiment.controls.get(name)
        label = experiment.show.get(name) or (control and control.label)
        words = self._text.words(label) if label else name.replace("_", " ")
        return {"name": name, "html": self._text.html(label) if label else words, "words": words}

    def _values(self, block: dives.Block) -> dict[str, Any]:
        """What its template needs, besides its texts."""
        match block:
            case dives.Experiment():
                return self._experiment(block)
            case dives.Verdict():
                return self._verdict(block)
            case dives.Gate():
                return self._gate(block)
            case dives.Takeaway():
                return self._takeaway(block)
        return {}

    def _experiment(self, block: dives.Experiment) -> dict[str, Any]:
        results = self._results(block)
        _require(block.show, results[0], block.lines["show"], lists=True)
        if block.plot_x:
            _require(block.plot_y, results[0], block.lines["plot"])
            _require([block.plot_x], results[0] | dict.fromkeys(block.controls, 0), block.lines["plot"])
        names = list(dict.fromkeys(name for name in (*block.show, block.plot_x, *block.plot_y) if name in results[0]))
        earlier = self._blocks[: self._blocks.index(block)]
        data = {
            "controls": [[name, control.values] for name, control in block.controls.items()],
            "outputs": names,
            "results": [[_compact(outputs[name]) for name in names] for outputs in results],
            "plot": {"x": block.plot_x, "y": block.plot_y} if block.plot_x else None,
            "predictions": _predictions(earlier) or _predictions(self._blocks),
        }
        # A file that is kept off the site still runs, but is not shown.
        attachment = self._context.course.attachment(block.file)
        return {
            "data": for_attribute(data),
            "title": self._text.html(block.title) if block.title else "",
            "controls": [
                self._label(block, name) | {"label": self._text.html(control.label), "choices": control.values}
                for name, control in block.controls.items()
            ],
            "outputs": [
                self._label(block, name)
                | {"is_list": isinstance(results[0][name], list), "is_shown": name in block.show}
                for name in names
            ],
            "axes": [self._label(block, name) for name in (block.plot_x, *block.plot_y) if name],
            "hints": [(after, self._text.html(hint, inline=False)) for after, hint in block.hints],
            "code": attachment and self._text.html(as_listing(read_text(block.file), block.location), inline=False),
            "credit": attachment.credit if attachment and attachment.credit != self._lesson.credit else None,
        }

    def _verdict(self, block: dives.Verdict) -> dict[str, Any]:
        experiment = self._experiments[block.experiment]
        setting = experiment.settings().index(block.at)
        outputs = self._results(experiment)[setting]
        _require([block.actual], outputs, block.lines["actual"])
        _require(block.beside, outputs, block.lines.get("beside", block.location))
        return {
            "setting_number": setting,
            "at": [(self._text.html(experiment.controls[name].label), value) for name, value in block.at.items()],
            "results": [
                self._label(experiment, name) | {"value": outputs[name]} for name in (block.actual, *block.beside)
            ],
        }

    def _gate(self, block: dives.Gate) -> dict[str, Any]:
        needs = []
        for question, page in filter(None, map(self._context.questions_by_name.get, block.needs)):
            identity = self._context.identities[question.key]
            title = "" if question.text.imported else question.title
            label = title or self._text.html(question.text, inline=False, blank=lambda _: "…")
            is_here = any(item is question for item in self._lesson.items)
            needs.append({"identity": identity, "uri": "" if is_here else page.uri, "label": label})
        condition = self._condition(block) if block.when else ""
        return {
            "needs": needs,
            "condition": condition,
            "settings": for_attribute(self._meeting(block)) if block.experiment else "",
        }

    def _condition(self, gate: dives.Gate) -> Markup:
        """In the page's own labels and signs."""
        experiment = self._experiments[gate.experiment]
        language = self._context.language
        words = {
            "and": language.t("and"),
            "or": language.t("or"),
            "not": language.t("not"),
            "true": language.t("Yes"),
            "false": language.t("No"),
            **_SIGNS,
        }

        def shown(term: str) -> str:
            if term in experiment.show or term in experiment.controls:
                return Markup("<b>{}</b>").format(self._label(experiment, term)["html"])
            is_number = re.fullmatch(r"\d*\.?\d+", term)
            return language.number(Decimal(term)) if is_number else words.get(term.lower(), term)

        return Markup().join(map(shown, _TERM.findall(_SIMPLE_ABS.sub(r"|\1|", gate.when))))

    def _meeting(self, gate: dives.Gate) -> list[int]:
        """The numbers of the settings that meet the gate."""
        experiment = self._experiments[gate.experiment]
        runs = [
            {**setting, **outputs}
            for setting, outputs in zip(experiment.settings(), self._results(experiment), strict=True)
        ]
        if not gate.when:
            return list(range(len(runs)))

        offered = (value for control in experiment.controls.values() for value in control.values)
        words = {value: value for value in offered if isinstance(value, str)} | {"true": True, "false": False}

        def is_met(run: dict[str, Any]) -> bool:
            def value_of(name: str) -> Any:
                if name not in run and name in words:
                    return words[name]
                _require([name], run, gate.lines["when"])
                value = run[name]
                # Seven digits leave out the noise of floats, even of 32 bits, so that 0.1 * 3 is 0.3.
                return (
                    Decimal(f"{value:.7g}") if type(value) is float else Decimal(value) if type(value) is int else value
                )

            return holds(gate.when, value_of)

        try:
            meeting = [number for number, run in enumerate(runs) if is_met(run)]
        except ValueError as error:
            raise Unreadable(gate.lines["when"], str(error), BAD_GATE) from None
        if not meeting:
            message = f"none of the experiment's {len(runs):,} settings meets this gate; make it easier, or add values"
            raise Unreadable(gate.lines["when"], message, BAD_GATE)
        return meeting

    def _takeaway(self, block: dives.Takeaway) -> dict[str, Any]:
        key, traits = next(self._takeaways)
        return {"key": key, "traits": traits, "words": self._text.words(block.text, inline=False)}


def _require(names: Iterable[str], known: dict[str, Any], location: Location, lists: bool = False) -> None:
    for name in names:
        if name not in known:
            remedy = suggestion(name, known, f"write one of {', '.join(known)}")
            raise Unreadable(location, f"the experiment has no {quoted(name)}; {remedy}", UNKNOWN_REFERENCE)
        if isinstance(known[name], list) and not lists:
            raise Unreadable(
                location, f'{quoted(name)} is a list, which only "show" can take; name a single number', BAD_EXPERIMENT
            )


def _predictions(blocks: Iterable[dives.Block]) -> list[str]:
    return [block.id for block in blocks if isinstance(block, dives.Predict)]


def _compact(value: Any) -> Any:
    """The page shows fewer digits than these."""
    if isinstance(value, list):
        return list(map(_compact, value))
    return round(value) if value == round(value) or abs(value) >= 1e7 else float(f"{value:.8g}")
