"""An experiment's outputs for every setting."""

import math
from typing import Any

from coursebank.codes import OVER_LIMIT
from coursebank.model.dives import Experiment, described
from coursebank.model.problems import Unreadable, quoted
from coursebank.running.codes import EXPERIMENT_FAILS
from coursebank.running.runner import Job, Outcome, Runner

MAX_NUMBERS = 200_000

_REMEDIES = {
    "ModuleNotFoundError": "install it where the site is built",
    "unexpected keyword": "give the function a parameter for the seed, and one for each control",
}

Outputs = dict[str, float | list[float]]


def run_experiment(experiment: Experiment, runner: Runner) -> list[Outputs]:
    """One for each of its settings, in their order. Raises Unreadable."""
    settings, source = experiment.settings(), experiment.lines["run"]
    calls = [{"seed": experiment.seed, **setting} for setting in settings]
    job = Job(experiment.file, experiment.function, calls, experiment.time_limit, experiment.id, experiment.file.parent)

    def fault_in(outcome: Outcome) -> str:
        for setting, outputs in zip(settings, outcome.results, strict=False):
            if fault := _fault(outputs, outcome.results[0]):
                return f"{f'with {described(setting)}, ' if setting else ''}{experiment.function} {fault}"
        if (done := len(outcome.results)) == len(settings):
            return ""
        if not outcome.error:
            return (
                f"this experiment ran {done} of its {len(settings)} settings in {job.seconds} seconds; "
                'make it quicker, list fewer values, or raise its "time_limit"'
            )
        remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in outcome.error), "fix it")
        return f"the experiment {quoted(job.title)} fails at {described(calls[done])}: {outcome.error[:300]}; {remedy}"

    outcome = runner.run(job, lambda outcome: not fault_in(outcome))
    if fault := fault_in(outcome):
        raise Unreadable(outcome.error_location or source, fault, EXPERIMENT_FAILS)
    count = sum(len(_as_list(value)) for outputs in outcome.results for value in outputs.values())
    if count > MAX_NUMBERS:
        raise Unreadable(
            source, f"the outputs contain {count:,} numbers, and {MAX_NUMBERS:,} is the limit; return fewer", OVER_LIMIT
        )
    return outcome.results


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _fault(outputs: Any, first: Any) -> str:
    if not isinstance(outputs, dict):
        return f'returns {quoted(repr(outputs))}; return a dict of numbers, such as {{"error": 0.2}}'
    shapes = [{name: isinstance(value, list) for name, value in each.items()} for each in (outputs, first)]
    if shapes[0] != shapes[1]:
        return "returns different outputs from those of the first setting; return the same ones every time"
    for name, value in outputs.items():
        for number in _as_list(value) or [value]:
            if not isinstance(number, int | float) or abs(number) > 1e300 or math.isnan(number):
                return f"gives {quoted(str(number))} for {quoted(name)}; return a finite number, or a list of them"
    return ""
