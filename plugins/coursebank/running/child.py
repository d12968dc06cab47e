"""The child process: calls an author's function for each setting, and writes a line of JSON after each call.

It is run by its path, and imports nothing of coursebank's.
"""

import json
import os
import sys
import traceback
import types
from pathlib import Path
from typing import Any

_opened: set[str] = set()


def _note_reading(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        is_read = not arguments[2] & (os.O_WRONLY | os.O_RDWR)
    elif event in ("os.listdir", "os.scandir"):
        # The import system lists folders too, but what it finds there shows among the modules.
        is_read = "importlib" not in sys._getframe(1).f_code.co_filename
    else:
        is_read = event == "sqlite3.connect"
    if is_read and isinstance(arguments[0], str | os.PathLike):
        _opened.add(os.path.abspath(arguments[0]))  # noqa: PTH100 - Path.resolve would raise events of its own


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, decimals and fractions. Anything else becomes text, which the build refuses."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return float(value) if hasattr(value, "__float__") else type(value).__name__


def _failure(error: BaseException) -> dict[str, Any]:
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return {"error": f"{type(error).__name__}: {detail}".removesuffix(": "), "frames": frames}


def main(job_file: str, report_file: str) -> None:
    job = json.loads(Path(job_file).read_bytes())
    path = Path(job["file"])
    sys.path[0] = str(path.parent)
    with Path(report_file).open("w", encoding="utf-8", buffering=1) as report:
        sys.addaudithook(_note_reading)
        try:
            # Worker processes import it by its name, which must not be that of a library such as random.
            is_free = path.stem.isidentifier() and path.stem not in {*sys.stdlib_module_names, *sys.modules}
            name = path.stem if is_free else "__experiment__"
            module = sys.modules[name] = types.ModuleType(name)
            module.__file__ = str(path)
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
            if not callable(function := vars(module).get(job["function"])):
                raise NameError(f"{path.name} has no function named {job['function']}")
            for keywords in job["calls"]:
                print(json.dumps({"result": function(**keywords)}, default=_plain), file=report)
        except BaseException as error:
            print(json.dumps(_failure(error)), file=report)
        else:
            modules = {name: vars(module).get("__file__") for name, module in [*sys.modules.items()] if module}
            files = {name: file for name, file in modules.items() if isinstance(file, str)}
            print(json.dumps({"opened": sorted(_opened), "modules": files}), file=report)
    # Threads that the function left running must not hold up the build.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
