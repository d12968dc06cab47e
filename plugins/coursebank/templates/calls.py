"""What a template does with each call. A page makes hundreds, most of them in its navigation."""

from types import FunctionType
from typing import Any

from jinja2.runtime import Context, Macro


class DirectCalls(Context):
    """Jinja asks anything that is called whether it wants the context. These two kinds need not be asked."""

    def call(self, called: Any, /, *given: Any, _loop_vars: Any = None, _block_vars: Any = None, **named: Any) -> Any:
        if type(called) is Macro:
            return called(self.eval_ctx, *given, **named)
        # Jinja's decorators leave a mark on a function that wants more.
        if type(called) is FunctionType and not called.__dict__:
            try:
                return called(*given, **named)
            except StopIteration:
                return self.environment.undefined(f"{called.__name__} raised StopIteration")
        return super().call(called, *given, _loop_vars=_loop_vars, _block_vars=_block_vars, **named)
