"""What a template does with each value that it prints."""

from collections.abc import Callable
from functools import partial

import markupsafe
from markupsafe import Markup

# As `Markup` for a text, in a third of the time.
trusted: Callable[[str], Markup] = partial(str.__new__, Markup)


def escape(value: object) -> Markup:
    """Most values are markup already, which MarkupSafe's own would copy."""
    return value if type(value) is Markup else markupsafe.escape(value)
