"""Runs the browser's own JavaScript during the build."""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer


class Engine:
    """Starts on first use. Close it, or Python cannot exit."""

    def __init__(self) -> None:
        self._racer: MiniRacer | None = None
        self._loaded: set[str] = set()

    def call(self, script: str, function: str, *arguments: object) -> Any:
        """Calls a function that the script defines. Arguments and result pass as JSON."""
        if self._racer is None:
            from py_mini_racer import MiniRacer

            self._racer = MiniRacer()
        if script not in self._loaded:
            self._racer.eval(script)
            self._loaded.add(script)
        return json.loads(str(self._racer.eval(f"JSON.stringify({function}(...{json.dumps(arguments)}))")))

    def close(self) -> None:
        if self._racer is not None:
            self._racer.close()
