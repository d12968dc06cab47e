"""Checks a code question: that it can be read and, where the site allows, that its tests tell right from wrong."""

import ast
import builtins
import symtable
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from coursebank.codes import OVER_LIMIT
from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable, quoted
from coursebank.running import harness
from coursebank.running.codes import BAD_TEST, PYTHON_SYNTAX, SOLUTION_FAILS, STARTER_PASSES
from coursebank.running.runner import Job, Outcome, Runner

HARNESS = Path(harness.__file__)
# For one run, here and in the browser.
TIME_LIMIT = 10
MAX_CODE_CHARS = 20_000


class Task(Protocol):
    """The starter, the solution and the tests by those names, and where each begins."""

    @property
    def pieces(self) -> Mapping[str, str]: ...
    @property
    def starts(self) -> Mapping[str, Location]: ...


def labels_of_tests(task: Task) -> list[str]:
    """What the learner is shown of each test. Runs nothing, and raises Unreadable."""
    for name, start in task.starts.items():
        if len(task.pieces[name]) > MAX_CODE_CHARS:
            raise Unreadable(start, f'"{name}" is over {MAX_CODE_CHARS:,} characters long; shorten it', OVER_LIMIT)
    with warnings.catch_warnings(action="ignore"):
        for name in ("solution", "tests"):
            try:
                compile(task.pieces[name], name, "exec")
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                location = task.starts[name].down((getattr(error, "lineno", None) or 1) - 1)
                reason = getattr(error, "msg", "it is nested too deeply")
                raise Unreadable(
                    location, f'"{name}" is not Python ({reason}); fix it, and put it below a |', PYTHON_SYNTAX
                ) from None
        steps = harness.steps_of(task.pieces["tests"])
    for step, label in steps:
        for node in ast.walk(step):
            if isinstance(node, ast.Assert) and isinstance(node.test, ast.Tuple):
                message = "this test always passes, since its message is inside the brackets; put it after them"
                raise Unreadable(task.starts["tests"].down(node.lineno - 1), message, BAD_TEST)
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test") and not label:
                message = 'this test would never run; write it as "def test_name():", with no class or arguments'
                raise Unreadable(task.starts["tests"].down(step.lineno - 1), message, BAD_TEST)
    if not (labels := [label for _, label in steps if label]):
        raise Unreadable(
            task.starts["tests"], 'nothing here is a test; write each as a line that starts with "assert"', BAD_TEST
        )
    return labels


def builtins_asked_for(task: Task) -> list[str]:
    """The names of Python's own that the solution defines anew, as when the task is to write `max`."""
    symbols = symtable.symtable(task.pieces["solution"], "solution", "exec").get_symbols()
    return [each.get_name() for each in symbols if each.is_local() and hasattr(builtins, each.get_name())]


def confirm_task(forms: Sequence[Task], question: Question, runner: Runner) -> None:
    """Takes a question's variants. Raises Unreadable unless each solution passes and no starter does."""

    def job(name: str) -> Job:
        calls = [
            {"code": task.pieces[name], "tests": task.pieces["tests"], "asks_for": builtins_asked_for(task)}
            for task in forms
        ]
        return Job(HARNESS, "run", calls, TIME_LIMIT + len(calls) // 10, question.id or name)

    def all_pass(outcome: Outcome) -> bool:
        return len(outcome.results) == len(forms) and all(map(_passes, outcome.results))

    solved = runner.run(job("solution"), all_pass)
    for task, result in zip(forms, solved.results, strict=False):
        for (step, label), failure in zip(
            filter(lambda step: step[1], harness.steps_of(task.pieces["tests"])), result["results"], strict=True
        ):
            if failure:
                reason = "; ".join(failure.splitlines()[-2:])[:300]
                message = f"the solution fails the test {quoted(label)} ({reason}); fix one or the other"
                raise Unreadable(task.starts["tests"].down(step.lineno - 1), message, SOLUTION_FAILS)
    if not all_pass(solved):
        reason = solved.error or f"it takes over {TIME_LIMIT} seconds"
        raise Unreadable(
            forms[0].starts["solution"], f"the solution does not finish ({reason}); fix it", SOLUTION_FAILS
        )
    # A starter that never ends does not pass, and may be the very thing to fix.
    if any(map(_passes, runner.run(job("starter"), lambda outcome: not outcome.error).results)):
        message = "the starter already passes every test; add a test, or remove the answer from the starter"
        raise Unreadable(forms[0].starts.get("starter", question.location), message, STARTER_PASSES)


def _passes(result: dict[str, list[str] | None]) -> bool:
    return result["results"] is not None and not any(result["results"])
