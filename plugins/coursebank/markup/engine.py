"""Runs the browser's own JavaScript during the build."""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer


MAX_HEAP_BYTES = 200 * 2**20


class Overrun(Exception):
    """A call took too much memory, and was stopped."""


class Engine:
    """Starts on first use. Close it, or Python cannot exit."""

    def __init__(self) -> None:
        self._racer: MiniRacer | None = None
        self._loaded: set[str] = set()

    def load(self, *scripts: str) -> "MiniRacer":
        """Runs each script that has not been run yet."""
        from py_mini_racer import MiniRacer

        if self._racer is None:
            self._racer = MiniRacer()
            self._racer.set_hard_memory_limit(MAX_HEAP_BYTES)
        for script in scripts:
            if script not in self._loaded:
                self._racer.eval(script)
                self._loaded.add(script)
        return self._racer

    def call(self, script: str, function: str, *arguments: object) -> Any:
        """Calls a function that the script defines. Arguments and result pass as JSON."""
        from py_mini_racer import JSOOMException

        code = f"JSON.stringify({function}(...{json.dumps(arguments)}))"
        try:
            return json.loads(str(self.load(script).eval(code)))
        except JSOOMException:
            self.close()
            raise Overrun from None

    def close(self) -> None:
        if self._racer is not None:
            self._racer.close()
            self._racer, self._loaded = None, set()
