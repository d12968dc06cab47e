"""Runs a learner's code and an author's tests: in the browser, and during the build to check the task itself."""

import ast
import builtins
import io
import linecache
import reprlib
import traceback
from collections import ChainMap
from collections.abc import Callable, Collection
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any

MAX_OUTPUT_CHARS = 20_000

_CODE, _TESTS = "main.py", "tests.py"
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdict = _SHORT.maxset = 20
_SHORT.maxstring = _SHORT.maxother = 120


def steps_of(tests: str) -> list[tuple[ast.stmt, str]]:
    """Each statement, with what the learner is shown of it if it is a test. The others only prepare."""
    steps: list[tuple[ast.stmt, str]] = []
    asserting = set()
    for step in ast.parse(tests, _TESTS).body:
        calls = [ast.unparse(node.func) for node in ast.walk(step) if isinstance(node, ast.Call)]
        asserts = any(isinstance(node, ast.Assert | ast.Raise) for node in ast.walk(step)) or any(
            "assert" in name or name in asserting for name in calls
        )
        if isinstance(step, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            if asserts:
                asserting.add(step.name)
            is_test = isinstance(step, ast.FunctionDef) and step.name.startswith("test") and not step.args.args
            steps.append((step, step.name if is_test else ""))
        else:
            shown = step.test if isinstance(step, ast.Assert) else step
            steps.append((step, (ast.get_source_segment(tests, shown) or "") if asserts else ""))
    return steps


class _Output(io.TextIOBase):
    """Passes on the start of what is printed, so that an endless loop cannot flood the page."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._room = MAX_OUTPUT_CHARS

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            self._send(text if len(text) < self._room else text[: self._room] + "\n…\n")
            self._room -= len(text)
        return len(text)


class _Scope(dict[str, Any]):
    """The tests' names. They see the code's as they are now, and the code sees none of theirs.

    A scratch variable called `sum` does not hide Python's own, unless it is among those that the task `asks_for`.
    """

    def __init__(self, names: dict[str, Any], asks_for: Collection[str]) -> None:
        self._names = names
        self._asks_for = asks_for

    def is_learners(self, name: str) -> bool:
        return name not in self and name in self._names and (name in self._asks_for or not hasattr(builtins, name))

    def __missing__(self, name: str) -> Any:
        if self.is_learners(name):
            return self._names[name]
        raise KeyError(name)


class _Watching(ast.NodeTransformer):
    """Notes what the learner's functions and variables give, so that a failed test can say."""

    def __init__(self, scope: _Scope) -> None:
        self._scope = scope

    def visit_Call(self, node: ast.Call) -> ast.expr:
        label = ast.unparse(node)
        self.generic_visit(node)
        is_own = isinstance(node.func, ast.Name) and self._scope.is_learners(node.func.id)
        return self._watched(label, node) if is_own else node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_value = self._scope.is_learners(node.id) and isinstance(
            self._scope[node.id], int | float | str | list | tuple | dict | set | None
        )
        return self._watched(node.id, node) if is_value and isinstance(node.ctx, ast.Load) else node

    def _watched(self, label: str, node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name("__note__", ast.Load()), [ast.Constant(label), node], []), node)


def _described(error: BaseException) -> str:
    """Python's own account, with only the learner's lines in it."""
    account = traceback.TracebackException.from_exception(error)
    own = [frame for frame in account.stack if frame.filename == _CODE]
    account.stack = traceback.StackSummary.from_list(own[-8:])
    return "".join(account.format(chain=False)).rstrip()[-2000:]


def _message_of_assert(error: BaseException, tests: str, scope: _Scope) -> str:
    """The author's message, where a test broke before it could fail, as it does on `None - 1`."""
    asserts = [node for node in ast.walk(ast.parse(tests)) if isinstance(node, ast.Assert)]
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        for node in asserts if frame.f_code.co_filename == _TESTS else ():
            if node.msg and node.lineno <= line <= (node.end_lineno or node.lineno):
                with suppress(Exception):
                    message = compile(ast.Expression(node.msg), _TESTS, "eval")
                    return str(eval(message, scope, ChainMap(dict(frame.f_locals), scope)))
    return ""


def _unloaded_package(error: BaseException) -> str:
    """The package that is missing or broken, if one is. A wrong name in `from math import ...` is a plain mistake."""
    if not isinstance(error, ImportError):
        return ""
    raiser = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1]
    if raiser.f_code.co_filename in (_CODE, _TESTS) and not isinstance(error, ModuleNotFoundError):
        return ""
    return str(error.name or raiser.f_globals.get("__name__", ""))


def _no_input(*_: object) -> str:
    raise OSError("input() has nothing to read here")


def _run_tests(tests: str, scope: _Scope) -> dict[str, Any]:
    seen: list[str] = []

    def note(label: str, value: object) -> object:
        seen[:] = [*seen[-1:], f"{label} → {_SHORT.repr(value)}"]
        return value

    scope["__note__"] = note
    results, unprepared, unloaded = [], "", ""
    for step, label in steps_of(tests):
        failure = unprepared
        try:
            if not failure:
                watched = ast.fix_missing_locations(ast.Module([_Watching(scope).visit(step)], []))
                exec(compile(watched, _TESTS, "exec"), scope)
                if label and isinstance(step, ast.FunctionDef):
                    scope[step.name]()
        except AssertionError as error:
            failure = "\n".join(filter(None, [*dict.fromkeys(seen), str(error)[:1000]])) or "AssertionError"
        except BaseException as error:
            message = _message_of_assert(error, tests, scope)[:1000]
            failure = "\n".join(filter(None, [*dict.fromkeys(seen), _described(error), message]))
            unloaded = unloaded or _unloaded_package(error)
        if label:
            results.append(failure)
            seen.clear()
        else:
            unprepared = failure
    # What fails below the last test counts against that one.
    results[-1:] = [last or unprepared for last in results[-1:]]
    return {"error": "", "results": results, "unloaded": unloaded}


def run(
    code: str, tests: str = "", asks_for: Collection[str] = (), send: Callable[[str], object] = len
) -> dict[str, Any]:
    """`results` has, for each test, why it failed or else "". It is None if the code is not Python.

    `unloaded` names a package that could not be imported, which may be no fault of the code.
    """
    linecache.cache[_CODE] = (len(code), None, code.splitlines(keepends=True), _CODE)
    try:
        compiled = compile(code, _CODE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"error": _described(error), "results": None}
    # As when a test imports it, a demonstration under `if __name__ == "__main__"` is passed over.
    names = {"__name__": "main" if tests else "__main__", "input": _no_input}
    output: Any = _Output(send)
    with redirect_stdout(output), redirect_stderr(output):
        try:
            exec(compiled, names)
        except SystemExit:
            pass
        except BaseException as error:
            account = _described(error)
            results = [account.rpartition("\n")[2] for _, label in steps_of(tests) if label]
            return {"error": account, "results": results, "unloaded": _unloaded_package(error)}
        return _run_tests(tests, _Scope(names, asks_for))
